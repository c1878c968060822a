"""Judge the reason that a person gives, apart from the move itself."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from workbench.engine.rules import rules_for
from workbench.grid import Cell, House, Mask, Position, bits, union
from workbench.proof import Move
from workbench.reviewing.evidence import effect, is_known, masks_of, moves_making
from workbench.reviewing.judgements import NO_REASON, Claim, Judgement, Reason
from workbench.techniques import CATALOGUE, choose

_Cited = tuple[Literal["holds", "fails", ""], Reason]


def judge_reason(judgement: Judgement, seen: Position) -> _Cited:
    """Whether the reason holds, and the part of it that fails. "" if there is no telling.

    Supplied moves may have swept a pattern away, so it may also hold in the position as `seen`.
    """
    ruling = _ruling(judgement, judgement.before)
    if ruling[0] == "fails" and seen != judgement.before:
        theirs = _ruling(judgement, seen)
        return ruling if theirs[0] == "fails" else theirs
    return ruling


def _ruling(judgement: Judgement, position: Position) -> _Cited:
    cells, houses, techniques = judgement.stated.reason
    claims = [each for each in judgement.stated.claims if not is_known(position, each)]
    claims = claims or [each for each in judgement.stated.claims if not each.places]
    if not claims or not (cells or houses or techniques):
        return "", NO_REASON
    if judgement.grade in ("wrong", "guess"):
        return "fails", judgement.stated.reason
    if techniques and not _shown_by(techniques, position, claims):
        longer = all(CATALOGUE[key].family == "chain" for key in techniques)
        if longer and judgement.grade == "leap":  # Their chain may be longer than any that we seek.
            return "", NO_REASON
        return "fails", Reason(techniques=techniques)
    if len(houses) > 1 and all(_ruled_in_by(houses, position, claim) for claim in claims):
        houses = ()
    if cells or houses:
        allowed = (*techniques, judgement.technique or "exclusion")
        grounds = [_grounds(position, claim, allowed) for claim in claims]
        for cited, at in (cells, 0), (houses, 1):
            idle = tuple(each for each in cited if not any(each in its[at] for its in grounds))
            if idle or (cited and not all(its[at].intersection(cited) for its in grounds)):
                return "fails", Reason(houses=idle or cited) if at else Reason(idle or cited)
    return "holds", NO_REASON


def _shown_by(techniques: Sequence[str], position: Position, claims: Sequence[Claim]) -> bool:
    shape, (place, remove) = position.shape, masks_of(claims)
    if "exclusion" in techniques:
        remove &= ~union(shape.rivals[each] for each in bits(position.solved))
        techniques = (*techniques, "naked-single", "hidden-single") if place else techniques
    if "backtracking" in techniques:  # It can show anything that is true.
        return True
    if "what-if" in techniques:
        rules = rules_for(shape, choose("classic"))
        refuted = (at for at in bits(position.undecided) if not rules.suppose(position, at))
        remove &= position.live
        gone = union(1 << at for at in refuted) if place else 0
        remove = union(1 << at for at in bits(remove) if rules.suppose(position, at))
        return not remove and all(_leaves_alone(position, at, gone) for at in bits(place))
    finders = [find for key in techniques if (find := CATALOGUE[key].find)]
    # A person whose pencil marks are behind ours may use a pattern on a candidate that is dead.
    theirs = position._replace(live=position.live | remove)
    for move in moves_making(finders, theirs, place, remove):
        if not shape.held(move.steps[0].base) & position.solved:
            place, remove = place & ~move.placed, remove & ~effect(theirs, move)
    if place:  # A pattern is the reason for a digit if it leaves that digit as a single.
        moves = (move for find in finders for move in find(position) if not move.placed)
        gone = union(move.removed for move in moves)
        return not remove and all(_leaves_alone(position, at, gone) for at in bits(place))
    return not remove


def _leaves_alone(position: Position, candidate: int, gone: Mask) -> bool:
    shape, live, _ = position
    lefts = (live & shape.masks[each] for each in shape.constraints_of[candidate])
    return any(left & gone and left & ~gone == 1 << candidate for left in lefts)


def _ruled_in_by(houses: Sequence[House], position: Position, claim: Claim) -> bool:
    """Whether the digits that stand in some houses, each playing a part, leave a single."""
    shape, live, solved = position
    digits = [[shape.masks[shape.digit_in(h, digit)] for digit in shape.digits] for h in houses]
    blocked = [union(places for places in its if places & solved) for its in digits]
    excluded = union(shape.rivals[each] for each in bits(solved))
    unfilled = ~shape.held(shape.cells_in(solved))
    own = shape.houses_of[shape.cell_of(claim.candidate)]
    for constraint in shape.constraints_of[claim.candidate] if claim.places else ():
        others = shape.masks[constraint] & unfilled & (live | excluded) & ~(1 << claim.candidate)
        helps = (house in own or its & others for house, its in zip(houses, blocked, strict=True))
        if not others & ~union(blocked) and all(helps):
            return True
    return False


def _grounds(
    position: Position, claim: Claim, techniques: Sequence[str]
) -> tuple[set[Cell], set[House]]:
    """The cells and the houses that take part in some direct argument for a claim."""
    shape, live, solved = position
    cell, *houses = shape.constraints_of[claim.candidate]
    bit = 1 << claim.candidate
    if not claim.places and not live & bit:
        holders = [each for each in houses if solved & shape.masks[each]]
        cells = shape.cells_in(solved & shape.rivals[claim.candidate])
        return set(cells), {shape.house_and_digit(each)[0] for each in holders}
    members, constraints = 0, []
    for move in _arguments(position, claim, techniques):
        for step in move.steps:
            base = step.base or (cell,) if claim.places else step.base
            constraints += [*base, *step.cover]
            members |= live & shape.held(base) | step.place
            if move.placed & bit:  # The filled cells that block its other places, or digits.
                open_cells = shape.everything ^ shape.held(shape.cells_in(solved))
                blocked = bits(shape.held(base) & open_cells ^ bit)
                members |= solved & union(shape.rivals[each] for each in blocked)
        if move.technique == "naked-single" and not claim.places:
            constraints += [each for each in houses if shape.masks[each] & move.placed]
    found = {shape.house_and_digit(each)[0] for each in constraints if not shape.is_cell(each)}
    return set(shape.cells_in(members)), found


def _arguments(position: Position, claim: Claim, techniques: Sequence[str]) -> Iterator[Move]:
    """Each move that makes the claim, by the named techniques or by the classic ones."""
    classic = takewhile(lambda key: key != "hidden-pair", CATALOGUE)
    for key in dict.fromkeys([*classic, *techniques]):
        for move in find(position) if (find := CATALOGUE[key].find) else ():
            if (move.placed if claim.places else effect(position, move)) >> claim.candidate & 1:
                yield move

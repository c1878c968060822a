"""Judge the reason that a person gives, apart from the move itself."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from workbench.engine.rules import rules_for
from workbench.grid import Cell, House, Mask, Position, bits, union
from workbench.proof import Move
from workbench.reviewing.evidence import effect, is_known, masks_of, moves_making
from workbench.reviewing.judgements import NO_REASON, Claim, Judgement, Reason, Statement
from workbench.techniques import CATALOGUE, choose

_Cited = tuple[Literal["holds", "fails", ""], Reason]


class _Grounds(NamedTuple):
    """What takes part in the arguments for a claim. Each rests on the candidates of a base."""

    cells: set[Cell]
    houses: set[House]
    digits: set[int]
    bases: list[Mask]


def judge_reason(judgement: Judgement, seen: Position) -> _Cited:
    """Whether the reason holds, and the part of it that does not. "" if there is no telling.

    Supplied moves may have swept a pattern away, so it may also hold in the position as `seen`.
    """
    ruling = _ruling(judgement, judgement.before)
    if ruling[0] == "fails" and seen != judgement.before:
        theirs = _ruling(judgement, seen)
        return ruling if theirs[0] == "fails" else theirs
    return ruling


def _ruling(judgement: Judgement, position: Position) -> _Cited:
    reason, stated = judgement.stated.reason, judgement.stated.claims
    if not any(reason):
        return "", NO_REASON
    # To say the move again is no reason for it.
    again = {("placed" if places else "out", (1 << candidate,)) for candidate, places in stated}
    statements = [each for each in reason.statements if each[:2] not in again]
    if false := tuple(each for each in statements if not each.true_of(position)):
        return "fails", Reason(statements=false)
    if reason.unread:
        return "", Reason(unread=reason.unread)
    claims = [each for each in stated if not is_known(position, each)]
    claims = claims or [each for each in stated if not each.places]
    if not claims:
        return "", NO_REASON
    if judgement.grade in ("wrong", "guess"):
        return "fails", reason
    techniques = reason.techniques
    if techniques and not _shown_by(techniques, position, claims):
        longer = all(CATALOGUE[key].family == "chain" for key in techniques)
        if longer and judgement.grade == "leap":  # Their chain may be longer than any that we seek.
            return "", NO_REASON
        return "fails", Reason(techniques=techniques)
    if reason == Reason(techniques=techniques):
        return "holds", NO_REASON
    return _weighed(reason, statements, position, claims, judgement.technique or "exclusion")


def _weighed(
    reason: Reason, true: Sequence[Statement], position: Position, claims: Sequence[Claim], key: str
) -> _Cited:
    """Whether each witness plays a part, and all that is said gives every claim."""
    shape, live, solved = position
    own = {shape.cell_of(claim.candidate) for claim in claims} - {*shape.cells_in(solved)}
    told = union(it.masks[0] for it in true if it.kind == "placed" and it.masks[0].bit_count() == 1)
    cells = [cell for cell in reason.cells if cell not in own and not told & shape.masks[cell]]
    houses = reason.houses
    shown = shape.held(cells)
    gone = shown & ~live | shape.excluded_by(shown & solved)
    gone |= union(each.rules_out(position) for each in true)
    spoken = gone | union(mask for each in true if each.kind != "inside" for mask in each.masks)
    several = len(houses) != 1 or bool(gone)
    single = [several and _ruled_in_by(houses, gone, spoken, position, each) for each in claims]
    grounds = [_grounds(position, claim, reason.techniques, key) for claim in claims]
    if idle := tuple(at for at in cells if not any(at in its.cells for its in grounds)):
        return "fails", Reason(idle)
    idle = tuple(at for at in houses if not any(at in its.houses for its in grounds))
    if idle and not all(single):
        return "fails", Reason(houses=idle)
    if not all(any(digit in its.digits for its in grounds) for digit in reason.digits):
        return "fails", Reason(techniques=reason.techniques)
    lacking = [
        its
        for claim, its, alone in zip(claims, grounds, single, strict=True)
        if not (alone or reason.techniques or its.houses.intersection(houses))
        and not (not claim.places and _follows(position, claim, its, gone, reason.cells))
    ]
    if not lacking:
        return "holds", NO_REASON
    if all(its.cells.intersection(cells) or spoken & union(its.bases) for its in lacking):
        return "", Reason(tuple(cells), statements=tuple(true))
    return "fails", reason


def _follows(
    position: Position, removal: Claim, grounds: _Grounds, gone: Mask, cells: Sequence[Cell]
) -> bool:
    """Whether a candidate is `gone`, or what is gone, or the cells, make a pattern against it."""
    shape, live, solved = position
    unfilled = ~shape.whole_cells(solved)
    return bool(gone >> removal.candidate & 1) or any(
        {*shape.cells_in(base & live)} <= {*cells}
        or (base & gone and not base & unfilled & ~live & ~gone)
        for base in grounds.bases
    )


def _shown_by(techniques: Sequence[str], position: Position, claims: Sequence[Claim]) -> bool:
    shape, (place, remove) = position.shape, masks_of(claims)
    if "exclusion" in techniques:
        remove &= ~shape.excluded_by(position.solved)
        techniques = (*techniques, "naked-single", "hidden-single") if place else techniques
    if "backtracking" in techniques:  # It can show anything that is true.
        return True
    if "what-if" in techniques:
        rules = rules_for(shape, choose("classic"))
        remove &= position.live
        suspects = position.undecided if place else 0
        gone = union(1 << at for at in rules.refuted(position, bits(suspects)))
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


def _ruled_in_by(
    houses: Sequence[House], gone: Mask, spoken: Mask, position: Position, claim: Claim
) -> bool:
    """Whether what is `gone`, and the digits in some houses that each help, leave a single."""
    shape, live, solved = position
    digits = [[shape.masks[shape.digit_in(h, digit)] for digit in shape.digits] for h in houses]
    blocked = [union(places for places in its if places & solved) for its in digits]
    excluded = shape.excluded_by(solved)
    unfilled = ~shape.whole_cells(solved)
    own = shape.houses_of[shape.cell_of(claim.candidate)]
    for constraint in shape.constraints_of[claim.candidate] if claim.places else ():
        rivals = shape.masks[constraint] & ~(1 << claim.candidate)
        others = rivals & unfilled & (live | excluded)
        helps = (house in own or its & others for house, its in zip(houses, blocked, strict=True))
        if (houses or spoken & rivals) and not others & ~union(blocked) & ~gone and all(helps):
            return True
    return False


def _grounds(position: Position, claim: Claim, named: Sequence[str], key: str) -> _Grounds:
    """What takes part in a direct argument for a claim: by a named technique, if one makes it."""
    shape, live, solved = position
    cell, *houses = shape.constraints_of[claim.candidate]
    bit, digit = 1 << claim.candidate, shape.digit_of(claim.candidate)
    if not claim.places and not live & bit:
        holders = [each for each in houses if solved & shape.masks[each]]
        cells = shape.cells_in(solved & shape.rivals[claim.candidate])
        return _Grounds(set(cells), {shape.house_and_digit(at)[0] for at in holders}, {digit}, [])
    classic = takewhile(lambda key: key != "hidden-pair", CATALOGUE)
    moves = _arguments(position, claim, named) or _arguments(position, claim, [*classic, key])
    members, constraints, bases = 0, list[int](), []
    for move in moves:
        bases.append(0)
        for step in move.steps:
            base = step.base or (cell,) if claim.places else step.base
            bases[-1] |= shape.held(base)
            constraints += [*base, *step.cover]
            members |= live & shape.held(base) | step.place
            if move.placed & bit:  # The filled cells that block its other places, or digits.
                blocked = shape.held(base) & ~shape.whole_cells(solved) ^ bit
                members |= solved & shape.excluded_by(blocked)
        if move.technique == "naked-single" and (not claim.places or named == ("naked-single",)):
            constraints += [each for each in houses if shape.masks[each] & move.placed]
    found = {shape.house_and_digit(each)[0] for each in constraints if not shape.is_cell(each)}
    return _Grounds({*shape.cells_in(members)}, found, {*shape.digits_in(members & ~solved)}, bases)


def _arguments(position: Position, claim: Claim, techniques: Sequence[str]) -> list[Move]:
    """Each move by these techniques that makes the claim."""
    return [
        move
        for key in dict.fromkeys(techniques)
        if (find := CATALOGUE[key].find)
        for move in find(position)
        if (move.placed if claim.places else effect(position, move)) >> claim.candidate & 1
    ]

"""Sentences about one of a person's moves, or one cell of their answer."""

from collections.abc import Sequence

from workbench.grid import Position, lowest, union
from workbench.proof import Move
from workbench.reviewing.judgements import Claim, Fault, Judgement, Statement
from workbench.techniques import CATALOGUE
from workbench.wording.messages import counted, listing
from workbench.wording.sentences import sentence
from workbench.wording.words import Words, one

MOVES_TOLD = 3  # A longer proof is told by its end.
MOVES_NAMED = 6


def said(words: Words, claim: Claim) -> str:
    """A claim in words: "r1c2 is 5" or "r1c2 is not 5"."""
    digit = words.shape.digit_of(claim.candidate)
    return f"{words.cell(claim.candidate)} is {'' if claim.places else 'not '}{digit}"


def question(words: Words, claim: Claim) -> str:
    """A true claim as `why --cell` takes it in a shell."""
    cell, digit = words.cell(claim.candidate), words.shape.digit_of(claim.candidate)
    return cell if claim.places else f'"{cell}<>{digit}"'


def technique_name(key: str, usual: bool = False) -> str:
    """A technique's name within a sentence, where only initials and X-wings keep capitals."""
    name = CATALOGUE[key].usual_name if usual else CATALOGUE[key].name
    return name[0].lower() + name[1:] if name[1].islower() else name


def remark(words: Words, judgement: Judgement) -> str:
    """Why a move has its grade, and why its reason fails if it does."""
    flaw = ""
    if judgement.cited == "fails":
        flaw = f" Your reason does not hold: {flaw_in(words, judgement)}."
    elif judgement.flaw.unread:
        flaw = f' Your reason is not judged, since "{judgement.flaw.unread}" cannot be read.'
    elif any(judgement.flaw):
        flaw = " Your reason is true, but it is only a part of what shows this."
    return _on_grade(words, judgement) + flaw


def _on_grade(words: Words, judgement: Judgement) -> str:
    if judgement.grade == "unreadable":
        return f"This cannot be read: {judgement.stated.error}."
    if judgement.fault:
        return _on_fault(words, judgement.fault)
    if judgement.grade == "right":
        places = judgement.stated.claims[0].places
        return "Every solution has this digit here." if places else "No true digit is rubbed out."
    own = _told(words, [move for move in judgement.moves if move.line])
    if not (skipped := judgement.skipped):
        return own or "That was known already."
    moves = counted(len(skipped), "move")
    if len(skipped) == 1:
        start = f"True, but it skips a move. {_told(words, skipped)}"
    else:
        named = [_outcome(words, move) for move in skipped[:MOVES_NAMED]]
        more = [f"{len(skipped) - MOVES_NAMED} more"] if skipped[MOVES_NAMED:] else []
        start = f"True, but it skips {moves}: {listing(named + more)}."
    return f"{start} After that: {own}" if own else start


def _told(words: Words, moves: Sequence[Move]) -> str:
    return " ".join(sentence(words, move.steps) for move in moves)


def _outcome(words: Words, move: Move) -> str:
    claim = Claim(lowest(move.placed or move.removed), bool(move.placed))
    return f"{said(words, claim)} ({technique_name(move.technique, usual=True)})"


def _on_fault(words: Words, fault: Fault) -> str:
    shape, claim = words.shape, fault.claim
    cell, digit = words.cell(claim.candidate), shape.digit_of(claim.candidate)
    if fault.solution:
        (other,) = shape.digits_at(shape.mask_of(fault.solution), shape.cell_of(claim.candidate))
        return (
            "This is a guess: the puzzle has more than one solution, and "
            f"{cell} is {other} in this one: {fault.solution}"
        )
    start = f"{cell} cannot be {digit}" if claim.places else f"The {digit} must stay in {cell}"
    if fault.clash is not None:
        return f"{start}: {_clash(words, claim, fault.clash)}."
    if fault.with_guesses:
        return f"{start} if your other guesses stand: no solution has them all."
    if not fault.proof:
        if claim.places:
            return f"{start}: it repeats no digit, but the puzzle cannot be finished with it."
        return f"{start}: it is the digit that belongs there."
    taken = claim.places and fault.proof[-1].placed
    end = " That leaves no room for another digit." if taken else ""
    if len(fault.proof) <= MOVES_TOLD:
        return f"{start}. {_told(words, fault.proof)}{end}"
    last = fault.proof[-2:] if fault.proof[-1].technique == "exclusion" else fault.proof[-1:]
    first = counted(len(fault.proof) - len(last), "move")
    return (
        f"{start}. That takes a while to see. After {first}: {_told(words, last)}{end} "
        f"For every move, use `workbench why --cell {question(words, claim.opposite)}`."
    )


def _clash(words: Words, claim: Claim, other: int) -> str:
    shape, digit = words.shape, words.shape.digit_of(other)
    cells = shape.cell_of(claim.candidate), shape.cell_of(other)
    if cells[0] == cells[1]:
        return f"it already holds {one(digit)}"
    house = words.names.house(shape.shared_houses(cells)[0])
    return f"{house} also has {one(digit)}, in {words.cell(other)}, and may have only one"


def flaw_in(words: Words, judgement: Judgement) -> str:
    (cells, houses, techniques, _, statements, _), position = judgement.flaw, judgement.before
    claim = judgement.stated.claims[0]
    again = (1 << claim.candidate,)
    if false := [each for each in statements if each.masks != again and not each.true_of(position)]:
        return _on_statement(words, position, false[0])
    if statements:
        return f'"{statements[0].text}" does not show this'
    if {*cells} == {words.shape.cell_of(claim.candidate)}:
        return f"{words.cell(claim.candidate)} cannot be its own reason"
    if cells:
        return _on_witness(words, position, claim, cells[0])
    if houses:
        return _on_house(words, position, claim, houses[0])
    return f"no {technique_name(techniques[0])} shows this here"


def _on_statement(words: Words, position: Position, false: Statement) -> str:
    """A false statement, with a fact that speaks against it."""
    (shape, live, solved), about = position, union(false.masks)
    against = about & (live if false.kind == "out" else solved)
    if len(cells := shape.cells_in(about)) == 1:
        against = against or solved & shape.held(cells)
    if not against:
        return f'"{false.text}" is not true on this grid'
    cell, digit = words.cell(lowest(against)), shape.digit_of(lowest(against))
    if solved >> lowest(against) & 1:
        return f'"{false.text}" is not true, since {cell} is {digit}'
    return f'"{false.text}" is not shown yet, since {cell} could still be {digit}'


def _on_witness(words: Words, position: Position, claim: Claim, witness: int) -> str:
    shape, name = words.shape, words.names.cells[witness]
    digit, held = shape.digit_of(claim.candidate), shape.digits_at(position.solved, witness)
    if not held:
        return f"{name} has no digit yet"
    if held != [digit]:
        return f"{name} holds {one(held[0])}, not {one(digit)}"
    if claim.places or shape.shared_houses([witness, shape.cell_of(claim.candidate)]):
        return f"the {digit} in {name} is not enough to show this"
    nouns = dict.fromkeys(map(words.names.noun, shape.houses_of[witness]))
    return f"{name} is not in the same {listing(nouns, 'or')} as {words.cell(claim.candidate)}"


def _on_house(words: Words, position: Position, claim: Claim, house: int) -> str:
    shape, name = words.shape, words.names.house(house)
    digit, bit = shape.digit_of(claim.candidate), 1 << claim.candidate
    places = shape.masks[shape.digit_in(house, digit)]
    if not places & bit:
        return f"{words.cell(claim.candidate)} is not in {name}"
    if claim.places and (others := position.live & places & ~bit):
        verb = "is" if others & position.solved else "could also go"
        return f"the {digit} of {name} {verb} in {words.places(others)}"
    return f"nothing in {name} shows this"

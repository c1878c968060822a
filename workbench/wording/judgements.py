"""Sentences about one of a person's moves, or one cell of their answer."""

from collections.abc import Sequence

from workbench.grid import Position, lowest, union
from workbench.proof import Move
from workbench.reviewing.judgements import Claim, Fault, Judgement, Statement
from workbench.techniques import CATALOGUE
from workbench.wording.messages import Sentence, Text, say
from workbench.wording.sentences import sentence
from workbench.wording.words import MOVES, Words, first_few

MOVES_TOLD = 3  # A longer proof is told by its end.
MOVES_NAMED = 6

# What is wrong with a claim that removes a digit, and with one that places it.
_WRONG = (Text("The {digit} must stay in {cell}."), Text("{cell} cannot be {digit}."))
_WRONG_AS = (
    Text("The {digit} must stay in {cell}: {why}."),
    Text("{cell} cannot be {digit}: {why}."),
)
_WRONG_WITH_GUESSES = (
    Text("The {digit} must stay in {cell} if your other guesses stand: no solution has them all."),
    Text("{cell} cannot be {digit} if your other guesses stand: no solution has them all."),
)
_UNPROVED = (
    Text("it is the digit that belongs there"),
    Text("it repeats no digit, but the puzzle cannot be finished with it"),
)
_SEE_WHY = Sentence("{told} For every move, use `workbench why --cell {asked}`.", plain="{told}")
_UNREADABLE = Sentence("This cannot be read: {why}.")
_WITH_FLAW = Sentence("{grade} {flaw}")  # Unlike joined text, this keeps the advice apart.


def said(words: Words, claim: Claim) -> str:
    """A claim in words: "r1c2 is 5" or "r1c2 is not 5"."""
    text = Text("{cell} is {digit}") if claim.places else Text("{cell} is not {digit}")
    return text(**words.candidate(claim.candidate))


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
    flaw, grade = "", _on_grade(words, judgement)
    if judgement.cited == "fails":
        flaw = say("Your reason does not hold: {why}.", why=flaw_in(words, judgement))
    elif unread := judgement.flaw.unread:
        flaw = say('Your reason is not judged, since "{text}" cannot be read.', text=unread)
    elif any(judgement.flaw):
        flaw = say("Your reason is true, but it is only a part of what shows this.")
    return _WITH_FLAW(grade=grade, flaw=flaw) if flaw else grade


def _on_grade(words: Words, judgement: Judgement) -> str:
    if judgement.grade == "unreadable":
        return _UNREADABLE(why=judgement.stated.error)
    if judgement.fault:
        return _on_fault(words, judgement.fault)
    if judgement.grade == "right" and judgement.stated.claims[0].places:
        return say("Every solution has this digit here.")
    if judgement.grade == "right":
        return say("No true digit is rubbed out.")
    own = _told(words, [move for move in judgement.moves if move.line])
    if not (skipped := judgement.skipped):
        return own or say("That was known already.")
    if len(skipped) == 1:
        start = say("True, but it skips a move. {move}", move=_told(words, skipped))
    else:
        named = first_few([_outcome(words, move) for move in skipped], MOVES_NAMED)
        moves = MOVES(count=len(skipped))
        start = say("True, but it skips {moves}: {named:and}.", moves=moves, named=named)
    return " ".join([start, say("After that: {move}", move=own)]) if own else start


def _told(words: Words, moves: Sequence[Move]) -> str:
    return " ".join(sentence(words, move.steps) for move in moves)


def _outcome(words: Words, move: Move) -> str:
    claim = Claim(lowest(move.placed or move.removed), bool(move.placed))
    return f"{said(words, claim)} ({technique_name(move.technique, usual=True)})"


def _on_fault(words: Words, fault: Fault) -> str:
    shape, proof, (candidate, places) = words.shape, fault.proof, fault.claim
    if fault.solution:
        (other,) = shape.digits_at(shape.mask_of(fault.solution), shape.cell_of(candidate))
        guess = Text(
            "This is a guess: the puzzle has more than one solution, and "
            "{cell} is {digit} in this one: {solution}"
        )
        return guess(cell=words.cell(candidate), digit=other, solution=fault.solution)
    if fault.clash is not None:
        why = _clash(words, fault.claim, fault.clash)
        return _WRONG_AS[places](**words.candidate(candidate), why=why)
    if fault.with_guesses:
        return _WRONG_WITH_GUESSES[places](**words.candidate(candidate))
    if not proof:
        return _WRONG_AS[places](**words.candidate(candidate), why=_UNPROVED[places])
    start = _WRONG[places](**words.candidate(candidate))
    end = [say("That leaves no room for another digit.")] if places and proof[-1].placed else []
    if len(proof) <= MOVES_TOLD:
        return " ".join([start, _told(words, proof), *end])
    last = proof[-2:] if proof[-1].technique == "exclusion" else proof[-1:]
    long = Text("That takes a while to see. After {moves}: {last}")
    told = long(moves=MOVES(count=len(proof) - len(last)), last=_told(words, last))
    return _SEE_WHY(told=" ".join([start, told, *end]), asked=question(words, fault.claim.opposite))


def _clash(words: Words, claim: Claim, other: int) -> str:
    shape = words.shape
    cells = shape.cell_of(claim.candidate), shape.cell_of(other)
    if cells[0] == cells[1]:
        return say("it already holds {digit:a}", digit=shape.digit_of(other))
    text = Text("{house} also has {digit:a}, in {cell}, and may have only one")
    return text(house=words.names.house(shape.shared_houses(cells)[0]), **words.candidate(other))


def flaw_in(words: Words, judgement: Judgement) -> str:
    (cells, houses, techniques, _, statements, _), position = judgement.flaw, judgement.before
    claim = judgement.stated.claims[0]
    again = (1 << claim.candidate,)
    if false := [each for each in statements if each.masks != again and not each.true_of(position)]:
        return _on_statement(words, position, false[0])
    if statements:
        return say('"{text}" does not show this', text=statements[0].text)
    if {*cells} == {words.shape.cell_of(claim.candidate)}:
        return say("{cell} cannot be its own reason", cell=words.cell(claim.candidate))
    if cells:
        return _on_witness(words, position, claim, cells[0])
    if houses:
        return _on_house(words, position, claim, houses[0])
    return say("no {technique} shows this here", technique=technique_name(techniques[0]))


def _on_statement(words: Words, position: Position, false: Statement) -> str:
    """A false statement, with a fact that speaks against it."""
    (shape, live, solved), about = position, union(false.masks)
    against = about & (live if false.kind == "out" else solved)
    if len(cells := shape.cells_in(about)) == 1:
        against = against or solved & shape.held(cells)
    if not against:
        return say('"{text}" is not true on this grid', text=false.text)
    told = Text('"{text}" is not shown yet, since {cell} could still be {digit}')
    if solved >> lowest(against) & 1:
        told = Text('"{text}" is not true, since {cell} is {digit}')
    return told(text=false.text, **words.candidate(lowest(against)))


def _on_witness(words: Words, position: Position, claim: Claim, witness: int) -> str:
    shape, name = words.shape, words.names.cells[witness]
    digit, held = shape.digit_of(claim.candidate), shape.digits_at(position.solved, witness)
    if not held:
        return say("{cell} has no digit yet", cell=name)
    if held != [digit]:
        return say("{cell} holds {held:a}, not {digit:a}", cell=name, held=held[0], digit=digit)
    if claim.places or shape.shared_houses([witness, shape.cell_of(claim.candidate)]):
        return say("the {digit} in {cell} is not enough to show this", digit=digit, cell=name)
    kinds = dict.fromkeys(map(words.names.noun, shape.houses_of[witness]))
    text = Text("{witness} is not in the same {kinds:or} as {cell}")
    return text(witness=name, kinds=kinds, cell=words.cell(claim.candidate))


def _on_house(words: Words, position: Position, claim: Claim, house: int) -> str:
    shape, name = words.shape, words.names.house(house)
    digit, bit = shape.digit_of(claim.candidate), 1 << claim.candidate
    places = shape.masks[shape.digit_in(house, digit)]
    if not places & bit:
        return say("{cell} is not in {house}", cell=words.cell(claim.candidate), house=name)
    if claim.places and (others := position.live & places & ~bit):
        text = Text("the {digit} of {house} could also go in {cells}")
        if others & position.solved:
            text = Text("the {digit} of {house} is in {cells}")
        return text(digit=digit, house=name, cells=words.places(others))
    return say("nothing in {house} shows this", house=name)

"""Sentences for exclusions, singles, intersections, subsets and fish.

Each function is given the steps of one move, or one of them alone.
"""

from collections import Counter
from collections.abc import Sequence

from workbench.grid import Candidate, Constraint, Shape, bits, lowest, union
from workbench.grid.caches import shape_cache
from workbench.proof import Step
from workbench.wording.messages import Text, say
from workbench.wording.rules import kinds_of_house
from workbench.wording.words import PLURALS, Lines, Words

_GAP = "\0"  # Keeps the place of a value in a sentence that is cached without it.


def exclusion(words: Words, steps: Sequence[Step]) -> Lines:
    if len(steps) == 1:
        return [one_exclusion(words, steps[0])]
    shape, removed = words.shape, union(step.remove for step in steps)
    rule = Text("Each filled cell rules its digit out of the rest of its {kinds:and}.")
    if shape.extra:
        rule = Text(
            "Each filled cell rules its digit out of the rest of its houses "
            "(any {kinds:or} that it is in)."
        )
    shared, count = shape.shared_houses(shape.cells_in(removed)), removed.bit_count()
    here = Text("Here that removes {count} candidates.")
    result = Text("In {house} that removes {count} candidates.") if shared else here
    house = words.names.house(shared[0]) if shared else ""
    return [rule(kinds=kinds_of_house(shape)), result(house=house, count=count)]


def one_exclusion(words: Words, step: Step) -> str:
    around = _witnessed(words, step.witnesses.bit_length() - 1, step.cover)
    return words.places(step.remove, "and").join(around)


@shape_cache  # Most of a log's steps are exclusions.
def _witnessed(words: Words, witness: Candidate, cover: tuple[Constraint, ...]) -> list[str]:
    """The sentence of an exclusion, on either side of the cells that lose the digit."""
    text = Text("{house:cap} already has {digit:a}, in {cell}, so {cells} cannot be {digit}.")
    if len(cover) > 1:
        text = Text("{cell} holds the {digit} of its {kinds:and}, so {cells} cannot be {digit}.")
    nouns = Counter(map(words.names.noun, words.shape.houses_of[words.shape.cell_of(witness)]))
    kinds = [noun if count == 1 else PLURALS[noun] for noun, count in nouns.items()]
    house = words.house(cover[0]) if cover else ""  # A false step is worded, and then refused.
    told = text(**words.candidate(witness), house=house, kinds=kinds, cells=_GAP)
    return told.split(_GAP)


def naked_single(words: Words, steps: Sequence[Step]) -> Lines:
    return [_single(words, lowest(steps[0].place), None)]


def hidden_single(words: Words, steps: Sequence[Step]) -> Lines:
    return [_single(words, lowest(steps[0].place), steps[0].base[0])]


@shape_cache  # Most moves are singles or groups of three, and they recur from puzzle to puzzle.
def _single(words: Words, placed: Candidate, base: Constraint | None) -> str:
    if base is None:
        naked = Text("Every other digit is ruled out for {cell}, so it must be {digit}.")
        return naked(**words.candidate(placed))
    hidden = Text(
        "{house:cap} needs {digit:a}, and the only place left for it is {cell}, "
        "so {cell} must be {digit}."
    )
    return hidden(house=words.house(base), **words.candidate(placed))


def three_lines(shape: Shape, step: Step) -> tuple[Constraint, list[Constraint]]:
    """The lines of a group of three: the one that needs the digit, and those that have it."""
    placed = shape.constraints_of[step.place.bit_length() - 1]
    one, other = map(shape.constraints_of.__getitem__, bits(step.witnesses))
    kind = 1 if shape.masks[one[1]] & shape.masks[step.base[0]] else 2  # Rows, or else columns.
    return placed[kind], [one[kind], other[kind]]


def group_of_three(words: Words, steps: Sequence[Step]) -> Lines:
    step = steps[0]
    line, taken = three_lines(words.shape, step)
    around = _third_line(words, step.base[0], line, *sorted(taken))
    placed = step.place.bit_length() - 1
    return [words.places(step.witnesses, "and").join(around), _last_place(words, placed)]


@shape_cache
def _last_place(words: Words, placed: Candidate) -> str:
    return say("The only place left for it there is {cell}.", cell=words.cell(placed))


@shape_cache
def _third_line(words: Words, box: Constraint, line: Constraint, *taken: Constraint) -> list[str]:
    """The sentence of a group of three, on either side of its witnesses."""
    text = Text("{lines:cap} have their {digit}s, in {cells}, so {slot} must go in {house}.")
    told = text(
        **words.constraint(line), lines=words.lines(taken), slot=words.slot(box), cells=_GAP
    )
    return told.split(_GAP)


def intersection(words: Words, steps: Sequence[Step]) -> Lines:
    (base,), (cover,), lost = steps[0].base, steps[0].cover, words.ruled_out(steps)
    needs = Text("{house:cap} needs {digit:a}, and it can only go in {other}.")
    return [
        needs(**words.constraint(base), other=words.house(cover)),
        say("That uses up {slot}, so {ruled_out}.", slot=words.slot(cover), ruled_out=lost),
    ]


def naked_subset(words: Words, steps: Sequence[Step]) -> Lines:
    cells, houses = steps[0].base, [words.house(step.cover[0]) for step in steps]
    only = Text("{cells} can each only be {digits:or}.")
    used = Text("Between them they use up both digits in {houses:and}, so {ruled_out}.")
    if (size := len(cells)) > 2:
        only = Text("{cells} can all {size:word} only be {digits:or}.")
        used = Text(
            "Between them they use up those {size:word} digits in {houses:and}, so {ruled_out}."
        )
    return [
        only(cells=words.cells(cells), size=size, digits=map(words.digit, steps[0].cover)),
        used(size=size, houses=houses, ruled_out=words.ruled_out(steps)),
    ]


def hidden_subset(words: Words, steps: Sequence[Step]) -> Lines:
    base, cells = steps[0].base, steps[0].cover
    fit = Text("In {house} the digits {digits:and} fit only in {cells}.")
    fill = Text("They fill those {size:word} cells, so {ruled_out}.")
    return [
        fit(house=words.house(base[0]), digits=map(words.digit, base), cells=words.cells(cells)),
        fill(size=len(cells), ruled_out=words.ruled_out(steps)),
    ]


def fish(words: Words, steps: Sequence[Step]) -> Lines:
    step, lost = steps[0], words.ruled_out(steps)
    digit, size = words.digit(step.base[0]), len(step.base)
    bases, covers = words.lines(step.base), words.lines(step.cover[:size])
    if not step.fins:
        need = Text("{bases:cap} each need {digit:a}, and those can only go in {covers}.")
        used = Text("That uses up the {digit}s of {covers}, so {ruled_out}.")
        return [
            need(bases=bases, digit=digit, covers=covers),
            used(digit=digit, covers=covers, ruled_out=lost),
        ]
    finned = Text(
        "{bases:cap} each need {digit:a}, and those can only go in {covers}, or in the fin: {fin}."
    )
    slot = words.slot(step.cover[-1])
    return [
        finned(bases=bases, digit=digit, covers=covers, fin=words.places(step.fins)),
        say("If the fin holds {digit:a}, that uses up {slot}.", digit=digit, slot=slot),
        say("If not, the {digit}s of {covers} are used up.", digit=digit, covers=covers),
        say("Either way {ruled_out}.", ruled_out=lost),
    ]

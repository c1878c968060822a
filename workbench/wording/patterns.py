"""Sentences for exclusions, singles, intersections, subsets and fish.

Each function is given the steps of one move, or one of them alone.
"""

from collections.abc import Sequence

from workbench.grid import Candidate, Constraint, Shape, bits, lowest, union
from workbench.grid.caches import shape_cache
from workbench.proof import Step
from workbench.wording.messages import listing
from workbench.wording.rules import houses_in_words
from workbench.wording.words import NUMBERS, Lines, Words, one, opening


def exclusion(words: Words, steps: Sequence[Step]) -> Lines:
    if len(steps) > 1:
        removed = union(step.remove for step in steps)
        shared = words.shape.shared_houses(words.shape.cells_in(removed))
        where = f"In {words.names.house(shared[0])}" if shared else "Here"
        its = houses_in_words(words.shape)
        if words.shape.extra:
            its = f"houses (any {houses_in_words(words.shape, 'or')} that it is in)"
        return [
            f"Each filled cell rules its digit out of the rest of its {its}.",
            f"{where} that removes {removed.bit_count()} candidates.",
        ]
    return [one_exclusion(words, steps[0])]


def one_exclusion(words: Words, step: Step) -> str:
    because, digit = _witnessed(words, step.witnesses.bit_length() - 1, step.cover)
    return f"{because}, so {words.places(step.remove, 'and')} cannot be {digit}."


@shape_cache  # Most of a log's steps are exclusions.
def _witnessed(words: Words, witness: Candidate, cover: tuple[Constraint, ...]) -> tuple[str, int]:
    """What a filled cell means for the houses of `cover`, and its digit."""
    cell, digit = words.cell(witness), words.shape.digit_of(witness)
    if len(cover) == 1:
        return f"{opening(words.house(cover[0]))} already has {one(digit)}, in {cell}", digit
    nouns = list(map(words.names.noun, words.shape.houses_of[words.shape.cell_of(witness)]))
    its = (noun if nouns.count(noun) == 1 else f"{noun}s" for noun in dict.fromkeys(nouns))
    return f"{cell} holds the {digit} of its {listing(its)}", digit


def naked_single(words: Words, steps: Sequence[Step]) -> Lines:
    placed = lowest(steps[0].place)
    digit = words.shape.digit_of(placed)
    return [f"Every other digit is ruled out for {words.cell(placed)}, so it must be {digit}."]


def hidden_single(words: Words, steps: Sequence[Step]) -> Lines:
    (base,), cell = steps[0].base, words.cell(lowest(steps[0].place))
    digit = words.digit(base)
    return [
        f"{opening(words.house(base))} needs {one(digit)}, and the only place left for it "
        f"is {cell}, so {cell} must be {digit}.",
    ]


def three_lines(shape: Shape, step: Step) -> tuple[Constraint, list[Constraint]]:
    """The lines of a group of three: the one that needs the digit, and those that have it."""
    placed = shape.constraints_of[step.place.bit_length() - 1]
    one, other = map(shape.constraints_of.__getitem__, bits(step.witnesses))
    kind = 1 if shape.masks[one[1]] & shape.masks[step.base[0]] else 2  # Rows, or else columns.
    return placed[kind], [one[kind], other[kind]]


def group_of_three(words: Words, steps: Sequence[Step]) -> Lines:
    step = steps[0]
    line, taken = three_lines(words.shape, step)
    return [
        f"{opening(words.lines(taken))} have their {words.digit(line)}s, "
        f"in {words.places(step.witnesses, 'and')}, so {words.slot(step.base[0])} must go in "
        f"{words.house(line)}.",
        f"The only place left for it there is {words.cell(step.place.bit_length() - 1)}.",
    ]


def intersection(words: Words, steps: Sequence[Step]) -> Lines:
    (base,), (cover,) = steps[0].base, steps[0].cover
    return [
        f"{opening(words.house(base))} needs {one(words.digit(base))}, and it can only go in "
        f"{words.house(cover)}.",
        f"That uses up {words.slot(cover)}, so {words.ruled_out(steps)}.",
    ]


def naked_subset(words: Words, steps: Sequence[Step]) -> Lines:
    cells, digits = steps[0].base, [words.digit(cover) for cover in steps[0].cover]
    houses = listing(words.house(step.cover[0]) for step in steps)
    each = "each" if len(cells) == 2 else f"all {NUMBERS[len(cells)]}"
    taken = "both" if len(cells) == 2 else f"those {NUMBERS[len(cells)]}"
    return [
        f"{words.cells(cells)} can {each} only be {listing(digits, 'or')}.",
        f"Between them they use up {taken} digits in {houses}, so {words.ruled_out(steps)}.",
    ]


def hidden_subset(words: Words, steps: Sequence[Step]) -> Lines:
    base, cells = steps[0].base, steps[0].cover
    return [
        f"In {words.house(base[0])} the digits {listing(map(words.digit, base))} fit only in "
        f"{words.cells(cells)}.",
        f"They fill those {NUMBERS[len(cells)]} cells, so {words.ruled_out(steps)}.",
    ]


def fish(words: Words, steps: Sequence[Step]) -> Lines:
    step = steps[0]
    digit, size = words.digit(step.base[0]), len(step.base)
    bases, covers = words.lines(step.base), words.lines(step.cover[:size])
    pattern = f"{opening(bases)} each need {one(digit)}, and those can only go in {covers}"
    used_up = f"the {digit}s of {covers}"
    if not step.fins:
        return [f"{pattern}.", f"That uses up {used_up}, so {words.ruled_out(steps)}."]
    return [
        f"{pattern}, or in the fin: {words.places(step.fins)}.",
        f"If the fin holds {one(digit)}, that uses up {words.slot(step.cover[-1])}.",
        f"If not, {used_up} are used up.",
        f"Either way {words.ruled_out(steps)}.",
    ]

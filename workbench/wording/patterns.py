"""Sentences for exclusions, singles, intersections, subsets and fish.

Each function is given the steps of one move, or one of them alone.
"""

from collections.abc import Sequence

from workbench.grid import bits, lowest, union
from workbench.proof import Step
from workbench.text import listing
from workbench.wording.words import NUMBERS, Words, one, opening


def exclusion(words: Words, steps: Sequence[Step]) -> str:
    if len(steps) > 1:
        removed = union(step.remove for step in steps)
        shared = words.shape.shared_houses(words.shape.cells_in(removed))
        where = f"In {words.names.house(shared[0])}" if shared else "Here"
        return (
            "Each filled cell rules its digit out of the rest of its row, column and box. "
            f"{where} that removes {removed.bit_count()} candidates."
        )
    (step,) = steps
    witness = step.witnesses.bit_length() - 1
    cell, digit = words.cell(witness), words.shape.digit_of(witness)
    ruled_out = f"{words.places(step.remove, 'and')} cannot be {digit}"
    if len(step.cover) == 1:
        house = opening(words.house(step.cover[0]))
        return f"{house} already has {one(digit)}, in {cell}, so {ruled_out}."
    return f"{cell} holds the {digit} of its row, column and box, so {ruled_out}."


def naked_single(words: Words, steps: Sequence[Step]) -> str:
    placed = lowest(steps[0].place)
    digit = words.shape.digit_of(placed)
    return f"Every other digit is ruled out for {words.cell(placed)}, so it must be {digit}."


def hidden_single(words: Words, steps: Sequence[Step]) -> str:
    (base,), cell = steps[0].base, words.cell(lowest(steps[0].place))
    digit = words.digit(base)
    return (
        f"{opening(words.house(base))} needs {one(digit)}, and the only place left for it "
        f"is {cell}, so {cell} must be {digit}."
    )


def group_of_three(words: Words, steps: Sequence[Step]) -> str:
    shape, step = words.shape, steps[0]
    placed, witnesses = lowest(step.place), bits(step.witnesses)
    ours, theirs = (shape.cell_of(each) // shape.size for each in (placed, witnesses[0]))
    kind = 1 if ours // shape.box_rows == theirs // shape.box_rows else 2
    taken = words.lines([shape.constraints_of[witness][kind] for witness in witnesses])
    return (
        f"{opening(taken)} have their {shape.digit_of(placed)}s, "
        f"in {words.places(step.witnesses, 'and')}, so {words.slot(step.base[0])} must go in "
        f"{words.house(shape.constraints_of[placed][kind])}. "
        f"The only place left for it there is {words.cell(placed)}."
    )


def intersection(words: Words, steps: Sequence[Step]) -> str:
    (base,), (cover,) = steps[0].base, steps[0].cover
    return (
        f"{opening(words.house(base))} needs {one(words.digit(base))}, and it can only go in "
        f"{words.house(cover)}. That uses up {words.slot(cover)}, "
        f"so {words.ruled_out(steps)}."
    )


def naked_subset(words: Words, steps: Sequence[Step]) -> str:
    cells, digits = steps[0].base, [words.digit(cover) for cover in steps[0].cover]
    houses = listing(words.house(step.cover[0]) for step in steps)
    each = "each" if len(cells) == 2 else f"all {NUMBERS[len(cells)]}"
    taken = "both" if len(cells) == 2 else f"those {NUMBERS[len(cells)]}"
    return (
        f"{words.cells(cells)} can {each} only be {listing(digits, 'or')}. Between them they use "
        f"up {taken} digits in {houses}, so {words.ruled_out(steps)}."
    )


def hidden_subset(words: Words, steps: Sequence[Step]) -> str:
    base, cells = steps[0].base, steps[0].cover
    return (
        f"In {words.house(base[0])} the digits {listing(map(words.digit, base))} fit only in "
        f"{words.cells(cells)}. They fill those {NUMBERS[len(cells)]} cells, "
        f"so {words.ruled_out(steps)}."
    )


def fish(words: Words, steps: Sequence[Step]) -> str:
    step = steps[0]
    digit, size = words.digit(step.base[0]), len(step.base)
    bases, covers = words.lines(step.base), words.lines(step.cover[:size])
    pattern = f"{opening(bases)} each need {one(digit)}, and those can only go in {covers}"
    used_up = f"the {digit}s of {covers}"
    if not step.fins:
        return f"{pattern}. That uses up {used_up}, so {words.ruled_out(steps)}."
    return (
        f"{pattern}, or in the fin: {words.places(step.fins)}. If the fin holds {one(digit)}, "
        f"that uses up {words.slot(step.cover[-1])}. If not, {used_up} are used up. "
        f"Either way {words.ruled_out(steps)}."
    )

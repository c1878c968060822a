"""Sentences for chains. Any chain can be told link by link; three have a shorter telling."""

from collections.abc import Sequence
from itertools import pairwise

from workbench.grid import Mask, lowest, union
from workbench.proof import Link, Step
from workbench.wording.messages import listing
from workbench.wording.words import Lines, Words


def is_told_by_links(words: Words, steps: Sequence[Step]) -> bool:
    """Whether a move's sentence follows a chain link by link, and is none of the shorter three."""
    technique, links = steps[0].technique, steps[0].chain
    if technique in ("xy-wing", "xyz-wing"):
        return steps[0].is_loop or _digit(words, links[0].off) != _digit(words, links[-1].on)
    if technique == "remote-pair":
        return any(step.is_loop for step in steps) or len(links) % 2 == 1
    return bool(links)


def chain(words: Words, steps: Sequence[Step]) -> Lines:
    links = steps[0].chain
    first, last = links[0].off, links[-1].on
    told = [f"If {_false(words, first)}, then {_follows(words, links[0])}."]
    told += [
        f"Then {_false(words, link.off, before.on)}, so {_follows(words, link)}."
        for before, link in pairwise(links)
    ]
    if steps[0].is_loop:
        told += _loop(words, steps)
    elif first | last == first:
        told.append(f"So {_true(words, first)} after all, and {words.ruled_out(steps)}.")
    elif _digit(words, first) == _digit(words, last):
        told += _one_of(words, steps, first | last)
    else:
        told.append(f"So either {_true(words, first)}, or {_true(words, last)}.")
        told.append(f"Either way {words.ruled_out(steps)}.")
    return told


def xy_wing(words: Words, steps: Sequence[Step]) -> Lines:
    one, pivot, other = steps[0].chain
    if is_told_by_links(words, steps):
        return chain(words, steps)
    return _wing(words, steps, pivot.base[0], [(pivot.off, one.off), (pivot.on, other.on)], 0)


def xyz_wing(words: Words, steps: Sequence[Step]) -> Lines:
    pair, other = steps[0].chain
    if is_told_by_links(words, steps):
        return chain(words, steps)
    pivot = words.shape.cell_of(lowest(pair.on))
    inside = words.shape.masks[pivot]
    cases = [(pair.rest & inside, pair.off & ~inside), (pair.on, other.on)]
    return _wing(words, steps, pivot, cases, pair.off & inside)


def remote_pair(words: Words, steps: Sequence[Step]) -> Lines:
    links = steps[0].chain
    if is_told_by_links(words, steps):
        return chain(words, steps)
    cells = [link.base[0] for link in links]
    low, high = words.shape.digits_in(links[0].off | links[0].on)
    return [
        f"{words.cells(cells)} can each only be {low} or {high}, and each sees the next, so they "
        "take turns.",
        f"Of the ends, {words.cells([cells[0], cells[-1]])}, one is {low} and the other {high}.",
        f"A cell that sees both can be neither, so {words.ruled_out(steps)}.",
    ]


def _loop(words: Words, steps: Sequence[Step]) -> Lines:
    """A loop has two states, and each constraint that it uses up is met within it in both."""
    shape, links = words.shape, steps[0].chain
    members = union(link.off | link.on | link.rest for link in links)
    removed = union(step.remove for step in steps)
    met = []
    for cover in dict.fromkeys(cover for step in steps for cover in step.cover):
        holders = members & shape.masks[cover]
        if shape.masks[cover] & removed and shape.is_cell(cover):
            met.append(f"{words.names.cells[cover]} is {listing(shape.digits_in(holders), 'or')}")
        elif shape.masks[cover] & removed:
            met.append(f"{words.slot(cover)} is in {words.places(holders)}")
    return [
        f"If instead {_true(words, links[0].off)}, then "
        f"{_false(words, links[-1].on, links[0].off)}, and the same links run backwards "
        "round the loop.",
        f"Either way {words.clauses(met)}.",
        f"So {words.ruled_out(steps)}.",
    ]


def _wing(
    words: Words, steps: Sequence[Step], pivot: int, cases: list[tuple[Mask, Mask]], own: Mask
) -> Lines:
    """Each case is a digit of the pivot and what it forces. `own` is the shared digit, if there."""
    options = words.shape.digits_in(union(option for option, _ in cases) | own)
    ifs = (
        f"If it is {_digit(words, option)}, then {_true(words, forced)}."
        for option, forced in sorted(cases)
    )
    holders = union(forced for _, forced in cases) | own
    start = f"{words.names.cells[pivot]} can only be {listing(options, 'or')}."
    return [start, *ifs, *_one_of(words, steps, holders)]


def _one_of(words: Words, steps: Sequence[Step], holders: Mask) -> Lines:
    seen = "both" if holders.bit_count() == 2 else "them all"
    return [
        f"So {words.places(holders)} must be {_digit(words, holders)}.",
        f"A cell that sees {seen} loses that digit: {words.ruled_out(steps)}.",
    ]


def _digit(words: Words, node: Mask) -> int:
    return words.shape.digit_of(lowest(node))


def _true(words: Words, node: Mask) -> str:
    return f"{words.places(node)} is {_digit(words, node)}"


def _false(words: Words, node: Mask, because: Mask = 0) -> str:
    """A node is false. If that is `because` another of its digit is true, name their house."""
    shape, where = words.shape, ""
    if because and _digit(words, because) == _digit(words, node):
        house = shape.shared_houses(shape.cells_in(node | because))[0]
        where = f", in the same {words.names.noun(house)},"
    verb = "are" if node.bit_count() > 1 else "is"
    return f"{words.places(node, 'and')}{where} {verb} not {_digit(words, node)}"


def _follows(words: Words, link: Link) -> str:
    """What a strong link makes true, and why."""
    if link.rest:
        digits = listing(words.shape.digits_in(link.on | link.rest))
        return (
            f"{words.cells(link.base)} have only {digits} left and need them all, "
            f"with the {_digit(words, link.on)} in {words.places(link.on)}"
        )
    if words.shape.is_cell(link.base[0]):
        return f"it must be {_digit(words, link.on)}"
    return f"{words.slot(link.base[0])} must be in {words.places(link.on)}"

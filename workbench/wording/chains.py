"""Sentences for chains. Any chain can be told link by link; three have a shorter telling."""

from collections.abc import Sequence

from workbench.grid import Mask, lowest, union
from workbench.proof import Link, Step
from workbench.wording.messages import Text, say
from workbench.wording.words import Lines, Words

# A strong link by its kind. Each is told as a chain's first, as a later one, and as a later one
# whose digit has just been taken in the same house.
_IN_CELL = (
    Text("If {off} is not {lost}, then it must be {digit}."),
    Text("Then {off} is not {lost}, so it must be {digit}."),
    Text("Then {off}, in the same {kind}, is not {lost}, so it must be {digit}."),
)
_IN_HOUSE = (
    Text(
        "If {off} is not {lost}, then {base} must be in {on}.",
        "If {off} are not {lost}, then {base} must be in {on}.",
    ),
    Text(
        "Then {off} is not {lost}, so {base} must be in {on}.",
        "Then {off} are not {lost}, so {base} must be in {on}.",
    ),
    Text(
        "Then {off}, in the same {kind}, is not {lost}, so {base} must be in {on}.",
        "Then {off}, in the same {kind}, are not {lost}, so {base} must be in {on}.",
    ),
)
_IN_SET = (
    Text(
        "If {off} is not {lost}, then {base} have only {left:and} left and need them all, "
        "with the {digit} in {on}.",
        "If {off} are not {lost}, then {base} have only {left:and} left and need them all, "
        "with the {digit} in {on}.",
    ),
    Text(
        "Then {off} is not {lost}, so {base} have only {left:and} left and need them all, "
        "with the {digit} in {on}.",
        "Then {off} are not {lost}, so {base} have only {left:and} left and need them all, "
        "with the {digit} in {on}.",
    ),
    Text(
        "Then {off}, in the same {kind}, is not {lost}, so {base} have only {left:and} left and "
        "need them all, with the {digit} in {on}.",
        "Then {off}, in the same {kind}, are not {lost}, so {base} have only {left:and} left and "
        "need them all, with the {digit} in {on}.",
    ),
)
_BACKWARDS = Text(
    "If instead {on} is {digit}, then {off} is not {lost}, "
    "and the same links run backwards round the loop.",
    "If instead {on} is {digit}, then {off} are not {lost}, "
    "and the same links run backwards round the loop.",
)
_BACKWARDS_IN_HOUSE = Text(
    "If instead {on} is {digit}, then {off}, in the same {kind}, is not {lost}, "
    "and the same links run backwards round the loop.",
    "If instead {on} is {digit}, then {off}, in the same {kind}, are not {lost}, "
    "and the same links run backwards round the loop.",
)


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
    causes = [0, *(link.on for link in links[:-1])]
    told = [_link(words, link, because) for link, because in zip(links, causes, strict=True)]
    if steps[0].is_loop:
        return told + _loop(words, steps)
    digit, other = _digit(words, first), _digit(words, last)
    if digit == other and first | last != first:
        return told + _one_of(words, steps, first | last)
    start, lost = words.places(first), words.ruled_out(steps)
    if digit == other:
        text = Text("So {start} is {digit} after all, and {ruled_out}.")
        return [*told, text(start=start, digit=digit, ruled_out=lost)]
    either = Text("So either {start} is {digit}, or {end} is {other}.")
    told.append(either(start=start, digit=digit, end=words.places(last), other=other))
    return [*told, say("Either way {ruled_out}.", ruled_out=lost)]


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
    turns = Text(
        "{cells} can each only be {low} or {high}, and each sees the next, so they take turns."
    )
    ends = Text("Of the ends, {ends}, one is {low} and the other {high}.")
    neither = Text("A cell that sees both can be neither, so {ruled_out}.")
    return [
        turns(cells=words.cells(cells), low=low, high=high),
        ends(ends=words.cells([cells[0], cells[-1]]), low=low, high=high),
        neither(ruled_out=words.ruled_out(steps)),
    ]


def _link(words: Words, link: Link, because: Mask) -> str:
    """What a strong link makes true, once its other end is false `because` of a true node."""
    if link.rest:
        texts, base = _IN_SET, words.cells(link.base)
    elif words.shape.is_cell(link.base[0]):
        texts, base = _IN_CELL, ""
    else:
        texts, base = _IN_HOUSE, words.slot(link.base[0])
    kind = _shared(words, link.off, because)
    return texts[2 if kind else 1 if because else 0](
        count=link.off.bit_count(),
        off=words.places(link.off, "and"),
        lost=_digit(words, link.off),
        kind=kind,
        base=base,
        left=link.rest and words.shape.digits_in(link.on | link.rest),
        on=words.places(link.on),
        digit=_digit(words, link.on),
    )


def _loop(words: Words, steps: Sequence[Step]) -> Lines:
    """A loop has two states, and each constraint that it uses up is met within it in both."""
    shape, links = words.shape, steps[0].chain
    members = union(link.off | link.on | link.rest for link in links)
    removed = union(step.remove for step in steps)
    met = []
    for cover in dict.fromkeys(cover for step in steps for cover in step.cover):
        holders = members & shape.masks[cover]
        if shape.masks[cover] & removed and shape.is_cell(cover):
            met.append(words.options(cover, holders))
        elif shape.masks[cover] & removed:
            slot, cells = words.slot(cover), words.places(holders)
            met.append(say("{slot} is in {cells}", slot=slot, cells=cells))
    on, off = links[0].off, links[-1].on
    kind = _shared(words, off, on)
    backwards = (_BACKWARDS_IN_HOUSE if kind else _BACKWARDS)(
        count=off.bit_count(),
        on=words.places(on),
        digit=_digit(words, on),
        off=words.places(off, "and"),
        lost=_digit(words, off),
        kind=kind,
    )
    either_way = say("Either way {statements}.", statements=words.clauses(met))
    return [backwards, either_way, say("So {ruled_out}.", ruled_out=words.ruled_out(steps))]


def _wing(
    words: Words, steps: Sequence[Step], pivot: int, cases: list[tuple[Mask, Mask]], own: Mask
) -> Lines:
    """Each case is a digit of the pivot and what it forces. `own` is the shared digit, if there."""
    options = words.shape.digits_in(union(option for option, _ in cases) | own)
    case = Text("If it is {option}, then {cell} is {digit}.")
    ifs = (
        case(option=_digit(words, option), cell=words.places(forced), digit=_digit(words, forced))
        for option, forced in sorted(cases)
    )
    holders = union(forced for _, forced in cases) | own
    start = say("{cell} can only be {digits:or}.", cell=words.names.cells[pivot], digits=options)
    return [start, *ifs, *_one_of(words, steps, holders)]


def _one_of(words: Words, steps: Sequence[Step], holders: Mask) -> Lines:
    cells, digit = words.places(holders), _digit(words, holders)
    loses = Text("A cell that sees them all loses that digit: {ruled_out}.")
    if holders.bit_count() == 2:
        loses = Text("A cell that sees both loses that digit: {ruled_out}.")
    must = say("So {cells} must be {digit}.", cells=cells, digit=digit)
    return [must, loses(ruled_out=words.ruled_out(steps))]


def _digit(words: Words, node: Mask) -> int:
    return words.shape.digit_of(lowest(node))


def _shared(words: Words, node: Mask, other: Mask) -> str:
    """The kind of house in which two nodes compete, if they are of one digit."""
    if not other or _digit(words, other) != _digit(words, node):
        return ""
    return words.names.noun(words.shape.shared_houses(words.shape.cells_in(node | other))[0])

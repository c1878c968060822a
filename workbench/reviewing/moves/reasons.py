"""Read a reason into statements and witnesses. What the grammar does not take is kept as unread."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from workbench.grid import Cell, House, Mask, Shape, union
from workbench.reviewing.judgements import Claim, Reason, Statement
from workbench.reviewing.moves.tokens import Token, tokens_of


class _Clause(NamedTuple):
    """What one clause names. Where it names no cell or digit, it means those of the move."""

    shape: Shape
    cells: Sequence[Cell]
    houses: Sequence[House]
    digits: Sequence[int]
    kinds: str

    def house(self, house: House, digit: int) -> Mask:
        return self.shape.masks[self.shape.digit_in(house, digit)]

    @property
    def others(self) -> list[int]:
        return [digit for digit in self.shape.digits if digit not in self.digits]

    @property
    def of_houses(self) -> bool:
        return bool(self.houses) and "CELL" not in self.kinds

    def spots(self) -> list[Mask]:
        """Each digit in each place."""
        if self.of_houses:
            return [self.house(*each) for each in product(self.houses, self.digits)]
        return [1 << self.shape.candidate(*each) for each in product(self.cells, self.digits)]


def _is(it: _Clause) -> Iterator[Statement]:
    if it.of_houses or len(it.digits) == 1:
        yield from (Statement("placed", (spot,)) for spot in it.spots())
    elif len(it.digits) == len(it.cells) and " or " not in it.kinds and " in " in it.kinds:
        pairs = zip(it.cells, it.digits, strict=True)
        yield from (Statement("placed", (1 << it.shape.candidate(*each),)) for each in pairs)
    else:
        yield from _only_digits(it)


def _is_not(it: _Clause) -> Iterator[Statement]:
    return (Statement("missing" if it.of_houses else "out", (spot,)) for spot in it.spots())


def _can(it: _Clause) -> Iterator[Statement]:
    return (Statement("possible", (spot,)) for spot in it.spots())


def _cannot(it: _Clause) -> Iterator[Statement]:
    return (Statement("out", (spot,)) for spot in it.spots())


def _sees(it: _Clause) -> Iterator[Statement]:
    for cell, digit in product(it.cells, it.digits):
        yield Statement("placed", tuple(it.house(at, digit) for at in it.shape.houses_of[cell]))


def _has_the_rest(it: _Clause) -> Iterator[Statement]:
    return (
        _sees(it._replace(digits=it.others))
        if not it.houses
        else (
            Statement("placed", tuple(it.house(at, digit) for at in it.houses))
            for digit in it.others
        )
    )


def _only_digits(it: _Clause) -> Iterator[Statement]:
    """A cell that "can only be" some digits may have fewer. One that "has" them has each."""
    yield from _has_the_rest(it) if it.of_houses else _cannot(it._replace(digits=it.others))
    if len(it.digits) > 1 and not {"can", "or"} & {*it.kinds.split()}:
        yield from _can(it)


def _only_places(it: _Clause) -> Iterator[Statement]:
    """With no house named, any house of the cells will do, but "must" then only says "is"."""
    if "must" in it.kinds and not it.houses:
        yield from _is(it)
        return
    kept = it.shape.held(it.cells)
    choices = [[house] for house in it.houses] or [it.shape.shared_houses(it.cells)]
    for houses, digit in product(choices, it.digits):
        yield Statement("out", tuple(it.house(at, digit) & ~kept for at in houses))


def _only_in_house(it: _Clause) -> Iterator[Statement]:
    first, second = it.houses[0], it.houses[-1]
    return _only_places(it._replace(cells=it.shape.houses[second], houses=[first]))


def _only_empty(it: _Clause) -> Iterator[Statement]:
    cells = [cell for house in it.houses for cell in it.shape.houses[house] if cell not in it.cells]
    yield from (Statement("placed", (it.shape.masks[cell],)) for cell in cells)
    yield from _only_places(it)


def _empty(it: _Clause) -> Iterator[Statement]:
    return (Statement("missing", (it.shape.masks[cell],)) for cell in it.cells)


def _nothing(_: _Clause) -> Iterator[Statement]:
    return iter(())


# A clause is a pattern of kinds, each with a space after it. A list stops before the next subject.
_PARTS = {
    "<cells>": r"(?:(?:place )?CELL (?:(?:and )*(?:or )?CELL )*(?:in HOUSE )?|it )",
    "<houses>": r"(?:HOUSE (?:(?:and )*HOUSE )*)",
    "<digits>": r"(?:(?:digit )?DIGIT (?:(?:and )*(?:or )?DIGIT )*|it )",
    "<to cells>": r"(?:(?:place )?CELL (?:(?:and |or )*CELL (?!is|can|must|sees))*"
    r"(?:in HOUSE )?|it |there )",
    "<to houses>": r"(?:HOUSE (?:(?:and )*HOUSE (?!is|can))*)",
    "<to digits>": r"(?:(?:digit )?DIGIT (?:(?:and |or )*DIGIT (?!is|can|must|in ))*|it )",
    "<in house>": r"(?:in HOUSE (?:and )?)",
    "<is>": r"(?:(?:is )+)",
    "<can>": r"(?:(?:is )*(?:can )+)",
    "<is not>": r"(?:(?:is )*not (?:is )*)",
    "<cannot>": r"(?:(?:is |can )*(?:can not (?:can |is )*|not (?:can )+))",
    "<only>": r"(?:(?:is |can )*(?:only |must )(?:is |can )*)",
    "<about>": r"(?:in HOUSE |(?:in |(?:can )+)(?:DIGIT |it )|(?:DIGIT |it )(?:can )+|can )*",
    "<value>": r"(?:(?:can )?(?:digit |candidate ))",
    "<here>": r"(?:(?:is |can )*(?:in (?:CELL|HOUSE|it) |(?:it|CELL) (?:can )+|it |there |can ))*",
}
_Meaning = Callable[[_Clause], Iterator[Statement]]
_FORMS: dict[_Meaning, tuple[str, ...]] = {
    _only_empty: ("(<cells><is>)?only empty place in HOUSE ",),
    _only_places: (
        "<in house>?(<cells><is>)?only (can )?place <about>(<is><to cells>)?",
        "<in house>?(there |HOUSE |DIGIT )?<is>only (can )?place <about>",
        "<in house>?<digits><in house>?<only>(in <to cells>|it |there )",
        "<in house>?<digits><in house>?(<cannot>|<is not>)(in )?other place <about>",
        "(there <is>|HOUSE <is>|<in house>)?not other place <about>",
        "other place <about><cannot><to digits>?",
    ),
    _only_in_house: ("(<in house><digits>|<digits><in house>)<only>in HOUSE ",),
    _has_the_rest: ("(<houses><is>|(it )?sees )other (digit )?", "other digit <is>in <to houses>"),
    _only_digits: (
        "(<cells>|<digits>|there )?<is>?only <value><here>(<is><to digits>)?",
        "<cells>(<is>?only <value>|<is>candidate |(is |can )*only (is |can )*)<to digits>",
        "HOUSE <is>?(only is not |not only )<to digits>",
        "only <digits>(<can>|<is>)?(in <to cells>|it |there )?",
        "(there <is>|<cells>(<is>|<can>))?not (can )?other <value><here>",
        "other <value><here><cannot><here>",
    ),
    _cannot: (
        "<cells><cannot><to digits>",
        "<digits><cannot>(in <to cells>|it |there )",
    ),
    _is_not: (
        "(<cells>|<houses>)<is not><to digits>",
        "<digits><is not>in (<to cells>|<to houses>)",
        "(there <is>)?not <digits>in (<to cells>|<to houses>)",
    ),
    _can: ("<cells><can><to digits>", "<digits><can>(in (<to cells>|<to houses>)|it |there )"),
    _is: (
        "HOUSE <is>DIGIT in CELL ",
        "(<cells>|<houses>)(<is>|must can )<to digits>(?<=DIGIT )",
        "CELL <is>DIGIT in HOUSE ",
        "<houses><is>it ",
        "(there <is>)?<digits><is>?in (<to cells>|<to houses>)",
    ),
    _sees: ("(it |CELL )?sees DIGIT ((and )*DIGIT )*(?!in |and DIGIT |DIGIT )",),
    _empty: ("<cells><is>empty ",),
    _nothing: (
        "((it |there )?<is>)?(in )?NAME ((in |and )?DIGIT ((and |or )*DIGIT )*(?!is |can ))?",
        "CELL ((and )*CELL )*<is>?in HOUSE ",
        "(it )?sees (?=CELL |DIGIT )",
        "(it <is>|<is>)?(in )?(place )?(CELL |HOUSE )",
        "and (in (?=DIGIT ))?",
    ),
}
_GRAMMAR = [
    (re.compile(re.sub(r"<[a-z ]+>", lambda part: _PARTS[part[0]], form)), meaning)
    for meaning, forms in _FORMS.items()
    for form in forms
]


def read_reason(text: str, shape: Shape, claims: Sequence[Claim]) -> Reason:
    """A reason for some claims, in a person's own words and in lower case."""
    own = list(dict.fromkeys(shape.cell_of(claim.candidate) for claim in claims))
    digits = shape.digits_in(union(1 << claim.candidate for claim in claims))
    tokens = list(tokens_of(text, shape, own))
    reason, unread = Reason(), list[Token]()
    earlier, undenied = reason.statements, None
    for words, meaning in _clauses(tokens):
        cells, houses, named, ids = (
            _of(kind, words) for kind in ("CELL", "HOUSE", "DIGIT", "NAME")
        )
        shared = tuple(key for key in ids if key in (reason.techniques or ids))
        if not meaning or (ids and not shared):
            unread += words
            if words[0].kind == "not" and undenied is None:  # It may deny all from the last "and".
                undenied = earlier
            continue
        earlier = reason.statements if words[0].kind == "and" else earlier
        kinds = " ".join(word.kind for word in words)
        clause = _Clause(shape, cells or own, houses, named or digits, kinds)
        inside = [
            Statement("inside", (shape.masks[cell] & shape.house_masks[house],))
            for cell, house in product(cells, houses)
        ]
        said = text[words[0].start : words[-1].end]
        stated = [each._replace(text=said) for each in (*inside, *meaning(clause))]
        reason = reason._replace(statements=(*reason.statements, *stated))
        if meaning is _is and all(each.kind in ("placed", "inside") for each in stated):
            reason = reason._replace(cells=(*reason.cells, *cells))  # The log names these too.
        elif meaning is _nothing:
            reason = reason._replace(
                cells=(*reason.cells, *cells),
                houses=(*reason.houses, *houses),
                digits=(*reason.digits, *named),
                techniques=shared or reason.techniques,
            )
    if not unread:
        return reason
    rest = text[unread[0].start : unread[-1].end]
    if any(token.kind in ("IF", "or") for token in unread):
        return Reason(unread=rest)
    return Reason(statements=reason.statements if undenied is None else undenied, unread=rest)


def _clauses(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], _Meaning | None]]:
    """The longest clause at each point, with its meaning. A word that starts none has none."""
    while tokens:
        kinds = "".join(f"{token.kind} " for token in tokens)
        fits = [(found[0].count(" "), it) for form, it in _GRAMMAR if (found := form.match(kinds))]
        length, meaning = max(fits, key=lambda each: each[0], default=(1, None))
        yield tokens[:length], meaning
        tokens = tokens[length:]


def _of(kind: str, tokens: Sequence[Token]) -> list[Any]:
    return [value for token in tokens if token.kind == kind for value in token.values]

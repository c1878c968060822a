"""Turn a reason into the few kinds of word that its grammar knows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from workbench.errors import InputError
from workbench.grid import Cell, House, Shape, names_of
from workbench.reviewing.moves.claims import CELL, cells_in, digits_in
from workbench.reviewing.moves.technique_names import name_at

# Each kind, and the ways to say it. Those of "" mean nothing. The longest phrase is taken.
_KINDS = {
    "": "a, an, the, already, also, both, each, all, any, every, just, still, yet, now, again, "
    "left, remaining, that, which, where, does, do, their, its, got, been, clearly, obviously, "
    "rules it out, rule it out, blocks it, block it, "
    "simply, of course, we, i, see, can see, know, look at, looking at, \", ', ), ], !",
    "and": "and, &, because, since, as, by, using, due to, thanks to, so, therefore, hence, thus, "
    "but, while, plus, ., :, #, //, -, (, [, ;",
    "or": "or, nor, /",
    "is": "is, are, =, ==, 's, has, have, holds, hold, contains, contain, with, appears, appear, "
    "exists, present, used, placed, given, form, forms, make, makes",
    "not": "not, no, n't, never, none",
    "is not": "<>, !=, =/=, ≠, lacks, lack, needs, need, missing, without",
    "can": "can, could, may, be, go, goes, fit, fits, take, possible, allowed, available",
    "can not": "cannot, can't, cant, impossible, ruled out, eliminated, excluded, blocked, removed",
    "must": "must, has to, have to, confined to, restricted to, limited to, locked",
    "only": "only, only one, just one, last, sole",
    "in": "in, at, on, of, for, from, inside, within, into",
    "there": "there",
    "it": "it, one, itself, here, this, this cell, that cell, the cell, this square, this digit, "
    "that digit, this number, that number",
    "place": "place, places, cell, cells, spot, spots, square, squares, position, positions, room",
    "digit": "digit, digits, number, numbers, value, values",
    "candidate": "candidate, candidates, option, options, possibility, possibilities",
    "other": "other, others, else, rest",
    "other place": "anywhere else, elsewhere",
    "not other place": "nowhere else",
    "not other digit": "nothing else",
    "other digit": "anything else, everything else",
    "empty": "empty, blank, free, open",
    "sees": "sees",
    # These make the other words a supposition, a denial or a thing of the past.
    "IF": "if, unless, otherwise, suppose, supposing, assume, assuming, would, were, was, then, "
    "either, neither, maybe, perhaps, false, true, wrong, when, whether, except, try, trying, "
    "means, implies, forces, ..., ?, ->, =>",
}
_PHRASES = {each: kind for kind, all_ in _KINDS.items() for each in all_.split(", ")} | {",": "and"}
_NOUN = r"rows?|col(?:umn)?s?|box(?:es)?|blocks?|regions?|windows?"
_NOUNS = {"r": "row", "c": "column", "col": "column", "b": "box", "block": "box", "region": "box"}
_COUNTED = (
    r"(?:more|other|empty|cells?|places?|spots?|squares?|rows|columns|candidates|digits|\d+'?s)\b"
)
_TOKEN = re.compile(
    rf"(?P<CELL>(?!row ?\d+, ?col\w* ?\d+(?:,|,? and) (?:box|block)){CELL})"
    rf"|(?P<HOUSE>(?:(?:rows|col(?:umn)?s|boxes|blocks) \d+(?:(?:,|,? and| &) ?\d+)*"
    rf"|(?:{_NOUN}|[rcb]) ?\d+|(?:(?:this|same|own) )*(?:\w+ing diagonal|diagonal|{_NOUN}))\b)"
    rf"|(?P<DIGIT>(?:\d+(?:'?s)?|[b-g])\b(?! {_COUNTED}))"
    r"|(?P<phrase>"
    + "|".join(
        re.escape(each) + (r"(?:\b|(?=n't))" if each[-1].isalpha() else "")
        for each in sorted(_PHRASES, key=len, reverse=True)
    )
    + r")|\w+|\S"
)


class Token(NamedTuple):
    """A word's kind and its place in the text. A CELL, HOUSE, DIGIT or NAME has `values`."""

    kind: str
    start: int
    end: int
    values: Sequence[Any] = ()


def tokens_of(text: str, shape: Shape, own: Sequence[Cell]) -> Iterator[Token]:
    """The words of a move about the `own` cells. One that we do not know has the kind UNKNOWN."""
    at = 0
    while found := _TOKEN.search(text, at):
        start, at = found.span()
        ids, end = name_at(text, start) if found[0][0].isalnum() else ((), 0)
        if ids and not found[0].startswith("only"):
            yield Token("NAME", start, at := end, ids)
        elif found["phrase"]:
            yield from (Token(kind, start, at) for kind in _PHRASES[found[0]].split())
        else:
            values = _values(found, shape, own)
            yield Token(str(found.lastgroup) if values else "UNKNOWN", start, at, values)


def _values(found: re.Match[str], shape: Shape, own: Sequence[Cell]) -> Sequence[int]:
    try:
        if found["CELL"]:
            return cells_in(found[0], shape)
        return (
            _houses(found[0], shape, own)
            if found["HOUSE"]
            else digits_in(found["DIGIT"] or "", shape)
        )
    except InputError:  # A slip in a reason does not make its move unreadable.
        return ()


def _houses(text: str, shape: Shape, own: Sequence[Cell]) -> list[House]:
    """The houses that some words name. With no number, "the box" is that of the move."""
    names, houses = names_of(shape), range(len(shape.houses))
    known = {
        f"box {shape.number(at)}" if at in shape.boxes else names.house(at): at for at in houses
    }
    if named := [known[name] for name in (text, f"the {text}") if name in known]:
        return named
    noun = (
        re.findall("[a-z]+", re.sub(r"\d.*", "", text))[-1]
        .replace("boxes", "box")
        .removesuffix("s")
    )
    noun = _NOUNS.get(noun, noun)
    if cited := [f"{noun} {number}" for number in re.findall(r"\d+", text)]:
        return [known[name] for name in cited] if known.keys() >= set(cited) else []
    nouns = {at: "box" if at in shape.boxes else names.noun(at) for at in houses}
    ours = [at for at in houses if noun in nouns[at] and at in shape.shared_houses(own)]
    return ours if len(ours) == 1 and "ing " not in text else []

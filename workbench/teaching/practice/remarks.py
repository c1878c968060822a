"""The judgement on a reason or a line: a kind of remark, and what it is about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, get_args

from workbench.grid import Names
from workbench.teaching.practice.work import groups_of
from workbench.wording.practice import SENTENCES


class Outcome(IntEnum):
    """How a reason or a line counts. Only the last rules a digit out."""

    OPEN = 0  # Nothing is typed and nothing is needed, or what is typed is not needed.
    MISSING = 1  # Nothing is typed though a cell rules the digit out, or a line is unfinished.
    WRONG = 2
    RIGHT = 3


# A needless line is not wrong: mending an earlier frame must not make a later line a mistake.
_Open = Literal["empty", "needless single", "needless lock", "needless pair"]
_Missing = Literal["unfinished"]
_WrongReason = Literal["no row", "no name", "unsolved", "other digit", "unseen"]
_WrongHouse = Literal["other house", "not held"]  # A reason names a house that rules nothing out.
_Misread = Literal["number", "address", "number for cell", "address for cell", "house for cell"]
_WrongWord = Literal["digit", "cell", "house", "group"]  # An entry is no word of this kind.
_WrongPlace = Literal["outside", "taken", "few boxes", "blocked", "elsewhere", "no crossing"]
_WrongPair = Literal["same cell", "not blue", "unlike", "apart"]
_Right = Literal["placed", "locked", "paired"]
_Wrong = Literal[_WrongReason, _WrongHouse, _Misread, _WrongWord, _WrongPlace, _WrongPair]
Kind = Literal[_Open, _Missing, _Wrong, _Right]

ANSWERS: dict[Kind, Outcome] = {
    **dict.fromkeys(get_args(Kind), Outcome.WRONG),
    **dict.fromkeys(get_args(_Open), Outcome.OPEN),
    **dict.fromkeys(get_args(_Missing), Outcome.MISSING),
    **dict.fromkeys(get_args(_Right), Outcome.RIGHT),
}
SIGNS = {Outcome.RIGHT: "✓", Outcome.WRONG: "✗", Outcome.MISSING: "…"}
REMARKS: dict[Kind, str] = {
    kind: f"{SIGNS.get(answer, '')} {SENTENCES[kind]}".lstrip()
    for kind, answer in ANSWERS.items()
    if kind != "empty"
}


@dataclass(frozen=True)
class Remark:
    """`fields` has the cells, houses, group and digits that it is about, by their numbers."""

    kind: Kind
    fields: Mapping[str, int] = field(default_factory=dict)

    @property
    def answer(self) -> Outcome:
        return ANSWERS[self.kind]


def example_name(names: Names) -> str:
    """A cell's name, to show the style by."""
    return names.cells[1]


def remark_sentence(remark: Remark, names: Names) -> str:
    """A remark as the workbook shows it, less its sign."""
    return SENTENCES[remark.kind](**named_fields(remark, names))


def named_fields(remark: Remark, names: Names) -> dict[str, object]:
    """The values for a sentence about the remark."""
    named: dict[str, object] = {**remark.fields, "size": names.shape.size}
    named["example"] = example_name(names)
    for key, number in remark.fields.items():
        if key in ("cell", "other", "odd", "witness", "stray"):
            named[key] = names.cells[number]
        elif key in ("house", "target"):
            named[key] = names.house(number)
        elif key == "group":
            named[key] = groups_of(names.shape)[number].name
    return {**named, "where": named.get("group", named.get("house"))}

"""Judge the other analyses, a line each. `workbook.line_formulas` does the same.

Three of them are one argument: within a house, a digit has no place outside some cell or some other
house. There a solved cell blocks a digit whether or not the pupil has named it in a row analysis,
so these can be used at any point.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import cast

from workbench.grid import Cell, House
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.remarks import Kind, Remark
from workbench.teaching.practice.work import (
    WORDS,
    Analysis,
    Line,
    Word,
    groups_of,
    misread,
    plain,
    spellings_of,
)

_FOR_CELL: dict[str | None, Kind] = {"number": "number for cell", "address": "address for cell"}


@dataclass(frozen=True)
class Ruling:
    """What one line comes to: the cell that it `places` its digit in, or what it `removes`.

    `house` is the one that it looks in, and `strays` are the cells there that spoil the argument.
    """

    remark: Remark
    house: House | None = None
    strays: tuple[Cell, ...] = ()
    places: Mapping[Cell, str] = field(default_factory=dict)
    removes: Mapping[Cell, str] = field(default_factory=dict)


def judge_line(
    board: PracticeBoard, analysis: Analysis, line: Line, gone: Mapping[Cell, str] | None = None
) -> Ruling:
    """Judge a line. A single may rest on the digits that are `gone` by the lines above it."""
    spellings = spellings_of(board.shape)
    entries = [
        (word, plain(text)) for word, text in zip(WORDS[analysis], line, strict=True) if word
    ]
    if not all(typed for _, typed in entries):
        return Ruling(Remark("unfinished" if any(typed for _, typed in entries) else "empty"))
    for word, typed in entries:
        if typed not in spellings[word]:
            return Ruling(Remark(_not_understood(board, word, typed)))
    meant = [spellings[word][typed] for word, typed in entries]
    if analysis == "pair":
        return _pair(board, *meant)
    if analysis == "locked":
        return _locked(board, *meant)
    return _single(board, gone or {}, analysis == "group", *meant)


def _not_understood(board: PracticeBoard, word: Word, typed: str) -> Kind:
    if word != "cell":
        return cast(Kind, word)
    if typed in spellings_of(board.shape)["house"]:
        return "house for cell"
    return _FOR_CELL.get(misread(typed), "cell")


def _strays(
    board: PracticeBoard, house: House, digit: int, allowed: Collection[Cell]
) -> tuple[Cell, ...]:
    cells = board.shape.houses[house]
    return tuple(cell for cell in cells if cell not in allowed and board.allows(cell, digit))


def _single(
    board: PracticeBoard,
    gone: Mapping[Cell, str],
    grouped: bool,
    digit: int,
    where: int,
    cell: Cell,
) -> Ruling:
    shape = board.shape
    house = shape.box_of(cell) if grouped else where
    cells = groups_of(shape)[where].cells if grouped else shape.houses[where]
    cleared = [at for at, digits in gone.items() if str(digit) in digits]
    strays = _strays(board, house, digit, [cell, *cleared])
    lacking = len(cells) // shape.size - sum(board.left[other] == str(digit) for other in cells)
    fault = _first(
        ("outside", cell not in cells),
        ("needless single", board.left[cell] == str(digit)),
        ("taken", board.holders(house, digit)),
        ("few boxes", lacking > 1),
        ("blocked", cell in cleared or not board.allows(cell, digit)),
        ("elsewhere", strays),
    )
    fields = {"digit": digit, "cell": cell, "house": house, "stray": max(strays, default=0)}
    remark = Remark(fault or "placed", {**fields, "group": where} if grouped else fields)
    return Ruling(remark, house, strays, places={} if fault else {cell: str(digit)})


def _locked(board: PracticeBoard, digit: int, house: House, target: House) -> Ruling:
    inside, others = set(board.shape.houses[house]), set(board.shape.houses[target])
    strays = _strays(board, house, digit, others)
    fault = _first(
        # Only a box and a line through it share more than one cell without being the same.
        ("no crossing", house == target or len(inside & others) < 2),
        ("needless lock", board.holders(house, digit)),
        ("elsewhere", strays),
    )
    fields = {"digit": digit, "house": house, "target": target, "stray": max(strays, default=0)}
    removes = {} if fault else dict.fromkeys(others - inside, str(digit))
    return Ruling(Remark(fault or "locked", fields), house, strays, removes=removes)


def _pair(board: PracticeBoard, cell: Cell, other: Cell) -> Ruling:
    shape, digits = board.shape, board.left[cell]
    shared = shape.shared_houses([cell, other])
    counts = len(digits), len(board.left[other])
    fault = _first(
        ("same cell", cell == other),
        ("needless pair", 1 in counts),
        ("not blue", counts != (2, 2)),
        ("unlike", digits != board.left[other]),
        ("apart", not shared),
    )
    fields = {"cell": cell, "other": other}
    if fault:
        return Ruling(Remark(fault, {**fields, "odd": other if len(digits) == 2 else cell}))
    remark = Remark("paired", {**fields, "low": int(digits[0]), "high": int(digits[1])})
    reached = [at for house in shared for at in shape.houses[house] if board.left[at] != digits]
    return Ruling(remark, removes=dict.fromkeys(reached, digits))


def _first(*faults: tuple[Kind, object]) -> Kind | None:
    return next((kind for kind, found in faults if found), None)

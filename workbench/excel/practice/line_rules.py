"""Judge the other analyses, a line each. `line_formulas` says the same to a spreadsheet.

Three of them are one argument: within a house, a digit has no place outside some cell or some other
house. There a solved cell blocks a digit whether or not the pupil has named it in a row analysis,
so these can be used at any point.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from workbench.excel.practice import remarks
from workbench.excel.practice.board import Board
from workbench.excel.practice.work import WORDS, Analysis, Line, groups_of, plain, spellings_of
from workbench.grid import Cell, House, Names


@dataclass(frozen=True)
class Ruling:
    """What one line comes to: the cell that it `places` its digit in, or what it `removes`.

    `house` is the one that it looks in, and `strays` are the cells there that spoil the argument.
    """

    remark: str
    house: House | None = None
    strays: tuple[Cell, ...] = ()
    places: Mapping[Cell, str] = field(default_factory=dict)
    removes: Mapping[Cell, str] = field(default_factory=dict)

    @property
    def holds(self) -> bool:
        return self.remark.startswith(remarks.RIGHT)


def judge_line(board: Board, analysis: Analysis, line: Line, names: Names) -> Ruling:
    spellings = spellings_of(board.shape)
    entries = [
        (word, plain(text)) for word, text in zip(WORDS[analysis], line, strict=True) if word
    ]
    if not any(typed for _, typed in entries):
        return Ruling(remarks.PROMPTS[analysis])
    if not all(typed for _, typed in entries):
        return Ruling(remarks.NOT_FINISHED)
    for word, typed in entries:
        if typed not in spellings[word]:
            return Ruling(remarks.UNKNOWN[word].format(size=board.shape.size))
    meant = [spellings[word][typed] for word, typed in entries]
    if analysis == "pair":
        return _pair(board, names, *meant)
    if analysis == "locked":
        return _locked(board, names, *meant)
    return _single(board, names, analysis == "group", *meant)


def _strays(board: Board, house: House, digit: int, allowed: Collection[Cell]) -> tuple[Cell, ...]:
    cells = board.shape.houses[house]
    return tuple(cell for cell in cells if cell not in allowed and board.allows(cell, digit))


def _single(
    board: Board, names: Names, grouped: bool, digit: int, where: int, cell: Cell
) -> Ruling:
    shape = board.shape
    if grouped:
        house, (title, cells) = shape.houses_of[cell][2], groups_of(shape)[where]
    else:
        house, title, cells = where, names.house(where), frozenset(shape.houses[where])
    strays = _strays(board, house, digit, [cell])
    lacking = len(cells) // shape.size - sum(board.left[other] == str(digit) for other in cells)
    faults = {
        remarks.OUTSIDE: cell not in cells,
        remarks.NEEDLESS_SINGLE: board.left[cell] == str(digit),
        remarks.TAKEN: board.holders(house, digit),
        remarks.FEW_BOXES: lacking > 1,
        remarks.BLOCKED: not board.allows(cell, digit),
        remarks.ELSEWHERE: strays,
    }
    fault = _first(faults)
    remark = (fault or remarks.PLACED).format(
        digit=digit,
        cell=names.cells[cell],
        where=title,
        house=names.house(house),
        stray=names.cells[max(strays, default=0)],
    )
    return Ruling(remark, house, strays, places={} if fault else {cell: str(digit)})


def _locked(board: Board, names: Names, digit: int, house: House, target: House) -> Ruling:
    inside, others = set(board.shape.houses[house]), set(board.shape.houses[target])
    strays = _strays(board, house, digit, others)
    faults = {
        # Only a box and a line through it share more than one cell without being the same.
        remarks.NO_CROSSING: house == target or len(inside & others) < 2,
        remarks.NEEDLESS_LOCK: board.holders(house, digit),
        remarks.ELSEWHERE: strays,
    }
    fault = _first(faults)
    remark = (fault or remarks.LOCKED).format(
        digit=digit,
        house=names.house(house),
        target=names.house(target),
        stray=names.cells[max(strays, default=0)],
    )
    removes = {} if fault else dict.fromkeys(others - inside, str(digit))
    return Ruling(remark, house, strays, removes=removes)


def _pair(board: Board, names: Names, cell: Cell, other: Cell) -> Ruling:
    shape, digits = board.shape, board.left[cell]
    shared = shape.shared_houses([cell, other])
    counts = len(digits), len(board.left[other])
    faults = {
        remarks.SAME_CELL: cell == other,
        remarks.NEEDLESS_PAIR: 1 in counts,
        remarks.NOT_BLUE: counts != (2, 2),
        remarks.UNLIKE: digits != board.left[other],
        remarks.APART: not shared,
    }
    fault = _first(faults)
    remark = (fault or remarks.PAIRED).format(
        cell=names.cells[cell],
        odd=names.cells[other if len(digits) == 2 else cell],
        other=names.cells[other],
        low=digits[:1],
        high=digits[-1:],
    )
    reached = [at for house in shared for at in shape.houses[house] if board.left[at] != digits]
    return Ruling(remark, removes={} if fault else dict.fromkeys(reached, digits))


def _first(faults: Mapping[str, object]) -> str | None:
    return next((remark for remark, found in faults.items() if found), None)

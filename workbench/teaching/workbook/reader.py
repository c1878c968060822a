"""Read what was typed into a practice workbook. A formula typed there stands for its result."""

import re
from dataclasses import replace
from itertools import chain
from typing import cast, get_args

from workbench.errors import InputError
from workbench.excel import audit_format
from workbench.excel import practice_format as spec
from workbench.excel.ranges import Range, address
from workbench.grid import SHAPES, NameStyle, Shape
from workbench.reading import limits
from workbench.reading.cells.marks import UNCALCULATED
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.teaching.practice.work import (
    ANALYSES,
    OFFERS,
    WORDS,
    Entries,
    Line,
    Seat,
    Work,
    spellings_of,
)
from workbench.wording.causes import teaching as causes

_MOST_CELLS = 200_000  # In a named range: more than the frames of the largest workbook.

_Texts = list[list[str]]


class AuditWorkbookError(InputError):
    """The file is an audit workbook, which has marks only if `review` wrote it."""


def read_work(data: bytes, name: str) -> Work:
    """The work in a file's content. Raises `InputError`, with the name, for any other file."""
    reader = _Reader(data, name)
    work = reader.with_frames(reader.exercise())
    reader.book.check_sheets(limits.SHEET_TAGS, but=reader.sheets)
    return work


def read_original(data: bytes, name: str) -> Work:
    """The same, but with an empty frame for those of a workbook that records what it set."""
    reader = _Reader(data, name)
    work = reader.exercise()
    return replace(work, frames=(Entries(),)) if work.set_givens else reader.with_frames(work)


class _Reader:
    def __init__(self, data: bytes, name: str) -> None:
        self.book, self.name = Workbook(data, name), name
        self.book.limit_tags(self.book.tabs, limits.SHEET_TAGS)
        self.sheets: dict[str, dict[int, dict[int, object]]] = {}  # Each is read once.
        self.format = self._format()

    def exercise(self) -> Work:
        grid = self._texts(spec.GIVENS)
        shape, style = SHAPES.get(len(grid)), self._texts(spec.NAME_STYLE)[0][0]
        if shape is None or len(grid[0]) != shape.size:
            raise InputError(causes.NO_GRID(name=spec.GIVENS), self.name)
        if style not in get_args(NameStyle):
            raise InputError(causes.NO_STYLE(name=spec.NAME_STYLE), self.name)
        pupil = " ".join(self._texts(spec.PUPIL)[0][0].replace(UNCALCULATED, "").split())
        givens = self._givens(shape, grid)
        work = Work(shape, givens, (), pupil, cast(NameStyle, style))
        work = work if self.format == spec.FORMAT_1 else self._with_exercise(work)
        if spec.SET_GIVENS in self.book.defined_names:
            work = replace(work, set_givens=self._givens(shape, self._texts(spec.SET_GIVENS)))
        return work

    def _with_exercise(self, work: Work) -> Work:
        """Add what format 2 says of the exercise."""
        names = spec.OFFERED, spec.TECHNIQUE, spec.GOAL, spec.SEAT
        offered, technique, goal, seat = (self._texts(name)[0][0] for name in names)
        marks = tuple(text for row in self._texts(spec.PENCIL_MARKS) for text in row)
        in_order = "".join(f"{symbol}?" for symbol in work.shape.symbols)
        if len(marks) != work.shape.area or not all(re.fullmatch(in_order, each) for each in marks):
            raise InputError(causes.NO_PENCIL_MARKS(name=spec.PENCIL_MARKS), self.name)
        numbers = re.fullmatch("([0-9]{1,4}) of ([0-9]{1,4})", seat)
        return replace(
            work,
            pencil_marks=marks if any(marks) else (),
            offered=tuple(each for each in OFFERS if each in offered.split()),
            technique=technique if technique in ANALYSES else "",
            short=goal == "cell",
            seat=Seat(*map(int, numbers.groups())) if numbers else None,
        )

    def _format(self) -> str:
        named = spec.WORKBOOK_FORMAT in self.book.defined_names
        found = self._texts(spec.WORKBOOK_FORMAT)[0][0] if named else ""
        if found in (spec.FORMAT_1, spec.FORMAT):
            return found
        if found in audit_format.FORMATS:
            raise AuditWorkbookError(causes.IS_AUDIT(), self.name)
        if found.startswith((spec.FAMILY, "sudoku-workbook/")):
            raise InputError(causes.NEWER_FORMAT(format=found[:40]), self.name)
        raise InputError(causes.NOT_PRACTICE(), self.name)

    def _givens(self, shape: Shape, grid: _Texts) -> str:
        """As in the sheet, anything but a digit is a blank."""
        marks = [text.replace(" ", "") for row in grid for text in row]
        for cell, mark in enumerate(marks):
            if mark == UNCALCULATED:
                sheet, block = self._place(spec.GIVENS)
                spot = address(*block.at(*divmod(cell, shape.size)))
                raise InputError(causes.UNCALCULATED_CELL(cell=f"{sheet}!{spot}"), self.name)
        return "".join(mark if mark in spellings_of(shape)["digit"] else "." for mark in marks)

    def with_frames(self, work: Work) -> Work:
        shape, offered = work.shape, work.offered
        wide = 1 if self.format == spec.FORMAT_1 else shape.size // 3  # The columns of an entry.
        texts, (_, page) = self._texts(spec.ALL_FRAMES), self._place(spec.FIRST_FRAME)
        row = table = Range(0, 0, 0, 0)
        if "row" in offered:
            row = self._within(page, spec.FIRST_ROW, 1, 1)
            table = self._within(page, spec.FIRST_REASONS, shape.size, shape.size)
        lines = {
            kind: self._within(page, spec.FIRST_LINES[kind], 1, 3 * wide)
            for kind in WORDS
            if kind in offered
        }
        frames = []
        for index, top in enumerate(range(0, len(texts), page.rows)):
            frame = texts[top : top + page.rows]
            if (len(frame), len(frame[0]), frame[0][0]) != (*page[2:], spec.title(index)):
                raise InputError(causes.FRAME_MOVED(frame=index + 1), self.name)
            reasons = {
                (digit, column): typed
                for digit, line in enumerate(_cut(frame, table), 1)
                for column, typed in enumerate(line)
                if typed
            }
            filled = {kind: Line(*_cut(frame, block)[0][::wide]) for kind, block in lines.items()}
            if "pair" in filled:
                filled["pair"] = filled["pair"]._replace(digit="")  # A label stands there.
            used = {kind: line for kind, line in filled.items() if any(line)}
            picked = _cut(frame, row)[0][0] if row.rows else ""
            if UNCALCULATED in chain([picked], reasons.values(), *used.values()):
                raise InputError(causes.UNCALCULATED_FRAME(frame=index + 1), self.name)
            frames.append(Entries(picked, reasons, used))
        return replace(work, frames=tuple(frames))

    def _within(self, page: Range, name: str, rows: int, columns: int) -> Range:
        """Named inputs of the first frame, counted from that frame's corner."""
        _, found = self._place(name)
        inputs = Range(found.row - page.row, found.column + 1 - page.column, rows, columns)
        fits = 0 <= inputs.row <= page.rows - rows and 0 <= inputs.column <= page.columns - columns
        if not fits or found[2:] != spec.fenced(inputs)[2:]:
            raise InputError(causes.CELLS_MOVED(name=name), self.name)
        return inputs

    def _place(self, name: str) -> tuple[str, Range]:
        """The sheet and the cells that a defined name stands for."""
        found = self.book.named_cells(name)
        if found is None:
            raise InputError(causes.CELLS_GONE(name=name), self.name)
        sheet, (rows, columns) = found
        if rows[-1] * len(columns) > _MOST_CELLS:
            raise InputError(causes.CELLS_MOVED(name=name), self.name)
        return sheet, Range(rows[0] - 1, columns[0] - 1, len(rows), len(columns))

    def _texts(self, name: str) -> _Texts:
        sheet, (top, left, rows, columns) = self._place(name)
        if sheet not in self.sheets:
            self.sheets[sheet] = {
                row - 1: {column - 1: value for column, value, _ in cells if value is not None}
                for row, cells in self.book.rows(sheet)
            }
        lines = (self.sheets[sheet].get(top + down, {}) for down in range(rows))
        return [[cell_text(line.get(left + across)) for across in range(columns)] for line in lines]


def _cut(texts: _Texts, block: Range) -> _Texts:
    rows = texts[block.row : block.row + block.rows]
    return [row[block.column : block.column + block.columns] for row in rows]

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
            raise self._altered(f"{spec.GIVENS} is not a 4x4, 6x6 or 9x9 grid")
        if style not in get_args(NameStyle):
            raise self._altered(f"{spec.NAME_STYLE} is neither acba nor rc")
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
            raise self._altered(f"{spec.PENCIL_MARKS} is not a grid of pencil marks")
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
            cause = "this is an audit workbook; check it with `workbench verify`"
        elif found.startswith(spec.FAMILY):
            cause = f"its format, {found[:40]}, needs a newer version of workbench"
        else:
            cause = "this is not a practice workbook; `workbench practice` makes one"
        refusal = AuditWorkbookError if found.startswith("sudoku-workbook/") else InputError
        raise refusal(f"{self.name}: {cause}")

    def _givens(self, shape: Shape, grid: _Texts) -> str:
        """As in the sheet, anything but a digit is a blank."""
        marks = [text.replace(" ", "") for row in grid for text in row]
        for cell, mark in enumerate(marks):
            if mark == UNCALCULATED:
                sheet, block = self._place(spec.GIVENS)
                spot = address(*block.at(*divmod(cell, shape.size)))
                raise self._uncalculated(f"{sheet}!{spot}")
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
                raise self._altered(f"frame {index + 1} is not in its place")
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
                raise self._uncalculated(f"frame {index + 1}")
            frames.append(Entries(picked, reasons, used))
        return replace(work, frames=tuple(frames))

    def _within(self, page: Range, name: str, rows: int, columns: int) -> Range:
        """Named inputs of the first frame, counted from that frame's corner."""
        _, found = self._place(name)
        inputs = Range(found.row - page.row, found.column + 1 - page.column, rows, columns)
        fits = 0 <= inputs.row <= page.rows - rows and 0 <= inputs.column <= page.columns - columns
        if not fits or found[2:] != spec.fenced(inputs)[2:]:
            raise self._altered(f"{name} is not in its place")
        return inputs

    def _place(self, name: str) -> tuple[str, Range]:
        """The sheet and the cells that a defined name stands for."""
        found = self.book.named_cells(name)
        if found is None:
            raise self._altered(f"the cells named {name} are gone")
        sheet, (rows, columns) = found
        if rows[-1] * len(columns) > _MOST_CELLS:
            raise self._altered(f"{name} is not in its place")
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

    def _uncalculated(self, place: str) -> InputError:
        advice = "open the file in a spreadsheet program and save it again"
        return InputError(f"{self.name}: {place} holds a formula with no result; {advice}")

    def _altered(self, cause: str) -> InputError:
        advice = "were rows, columns or sheets inserted or deleted?"
        return InputError(f"{self.name}: {cause}; {advice}")


def _cut(texts: _Texts, block: Range) -> _Texts:
    rows = texts[block.row : block.row + block.rows]
    return [row[block.column : block.column + block.columns] for row in rows]

"""One pass over a sheet's XML: are its cells in order, and which of them are hidden?

Given a repeated or misplaced row or cell, openpyxl and a spreadsheet program may each take a
different value. So such a sheet is refused.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.tables.ranges import CellRange, Spot, address

LAST_ROW, LAST_COLUMN = 2**20, 2**14

_LEAST_HEIGHT, _LEAST_WIDTH = 4, 1  # In points and in digits. Less shows nothing legible.
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main "
_SHEET, _DATA, _ROW = (_MAIN + tag for tag in ("worksheet", "sheetData", "row"))
_CELL, _VALUE, _TEXT = (_MAIN + tag for tag in ("c", "v", "is"))
_COLUMN, _DEFAULTS, _MERGE = (_MAIN + tag for tag in ("col", "sheetFormatPr", "mergeCell"))
_PARENTS = {_DATA: _SHEET, _ROW: _DATA, _CELL: _ROW, _VALUE: _CELL, _TEXT: _CELL}
_IN_ROW = (_CELL, _MAIN + "extLst")
_TRUE = ("1", "true", "on", "t")

_Attributes = dict[str, str]


class _Span(NamedTuple):
    """Neighbouring rows, or columns, that the file describes at once."""

    first: int
    last: int
    size: float | None
    hidden: bool
    level: int  # In an outline, whose groups fold away.
    collapsed: bool  # The group just before it is folded.


@dataclass
class _Lines:
    """A sheet's rows, or its columns."""

    least_size: float
    usual_size: float = float("inf")
    unlisted_hidden: bool = False
    spans: list[_Span] = field(default_factory=list)

    def add(self, first: int, last: int, size: str | None, given: _Attributes) -> None:
        hidden, collapsed = given.get("hidden") in _TRUE, given.get("collapsed") in _TRUE
        level = int(given.get("outlineLevel") or 0)
        measure = float(size) if size else None
        self.spans.append(_Span(first, last, measure, hidden, level, collapsed))

    def hides(self, line: int) -> bool:
        own = [span for span in self.spans if span.first <= line <= span.last]
        if not own:
            return self.unlisted_hidden or self.usual_size < self.least_size
        return any(span.hidden or self._too_small(span) or self._folded(span) for span in own)

    def _too_small(self, span: _Span) -> bool:
        return (self.usual_size if span.size is None else span.size) < self.least_size

    def _folded(self, span: _Span) -> bool:
        level, last = span.level, span.last
        for later in self.spans:
            if later.first == last + 1:
                if later.collapsed and later.level < level:
                    return True
                level, last = min(level, later.level), later.last
        return False


class SheetLayout:
    """What a sheet hides. Making one raises `InputError` if the sheet's cells are out of order."""

    def __init__(self, xml: Iterable[bytes], hidden: bool) -> None:
        self._hidden = hidden
        self._rows, self._columns = _Lines(_LEAST_HEIGHT), _Lines(_LEAST_WIDTH)
        self._merged: list[CellRange] = []
        self._open = [""]  # The tags that have not ended yet.
        self._row = self._column = 0
        self._values: set[str] = set()  # The kinds of value that the cell has had.
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.EntityDeclHandler = _refuse_entity
        for piece in xml:
            parser.Parse(piece)
        parser.Parse(b"", True)

    def hiding(self, cells: CellRange) -> str | None:
        """What keeps any of some cells out of sight, such as "row 3 is hidden"."""
        if self._hidden:
            return "the sheet is hidden"
        for row in filter(self._rows.hides, cells.rows):
            return f"row {row} is hidden"
        for column in filter(self._columns.hides, cells.columns):
            return f"column {address((1, column))[:-1]} is hidden"
        for merged in self._merged:
            rows = [row for row in cells.rows if row in merged.rows]
            columns = [column for column in cells.columns if column in merged.columns]
            if covered := set(CellRange(rows, columns).spots()) - {merged.corner}:
                return f"cell {address(min(covered))} is merged into {address(merged.corner)}"
        return None

    def _start(self, tag: str, given: _Attributes) -> None:
        parent = self._open[-1]
        self._open.append(tag)
        if len(self._open) > limits.NESTING:
            raise InputError(limits.TOO_DEEP)
        if _PARENTS.get(tag, parent) != parent or (parent == _ROW and tag not in _IN_ROW):
            raise InputError(f"a <{tag.rpartition(' ')[2]}> tag is out of its place")
        if tag == _CELL:
            self._take_cell(given.get("r"))
        elif tag in (_VALUE, _TEXT):
            if tag in self._values:
                raise InputError(f"cell {address((self._row, self._column))} has two values")
            self._values.add(tag)
        elif tag == _ROW:
            self._take_row(given)
        elif tag == _COLUMN:
            first = int(given["min"])
            self._columns.add(first, int(given.get("max", first)), given.get("width"), given)
        elif tag == _MERGE:
            self._merged.append(_block(given["ref"]))
        elif tag == _DEFAULTS:
            self._rows.unlisted_hidden = given.get("zeroHeight") in _TRUE
            self._rows.usual_size = float(given.get("defaultRowHeight") or "inf")
            self._columns.usual_size = float(given.get("defaultColWidth") or "inf")

    def _take_row(self, given: _Attributes) -> None:
        row = int(float(given.get("r", self._row + 1)))
        if row <= self._row:
            raise InputError(f"row {row} is repeated or out of order")
        if row > LAST_ROW:
            raise InputError(f"row {row:,} is past the limit of {LAST_ROW:,} rows")
        self._row, self._column = row, 0
        self._rows.add(row, row, given.get("ht"), given)

    def _take_cell(self, name: str | None) -> None:
        row, column = _spot(name) if name else (self._row, self._column + 1)
        if row != self._row or column <= self._column:
            raise InputError(f"cell {name} is repeated or out of order")
        if column > LAST_COLUMN:
            raise InputError(f"row {row} is past the limit of {LAST_COLUMN:,} columns")
        self._column = column
        self._values.clear()


def _spot(name: str) -> Spot:
    letters = name.rstrip("0123456789")
    return int(name[len(letters) :]), _column_number(letters)


@cache
def _column_number(letters: str) -> int:
    return _block(f"{letters}1").corner[1]


def _block(name: str) -> CellRange:
    try:
        return CellRange.named(name)
    except InputError:
        raise InputError("a cell's address is damaged") from None


def _refuse_entity(*_: object) -> NoReturn:
    raise expat.ExpatError("entities are never expanded")

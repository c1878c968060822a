"""Which rows, columns and cells a sheet hides from its reader."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.reading.grids.ranges import CellRange, address
from workbench.reading.xlsx.sheet import Attributes, range_of

_LEAST_HEIGHT, _LEAST_WIDTH = 4, 1  # In points and in digits. Less shows nothing legible.
_LINE_OF_TEXT = 9  # The height that a row needs if it must be read.
_TRUE = ("1", "true", "on", "t")
_DRAWN = ("colorScale", "dataBar", "iconSet")


class Rule(NamedTuple):
    """A conditional format. It has no `style` if it draws in the cell, or is an extension."""

    cells: tuple[CellRange, ...]
    style: int | None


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

    usual_size: float = float("inf")
    unlisted_hidden: bool = False
    spans: list[_Span] = field(default_factory=list)

    def add(self, first: int, last: int, size: str | None, given: Attributes) -> None:
        hidden, collapsed = given.get("hidden") in _TRUE, given.get("collapsed") in _TRUE
        level = int(given.get("outlineLevel") or 0)
        measure = float(size) if size else None
        self.spans.append(_Span(first, last, measure, hidden, level, collapsed))

    def first_hidden(self, lines: Sequence[int], least: float) -> int | None:
        """The first of some neighbouring lines that cannot be seen."""
        unlisted = set(lines)
        for span in self.spans:
            if own := _within(lines, span.first, span.last):
                if span.hidden or self._too_small(span, least) or self._folded(span):
                    return own[0]
                unlisted.difference_update(own)
        is_hidden = self.unlisted_hidden or self.usual_size < least
        return min(unlisted, default=None) if is_hidden else None

    def _too_small(self, span: _Span, least: float) -> bool:
        return (self.usual_size if span.size is None else span.size) < least

    def _folded(self, span: _Span) -> bool:
        level, last = span.level, span.last
        for later in self.spans if level else ():
            if later.first == last + 1:
                if later.collapsed and later.level < level:
                    return True
                level, last = min(level, later.level), later.last
        return False


class SheetLayout:
    """What a sheet hides and links to, as told by the tags that it is given to `take`."""

    def __init__(self) -> None:
        self._rows, self._columns = _Lines(), _Lines()
        self._merged: list[CellRange] = []
        self.links: set[str] = set()  # The places in the workbook that its cells lead to.
        self.has_pictures = False  # Or shapes or comments, which may lie over cells.
        self.rules: list[Rule] = []
        self.rule_formats: set[str] = set()  # The number formats that rules spell out.
        self._ruled: tuple[CellRange, ...] = ()  # The cells of the next rules.

    def take(self, tag: str, given: Attributes, row: int) -> None:
        if tag == "row":
            self._rows.add(row, row, given.get("ht"), given)
        elif tag == "col":
            first = int(given["min"])
            self._columns.add(first, int(given.get("max", first)), given.get("width"), given)
        elif tag == "mergeCell":
            self._merged.append(range_of(given["ref"]))
        elif tag == "hyperlink":
            self.links.add(given.get("location", ""))
        elif tag in ("drawing", "legacyDrawing"):
            self.has_pictures = True
        elif tag.endswith("conditionalFormatting"):  # An extension has no `sqref` here.
            self._ruled = tuple(map(range_of, given.get("sqref", "A1:XFD1048576").split()))
        elif tag.endswith("cfRule"):
            is_plain = tag == "cfRule" and given.get("type") not in _DRAWN
            if "dxfId" in given or not is_plain:
                self.rules.append(Rule(self._ruled, int(given["dxfId"]) if is_plain else None))
        elif tag == "numFmt":
            self.rule_formats.add(given.get("formatCode", ""))
        elif tag == "sheetFormatPr":
            self._rows.unlisted_hidden = given.get("zeroHeight") in _TRUE
            self._rows.usual_size = float(given.get("defaultRowHeight") or "inf")
            self._columns.usual_size = float(given.get("defaultColWidth") or "inf")

    def rules_at(self, row: int, column: int) -> frozenset[int | None]:
        """The styles of the conditional formats that may apply to a cell."""
        return frozenset(
            rule.style
            for rule in self.rules
            if any(row in cells.rows and column in cells.columns for cells in rule.cells)
        )

    def hiding(
        self, cells: CellRange, filled: Container[tuple[int, int]] | None, filtered: bool = False
    ) -> str | None:
        """What keeps any of some cells out of sight, such as "row 3 is hidden".

        If it is told which are `filled`, the others may be merged.
        A `filtered` table may hide rows.
        """
        least = _LINE_OF_TEXT if filled is None else _LEAST_HEIGHT
        if not filtered and (row := self._rows.first_hidden(cells.rows, least)):
            return f"row {row} is hidden"
        if column := self._columns.first_hidden(cells.columns, _LEAST_WIDTH):
            return f"column {address((1, column))[:-1]} is hidden"
        for merged in self._merged:
            rows = _within(cells.rows, merged.rows[0], merged.rows[-1])
            columns = _within(cells.columns, merged.columns[0], merged.columns[-1])
            for spot in CellRange(rows, columns).spots():
                if spot != merged.corner and (filled is None or spot in filled):
                    return f"cell {address(spot)} is merged into {address(merged.corner)}"
        return None


def _within(lines: Sequence[int], first: int, last: int) -> range:
    return range(max(lines[0], first), min(lines[-1], last) + 1)

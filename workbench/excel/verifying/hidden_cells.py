"""Which rows, columns and cells a sheet hides from its reader. They count from 0."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from workbench.excel.ranges import Range, address, column_name
from workbench.reading.xlsx.sheet import Attributes, range_of
from workbench.wording.causes import verifying as causes

_LEAST_HEIGHT, _LEAST_WIDTH = 4, 1  # In points and in digits. Less shows nothing legible.
_LINE_OF_TEXT = 9  # The height that a row needs if it must be read.
_TRUE = ("1", "true", "on", "t")
_DRAWN = ("colorScale", "dataBar", "iconSet")


class Rule(NamedTuple):
    """A conditional format. It has no `style` if it draws in the cell, or is an extension."""

    cells: tuple[Range, ...]
    style: int | None


class _Span(NamedTuple):
    """Neighbouring rows, or columns, that the file describes at once."""

    lines: range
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
        """The file counts `first` and `last` from 1."""
        hidden, collapsed = given.get("hidden") in _TRUE, given.get("collapsed") in _TRUE
        level = int(given.get("outlineLevel") or 0)
        measure = float(size) if size else None
        self.spans.append(_Span(range(first - 1, last), measure, hidden, level, collapsed))

    def first_hidden(self, lines: range, least: float) -> int | None:
        """The first of some neighbouring lines that cannot be seen."""
        unlisted = set(lines)
        for span in self.spans:
            if own := _shared(lines, span.lines):
                size = self.usual_size if span.size is None else span.size
                if span.hidden or size < least or self._folded(span):
                    return own[0]
                unlisted.difference_update(own)
        is_hidden = self.unlisted_hidden or self.usual_size < least
        return min(unlisted, default=None) if is_hidden else None

    def _folded(self, span: _Span) -> bool:
        level, stop = span.level, span.lines.stop
        for later in self.spans if level else ():
            if later.lines.start == stop:
                if later.collapsed and later.level < level:
                    return True
                level, stop = min(level, later.level), later.lines.stop
        return False


class SheetLayout:
    """What a sheet hides and links to, as told by the tags that it is given to `take`."""

    def __init__(self) -> None:
        self._rows, self._columns = _Lines(), _Lines()
        self._merged: list[Range] = []
        self.links: set[str] = set()  # The places in the workbook that its cells lead to.
        self.has_pictures = False  # Or shapes or comments, which may lie over cells.
        self.rules: list[Rule] = []
        self.rule_formats: set[str] = set()  # The number formats that rules spell out.
        self._ruled: tuple[Range, ...] = ()  # The cells of the next rules.

    def take(self, tag: str, given: Attributes, row: int) -> None:
        if tag == "row":
            self._rows.add(row, row, given.get("ht"), given)
        elif tag == "col":
            first = int(given["min"])
            self._columns.add(first, int(given.get("max", first)), given.get("width"), given)
        elif tag == "mergeCell":
            self._merged.append(_block(given["ref"]))
        elif tag == "hyperlink":
            self.links.add(given.get("location", ""))
        elif tag in ("drawing", "legacyDrawing"):
            self.has_pictures = True
        elif tag.endswith("conditionalFormatting"):  # An extension has no `sqref` here.
            self._ruled = tuple(map(_block, given.get("sqref", "A1:XFD1048576").split()))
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
            if any(row in cells.down and column in cells.across for cells in rule.cells)
        )

    def hiding(
        self, cells: Range, filled: Container[tuple[int, int]] | None, filtered: bool = False
    ) -> str | None:
        """What keeps any of some cells out of sight, such as "row 3 is hidden".

        If it is told which are `filled`, the others may be merged.
        A `filtered` table may hide rows.
        """
        least = _LINE_OF_TEXT if filled is None else _LEAST_HEIGHT
        if not filtered and (row := self._rows.first_hidden(cells.down, least)) is not None:
            return causes.HIDDEN_ROW(row=row + 1)
        if (column := self._columns.first_hidden(cells.across, _LEAST_WIDTH)) is not None:
            return causes.HIDDEN_COLUMN(column=column_name(column))
        for merged in self._merged:
            for spot in product(
                _shared(cells.down, merged.down), _shared(cells.across, merged.across)
            ):
                if spot != merged.at() and (filled is None or spot in filled):
                    return causes.MERGED(cell=address(*spot), other=address(*merged.at()))
        return None


def _block(cells: str) -> Range:
    return Range.of(*range_of(cells))


def _shared(lines: range, others: range) -> range:
    return range(max(lines.start, others.start), min(lines.stop, others.stop))

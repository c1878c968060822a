"""OpenDocument spreadsheets (.ods).

One row or cell may stand for a million, so repeats are counted before they are made. Libraries
make them first, and give no borders.
"""

import io
import re
import zipfile
from functools import cache
from xml.parsers import expat

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.cells.marks import UNCALCULATED
from workbench.reading.grids.ranges import CellRange
from workbench.reading.sources.workbooks.books import LoadedBook, Look, Row, refusing
from workbench.reading.xlsx.parts import pieces_in, refuse_outsized
from workbench.reading.xlsx.sheet import LAST_COLUMN, LAST_ROW, Attributes, refuse_entity
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

_FORMATTED = 64  # Empty cells in a run that are looked at. A longer run is formatted to the edge.
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_CELLS = ("table-cell", "covered-table-cell")
_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835}


def load_ods(data: bytes) -> LoadedBook:
    with (
        refusing(causes.ODS, causes.DAMAGED_ODS()),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        refuse_outsized(archive.infolist())
        parts = [*{"meta.xml", "styles.xml"}.intersection(archive.namelist()), "content.xml"]
        tags = sum(piece.count(b"<") for part in parts for piece in pieces_in(archive, part))
        if tags > limits.SHEET_TAGS:
            raise InputError(excess.BOOK_TAGS(limit=limits.SHEET_TAGS))
        document = _Document()
        for part in parts:
            parser = expat.ParserCreate()
            parser.buffer_text, parser.EntityDeclHandler = True, refuse_entity
            parser.StartElementHandler, parser.EndElementHandler = document.start, document.end
            parser.CharacterDataHandler = document.characters
            parser.ParseFile(archive.open(part))
        return document.book


class _Document:
    """Tags and attributes go by their local names."""

    def __init__(self) -> None:
        self.book = LoadedBook()
        self.open: list[tuple[str, Attributes]] = []
        self.styles: dict[str, Attributes] = {}
        self.look = cache(self._look)
        self.rows: list[Row] = []
        self.row = self.column = 1  # The next ones.
        self.column_styles: list[str] = []
        self.cells: list[tuple[int, object, Look]] = []
        self.texts: list[str] = []
        self.depth = 0  # Of the open paragraph of a cell. A comment's paragraphs lie deeper.

    def start(self, name: str, attributes: Attributes) -> None:
        tag = name.rpartition(":")[2]
        given = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        parent, inherited = self.open[-1] if self.open else ("", {})
        self.open.append((tag, given))
        if len(self.open) > limits.NESTING:
            raise InputError(excess.TOO_DEEP(limit=limits.NESTING))
        if tag == "p" and parent in _CELLS:
            self.depth = len(self.open)
            self.texts += ["\n"] if self.texts else []
        elif tag in _SPACES:
            self.characters(_SPACES[tag] * min(int(given.get("c", 1)), 100))
        elif parent == "style" and inherited.get("family") == "table-cell":
            self.styles.setdefault(inherited["name"], inherited).update(given)
        elif tag == "table" and parent == "spreadsheet":
            self.rows, self.row, self.column_styles = self.book.add_sheet(given["name"]), 1, []
        elif tag == "table-column":
            count = min(_repeats(given, "columns"), LAST_COLUMN - len(self.column_styles))
            self.book.spend(count // 100)
            self.column_styles += [given.get("default-cell-style-name", "")] * count
        elif tag == "named-range":
            area = given.get("cell-range-address", "").replace("$", "")
            if found := re.fullmatch(r"'?(.+?)'?\.([A-Z]{1,3}\d+:).*\.([A-Z]{1,3}\d+)", area):
                self.book.names[given["name"]] = found[1], CellRange.named(found[2] + found[3])

    def characters(self, text: str) -> None:
        if self.depth:
            self.texts.append(text)
        elif [tag for tag, _ in self.open[-2:]] == ["meta", "title"]:
            self.book.title = text

    def end(self, _: str) -> None:
        self.depth = 0 if self.depth == len(self.open) else self.depth
        tag, given = self.open.pop()
        if tag in _CELLS:
            self._end_cell(given)
        elif tag == "table-row":
            self._end_row(_repeats(given, "rows"))

    def _end_cell(self, given: Attributes) -> None:
        text, self.texts = "".join(self.texts), []
        value: object = given.get("date-value") or text or given.get("string-value")
        if "value" in given and given.get("value-type") != "error":
            value = float(given["value"])
        elif "formula" in given and "value-type" not in given and not text:
            value = UNCALCULATED
        first, count = self.column, _repeats(given, "columns")
        self.column += count
        if value is None:
            count = min(count, _FORMATTED - first + 1 if count > _FORMATTED else count)
        elif self.column > LAST_COLUMN + 1:
            raise InputError(excess.COLUMNS(row=self.row, limit=LAST_COLUMN))
        self.book.spend(max(count, 0) // 8)  # Looking at a cell costs, even if it is not kept.
        style = given.get("style-name") or self.open[-1][1].get("default-cell-style-name")
        for column in range(first, first + count):
            look = self.look(style or "".join(self.column_styles[column - 1 : column]))
            if value is not None or any(look.sides) or look.fill:
                self.book.spend(1)
                self.cells.append((column, value, look))

    def _end_row(self, count: int) -> None:
        first, cells = self.row, self.cells
        self.row, self.column, self.cells = first + count, 1, []
        if all(value is None for _, value, _ in cells):
            count = min(count, _FORMATTED) if cells else 0
        elif self.row > LAST_ROW + 1:
            raise InputError(excess.ROWS(row=self.row - 1, limit=LAST_ROW))
        long_texts = sum(len(value) // 200 for _, value, _ in cells if isinstance(value, str))
        self.book.spend(count * (len(cells) + long_texts) - len(cells))
        self.rows += [(row, cells) for row in range(first, first + count)]

    def _look(self, name: str) -> Look:
        given: Attributes = {}
        for _ in range(8):  # A style's own properties hold over its parent's.
            style = self.styles.get(name, {})
            given, name = style | given, style.get("parent-style-name", "")
        sides = (f"border-{side}" for side in ("left", "right", "top", "bottom"))
        return Look(
            [_width(given.get(side) or given.get("border", "")) for side in sides],
            (
                given.get("font-weight", "normal"),
                given.get("font-style", "normal"),
                given.get("color", "#000000"),
            ),
            given.get("background-color", "").replace("transparent", "") or None,
        )


def _repeats(given: Attributes, what: str) -> int:
    return max(int(given.get(f"number-{what}-repeated", 1)), 1)


def _width(border: str) -> float:
    """The points of a border such as "0.74pt solid #000000"."""
    found = re.match(r"([\d.]+)(pt|in|cm|mm)", border)
    return float(found[1]) * _POINTS[found[2]] if found else 0

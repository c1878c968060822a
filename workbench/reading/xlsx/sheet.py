"""The cells of a sheet's XML, checked and read in one pass.

Programs differ on which of two repeated or misplaced cells counts, so such a sheet is refused.
openpyxl's rows do not show that, nor a formula that lacks its result, and so need a pass before
them. `check` of 50,000 rows takes 8.2 CPU s this way, and 10.1 with openpyxl's parser alone.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.grids.ranges import CellRange, address
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

LAST_ROW, LAST_COLUMN = 2**20, 2**14
NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

_PREFIX = f"{NAMESPACE} "
_PARENTS = {"sheetData": "worksheet", "row": "sheetData", "c": "row", "v": "c", "is": "c"}
_CHILDREN = {"row": ("c", "extLst"), "v": (), "t": ()}
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")

Attributes = dict[str, str]
Observer = Callable[[str, Attributes, int], None]  # A tag, its attributes, and the row's number.
RunLook = tuple[str, Attributes]  # A tag that styles a part of a text, such as its colour.


class RichText(str):
    """Text whose parts have `looks` of their own."""

    looks: list[RunLook]


def rich(text: str, looks: list[RunLook]) -> str:
    if not looks:
        return text
    styled = RichText(text)
    styled.looks = looks
    return styled


def unescaped(text: str) -> str:
    """Text whose escapes, such as "_x000D_" for a line's end, are decoded. A NUL is left out."""

    def decoded(run: re.Match[str]) -> str:
        units = bytes.fromhex(run[0].replace("_x", "").replace("_", ""))
        return units.decode("utf-16-be", "replace").replace("\0", "")

    return _ESCAPES.sub(decoded, text) if "_x" in text else text


class StoredCell(NamedTuple):
    """A cell as its file has it. `kind` says whether `text` is a number, a string's index, ..."""

    column: int
    kind: str
    style: int
    text: str
    formula: str | None
    looks: list[RunLook]


def stored_rows(
    xml: Iterable[bytes], observe: Observer | None = None
) -> Iterator[tuple[int, list[StoredCell]]]:
    """Each row's number and cells, without those that the file leaves out."""
    sheet = _SheetParser(observe)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = sheet.start, sheet.end
    parser.CharacterDataHandler = sheet.characters.append
    parser.EntityDeclHandler = refuse_entity
    for piece in xml:
        parser.Parse(piece)
        yield from sheet.finished
        sheet.finished.clear()
    parser.Parse(b"", True)
    yield from sheet.finished


class _SheetParser:
    def __init__(self, observe: Observer | None) -> None:
        self.observe = observe
        self.finished: list[tuple[int, list[StoredCell]]] = []
        self.characters: list[str] = []  # Since the last tag started.
        self.open = [""]  # The tags that have not ended yet.
        self.row = self.column = 0
        self.cells: list[StoredCell] = []
        self.given: Attributes = {}  # Of the open cell.
        self.texts: dict[str, str] = {}  # In the open cell, by tag.
        self.looks: list[RunLook] = []  # In the open cell.

    def start(self, name: str, given: Attributes) -> None:
        tag, parent = name.removeprefix(_PREFIX), self.open[-1]
        self.open.append(tag)
        self.characters.clear()
        if len(self.open) > limits.NESTING:
            raise InputError(excess.TOO_DEEP(limit=limits.NESTING))
        if tag == "c" and parent == "row":
            self._start_cell(given)
        elif _PARENTS.get(tag, parent) != parent or tag not in _CHILDREN.get(parent, (tag,)):
            raise InputError(causes.STRAY_TAG(tag=tag.rpartition(" ")[2]))
        elif parent == "c":
            if tag in self.texts:
                raise InputError(causes.TWO_VALUES(cell=address((self.row, self.column))))
            self.texts[tag] = ""
        elif parent == "rPr":
            self.looks.append((tag, given))
        else:
            if tag == "row":
                self._start_row(int(float(given.get("r", self.row + 1))))
            if self.observe:
                self.observe(tag, given, self.row)

    def end(self, _: str) -> None:
        tag, texts = self.open.pop(), self.texts
        if tag == "c":
            kind, style = self.given.get("t", "n"), int(self.given.get("s") or 0)
            text = texts.get("is" if kind == "inlineStr" else "v", "")
            text = unescaped(text) if kind == "str" else text
            cell = StoredCell(self.column, kind, style, text, texts.get("f"), self.looks)
            self.cells.append(cell)
        elif tag == "row":
            self.finished.append((self.row, self.cells))
        elif tag in ("v", "f") and self.open[-1] == "c":
            texts[tag] = "".join(self.characters)
        elif tag == "t" and (self.open[-1] == "is" or self.open[-2:] == ["is", "r"]):
            texts["is"] += unescaped("".join(self.characters))

    def _start_row(self, row: int) -> None:
        if row <= self.row:
            raise InputError(causes.ROW_OUT_OF_ORDER(row=row))
        if row > LAST_ROW:
            raise InputError(excess.ROWS(row=row, limit=LAST_ROW))
        self.row, self.column, self.cells = row, 0, []

    def _start_cell(self, given: Attributes) -> None:
        row, column = self.row, self.column + 1
        if name := given.get("r"):
            letters = name.rstrip("0123456789")
            row, column = int(name[len(letters) :]), _column_number(letters)
        if row != self.row or column <= self.column:
            raise InputError(causes.CELL_OUT_OF_ORDER(name=name))
        if column > LAST_COLUMN:
            raise InputError(excess.COLUMNS(row=row, limit=LAST_COLUMN))
        self.column, self.given, self.texts, self.looks = column, given, {}, []


@cache
def _column_number(letters: str) -> int:
    return range_of(f"{letters}1").corner[1]


def range_of(name: str) -> CellRange:
    """The cells that a sheet's XML names."""
    try:
        return CellRange.named(name)
    except InputError:
        raise InputError(causes.BAD_ADDRESS()) from None


def refuse_entity(*_: object) -> NoReturn:
    raise expat.ExpatError("entities are never expanded")

"""An untrusted workbook. openpyxl reads its names and styles, and `sheet` streams its cells."""

import warnings
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles import Color, Font
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel, from_ISO8601

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.cells.marks import UNCALCULATED
from workbench.reading.grids.ranges import CellRange
from workbench.reading.sources.workbooks.books import Look, Row
from workbench.reading.xlsx.colours import Colours
from workbench.reading.xlsx.parts import Parts
from workbench.reading.xlsx.sheet import LAST_ROW, Observer, RichText, StoredCell, rich, stored_rows
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes
from workbench.wording.messages import Sentence

_BLACK = (None, 1, 8, "FF000000", "00000000")  # Automatic, by theme, by index and by value.
_WIDTHS = {"hair": 0.5, "thick": 3, "double": 3}
_RUN_FONTS: dict[str, Callable[[Any], Font]] = {
    "color": lambda given: Font(color=Color(**given)),
    "sz": lambda given: Font(size=given["val"]),
    "rFont": lambda given: Font(name=given["val"]),
}


class Style(NamedTuple):
    """How a cell looks. `font`, `border` and `fill` are openpyxl's."""

    font: Any
    border: Any
    fill: Any
    number_format: str
    is_date: bool
    indent: float


class Workbook:
    """Any fault of the file is an `InputError` that names it, which may first come with a row.

    A formula's value is its stored result, or `UNCALCULATED`; with `formulas`, it is its text.
    Before reading a sheet, pass it to `limit_tags` or `check_sheets`.
    """

    def __init__(self, data: bytes, name: str, *, formulas: bool = False) -> None:
        self._name, self._formulas = name, formulas
        # openpyxl warns of each feature that it would drop on saving, and nothing is saved.
        with self._refusing(), warnings.catch_warnings(action="ignore"):
            if len(data) > limits.FILE_BYTES:
                raise InputError(excess.FILE(megabytes=limits.FILE_BYTES // limits.MB))
            self._parts = Parts(data)
            self._book = load_workbook(self._parts.without_cells(), True, keep_links=False)
            self._strings = dict(enumerate(self._parts.strings()))
        self.title = self._book.properties.title
        self.defined_names = self._book.defined_names
        self.tabs = list(self._parts.sheets)  # The titles of the sheets, and of the charts too.
        self.sheets = [title for title in self.tabs if not self._parts.sheets[title].is_chart]
        self.hidden = {title for title, part in self._parts.sheets.items() if part.hidden}
        self.style = cache(self._style)

    def named_cells(self, name: str) -> tuple[str, CellRange] | None:
        """The sheet and the cells of a defined name, if it stands for one bounded range."""
        defined = self.defined_names.get(name)
        title, _, text = str(defined.value if defined else "").rpartition("!")
        title = title.removeprefix("'").removesuffix("'").replace("''", "'")
        try:
            cells = CellRange.named(text)
        except InputError:
            return None
        return (title, cells) if title in self.sheets and cells.rows[-1] <= LAST_ROW else None

    def limit_tags(
        self, titles: Iterable[str], most: int, cause: Sentence = excess.SHEET_TAGS
    ) -> None:
        """Refuse sheets that would take too long to read."""
        with self._refusing():
            if sum(self._parts.tags(self._parts.sheets[title].path) for title in titles) > most:
                raise InputError(cause(limit=most))

    def check_sheets(self, most_tags: int, but: Container[str] = ()) -> None:
        """Check every sheet from end to end, `but` those whose `rows` will all be read."""
        self.limit_tags(self.tabs, most_tags)
        for title, part in self._parts.sheets.items():
            if title not in but:
                with self._refusing(title):
                    deque(stored_rows(self._parts.pieces(part.path)), maxlen=0)

    def rows(
        self, title: str, observe: Observer | None = None
    ) -> Iterator[tuple[int, list[tuple[int, Any, int]]]]:
        """Each stored row's number, with the column, value and style number of each stored cell."""
        xml = self._parts.pieces(self._parts.sheets[title].path)
        with self._refusing(title):
            for row, cells in stored_rows(xml, observe):
                yield row, [(cell.column, self._value(cell), cell.style) for cell in cells]

    def styled_rows(self, title: str) -> Iterator[Row]:
        """The same, with each cell's look."""
        look = cache(self._look)
        for row, cells in self.rows(title):
            yield row, [(column, value, look(style)) for column, value, style in cells]

    def values(self, title: str, cells: CellRange) -> Iterator[list[Any]]:
        """Each row of a range, with None for an empty cell, but no further than the sheet goes."""
        wanted = cells.rows[0]
        for row, stored in self.rows(title):
            while wanted <= min(row, cells.rows[-1]):
                found = {column: value for column, value, _ in stored} if wanted == row else {}
                yield [found.get(column) for column in cells.columns]
                wanted += 1
            if wanted > cells.rows[-1]:
                return

    def stored_result(self, title: str, spot: tuple[int, int]) -> str:
        """What a viewer that does not calculate shows for a formula whose result is text."""
        with self._refusing(title):
            rows = stored_rows(self._parts.pieces(self._parts.sheets[title].path))
            cells = next((cells for row, cells in rows if row == spot[0]), [])
            found = (cell._replace(formula=None) for cell in cells if cell.column == spot[1])
            return cell_text(next(map(self._value, found), None))

    def rule_style(self, number: int) -> Any:
        """One of the styles that conditional formats apply, as openpyxl has it."""
        with self._refusing():
            return self._book._differential_styles.styles[number]  # type: ignore[attr-defined]

    def run_fonts(self, value: object) -> list[Font]:
        """A font for each colour, size and typeface that parts of a cell's text have."""
        with self._refusing():
            looks = value.looks if isinstance(value, RichText) else ()
            return [_RUN_FONTS[tag](given) for tag, given in looks if tag in _RUN_FONTS]

    @cached_property
    def colours(self) -> Colours:
        with self._refusing():
            lists = self._parts.theme_colours(), self._book._colors  # type: ignore[attr-defined]
            return Colours(*([bytes.fromhex(text[-6:]) for text in each] for each in lists))

    def texts(self, title: str, cells: CellRange) -> list[list[str]]:
        """Every row of a small range, as text."""
        texts = [list(map(cell_text, row)) for row in self.values(title, cells)]
        return texts + [[""] * len(cells.columns)] * (len(cells.rows) - len(texts))

    def _value(self, cell: StoredCell) -> object:
        _, kind, style, text, formula, looks = cell
        is_date = self.style(style).is_date  # For every cell, so that a damaged style shows here.
        if formula is not None:
            if self._formulas:
                return f"={formula}"
            # XlsxWriter stores 0 for a result that it does not know, and asks for a recalculation.
            if kind == "n" and (not text or (self._parts.asks_recalculation and not float(text))):
                return UNCALCULATED
        if not text:
            return None
        match kind:
            case "n":
                number = int(text) if set(text).isdisjoint(".eE") else float(text)
                return self._date(number, style) if is_date else number
            case "s":
                return self._strings[int(text)]
            case "b":
                return bool(int(text))
            case "d":
                return from_ISO8601(text)
        return rich(text, looks)

    def _date(self, number: float, style: int) -> object:
        is_duration = is_timedelta_format(self.style(style).number_format)
        try:
            return from_excel(number, self._book.epoch, is_duration)
        except (OverflowError, ValueError):
            return "#VALUE!"

    def _style(self, number: int) -> Style:
        cell = ReadOnlyCell(self._book.worksheets[0], 1, 1, None, style_id=number)
        shown = cell.number_format
        indent = cell.alignment.indent
        return Style(cell.font, cell.border, cell.fill, shown, is_date_format(shown), indent)

    def _look(self, number: int) -> Look:
        font, border, fill, *_ = self.style(number)
        sides = (border.left, border.right, border.top, border.bottom)
        lines = (getattr(side, "style", None) for side in sides)
        ink = font.color.value if font.color else None
        return Look(
            [_WIDTHS.get(line, 2 if "medium" in line else 1) if line else 0 for line in lines],
            (font.b, font.i, None if ink in _BLACK else str(ink)[-6:]),
            (fill.fgColor.value, fill.fgColor.tint) if getattr(fill, "patternType", None) else None,
        )

    @contextmanager
    def _refusing(self, sheet: str | None = None) -> Iterator[None]:
        """Name the file in a refusal. A damaged zip file or XML part can raise almost any class."""
        try:
            yield
        except InputError as error:
            in_sheet = causes.DAMAGED_SHEET(sheet=sheet, cause=error.cause)
            raise InputError(error.cause if sheet is None else in_sheet, self._name) from error
        except Exception as error:
            raise InputError(causes.DAMAGED_XLSX(), self._name) from error


def cell_text(value: object) -> str:
    """A cell's value as a formula would read it: 5, 5.0 and "5" are alike."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)

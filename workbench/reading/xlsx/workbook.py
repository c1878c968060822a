"""Open a workbook that nobody has vouched for."""

import io
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.tables.ranges import CellRange
from workbench.reading.xlsx.parts import DAMAGED, Archive, Parts, RefusedError
from workbench.reading.xlsx.sheet import LAST_ROW

if TYPE_CHECKING:
    from openpyxl import Workbook


@contextmanager
def open_workbook(
    data: bytes, name: str, *, formulas: bool = False
) -> Iterator[tuple["Workbook", Parts]]:
    """A read-only workbook, with each formula's stored value or, if asked, its text.

    Pass a sheet through `Parts.layouts` before reading its cells.

    Sheets are parsed as they are read, so damage may first show inside the block. There too it
    becomes an `InputError` that names the file. openpyxl parses with defusedxml, which refuses
    entities.
    """
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{name}: {limits.too_large('the file', limits.FILE_BYTES)}")
    try:
        parts = Parts(data)
        with parts.archive:
            with warnings.catch_warnings(action="ignore"):
                book = _loaded(data, parts.archive, formulas)
            # openpyxl warns of each feature that it would drop on saving, and nothing is saved.
            warnings.filterwarnings("ignore", module=r"openpyxl\.")
            yield book, parts
    except RefusedError as refusal:
        raise InputError(f"{name}: {refusal}") from None
    except Exception as error:
        if not _from_parser(error):
            raise
        raise InputError(f"{name}: {DAMAGED}") from error


def _loaded(data: bytes, archive: Archive, formulas: bool) -> "Workbook":
    from openpyxl.reader.excel import ExcelReader

    class Reader(ExcelReader):
        def read_worksheets(self) -> None:
            # Hide each sheet's stored size, which may be wrong and may take a whole pass to find.
            book: Any = self.wb
            book._archive = SimpleNamespace(open=lambda _: io.BytesIO(b"<worksheet/>"))
            super().read_worksheets()
            book._archive = archive

    reader = Reader(io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False)
    reader.archive = archive
    reader.read()
    return reader.wb


def _from_parser(error: Exception) -> bool:
    """Whether the file is at fault rather than the caller. Damage can raise almost any class."""
    return any(
        frame.f_globals.get("__name__", "").startswith(("openpyxl", "zipfile"))
        for frame, _ in traceback.walk_tb(error.__traceback__)
    )


def named_cells(book: "Workbook", name: str) -> tuple[str, CellRange] | None:
    """The sheet and the cells of a defined name, if it stands for one bounded block of a sheet."""
    defined = book.defined_names.get(name)
    title, _, cells = str(defined.value if defined else "").rpartition("!")
    title = title.removeprefix("'").removesuffix("'").replace("''", "'")
    try:
        block = CellRange.named(cells)
    except InputError:
        return None
    known = any(sheet.title == title for sheet in book.worksheets)
    return (title, block) if known and block.rows[-1] <= LAST_ROW else None


def cell_text(value: object) -> str:
    """A cell's value as a formula would read it: 5, 5.0 and "5" are alike."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


class Stored(NamedTuple):
    """A cell as its file has it."""

    column: int
    value: object
    style: int
    uncalculated: bool  # It holds a formula, but not that formula's result.


def stored_rows(sheet: Any, stale: bool = False) -> Iterator[tuple[int, list[Stored]]]:
    """The rows of a sheet of `open_workbook`, without the cells that the file leaves out.

    This goes beneath openpyxl's public rows, which are padded to any width that a file asks for,
    and which show a formula without a result as an empty cell. In a `stale` workbook a result
    of 0 is none: XlsxWriter stores that for what it does not know, and asks for a recalculation.
    """
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    book = sheet.parent

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell = super().parse_cell(element)
            value = cell["value"]
            unknown = cell["data_type"] == "n" and (value is None or (stale and value == 0))
            uncalculated = unknown and element.find(FORMULA_TAG) is not None
            return Stored(cell["column"], value, cell["style_id"] or 0, uncalculated)

    with sheet._get_source() as source:
        dates = book.epoch, book._date_formats, book._timedelta_formats
        yield from Parser(source, sheet._shared_strings, True, *dates).parse()

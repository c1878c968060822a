"""Open a workbook that nobody has vouched for."""

import io
import traceback
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.ranges import Block

if TYPE_CHECKING:
    from openpyxl import Workbook

_SHEET_ROWS = 2**20


class _LimitError(Exception):
    """A limit was passed. Not a `ValueError`, which openpyxl would catch and reword."""


class _Archive(zipfile.ZipFile):
    """A zip file that will not unpack into more than the limits allow."""

    def check(self) -> None:
        parts = self.infolist()
        if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
            raise _LimitError(limits.too_large("unzipped, the workbook", limits.UNZIPPED_BYTES))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _LimitError("the workbook is zipped in a way that Excel never uses")
            if part.file_size > max(limits.PART_BYTES // 4, limits.PACKING * part.compress_size):
                raise _LimitError(
                    f"unzipped, {part.filename} grows more than the limit of {limits.PACKING} times"
                )

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        """openpyxl streams sheets and strings, and calls this for each part that it holds whole."""
        with self.open(name) as part:
            data = part.read(limits.PART_BYTES + 1)
        if len(data) > limits.PART_BYTES:
            raise _LimitError(limits.too_large(f"unzipped, {name}", limits.PART_BYTES))
        if data.count(b"<") > limits.PART_TAGS:
            raise _LimitError(limits.too_many(str(name), limits.PART_TAGS, "XML tags"))
        return data

    def tags(self, name: str) -> int:
        """Counting a part's tags takes a hundredth of the time that parsing them would."""
        with self.open(name) as part:
            return sum(piece.count(b"<") for piece in iter(partial(part.read, limits.MB), b""))


@contextmanager
def open_workbook(data: bytes, name: str, *, formulas: bool = False) -> Iterator["Workbook"]:
    """A read-only workbook, with each formula's stored value or, if asked, its text.

    Sheets are parsed as they are read, so damage may first show inside the block. There too it
    becomes an `InputError` that names the file. openpyxl parses with defusedxml, which refuses
    entities.
    """
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{name}: {limits.too_large('the file', limits.FILE_BYTES)}")
    try:
        with _Archive(io.BytesIO(data)) as archive:
            archive.check()
            with warnings.catch_warnings(action="ignore"):
                book = _loaded(data, archive, formulas)
            # openpyxl warns of each feature that it would drop on saving, and nothing is saved.
            warnings.filterwarnings("ignore", module=r"openpyxl\.")
            yield book
    except _LimitError as refusal:
        raise InputError(f"{name}: {refusal}") from None
    except Exception as error:
        if not _from_parser(error):
            raise
        raise InputError(
            f"{name}: this is not an .xlsx workbook, or it is damaged; "
            "open it in a spreadsheet program and save it again as .xlsx"
        ) from error


def _loaded(data: bytes, archive: _Archive, formulas: bool) -> "Workbook":
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.constants import SHARED_STRINGS

    class Reader(ExcelReader):
        def read_strings(self) -> None:
            package: Any = self.package
            part = package.find(SHARED_STRINGS)
            if part and archive.tags(part.PartName[1:]) > limits.STRING_TAGS:
                raise _LimitError(
                    limits.too_many(part.PartName[1:], limits.STRING_TAGS, "XML tags")
                )
            super().read_strings()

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


def named_cells(book: "Workbook", name: str) -> tuple[str, Block] | None:
    """The sheet and the cells of a defined name, if it stands for one bounded block of a sheet."""
    defined = book.defined_names.get(name)
    title, _, cells = str(defined.value if defined else "").rpartition("!")
    title = title.removeprefix("'").removesuffix("'").replace("''", "'")
    try:
        block = Block.named(cells)
    except InputError:
        return None
    known = any(sheet.title == title for sheet in book.worksheets)
    return (title, block) if known and block.rows[-1] <= _SHEET_ROWS else None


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


def stored_rows(sheet: Any) -> Iterator[tuple[int, list[Stored]]]:
    """The rows of a sheet of `open_workbook`, without the cells that the file leaves out.

    This goes beneath openpyxl's public rows, which are padded to any width that a file asks for,
    and which show a formula without a result as an empty cell.
    """
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    book = sheet.parent
    # XlsxWriter stores 0 for a result that it does not know, and asks for a recalculation.
    stale = b'fullCalcOnLoad="1"' in _workbook_part(book._archive)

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


def tags_in(book: Any, titles: list[str]) -> int:
    """How many XML tags some sheets of `open_workbook` have."""
    return sum(book._archive.tags(book[title]._worksheet_path) for title in titles)


def _workbook_part(archive: zipfile.ZipFile) -> bytes:
    return archive.read("xl/workbook.xml") if "xl/workbook.xml" in archive.NameToInfo else b""

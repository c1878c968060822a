"""The parts of a workbook's zip file, looked over before a library is trusted to read them."""

import io
import posixpath
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.xlsx.sheet import SheetLayout

SAVE_AGAIN = "open it in a spreadsheet program and save it again as .xlsx"
DAMAGED = f"this is not an .xlsx workbook, or it is damaged; {SAVE_AGAIN}"

_STRICT_NAMESPACE = "{http://purl.oclc.org/ooxml/"
_STRICT = (
    "this workbook is saved as Strict Open XML, which cannot be read; "
    'in Excel use Save As, and choose the type "Excel Workbook (*.xlsx)"'
)
_SHEET_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


class RefusedError(Exception):
    """Why a workbook is not read. Not a `ValueError`, which openpyxl would catch and reword."""


class Archive(zipfile.ZipFile):
    """A zip file that will not unpack into more than the limits allow."""

    def check(self) -> None:
        parts = self.infolist()
        if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
            raise RefusedError(limits.too_large("unzipped, the workbook", limits.UNZIPPED_BYTES))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise RefusedError("the workbook is zipped in a way that Excel never uses")
            if part.file_size > max(limits.PART_BYTES // 4, limits.PACKING * part.compress_size):
                raise RefusedError(
                    f"unzipped, {part.filename} grows more than the limit of {limits.PACKING} times"
                )
        _refuse_repeats("part", self.namelist())

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        """openpyxl streams sheets and strings, and calls this for each part that it holds whole."""
        with self.open(name) as part:
            data = part.read(limits.PART_BYTES + 1)
        if len(data) > limits.PART_BYTES:
            raise RefusedError(limits.too_large(f"unzipped, {name}", limits.PART_BYTES))
        if data.count(b"<") > limits.PART_TAGS:
            raise RefusedError(limits.too_many(str(name), limits.PART_TAGS, "XML tags"))
        return data

    def pieces(self, name: str) -> Iterator[bytes]:
        with self.open(name) as part:
            yield from iter(partial(part.read, limits.MB), b"")

    def tags(self, name: str) -> int:
        """Counting a part's tags takes a hundredth of the time that parsing them would."""
        return sum(piece.count(b"<") for piece in self.pieces(name))


class _Sheet(NamedTuple):
    part: str
    hidden: bool


class Parts:
    """A workbook's sheets, as its file lists them. Any fault of the file is a `RefusedError`."""

    def __init__(self, data: bytes) -> None:
        with _refusing_damage():
            self.archive = Archive(io.BytesIO(data))
            self.archive.check()
            main = self._only(".main+xml", "", "officeDocument") or "xl/workbook.xml"
            root = self._xml(main)
            if root.tag.startswith(_STRICT_NAMESPACE):
                raise RefusedError(_STRICT)
            strings = self._only(".sharedStrings+xml", main, "sharedStrings")
            if strings and self.archive.tags(strings) > limits.STRING_TAGS:
                raise RefusedError(limits.too_many(strings, limits.STRING_TAGS, "XML tags"))
            self._sheets = self._listed(root, main)
        self.titles = list(self._sheets)  # Hidden sheets and charts too.
        self.asks_recalculation = root.find("{*}calcPr[@fullCalcOnLoad='1']") is not None

    def tags(self, titles: Iterable[str]) -> int:
        """How many XML tags some sheets have."""
        with _refusing_damage():
            return sum(self.archive.tags(self._sheets[title].part) for title in titles)

    def layouts(
        self, titles: list[str], most_tags: int, advice: str = ""
    ) -> dict[str, SheetLayout]:
        """Look over sheets before their cells are read: their size, and the order of the cells."""
        if self.tags(titles) > most_tags:
            cause = limits.too_many("the workbook", most_tags, "XML tags in its sheets")
            raise RefusedError(f"{cause}; {advice}" if advice else cause)
        return {title: self._layout(title) for title in titles}

    def _layout(self, title: str) -> SheetLayout:
        part, hidden = self._sheets[title]
        with _refusing_damage():
            try:
                return SheetLayout(self.archive.pieces(part), hidden)
            except InputError as error:
                raise RefusedError(f'sheet "{title}": {error}; {SAVE_AGAIN}') from None

    def _listed(self, root: Element, main: str) -> dict[str, _Sheet]:
        present = set(self.archive.namelist())
        links = [(link.get("Id"), part) for link, part in self._links(main)]
        _refuse_repeats("link", (str(key) for key, _ in links))
        parts = {key: part for key, part in links if part in present}
        sheets = [
            (sheet.attrib["name"], _Sheet(part, sheet.get("state", "visible") != "visible"))
            for sheet in root.iterfind("{*}sheets/*")
            if (part := parts.get(sheet.get(_SHEET_ID)))
        ]
        _refuse_repeats("sheet", (title for title, _ in sheets))
        _refuse_repeats("part", (sheet.part for _, sheet in sheets))
        return dict(sheets)

    def _only(self, content_type: str, source: str, link_type: str) -> str | None:
        """The one part of a kind. openpyxl goes by its type, and a spreadsheet by the link."""
        typed = {
            entry.attrib["PartName"][1:]
            for entry in self._xml("[Content_Types].xml").iterfind("{*}Override")
            if entry.get("ContentType", "").endswith(content_type)
        }
        linked = {
            part
            for link, part in self._links(source)
            if link.get("Type", "").endswith(f"/{link_type}")
        }.intersection(self.archive.namelist())
        if len(typed | linked) > 1:
            raise RefusedError(DAMAGED)
        return next(iter(typed), None)

    def _links(self, source: str) -> Iterator[tuple[Element, str]]:
        """Each link from a part, or from the whole file for "", and the part that it leads to."""
        folder, name = posixpath.split(source)
        path = posixpath.join(folder, "_rels", f"{name}.rels")
        for link in self._xml(path) if path in self.archive.namelist() else ():
            target = posixpath.join(folder, link.get("Target", ""))
            yield link, posixpath.normpath(target).lstrip("/")

    def _xml(self, name: str) -> Element:
        return fromstring(self.archive.read(name))


def _refuse_repeats(what: str, names: Iterable[str]) -> None:
    """Programs differ on which of two namesakes counts."""
    for name, count in Counter(names).items():
        if count > 1:
            raise RefusedError(f'the {what} "{name}" is repeated; {SAVE_AGAIN}')


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged zip file, or damaged XML, can raise almost any class."""
    try:
        yield
    except RefusedError:
        raise
    except Exception as error:
        raise RefusedError(DAMAGED) from error

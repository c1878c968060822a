"""The parts of a workbook's zip file, held to the limits before they are unpacked or parsed."""

import io
import posixpath
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring, iterparse

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.xlsx.sheet import rich, unescaped
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes
from workbench.wording.messages import Sentence

_STRICT_NAMESPACE = "{http://purl.oclc.org/ooxml/"
_SHEET_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_TYPES = "[Content_Types].xml"
_PIECE = 16_384


class SheetPart(NamedTuple):
    path: str
    hidden: bool
    is_chart: bool


class Parts:
    """A workbook's zip file. Raises `InputError` for a limit, and almost any class for damage."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._paths = set(self._archive.namelist())
        refuse_outsized(self._archive.infolist())
        _refuse_repeats(causes.REPEATED_PART, self._archive.namelist())
        self._main = self._only(".main+xml", "", "officeDocument") or "xl/workbook.xml"
        root = fromstring(self._whole(self._main))
        if root.tag.startswith(_STRICT_NAMESPACE):
            raise InputError(causes.STRICT_XML())
        self._strings = self._only(".sharedStrings+xml", self._main, "sharedStrings")
        self.sheets = self._listed(root)
        self.asks_recalculation = root.find("{*}calcPr[@fullCalcOnLoad='1']") is not None

    def pieces(self, path: str) -> Iterator[bytes]:
        return pieces_in(self._archive, path)

    def tags(self, path: str) -> int:
        """Counting a part's tags takes a hundredth of the time that parsing them would."""
        return sum(piece.count(b"<") for piece in self.pieces(path))

    def strings(self) -> Iterator[str]:
        """The table of texts, to which cells refer by number."""
        if not self._strings:
            return
        if self.tags(self._strings) > limits.STRING_TAGS:
            raise InputError(excess.PART_TAGS(part=self._strings, limit=limits.STRING_TAGS))
        for _, item in iterparse(self._archive.open(self._strings)):
            if item.tag.endswith("}si"):
                runs = item.findall("{*}t") + item.findall("{*}r/{*}t")
                text = "".join(unescaped(run.text or "") for run in runs)
                looks = item.iterfind("{*}r/{*}rPr/*")
                yield rich(text, [(at.tag.rpartition("}")[2], dict(at.attrib)) for at in looks])
                item.clear()

    def theme_colours(self) -> list[str]:
        """The theme's colours in hexadecimal, as styles number them: light before dark."""
        links = self._links(self._main)
        paths = [path for link, path in links if link.get("Type", "").endswith("/theme")]
        found = [
            colour.get("lastClr") or colour.attrib["val"]
            for path in self._paths.intersection(paths[:1])
            for colour in fromstring(self._whole(path)).iterfind("{*}*/{*}clrScheme/*/*[@val]")
        ] or ["000000", "FFFFFF"]
        return [*found[1::-1], *found[3:1:-1], *found[4:]]

    def without_cells(self) -> io.BytesIO:
        """A copy with the workbook's names, styles and properties, whose sheets are empty."""
        kept = {_TYPES, self._main, _links_of(self._main), "xl/styles.xml", "docProps/core.xml"}
        emptied = {self._strings, *(s.path for s in self.sheets.values() if not s.is_chart)}
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as archive:
            for path in sorted(self._paths & (kept | emptied)):
                archive.writestr(path, self._whole(path) if path in kept else "<empty/>")
        return copy

    def _listed(self, root: Element) -> dict[str, SheetPart]:
        links = list(self._links(self._main))
        _refuse_repeats(causes.REPEATED_LINK, (str(link.get("Id")) for link, _ in links))
        paths = {link.get("Id"): path for link, path in links if path in self._paths}
        charts = {path for link, path in links if link.get("Type", "").endswith("/chartsheet")}
        sheets = [
            (sheet.attrib["name"], path, sheet.get("state", "visible") != "visible")
            for sheet in root.iterfind("{*}sheets/*")
            if (path := paths.get(sheet.get(_SHEET_ID)))
        ]
        _refuse_repeats(causes.REPEATED_SHEET, (title for title, _, _ in sheets))
        _refuse_repeats(causes.REPEATED_PART, (path for _, path, _ in sheets))
        return {title: SheetPart(path, hidden, path in charts) for title, path, hidden in sheets}

    def _only(self, content_type: str, source: str, link_type: str) -> str | None:
        """The one part of a kind. openpyxl goes by its type, and a spreadsheet by the link."""
        typed = {
            entry.attrib["PartName"][1:]
            for entry in fromstring(self._whole(_TYPES)).iterfind("{*}Override")
            if entry.get("ContentType", "").endswith(content_type)
        }
        linked = {
            part
            for link, part in self._links(source)
            if link.get("Type", "").endswith(f"/{link_type}")
        }.intersection(self._paths)
        if len(typed | linked) > 1:
            raise InputError(causes.DAMAGED_XLSX())
        return next(iter(typed), None)

    def _links(self, source: str) -> Iterator[tuple[Element, str]]:
        """Each link from a part, or from the whole file for "", and the part that it leads to."""
        path = _links_of(source)
        for link in fromstring(self._whole(path)) if path in self._paths else ():
            target = posixpath.join(posixpath.dirname(source), link.get("Target", ""))
            yield link, posixpath.normpath(target).lstrip("/")

    def _whole(self, path: str) -> bytes:
        with self._archive.open(path) as part:
            data = part.read(limits.PART_BYTES + 1)
        if len(data) > limits.PART_BYTES:
            raise InputError(excess.PART(part=path, megabytes=limits.PART_BYTES // limits.MB))
        if data.count(b"<") > limits.PART_TAGS:
            raise InputError(excess.PART_TAGS(part=path, limit=limits.PART_TAGS))
        return data


def pieces_in(archive: zipfile.ZipFile, path: str) -> Iterator[bytes]:
    with archive.open(path) as part:
        yield from iter(partial(part.read, _PIECE), b"")


def _links_of(source: str) -> str:
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def refuse_outsized(parts: list[zipfile.ZipInfo]) -> None:
    if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
        raise InputError(excess.UNZIPPED(megabytes=limits.UNZIPPED_BYTES // limits.MB))
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(causes.ODD_ZIP())
        if part.file_size > max(limits.PART_BYTES // 4, limits.PACKING * part.compress_size):
            raise InputError(excess.PACKING(part=part.filename, limit=limits.PACKING))


def _refuse_repeats(cause: Sentence, names: Iterable[str]) -> None:
    """Programs differ on which of two namesakes counts."""
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(cause(name=name))

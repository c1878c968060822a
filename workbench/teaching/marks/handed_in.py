"""The files that a teacher gives to be marked, and the packs that they lie in.

Folders, zips and uploads all become files that can tell what lies beside them.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from workbench.errors import InputError
from workbench.files.writing import LOCK_PREFIXES, StrPath
from workbench.grid import Puzzle
from workbench.reading import read
from workbench.reading.limits import load_bytes
from workbench.teaching.class_list import read_class
from workbench.teaching.marks.account import Lesson, Place
from workbench.teaching.marks.pupils import number_in
from workbench.teaching.marks.zips import unzipped
from workbench.teaching.practice.work import Work
from workbench.teaching.workbook.reader import read_original
from workbench.wording import pack as say
from workbench.wording.causes import teaching as causes

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")  # Work in the wrong form is reported.
_SYSTEM = ("desktop.ini", "Thumbs.db")
_PACK_LIST = re.compile(rb"\W*number\W+name\W+workbook")


class File(NamedTuple):
    """A file as it is shown, where it lies, its content, and the files of any folder near it.

    It is `named` if the teacher chose it by itself, and `wanted` unless it is plainly no workbook.
    """

    name: str
    path: PurePath
    content: Callable[[], bytes]
    files_in: Callable[[PurePath], Sequence["File"]] = lambda _: ()
    named: bool = True
    wanted: bool = True


def natural_order(name: str) -> list[tuple[str, int, str]]:
    """A key by which pupil2 sorts before pupil10."""
    parts = re.findall("([^0-9]*)0*([0-9]*)", os.path.splitext(name)[0].casefold())  # noqa: PTH122
    return [(text, len(number), number) for text, number in parts]


def one_file(source: StrPath | bytes) -> File:
    if isinstance(source, bytes):
        return File("<file>", PurePath(), lambda: source)
    path = Path(os.path.abspath(source))  # noqa: PTH100
    return File(os.fspath(source), path, partial(load_bytes, source), _on_disk)


def files_of(source: object) -> list[File]:
    """The files of a folder or a zip. Anything else stands for itself."""
    if isinstance(source, File):
        return [source]
    if not isinstance(source, str | bytes | os.PathLike):
        return [_refused("", causes.NO_FILE())]
    file = one_file(source)
    if isinstance(source, bytes):
        return [file]
    if os.path.isdir(source):  # noqa: PTH112  # `Path.is_dir` raises on a name that is too long.
        folder = Path(source)
        is_deep = folder.name == say.HANDED_IN or _is_pack(file.path, file)
        paths = folder.rglob("*") if is_deep else folder.glob("*")
        shown = (path for path in paths if not _is_hidden(path.relative_to(folder)))
        names = [str(path) for path in shown if not (is_deep and path.is_dir())]
        found = [
            each for name in sorted(sorted(names), key=natural_order) for each in _in_folder(name)
        ]
    elif file.name.lower().endswith(".zip"):
        try:
            found = uploaded([(file.name, file.content())])
        except InputError as error:
            return [_refused(file.name, error.cause, error.place)]
    else:
        return [file]
    empty = _refused(file.name, causes.EMPTY_FOLDER())
    return found if any(each.wanted for each in found) else [empty]


def _in_folder(name: str) -> list[File]:
    """A file that lies in a folder. A zip that was handed in stands for its files."""
    file = one_file(name)._replace(named=False, wanted=name.lower().endswith(_WORKBOOKS))
    if not (name.lower().endswith(".zip") and say.HANDED_IN in file.path.parts):
        return [file]
    return [
        File(
            str(each.path) if each.path.name else name, file.path / each.path.name, each.content
        )._replace(files_in=_on_disk, named=False)
        for each in files_of(name)
    ]


def uploaded(files: Iterable[tuple[str, bytes]]) -> list[File]:
    """Files in memory, by their names. Each zip is a folder of its own."""
    folders: dict[PurePath, list[File]] = {}
    for archive, name, content in unzipped(files):
        path = PurePath(archive, name)
        if not _is_hidden(PurePath(name)):
            load = partial(bytes, content)
            file = File(name, path, load, lambda folder: folders.get(folder, ()), not archive)
            folders.setdefault(path.parent, []).append(file)
    found = [file for folder in folders.values() for file in folder]
    return sorted(found, key=lambda file: natural_order(file.name))


def is_part_of_pack(file: File) -> bool:
    """Whether this is one of the files that every pack has beside its workbooks."""
    return file.path.name in say.OWN_FILES and _is_pack(file.path.parent, file)


class Packs:
    """Finds the pack that a file lies in. Two copies of one pack are one lesson."""

    def __init__(self) -> None:
        self.read: dict[PurePath, Work | None] = {}  # What need not be read again, as an original.
        self._by_folder: dict[PurePath, Lesson | None] = {}
        self._by_content: dict[object, Lesson] = {}

    @property
    def lessons(self) -> list[Lesson]:
        return list(self._by_content.values())

    def place_of(self, file: File) -> Place:
        folder = str(file.path.parent) if isinstance(file.path, Path) else ""
        for depth, root in enumerate(file.path.parents):
            within = file.path.relative_to(root).parts[0] if depth else ""
            if depth < 2 or within == say.HANDED_IN:
                if root not in self._by_folder:
                    self._by_folder[root] = self._lesson(root, file)
                if lesson := self._by_folder[root]:
                    return Place(folder, lesson, within)
        return Place(folder)

    def _lesson(self, root: PurePath, near: File) -> Lesson | None:
        if not _is_pack(root, near):
            return None
        own = {each.path.name: each for each in near.files_in(root)}
        originals = {
            number: each
            for each in near.files_in(root / say.WORKBOOKS)
            if each.path.suffix == ".xlsx" and (number := number_in(each.path.name))
        }
        pupils = _numbered(own[say.CLASS_LIST]) if say.CLASS_LIST in own else {}
        pupils = pupils or {
            number: " ".join(each.path.stem.split("-")[1:])
            for number, each in sorted(originals.items())
        }
        sheets = own[say.WORKSHEETS].content() if say.WORKSHEETS in own else b""
        printed = cache(partial(_printed, sheets, max(pupils, default=0)))
        set_for = cache(
            lambda number: self._original(originals.get(number), number) or printed().get(number)
        )
        return self._by_content.setdefault(sheets or root, Lesson(root.name, pupils, set_for))

    def _original(self, file: File | None, number: int) -> Work | None:
        """What a pupil was set, unless their original is gone, replaced or worked in."""
        with suppress(InputError):
            work = file and (self.read.get(file.path) or read_original(file.content(), file.name))
            if work and work.seat and work.seat.number == number:
                return None if work.started or work.typed_over else work
        return None


def _is_pack(folder: PurePath, near: File) -> bool:
    own = {each.path.name: each for each in near.files_in(folder)}
    if say.CLASS_LIST in own and _PACK_LIST.match(own[say.CLASS_LIST].content()):
        return True
    has_more = say.GUIDE in own or near.files_in(folder / say.HANDED_IN)
    return bool(has_more and near.files_in(folder / say.WORKBOOKS))


def _numbered(file: File) -> dict[int, str]:
    """The pupils of a pack's list, whose rows may have been sorted or deleted."""
    content = file.content()
    names = read_class(content, file.name).names
    numbers = list(map(int, re.findall(rb'(?m)^"?([0-9]{1,4})"?[,;\t]', content)))
    is_numbered = len(set(numbers)) == len(names)
    return dict(sorted(zip(numbers if is_numbered else count(1), names, strict=False)))


@lru_cache(maxsize=1)  # A script may mark a pack's files one by one.
def _printed(worksheets: bytes, pupils: int) -> dict[int, Work]:
    """The givens on each pupil's page. If one is missing, nothing tells whose the others are."""
    with suppress(InputError):
        found = list(read(worksheets)) if worksheets else []
        puzzles = [each for each in found if isinstance(each, Puzzle)]
        if len(found) == len(puzzles) >= pupils:
            return {number: Work(each.shape, each.givens) for number, each in enumerate(puzzles, 1)}
    return {}


def _on_disk(folder: PurePath) -> list[File]:
    return [one_file(path) for path in _listing(folder) if os.path.isfile(path)]  # noqa: PTH113


def _listing(folder: PurePath) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        yield from sorted(Path(folder).iterdir())


def _is_hidden(path: PurePath) -> bool:
    """What office programs and the system keep in a folder."""
    return path.name in _SYSTEM or any(
        part.startswith((".", *LOCK_PREFIXES)) and part != ".." for part in path.parts
    )


def _refused(name: str, cause: str, place: str = "") -> File:
    def content() -> bytes:
        raise InputError(cause, place)

    return File(name, PurePath(), content)

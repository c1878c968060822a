"""Read puzzles. A job that takes a puzzle also takes text, a list of rows, or a file's path."""

from collections.abc import Iterable
from itertools import islice

from workbench.errors import InputError
from workbench.files.writing import StrPath
from workbench.grid import Puzzle, Unreadable
from workbench.reading import Readable, Source, read_all, read_value
from workbench.reading import read as read_each
from workbench.reading.account import Account
from workbench.wording.causes import jobs as causes

__all__ = ["Account", "Source", "one_puzzle", "only", "read", "read_all", "readable"]


def read(
    source: Readable,
    *,
    sheet: str | None = None,
    cells: str | None = None,
    encoding: str | None = None,
    rules: str | Iterable[str] | None = None,
    regions: StrPath | None = None,
    alphabet: str | None = None,
) -> list[Puzzle]:
    """Every puzzle of a path, a text, bytes or an open file. A fault raises `InputError`.

    `sheet` picks a sheet of a workbook, and `cells` a range such as "B2:J10". `encoding` is that
    of a text file, and is detected if not given. `rules` are "diagonal", "windoku" or "jigsaw",
    and `regions` is a jigsaw's map or the path of one. Each puzzle carries them to any job that it
    is given to. `alphabet` has a large grid's symbols in order, such as "0-F".

    >>> [puzzle.label for puzzle in read("1..4.4....4.4..1 Monday\\n12..3..2.14.4..1 Tuesday")]
    ['Monday', 'Tuesday']
    """
    items = read_each(
        source,
        sheet=sheet,
        cells=cells,
        encoding=encoding,
        rules=rules,
        regions=regions,
        alphabet=alphabet,
    )
    return list(map(readable, items))


def one_puzzle(source: Source) -> Puzzle:
    """The only puzzle of a source."""
    return only(read_value(source), causes.SECOND_PUZZLE())


def only(items: Iterable[Puzzle | Unreadable], otherwise: str) -> Puzzle:
    """The first item, if it is a puzzle and has no second."""
    first, *others = map(readable, islice(items, 2))
    if others:
        raise InputError(otherwise, others[0].source)
    return first


def readable(item: Puzzle | Unreadable) -> Puzzle:
    """The item if it is a puzzle. Otherwise its cause is raised."""
    if isinstance(item, Unreadable):
        raise InputError(item.cause, item.source)
    return item

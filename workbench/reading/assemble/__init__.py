"""The records of all the inputs to puzzles. Nothing else joins them to labels, keys or progress.

`entries` reads one record, `books` adds what the records around it say, and `missing` tells which
of those have lost their puzzle. `keys` pairs the keys that stand apart, among the entries that
`files` holds together for it. `puzzles` gives each result its houses.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from workbench.grid import Puzzle, Unreadable
from workbench.reading.account import Account
from workbench.reading.assemble.books import entries_in
from workbench.reading.assemble.entries import Entry
from workbench.reading.assemble.files import Found, spelt, with_keys
from workbench.reading.assemble.puzzles import finished, with_boxes_noted
from workbench.reading.cells.marks import Grid
from workbench.reading.records import Place, Record
from workbench.reading.rules import Rules
from workbench.reading.sources.text.plain_lists import Stretch
from workbench.wording.causes import reading as causes

Input = tuple[str, Iterable[Record | Stretch]]  # A name, and what its source finds.


def assembled(
    inputs: Sequence[Input], chosen: Rules, account: Account
) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle in order, or why there is none. `chosen` are the rules that the user asks for."""
    books = [_never_empty(name, entries_in(records, account)) for name, records in inputs]
    for found in with_keys(books):
        if isinstance(found, Stretch) and not chosen:
            puzzles = list(map(found.puzzle, count(found.first), found.grids()))
            account.puzzles += len(puzzles)
            yield from map(with_boxes_noted, puzzles) if found.shape.size == 6 else puzzles
            continue
        for entry in spelt([found]):
            account.count(item := finished(entry, chosen))
            yield item


def _never_empty(name: str, found: Iterator[Found]) -> Iterator[Found]:
    yield next(found, Entry(Place(name), Grid(flaw=causes.NO_PUZZLE()), role="aside"))
    yield from found

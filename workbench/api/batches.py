"""Jobs on many inputs: results that stream, and pandas tables on the way in and out."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading import Source, is_typed, read_all, read_row, read_value
from workbench.reading.account import Account
from workbench.reading.roles import role_of
from workbench.reading.sources.objects import rows_of
from workbench.wording.causes import jobs as causes

if TYPE_CHECKING:
    from pandas import DataFrame

Item = TypeVar("Item")

Puzzles = Source | Iterable[Source | Unreadable]

_FROM_THE_INPUT = ("source", "label", "puzzle", "file")


class Batch:
    """The input of a job. Of a pandas table, it notes the row that each item comes from."""

    def __init__(self, given: Any) -> None:
        self.given = given
        self.is_table = hasattr(given, "iloc")
        self.places: list[int] = []

    def column(self, role: str, role_of: Callable[[str], str] = role_of) -> int:
        """The place of a table's only column, or of its first with that role."""
        names = [*map(str, getattr(self.given, "columns", [role]))]
        found = [at for at, name in enumerate(names) if role_of(name) == role or len(names) == 1]
        if not found:
            raise InputError(causes.NO_COLUMN(role=role))
        return found[0]

    def inputs(self, role: str, role_of: Callable[[str], str] = role_of) -> list[object]:
        """The values of a Series or of that column, with None for missing ones."""
        given = self.given
        return _values(given if given.ndim == 1 else given.iloc[:, self.column(role, role_of)])

    def items(self, rows: Iterable[Iterable[Item]]) -> Iterator[Item]:
        """The items of each row in turn. A row may hold several, as a file does."""
        for place, row in enumerate(rows):
            for item in row:
                self.places.append(place)
                yield item

    def puzzles(self, account: Account | None = None) -> Iterator[Puzzle | Unreadable]:
        """The puzzles of the input. A DataFrame's columns are understood as a CSV file's are."""
        if not account and isinstance(self.given, list) and all(map(_is_read, self.given)):
            return iter(self.given)  # It tells its length.
        account = account or Account()
        if not self.is_table:
            return _each_of(self.given, account)
        grids, held = self.inputs("puzzle"), self.column("puzzle")
        columns = [
            (str(name), _values(self.given.iloc[:, at]))
            for at, name in enumerate(getattr(self.given, "columns", ()))
            if at != held
        ]
        rows = (
            read_row(f"<item {at + 1}>", grid, [(name, values[at]) for name, values in columns])
            for at, grid in enumerate(grids)
        )
        return _counted(self.items(rows), account)


class Results(Iterator[Item]):
    """The results of a batch: an iterator that does the work as they are taken.

    >>> from workbench import check
    >>> list(check(["12..3..2.14.4..1", "11.............."]).to_frame().verdict)
    ['unique', 'invalid']
    """

    def __init__(
        self,
        batch: Batch,
        stream: Generator[Item, None, None],
        columns: Sequence[str],
        row: Callable[[Item], Mapping[str, object]],
        if_filled: Sequence[str] = (),
    ) -> None:
        self._if_filled = if_filled  # Columns that are left out if all of them are empty.
        self._batch, self._stream, self._columns, self._row = batch, stream, columns, row

    def __next__(self) -> Item:
        return next(self._stream)

    def close(self) -> None:
        """Stop the work."""
        self._stream.close()

    def to_frame(self) -> "DataFrame":
        """Take the remaining results as a pandas table, with the columns of the command's CSV.

        For a Series or a DataFrame it has that index, and is ready to join: it leaves out the
        columns that repeat the input, and adds "_found" to a name that the DataFrame has too.
        """
        from pandas import DataFrame

        rows = [
            {name: value for name, value in self._row(item).items() if value != ""} for item in self
        ]
        filled = any(name in row for row in rows for name in self._if_filled)
        columns = [name for name in self._columns if filled or name not in self._if_filled]
        frame, batch = DataFrame(rows, columns=columns), self._batch
        if not batch.is_table:
            return frame
        frame.index = batch.given.index[batch.places[len(batch.places) - len(rows) :]]
        frame = frame.drop(columns=list(_FROM_THE_INPUT), errors="ignore")
        taken = getattr(batch.given, "columns", ())
        return frame.rename(columns={name: f"{name}_found" for name in taken})


def _each_of(sources: Any, account: Account) -> Iterator[Puzzle | Unreadable]:
    """The puzzles of one source or of several. A list of files is read as one book."""
    if isinstance(sources, str | bytes) or rows_of(sources) or not isinstance(sources, Iterable):
        yield from _in_value(sources, "<argument>", account)
    elif isinstance(sources, list | tuple) and sources and all(map(_is_path, sources)):
        yield from read_all(sources, account=account)
    else:
        for number, source in enumerate(sources, 1):
            if _is_read(source):
                account.count(source)
                yield source
            else:
                is_dash = isinstance(source, str) and source == "-"  # No standard input here.
                yield from _in_value(None if is_dash else source, f"<item {number}>", account)


def _in_value(source: Any, name: str, account: Account) -> Iterator[Puzzle | Unreadable]:
    """Only a file, or a text of several lines, has records that may be passed over."""
    if isinstance(source, str) and "\n" in source.strip():
        return read_all([source], names=[name], account=account)
    if _is_path(source):
        return read_all([source], account=account)
    return _counted(read_value(source, name), account)


def _counted(
    items: Iterable[Puzzle | Unreadable], account: Account
) -> Iterator[Puzzle | Unreadable]:
    for item in items:
        account.count(item)
        yield item


def _is_read(source: object) -> bool:
    return isinstance(source, (Puzzle, Unreadable))


def _is_path(source: object) -> bool:
    return isinstance(source, os.PathLike) or (
        isinstance(source, str) and source != "-" and not is_typed(source)
    )


def _values(column: Any) -> list[object]:
    return [None if absent else value for value, absent in zip(column, column.isna(), strict=True)]

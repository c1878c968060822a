"""Jobs on many inputs: results that stream, and pandas tables on the way in and out."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading.labels import names_level, role_of
from workbench.reading.objects import each_of, puzzles_in_row
from workbench.reading.rule_names import StatedRules, may_state_rules, rules_stated
from workbench.reading.variants import with_rules, with_shapes

if TYPE_CHECKING:
    from pandas import DataFrame

Item = TypeVar("Item")

_FROM_THE_INPUT = ("source", "label", "puzzle", "file")


class Batch:
    """The input of a job. Of a pandas table, it notes the row that each item comes from."""

    def __init__(self, given: Any) -> None:
        self.given = given
        self.is_table = hasattr(given, "iloc")
        self.places: list[int] = []

    def column(self, role: str, role_of: Callable[[str], str] = role_of) -> list[object] | None:
        """The values of a table's first column with that role, with None for missing ones."""
        names = map(str, getattr(self.given, "columns", ()))
        at = next((at for at, name in enumerate(names) if role_of(name) == role), None)
        return None if at is None else _values(self.given.iloc[:, at])

    def inputs(self, role: str, role_of: Callable[[str], str] = role_of) -> list[object]:
        """The values of a Series, of a DataFrame's only column, or of its column with that role."""
        if self.given.ndim == 1 or self.given.shape[1] == 1:
            return _values(self.given.squeeze(axis=1) if self.given.ndim == 2 else self.given)
        if (values := self.column(role, role_of)) is None:
            raise InputError(f"the DataFrame has no column named {role!r}; give one column")
        return values

    def items(self, rows: Iterable[Iterable[Item]]) -> Iterator[Item]:
        """The items of each row in turn. A row may hold several, as a file does."""
        for place, row in enumerate(rows):
            for item in row:
                self.places.append(place)
                yield item

    def puzzles(self) -> Iterator[Puzzle | Unreadable]:
        """The puzzles of the input. A DataFrame's columns are understood as a CSV file's are."""
        if not self.is_table:
            return each_of(self.given)
        grids = self.inputs("puzzle")
        labels, keys = (self.column(role) or [None] * len(grids) for role in ("label", "key"))
        rows = map(puzzles_in_row, range(1, len(grids) + 1), grids, labels, keys)
        stating = {
            name: _values(self.given.iloc[:, at])
            for at, name in enumerate(map(str, getattr(self.given, "columns", ())))
            if may_state_rules(name) or names_level(name)
        }
        if not stating:
            return self.items(rows)
        fields = (zip(stating, row, strict=True) for row in zip(*stating.values(), strict=True))
        return self.items(map(_as_stated, rows, fields))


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
        self._if_filled = if_filled  # Further columns, for a table in which any has a value.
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
        columns = [*self._columns, *(self._if_filled if filled else ())]
        frame, batch = DataFrame(rows, columns=columns), self._batch
        if not batch.is_table:
            return frame
        frame.index = batch.given.index[batch.places[len(batch.places) - len(rows) :]]
        frame = frame.drop(columns=list(_FROM_THE_INPUT), errors="ignore")
        taken = getattr(batch.given, "columns", ())
        return frame.rename(columns={name: f"{name}_found" for name in taken})


def _as_stated(
    row: Iterable[Puzzle | Unreadable], fields: Iterable[tuple[str, object]]
) -> Iterator[Puzzle | Unreadable]:
    """A row's puzzles with the rules and the level that its other columns give."""
    texts = [(name, str(value)) for name, value in fields if value is not None]
    level = next((text for name, text in texts if names_level(name)), "")
    rules = rules_stated(texts)
    for item in row:
        if isinstance(item, Puzzle):
            item = replace(item, stated_level=level)
        yield from with_shapes([with_rules(rules, item)], StatedRules()) if rules else [item]


def _values(column: Any) -> list[object]:
    return [None if absent else value for value, absent in zip(column, column.isna(), strict=True)]

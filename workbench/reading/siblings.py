"""Records that stand side by side in a document. One that lacks the others' puzzle is reported."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.grid import Puzzle, Unreadable
from workbench.reading.pairing import Drawn, Found
from workbench.reading.roles import role_of

MISSING = "the puzzle is missing"


class Record(NamedTuple):
    """The grids found in a value and, of an object, its place, label and members' names."""

    found: Iterable[Found]
    place: str = ""
    label: str = ""
    names: frozenset[str] = frozenset()


class _Model(NamedTuple):
    """The members of a record that has a puzzle, and the one of them that holds it."""

    names: frozenset[str]
    holder: str

    def share(self, record: Record) -> float:
        """The part of a record's members that the model has. 0 if it holds something else."""
        if self.holder in record.names and role_of(self.holder) != "puzzle":
            return 0
        return len(record.names & self.names) / max(len(record.names), 1)

    def has_key_alone(self, record: Record) -> bool:
        """Whether a record has a key where the model has, and nothing where it has its puzzle."""
        is_part = self.holder not in record.names and record.names < self.names
        return is_part and "key" in map(role_of, record.names)


def among_siblings(records: Iterable[Record]) -> Iterator[Found]:
    """What was found in each record, and an `Unreadable` for each that should have had a puzzle."""
    model = None
    early: list[Record] = []
    for record in records:
        is_empty = True
        for found in record.found:
            is_empty = False
            grid = found.grid if isinstance(found, Drawn) else found
            if isinstance(grid, Puzzle) and "." in grid.givens:
                path = grid.source.removeprefix(record.place)[1:]
                model = _Model(record.names, path.partition("/")[0])
                # What comes first may describe the whole book, so it must be more like a record.
                yield from (_missing(each) for each in early if model.share(each) > 1 / 2)
                early = []
            yield _missing(record) if model and model.has_key_alone(record) else found
        if is_empty and not model:
            early.append(record)
        elif is_empty and model and model.share(record) >= 1 / 2:
            yield _missing(record)


def _missing(record: Record) -> Unreadable:
    return Unreadable(record.place, MISSING, record.label)

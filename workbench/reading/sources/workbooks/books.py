"""What the search for grids needs of a workbook, whichever program saved it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.grids.ranges import CellRange
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes
from workbench.wording.messages import Sentence


class Look(NamedTuple):
    """How a cell looks. `sides` are the widths of its left, right, top and bottom borders."""

    sides: Sequence[float] = (0, 0, 0, 0)
    font: Hashable = None
    fill: Hashable = None


Row = tuple[int, Sequence[tuple[int, object, Look]]]  # Its number; each column, value and look.


@dataclass
class LoadedBook:
    """A workbook whose sheets cannot be streamed one by one, and so are all held."""

    title: str | None = None
    sheets: list[str] = field(default_factory=list)
    names: dict[str, tuple[str, CellRange]] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    cells: int = 0

    def add_sheet(self, title: str) -> list[Row]:
        if title in self.rows:
            raise InputError(causes.SHEET_TWICE(title=title))
        self.sheets.append(title)
        return self.rows.setdefault(title, [])

    def spend(self, cells: int) -> None:
        """Count cells before they are made, or raise `InputError` if that passes the limit."""
        self.cells += cells
        if self.cells > limits.BOOK_CELLS:
            raise InputError(excess.BOOK_CELLS(limit=limits.BOOK_CELLS))

    def named_cells(self, name: str) -> tuple[str, CellRange] | None:
        found = self.names.get(name)
        return found if found and found[0] in self.rows else None

    def limit_tags(
        self, titles: Iterable[str], most: int, cause: Sentence = excess.SHEET_TAGS
    ) -> None:
        """None are left to parse."""

    def styled_rows(self, title: str) -> Iterable[Row]:
        return self.rows[title]


@contextmanager
def refusing(kind: str, damaged: str) -> Iterator[None]:
    """Turn a library's failure into `InputError`. A damaged file can raise almost any class."""
    try:
        yield
    except InputError:
        raise
    except ImportError as error:
        raise InputError(causes.NEEDS_LIBRARY(kind=kind, library=error.name)) from error
    except Exception as error:
        raise InputError(damaged) from error

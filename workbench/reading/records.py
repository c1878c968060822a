"""The one shape in which every source hands over what it finds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from workbench.reading.cells.marks import Grid
from workbench.reading.grids.ranges import address
from workbench.wording.causes import reading as causes

Kind = Literal[
    "line",  # Of text: a puzzle on a line, a title, or prose.
    "comment",  # It may name a rule, and is never a missing puzzle.
    "drawing",  # Grids that are laid out in rows of text.
    "block",  # A grid on a sheet or a page.
    "headings",  # Of a table's columns. They start a new list.
    "row",  # Of a list in a table.
    "object",  # Of JSON or XML.
    "other",  # It says nothing of any puzzle.
]

HEADING = "heading"  # The name of a field that has a sheet's name, or that of an enclosing member.


class Place(NamedTuple):
    """Where something stands. In a sheet, `line` is the row. Whatever does not apply is empty."""

    file: str
    line: int = 0
    sheet: str | None = None
    column: int = 0
    page: int = 0
    grid: int = 0
    path: tuple[str, ...] = ()

    def __str__(self) -> str:
        file, line, sheet, column, page, grid, path = self
        if sheet is not None:
            return f"{file}:{sheet}!{address((line, column))}"
        if page:
            file += f":page {page}, grid {grid}" if grid else f":page {page}"
        if line:
            file += f":{line}"
        return f"{file}:{'/'.join(path)}" if path else file

    @property
    def subject(self) -> str:
        """What a message calls the thing that stands here."""
        if self.sheet is not None:
            return address((self.line, self.column))
        return causes.LINE(line=self.line) if self.line and not self.path else causes.GRID


class Field(NamedTuple):
    """A value and its name, which is its column's heading or its member's name, if it has one."""

    name: str
    text: str = ""
    grid: Grid | None = None  # If the value is meant as one, sound or not.
    place: Place | None = None  # If it is narrower than its record's.


class Record(NamedTuple):
    """A line, a row, an object or a drawing: whatever is written together."""

    place: Place
    kind: Kind
    fields: Sequence[Field]
    under: tuple[Field, ...] = ()  # What its sheet, page or enclosing objects say of it.
    gap: bool = False  # An empty line or row stands before it.

    @property
    def text(self) -> str:
        return " ".join([field.text for field in self.fields if field.text]).strip()


def refusal(place: Place, cause: str) -> Record:
    """The record of something that should hold puzzles, and cannot be read."""
    return Record(place, "block", [Field("", grid=Grid(flaw=cause))])

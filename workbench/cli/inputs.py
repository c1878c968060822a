"""The puzzles that a command is given, and the options that say how to read them."""

import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, NamedTuple

from typer import Option

from workbench.api.reading import Account, read_all, readable
from workbench.cli.messages import warn
from workbench.errors import InputError
from workbench.files.writing import without_lock_files
from workbench.grid import Puzzle, Unreadable
from workbench.wording.messages import counted


class Reader(NamedTuple):
    """Each field is an option of every command that has a `reader`, and goes to `read_all`."""

    number: Annotated[
        int | None,
        Option("--puzzle", min=1, metavar="N", help="Take only the Nth puzzle of the input."),
    ] = None
    sheet: Annotated[
        str | None, Option("--sheet", metavar="NAME", help="Read only this sheet of a workbook.")
    ] = None
    cells: Annotated[
        str | None,
        Option("--range", metavar="A1:I9", help="Read only these cells of a sheet or table."),
    ] = None
    encoding: Annotated[
        str | None,
        Option("--encoding", metavar="NAME", help="The encoding of text, such as cp1251."),
    ] = None
    rules: Annotated[
        str | None,
        Option("--rules", metavar="NAME,...", help="diagonal, windoku, jigsaw or classic."),
    ] = None
    regions: Annotated[
        str | None,
        Option("--regions", metavar="MAP", help="A jigsaw's map: a mark for each cell, or a file."),
    ] = None
    alphabet: Annotated[
        str | None,
        Option("--alphabet", metavar="MARKS", help="A large grid's symbols in order, such as 0-F."),
    ] = None

    def each(
        self, sources: Sequence[str] | None, account: Account | None = None
    ) -> Iterator[Puzzle | Unreadable]:
        """Stream the puzzles of all the inputs, or only the one that `--puzzle` picks."""
        sources = without_lock_files(sources or ["-"])
        if "-" in sources and sys.stdin and sys.stdin.isatty():
            warn("type or paste a puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter)", "note")
        options = self._asdict()
        number = options.pop("number")
        items = read_all(sources, account=account, **options)
        if number is None:
            yield from items
            return
        seen = 0
        for seen, item in enumerate(items, 1):
            if seen == number:
                yield item
                return
        raise InputError(f"--puzzle {number}: the input holds only {counted(seen, 'puzzle')}")

    def one(self, source: str) -> Puzzle:
        """The input's only puzzle, or the one that `--puzzle` picks. Its notes are shown."""
        first, *others = map(readable, islice(self.each([source]), 2))
        if others:
            raise InputError(f"{others[0].source}: a second puzzle; choose one with --puzzle N")
        show_notes(first)
        return first


def show_notes(item: Puzzle | Unreadable) -> None:
    """Print what the reader had to decide about a puzzle, or why it could not read it."""
    if isinstance(item, Unreadable):
        warn(str(item), "error")
    else:
        for note in item.notes:
            warn(f"{item.source}: {note}", "note")


def show_rules(puzzle: Puzzle) -> None:
    """Print a variant's rules, unless its notes have told of them."""
    from workbench.wording.rules import rules_notes

    for rules in rules_notes(puzzle):
        warn(f"{puzzle.source}: {rules}", "note")

"""The puzzles that a command is given, and the options that say how to read them."""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.api.reading import Account, only, read_all
from workbench.api.values import Puzzle, Unreadable, without_lock_files
from workbench.cli.messages import warn
from workbench.cli.options import option
from workbench.errors import InputError
from workbench.wording.causes import jobs as causes
from workbench.wording.commands import TYPE_A_PUZZLE


class Reader(NamedTuple):
    """Each field is an option of every command that has a `reader`, and goes to `read_all`."""

    number: int | None = option("--puzzle N", "Take only the Nth puzzle of the input.", min=1)
    sheet: str | None = option("--sheet NAME", "Read only this sheet of a workbook.")
    cells: str | None = option("--range A1:I9", "Read only these cells of a sheet or table.")
    encoding: str | None = option("--encoding NAME", "The encoding of text, such as cp1251.")
    rules: str | None = option("--rules NAME,...", "diagonal, windoku, jigsaw or classic.")
    regions: str | None = option(
        "--regions MAP", "A jigsaw's map: a mark for each cell, or a file."
    )
    alphabet: str | None = option(
        "--alphabet MARKS", "A large grid's symbols in order, such as 0-F."
    )

    @property
    def is_plain(self) -> bool:
        """Whether none of the options was given."""
        return all(value is None for value in self)

    def each(
        self, sources: Sequence[str] | None, account: Account | None = None
    ) -> Iterator[Puzzle | Unreadable]:
        """Stream the puzzles of all the inputs, or only the one that `--puzzle` picks."""
        sources = without_lock_files(sources or ["-"])
        if "-" in sources and sys.stdin and sys.stdin.isatty():
            warn(TYPE_A_PUZZLE, "note")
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
        raise InputError(causes.TOO_FEW_PUZZLES(count=seen), f"--puzzle {number}")

    def one(self, source: str, *, tell_rules: bool = False) -> Puzzle:
        """The input's only puzzle, or the one that `--puzzle` picks. Its notes are shown."""
        from workbench.wording.rules import rules_notes

        show_notes(puzzle := only(self.each([source]), causes.SECOND_IN_INPUT()))
        for rules in rules_notes(puzzle) if tell_rules else ():
            warn(f"{puzzle.source}: {rules}", "note")
        return puzzle


def show_notes(item: Puzzle | Unreadable) -> None:
    """Print what the reader had to decide about a puzzle, or why it could not read it."""
    if isinstance(item, Unreadable):
        warn(str(item), "error")
    else:
        for note in item.notes:
            warn(f"{item.source}: {note}", "note")

"""What became of each record of the input."""

from collections.abc import Callable
from dataclasses import dataclass

from workbench.grid import Puzzle, Unreadable


@dataclass
class Account:
    """Counts that grow as an input is read. `on_passed` hears each place and text passed over.

    >>> from workbench import check
    >>> account = Account(on_passed=print)
    >>> findings = list(check("# Week 1\\n12..3..2.14.4..1", account=account))
    <argument>:1 # Week 1
    >>> account.puzzles, account.passed_over
    (1, 1)
    """

    puzzles: int = 0
    keys: int = 0  # That went to a puzzle.
    stray_keys: int = 0  # That have none.
    progress: int = 0
    unreadable: int = 0
    passed_over: int = 0
    on_passed: Callable[[str, str], None] | None = None

    def count(self, item: Puzzle | Unreadable) -> None:
        """Count a puzzle with its key and progress, or what stands in its place."""
        if isinstance(item, Puzzle):
            self.puzzles += 1
            self.keys += bool(item.key or item.key_error)
            self.progress += bool(item.entries or item.pencil_marks)
        elif item.answer:
            self.stray_keys += 1
        else:
            self.unreadable += 1

    def pass_over(self, place: object, text: str) -> None:
        """Count a record in which no puzzle was found."""
        self.passed_over += 1
        if self.on_passed:
            self.on_passed(str(place), text)

"""What became of each record of the input."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Account:
    """Counts that grow as an input is read. `on_passed` hears what is passed over, and where."""

    puzzles: int = 0
    keys: int = 0  # That went to a puzzle.
    stray_keys: int = 0  # That have none.
    progress: int = 0
    unreadable: int = 0
    passed_over: int = 0
    on_passed: Callable[[str, str], None] | None = None

    def pass_over(self, place: object, text: str) -> None:
        self.passed_over += 1
        if self.on_passed:
            self.on_passed(str(place), text)

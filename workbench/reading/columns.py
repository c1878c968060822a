"""Tables with a whole puzzle in a cell. Headings, where there are any, say which column is what."""

import re
from collections.abc import Callable

from workbench.grid import Puzzle, Unreadable
from workbench.reading.lists import only_grid
from workbench.reading.marks import UNCALCULATED, is_mark, uncalculated
from workbench.reading.pairing import Drawn, Item
from workbench.reading.ranges import Cells, Spot
from workbench.reading.records import Field, field_of, field_with, puzzles_among
from workbench.reading.roles import Role, role_of
from workbench.reading.words import is_grid, plain_grid, word_of

_MOST_WAITING = 100
_MOST_LABELS = 20  # Cells that make one label, in a table without headings.
_ESCAPE = re.compile(r"^'(?=\s*[-=+@])")  # What keeps a label from being run as a formula.
_TOTAL = re.compile(r"\s*(?:totals?|sum)\W*", re.IGNORECASE)
_DAMAGED = re.compile(r"[\d._]{10,}|#[A-Z/0]+[!?]|#N/A")
_NO_RECORD = re.compile(r"\s*(?:#\D|//|:?--)")  # A comment, or the rule of a Markdown table.


class Columns:
    """What the rows so far have shown of a table's columns."""

    def __init__(self, source: Callable[[Spot], str], subject: Callable[[Spot], str]) -> None:
        self.source, self.subject = source, subject
        self.listing = False  # Some row has held a puzzle.
        self.roles: dict[int, Role] = {}  # By the last row of headings.
        self.naming = 0  # The column that they say has the labels.
        self.proven: set[int] = set()  # The columns that have held a grid under it.
        self.usual: tuple[int, int] | None = None  # If they are just a puzzle's and a key's.
        self.starts: list[int] = []  # Where grids begin that have a column for each cell.
        self.waiting: list[tuple[int, Cells]] = []  # Rows between the headings and the first grid.

    def take(self, number: int, cells: Cells) -> list[Item | Drawn]:
        """The puzzles that a row holds, or shows an earlier row to have held."""
        if self.usual and (puzzle := self._usual_puzzle(number, cells, *self.usual)):
            return [puzzle]
        words = self._words(cells)
        if is_total(cells) and not any("." in plain_grid(word) for word in words.values()):
            return []
        if not words and not self._is_record(cells):
            self._note(number, cells)
            return []
        self.listing = True
        self.proven.update(words)
        by_role = {self.roles.get(column): column for column in self.proven}
        is_usual = len(by_role) == len(self.proven) and {"puzzle"} == by_role.keys() - {"key"}
        self.usual = (by_role["puzzle"], by_role.get("key", 0)) if is_usual else None
        waiting, self.waiting = self.waiting, []
        items = [
            item
            for row, early in waiting
            if self._is_record(early)
            for item in self._read(row, early, {})
        ]
        return items + self._read(number, cells, words)

    def _usual_puzzle(self, number: int, cells: Cells, at: int, key_at: int) -> Puzzle | None:
        """The puzzle of an ordinary row of a long table, quickly. `_read` would give the same."""
        givens, key = plain_grid(cells.get(at, "")), cells.get(key_at, "")
        if len(givens) != 81 or (key and (len(key) != 81 or plain_grid(key) != key)):
            return None
        for column, text in cells.items():
            if column != at and column != key_at and len(text) > 60 and self._words({column: text}):
                return None
        return Puzzle(givens, self._label(cells), self.source((number, at)), "", key)

    def _words(self, cells: Cells) -> Cells:
        """The cells that are meant as grids."""
        if spread := self._spread(cells):
            return spread
        words = {}
        for column, text in cells.items():
            role = self.roles.get(column, "")
            if len(text) >= 5 and (len(text) >= 81 or role not in ("label", "number")):
                word = word_of(text)
                if is_grid(word, expected=role in ("puzzle", "key")) or _dressed(word):
                    words[column] = word
        if any(len(word) > 60 for word in words.values()):  # Then a short one is a serial number.
            return {
                column: word
                for column, word in words.items()
                if len(word) > 60 or self.roles.get(column) or column in self.proven
            }
        return words

    def _spread(self, cells: Cells) -> Cells:
        """The words of a row with a column for each cell. Once found, those columns stay put."""
        if len(cells) >= 81 and not self.starts:
            self.starts = _starts(cells)
        words = {}
        for start in self.starts:
            end = max(cells) + 1 if start == self.starts[-1] else start + 81
            marks = [cells[at].strip() for at in range(start, end) if at in cells]
            if sum(len(mark) == 1 for mark in marks) >= 16:
                words[start] = "".join(marks)
        return words

    def _is_record(self, cells: Cells) -> bool:
        """Whether a row without a grid should have had one, and is no title, comment or rule."""
        texts = [cells[column] for column in self.proven if column in cells]
        if any(text == UNCALCULATED or _DAMAGED.fullmatch(text) for text in texts):
            return True
        if not texts or len(cells) == 1 or _NO_RECORD.match(cells[min(cells)]):
            return False
        return not any(role_of(text) or is_mark(text) for text in texts)

    def _note(self, number: int, cells: Cells) -> None:
        roles = {column: role_of(text) for column, text in cells.items()}
        heads = {"puzzle", "key"} & set(roles.values())
        if heads and (not self.proven or any(roles.get(column) for column in self.proven)):
            self.roles, self.proven, self.usual, self.waiting = roles, set(), None, []
            named = (at for role in ("label", "number") for at in roles if roles[at] == role)
            self.naming = next(named, 0)
        elif self.roles and not self.proven and len(self.waiting) < _MOST_WAITING:
            self.waiting.append((number, cells))

    def _read(self, number: int, cells: Cells, words: Cells) -> list[Item | Drawn]:
        fields = []
        for column in sorted(self.proven & cells.keys()):
            role = self.roles.get(column, "")
            role = role if role in ("puzzle", "key", "progress") else ""
            if column in words or role or not words:
                fields.append(self._field((number, column), words.get(column, cells[column]), role))
        label = self._label(cells)
        if fields and all(field.role == "key" for field in fields):
            for column, heading in self.roles.items():
                if heading == "puzzle" and (column in self.proven or column not in cells):
                    spot = number, column
                    cause = f"{self.subject(spot)} has an answer key, but no puzzle"
                    return [Unreadable(self.source(spot), cause, label)]
            keys = puzzles_among(fields, label)  # A table of answers, for an earlier one's puzzles.
            return [Drawn(key, "key") if isinstance(key, Puzzle) else key for key in keys]
        return list(puzzles_among(fields, label))

    def _field(self, spot: Spot, word: str, role: Role) -> Field:
        source, subject = self.source(spot), self.subject(spot)
        if word == UNCALCULATED:
            return Field(uncalculated(subject), source, False, role)
        if grid := _dressed(word):
            return field_with(grid, source, role, grid.label if isinstance(grid, Puzzle) else "")
        return field_of(word, subject, source, role)

    def _label(self, cells: Cells) -> str:
        if not self.roles:
            others = [text.strip() for column, text in cells.items() if column not in self.proven]
            label = " ".join(others) if len(others) < _MOST_LABELS else ""
        else:  # Of columns with other headings, only one just before the grids is likely a name.
            label = cells.get(self.naming or (1 if min(self.proven) == 2 else 0), "").strip()
        return label and _ESCAPE.sub("", label.replace(UNCALCULATED, ""))


def is_total(cells: Cells) -> bool:
    """Whether a row says that it sums up the others."""
    return bool(_TOTAL.fullmatch(next(iter(cells.values()))))


def _dressed(text: str) -> Puzzle | str | None:
    """The grid of a cell that has more than a word: a link, a puzzle and its name, a drawing."""
    is_line = len(text) > 81 and re.search(r"[\s/]", text) and re.search("[0-9._]{81}", text)
    is_drawing = text.count("\n") >= 3 and re.search(r"[\d._]\W{0,3}[\d._]\W*\n", text)
    return only_grid(text) if is_line or is_drawing else None


def _starts(cells: Cells) -> list[int]:
    """Where the one or two grids begin that a row ends in, with a column for each cell."""
    last = max(cells)
    marks = 0
    while is_mark(text := cells.get(last - marks, "!")) and len(text) == 1:
        marks += 1
    if marks % 81 > 1:  # One more may be the row's number.
        return []
    return list(range(last + 1 - marks // 81 * 81, last, 81))

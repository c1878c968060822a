"""Tables with a whole puzzle in a cell. Headings, where there are any, say which column is what."""

import re
from collections.abc import Callable
from dataclasses import replace

from workbench.grid import SHAPES, Puzzle, Unreadable
from workbench.grid.puzzle import vetted_puzzle
from workbench.reading.grid_strings import is_grid, plain_grid, word_of
from workbench.reading.labels import Role, names_level, offers_key, role_of
from workbench.reading.marks import UNCALCULATED, is_blank, is_mark, uncalculated
from workbench.reading.missing import NumberedRow, lost_rows
from workbench.reading.pairing import Drawn, Item
from workbench.reading.records import Field, grid_field, puzzles_among, word_field
from workbench.reading.rule_names import StatedRules, may_state_rules, rules_in, rules_stated
from workbench.reading.tables.ranges import Cells, Spot
from workbench.reading.text.lists import only_grid
from workbench.reading.variants import with_rules
from workbench.regexes import regex

_KEY_ALONE = "an answer key, but no puzzle"
_MOST_LABELS = 20  # Cells that make one label, in a table without headings.
_ESCAPE = regex(r"^'(?=\s*[-=+@])")  # What keeps a label from being run as a formula.
_TOTAL = regex(r"\s*(?:totals?|sum)\W*", re.IGNORECASE)
_DAMAGED = regex(r"[\d._]{10,}|#[A-Z/0]+[!?]|#N/A")
_NUMBERED = regex(r"\d")  # "Puzzle 1" may be a title under the headings.
_RULES = regex("variant|rule|region", re.IGNORECASE)
_NO_RECORD = regex(r"\s*(?:#\D|//|:?--)")  # A comment, or the rule of a Markdown table.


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
        self.keyed: Cells = {}  # The headings that speak of keys.
        self.stating: Cells = {}  # Those that speak of rules or regions.
        self.levelled = 0  # The column that they say has the levels.
        self.rules = StatedRules()  # Those that a title above the rows has named.
        self.waiting: list[NumberedRow] = []  # The rows since the headings or the last grid.
        self.last: NumberedRow | None = None  # The last row with a grid.
        self.step = 1  # How far that stood from the one before it.

    def take(self, number: int, cells: Cells) -> list[Item | Drawn]:
        """The puzzles that a row holds, or shows an earlier row to have held."""
        items = self._take_with_rules(number, cells)
        if not (self.stating or self.levelled):
            return items
        level, ruled = (
            cells.get(self.levelled, "").strip(),
            any(map(_RULES.search, self.stating.values())),
        )
        return [
            replace(item, stated_level=level, rules_column=ruled)
            if isinstance(item, Puzzle)
            else item
            for item in items
        ]

    def _take_with_rules(self, number: int, cells: Cells) -> list[Item | Drawn]:
        stated = self.stating and rules_stated(
            (name, cells[at]) for at, name in self.stating.items() if cells.get(at, name) != name
        )
        if not stated:
            return self._take(number, cells)
        items = self._take(
            number, {at: cells[at] for at in cells if at not in self.stating} or cells
        )
        return [with_rules(stated, item) for item in items]

    def _take(self, number: int, cells: Cells) -> list[Item | Drawn]:
        if self.usual and (puzzle := self._usual_puzzle(number, cells, *self.usual)):
            return [*self._passed(number, cells), with_rules(self.rules, puzzle)]
        words = self._words(cells)
        if is_total(cells) and not any("." in plain_grid(word) for word in words.values()):
            return []
        if not words and not self._is_record(cells):
            return self._note(number, cells)
        self.listing = True
        self.proven.update(words)
        by_role = {self.roles.get(column): column for column in self.proven}
        is_usual = len(by_role) == len(self.proven) and {"puzzle"} == by_role.keys() - {"key"}
        self.usual = (by_role["puzzle"], by_role.get("key", 0)) if is_usual else None
        items = self._read(number, cells, words)
        return self._passed(number, cells) + [with_rules(self.rules, item) for item in items]

    def finish(self, after: NumberedRow | None = None) -> list[Item | Drawn]:
        """The waiting rows that should have held a puzzle. `after` is the next row with one."""
        waiting, self.waiting = self.waiting, []
        is_of_puzzles = self.proven and (not self.roles or "puzzle" in self.roles.values())
        lost = dict(lost_rows(waiting, self.last, after, self.step)) if is_of_puzzles else {}
        items: list[Item | Drawn] = []
        for number, cells in waiting:
            if not self.last and self._is_record(cells):
                items += self._read(number, cells, {})
            elif number in lost:
                items.append(self._missing(number, cells, "no puzzle"))
        return items

    def _passed(self, number: int, cells: Cells) -> list[Item | Drawn]:
        """Move on to a row with a grid, and give what the rows before it turn out to be."""
        above = self.waiting[-1] if self.waiting else self.last
        items = self.finish((number, cells)) if self.waiting else []
        self.step, self.last = number - above[0] if above else 1, (number, cells)
        return items

    def _missing(self, number: int, cells: Cells, what: str) -> Unreadable:
        headed = [column for column, role in self.roles.items() if role == "puzzle"]
        spot = number, min(self.proven.intersection(headed) or headed or self.proven)
        return Unreadable(self.source(spot), f"{self.subject(spot)} has {what}", self._label(cells))

    def _usual_puzzle(self, number: int, cells: Cells, at: int, key_at: int) -> Puzzle | None:
        """The puzzle of an ordinary row of a long table, as `_read` would give it.

        A row takes 18 microseconds this way, and 88 without it.
        """
        givens, key = plain_grid(cells.get(at, "")), cells.get(key_at, "")
        if len(givens) != 81 or (key and (len(key) != 81 or plain_grid(key) != key)):
            return None
        if len(self.keyed) > bool(key_at) and self._offered(cells) - {key_at}:
            return None
        for column, text in cells.items():
            if column != at and column != key_at and len(text) > 60 and self._words({column: text}):
                return None
        return vetted_puzzle(givens, self.source((number, at)), SHAPES[9], self._label(cells), key)

    def _offered(self, cells: Cells) -> set[int]:
        """The columns in which a row offers a key, whatever is left of it."""
        return {at for at, name in self.keyed.items() if offers_key(name, cells.get(at, ""))}

    def _words(self, cells: Cells) -> Cells:
        """The cells that are meant as grids."""
        if spread := self._spread(cells):
            return spread
        words = {}
        for column, text in cells.items():
            role = self.roles.get(column, "")
            if len(text) >= 5 and (len(text) >= 81 or role not in ("label", "number")):
                word = word_of(text)
                if is_grid(word, expected=role in ("puzzle", "key")) or _embedded_grid(word):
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
        if any(map(_is_damaged, texts)):
            return True
        if not texts or len(cells) == 1 or _NO_RECORD.match(cells[min(cells)]):
            return False
        return not any(role_of(text) or is_mark(text) for text in texts)

    def _note(self, number: int, cells: Cells) -> list[Item | Drawn]:
        """Take a row without a grid as headings, which end the list above, or let it wait."""
        if len(cells) == 1:
            self.rules = rules_in(*cells.values()) or self.rules
        roles = {column: role_of(text) for column, text in cells.items()}
        heads = [cells[at] for at, role in roles.items() if role in ("puzzle", "key")]
        is_title = len(cells) < len(self.roles) and all(map(_NUMBERED.search, heads))
        if not heads or is_title or (self.proven and not any(map(roles.get, self.proven))):
            if self.roles or self.proven:
                self.waiting.append((number, cells))
            return []
        items = self.finish()
        self.roles, self.proven, self.usual, self.last = roles, set(), None, None
        self.keyed = {at: cells[at] for at, role in roles.items() if role == "key"}
        self.stating = {at: text for at, text in cells.items() if may_state_rules(text)}
        self.levelled = next((at for at, text in cells.items() if names_level(text)), 0)
        named = (at for role in ("label", "number") for at in roles if roles[at] == role)
        self.naming = next(named, 0)
        return items

    def _read(self, number: int, cells: Cells, words: Cells) -> list[Item | Drawn]:
        fields = []
        for column in sorted(self.proven & cells.keys() | self._offered(cells)):
            role = self.roles.get(column, "")
            role = role if role in ("puzzle", "key", "progress") else ""
            text = words.get(column, cells[column])
            is_meant = column in words or role or not words or _is_damaged(text) or text.isdigit()
            if is_meant and not (role == "key" and is_blank(text)):
                fields.append(self._field((number, column), text, role))
        label = self._label(cells)
        if fields and all(field.role == "key" for field in fields):
            for column, heading in self.roles.items():
                if heading == "puzzle" and self._is_for_grids(column, cells.get(column, "")):
                    return [self._missing(number, cells, _KEY_ALONE)]
            keys = puzzles_among(fields, label)  # A table of answers, for an earlier one's puzzles.
            return [Drawn(key, "key") if isinstance(key, Puzzle) else key for key in keys]
        if not self.roles and self._is_key_alone(words) and all(field.full for field in fields):
            return [self._missing(number, cells, _KEY_ALONE)]
        return list(puzzles_among(fields, label))

    def _is_for_grids(self, column: int, text: str) -> bool:
        """Whether a column headed "puzzle" is for grids. In a table of answers it has names."""
        if column in self.proven or is_blank(text) or _is_damaged(text):
            return True
        return "label" in self.roles.values() and not _NUMBERED.search(text)

    def _is_key_alone(self, words: Cells) -> bool:
        """Whether a row has a grid only for the key, of those that the row above has."""
        above = self.last[1] if self.last else {}
        grids = {column: plain_grid(above[column]) for column in self.proven & above.keys()}
        return len(grids) > 1 and all(("." in grid) != (at in words) for at, grid in grids.items())

    def _field(self, spot: Spot, word: str, role: Role) -> Field:
        source, subject = self.source(spot), self.subject(spot)
        if word == UNCALCULATED:
            return Field(uncalculated(subject), source, False, role)
        if grid := _embedded_grid(word):
            return grid_field(grid, source, role, grid.label if isinstance(grid, Puzzle) else "")
        return word_field(word, subject, source, role)

    def _label(self, cells: Cells) -> str:
        if not self.roles:
            others = [text.strip() for column, text in cells.items() if column not in self.proven]
            label = " ".join(others) if len(others) < _MOST_LABELS else ""
        else:  # Of columns with other headings, only one just before the grids is likely a name.
            label = cells.get(self.naming or (1 if min(self.proven) == 2 else 0), "").strip()
        label = label.replace(UNCALCULATED, "")
        return _ESCAPE.sub("", label) if label.startswith("'") else label


def is_total(cells: Cells) -> bool:
    """Whether a row says that it sums up the others."""
    return bool(_TOTAL.fullmatch(next(iter(cells.values()))))


def _is_damaged(text: str) -> bool:
    return text == UNCALCULATED or bool(_DAMAGED.fullmatch(text))


def _embedded_grid(text: str) -> Puzzle | str | None:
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

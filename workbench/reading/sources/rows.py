"""The rows of a table with a whole grid in a cell, as records. Its headings name their fields."""

import re
from collections.abc import Callable, Iterator

from workbench.reading.cells.marks import UNCALCULATED, Grid, is_mark
from workbench.reading.cells.words import grid_in
from workbench.reading.grids.ranges import Cells, Spot
from workbench.reading.records import Field, Kind, Place, Record
from workbench.reading.roles import role_of
from workbench.reading.rules import states_rules
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import reading as causes

_DAMAGED = re.compile(rf"[\d._]{{10,}}|#[A-Z/0]+[!?]|#N/A|{UNCALCULATED}")
_NO_RECORD = re.compile(r"\s*(?:#(?![A-Z/0]+[!?]|N/A|\w*\d)|//|:?--)")  # A comment or ruled line.
_TOTALS = re.compile(r"(?i)\W*(?:(?:sub|grand )?totals?|sum|average|mean)\W*")
_OWN_LOG = ["step", "move", "frame"]  # Its first row has the puzzle, and the others only steps.


class Rows:
    """What the rows so far have shown of a table's columns."""

    def __init__(self, place: Callable[[Spot], Place]) -> None:
        self.place = place
        self.names: Cells = {}
        self.full: dict[int, bool] = {}  # The columns that have held a grid, and if only full ones.
        self.starts: list[int] = []  # Where grids begin that have a column for each cell.
        self.waiting: list[tuple[int, Cells]] = []  # The rows since the last one with a grid.
        self.listing = False  # Some row has held a grid.
        self.last = 0  # The row of the last record.

    def take(self, number: int, cells: Cells) -> list[Record]:
        """The records up to a row, if it has a grid. Until then, any of them may be headings."""
        if self.full and [*self.names.values()][:3] == _OWN_LOG:
            return []
        spread = self._spread(cells) if self.starts or len(cells) > 80 else cells
        fields = self._fields(number, spread)
        columns = [column for column, field in fields if field.grid]
        if not columns or self._are_totals(fields):
            self.waiting.append((number, cells))
            return []
        records = []
        if self.waiting:
            records = list(self._before(columns))
            fields = self._fields(number, spread)
        self.listing = True
        for column, field in fields:
            if field.grid and field.grid.givens:
                self.full[column] = self.full.get(column, True) and field.grid.is_full
        return [*records, self._row(number, spread, fields)]

    def finish(self) -> list[Record]:
        """The records of the last rows, if the table has a list."""
        damaged = [at for _, row in self.waiting for at in row if _DAMAGED.fullmatch(row[at])]
        if not self.listing:
            at = self._headings(damaged)
            heads = self.waiting[at][1].values() if at is not None else ()
            self.listing = len(heads) < 9 and any(head.lower() == "puzzle" for head in heads)
        return list(self._before([*self.full] or damaged)) if self.listing else []

    def _are_totals(self, fields: list[tuple[int, Field]]) -> bool:
        """Whether a row is called so and has no puzzle. A sum of keys looks like a key."""
        grids = ((at, field.grid) for at, field in fields if field.grid and field.grid.givens)
        return bool(self.full and _TOTALS.fullmatch(fields[0][1].text)) and not any(
            grid.is_full or not self.full.get(at) for at, grid in grids
        )

    def _before(self, columns: list[int]) -> Iterator[Record]:
        """The waiting rows, now that some columns are known to hold grids."""
        headings, is_listed = self._headings(columns), bool(self.full or self.names)
        waiting, self.waiting = self.waiting, []
        for at, (number, cells) in enumerate(waiting):
            texts = [Field("", text) for text in cells.values()]
            if at == headings:
                self.names, self.full, is_listed = cells, {}, True
                yield self._record(number, cells, "headings", texts if len(texts) == 1 else [])
            elif _NO_RECORD.match(texts[0].text) or _TOTALS.fullmatch(texts[0].text):
                yield self._record(number, cells, "comment", texts)
            elif is_listed:
                yield self._row(number, cells, self._fields(number, cells))
            else:
                yield self._record(number, cells, "line", texts)

    def _headings(self, columns: list[int]) -> int | None:
        """Which waiting row has the headings of some columns of grids: the last that names one."""
        found = None
        for at, (_, cells) in enumerate(self.waiting):
            heads = [cells[column] for column in columns if column in cells]
            is_first = found is None and not (self.names or self.listing)
            is_named = any(role_of(head) in ("puzzle", "key") for head in heads)
            if is_named and (is_first or not all(re.search(r"\d", head) for head in heads)):
                found = at
            elif is_first and heads and len(cells) > 1:
                found = at if any(role_of(t) or states_rules(t) for t in cells.values()) else None
        return found

    def _fields(self, number: int, cells: Cells) -> list[tuple[int, Field]]:
        names, found = self.names, []
        for column, text in cells.items():
            its = fields_in(names.get(column, ""), text, self.place((number, column)))
            found += [(column, field) for field in its]
        grids = [len(field.text) for _, field in found if field.grid]
        if len(grids) > 1 and max(grids) > 60 > min(grids):  # A short one is a serial number.
            for at, (column, field) in enumerate(found):
                if 0 < len(field.text) < 60 and not role_of(field.name) and column not in self.full:
                    found[at] = column, field._replace(grid=None)
        return found

    def _row(self, number: int, cells: Cells, fields: list[tuple[int, Field]]) -> Record:
        """A row of the list. What stands in a column of grids is meant as one."""
        grids = {column: field.grid for column, field in fields if field.grid}
        lacks_puzzle = bool(grids) and all(grid.is_full for grid in grids.values())
        named = [at for at, name in self.names.items() if role_of(name) == "puzzle"]
        if lacks_puzzle and any(self.full.values()) and not any(map(self.full.get, grids)):
            grids = {}  # The key has slipped into the column of puzzles.
        for column in {*self.full, *(() if self.full else named)} - grids.keys():
            text, place = cells.get(column, "").strip(), self.place((number, column))
            is_full = self.full.get(column, False)
            is_damaged = _DAMAGED.fullmatch(text) or (grids and is_full and text.isdigit())
            if lacks_puzzle and self.full.get(column) is False and not (grids and is_damaged):
                grid = Grid(flaw=causes.KEY_WITHOUT_PUZZLE(subject=place.subject))
            elif is_damaged:
                grid = grid_in(text, place.subject)._replace(seems_full=is_full)
            else:
                continue
            fields = [each for each in fields if each[0] != column]
            fields.append((column, Field(self.names.get(column, ""), text, grid, place)))
        fields += [(at, Field(name)) for at, name in self.names.items() if at not in cells]
        fields.sort(key=lambda each: each[0])
        return self._record(number, cells, "row", [field for _, field in fields])

    def _record(self, number: int, cells: Cells, kind: Kind, fields: list[Field]) -> Record:
        gap, self.last = number > self.last + 1, number
        column = min(self.full) if kind == "row" and self.full else min(cells)
        return Record(self.place((number, column)), kind, fields, (), gap)

    def _spread(self, cells: Cells) -> Cells:
        """A row that ends in a column for each cell of a grid or two, with each as one word."""
        last = max(cells)
        if not self.starts:
            marks = 0
            while is_mark(text := cells.get(last - marks, "!")) and len(text) == 1:
                marks += 1
            if marks % 81 <= 1:  # One more may be the row's number.
                self.starts = list(range(last + 1 - marks // 81 * 81, last, 81))
        words = {}
        for start in self.starts:
            end = last + 1 if start == self.starts[-1] else start + 81
            found = [cells[at].strip() for at in range(start, end) if at in cells]
            if sum(len(mark) == 1 for mark in found) >= 16:
                words[start] = "".join(found)
        return {at: cells[at] for at in cells if at < min(words)} | words if words else cells

"""The tables that the Proof sheet's formulas use, and the sheet that shows them.

They are constant, but for what depends on a variant's houses: formulas read those from the Names
sheet.
"""

from collections.abc import Sequence
from itertools import combinations

from workbench.excel import styles
from workbench.excel.audit_format import (
    HEADLINES,
    LOOKUP_SHEET,
    NAMES_SHEET,
    extra_place,
    options_text,
    regions_place,
)
from workbench.excel.proof_sheet.cells import Formula
from workbench.excel.ranges import Range, address, on_sheet
from workbench.excel.writer import Book, Value
from workbench.grid import Cell, Constraint, Names, Shape, names_of
from workbench.grid.caches import shape_cache
from workbench.wording import proof_sheet as texts

DEAD = "."  # In the text of live candidates, which has a character for each candidate.
LINE_DIGITS = 4  # Of each number in `Members`. A space follows it.
_NO_HOUSE = "none"
_TOP, _LEFT = 4, 3  # Where the first table starts.

Table = Sequence[Sequence[Value | Formula]]


class Lookup:
    """A shape's tables. As on the sheet, a name's line counts from 1."""

    def __init__(self, shape: Shape) -> None:
        self.names = names = names_of(shape)
        self.shape = shape
        self.constraints = {name: line for line, name in enumerate(names.constraints, 1)}
        self.candidates = {name: line for line, name in enumerate(names.candidates, 1)}
        self.members = [row.members for row in shape.constraints]
        self.held_by = [[names.constraints[at] for at in own] for own in shape.constraints_of]
        self._extra = extra_place(shape.size, len(shape.extra))
        self.extras = range(1, len(shape.extra) + 1)
        self.holders = range(1, 5 + len(shape.extra))  # The columns of `HeldBy`.

    def alone(self, digit: int) -> str:
        """The text of a cell in which only `digit` is live."""
        return DEAD * (digit - 1) + self.shape.symbols[digit - 1] + DEAD * (self.shape.size - digit)

    def whole_houses(self) -> list[str]:
        """The conditions that each of a variant's houses has as many cells as there are digits."""
        shape = self.shape
        regions = [f"COUNTIF(Boxes,{box})={shape.size}" for box in shape.digits if shape.jigsaw]
        return regions + [f"SUM(InExtra{extra})={shape.size}" for extra in self.extras]

    def write(self, book: Book, shown: Names) -> None:
        """Add the sheet: a key, which is all that prints, and the tables side by side."""
        sheet = book.sheet(LOOKUP_SHEET)
        tables = self._tables(shown)
        sheet.put(0, 0, texts.LOOKUP_TITLE, styles.TITLE)
        sheet.raw.set_row(0, 30)
        sheet.put(1, 0, texts.LOOKUP)
        sheet.put(_TOP - 1, 0, texts.TABLE, styles.TABLE_HEAD)
        sheet.put(_TOP - 1, 1, texts.CONTENT, styles.TABLE_HEAD)
        sheet.raw.set_column(0, 0, 14)
        sheet.raw.set_column(1, 1, 72)
        sheet.raw.print_area(0, 0, _TOP - 1 + len(tables), 1)
        left = _LEFT
        for index, (name, rows) in enumerate(tables.items()):
            sheet.put(_TOP + index, 0, name)
            sheet.put(_TOP + index, 1, texts.TABLES[name.rstrip("0123456789")])
            place = Range(_TOP, left, len(rows), len(rows[0]))
            for column, values in enumerate(zip(*rows, strict=True), left):
                sheet.put(_TOP - 1, column, name if column == left else None, styles.TABLE_HEAD)
                last = values[-1].value if isinstance(values[-1], Formula) else values[-1]
                sheet.raw.set_column(column, column, max(len(str(last)) + 2, 12))
                for row, value in enumerate(values, _TOP):
                    if isinstance(value, Formula):
                        sheet.formula(row, column, *value)
                    else:
                        sheet.put(row, column, value)
            book.define(name, sheet, place.cells(fixed=True))
            left += place.columns + 1
            sheet.raw.set_column(left - 1, left - 1, 2)
        whole = Range(0, 0, _TOP + len(self.candidates), left).cells()
        sheet.raw.ignore_errors(dict.fromkeys(("number_stored_as_text", "formula_differs"), whole))

    def _tables(self, shown: Names) -> dict[str, Table]:
        """The rows of each table, by its defined name."""
        shape = self.shape
        tables: dict[str, Table] = {
            "Boxes": [[self._box(cell)] for cell in shape.cells],
            "Constraints": [[name] for name in self.constraints],
            "Members": [[self._members(at)] for at in range(len(self.members))],
            "Candidates": [[name] for name in self.candidates],
            "HeldBy": [self._held_by(at) for at in range(len(self.candidates))],
            "CellNames": [[name] for name in shown.cells],
            "Options": self._options(),
            "Headlines": list(HEADLINES.items()),
        }
        if shape.jigsaw:
            tables["BoxPlaces"] = [[self._box_place(cell)] for cell in shape.cells]
        for extra, house in enumerate(shape.extra, 1):
            listed = on_sheet(NAMES_SHEET, self._extra.line(extra - 1).cells(fixed=True))
            tables[f"InExtra{extra}"] = [
                [Formula(f'=MIN(1,COUNTIF({listed},"{name}"))', int(cell in house))]
                for cell, name in enumerate(self.names.cells)
            ]
        return tables

    def _options(self) -> Table:
        symbols = self.shape.symbols
        return [
            ["".join(each if each in left else DEAD for each in symbols), options_text(left)]
            for count in range(3)
            for left in combinations(symbols, count)
        ]

    def _box(self, cell: Cell) -> Value | Formula:
        box, (row, column) = self.shape.regions[cell] + 1, divmod(cell, self.shape.size)
        shown = on_sheet(NAMES_SHEET, address(*regions_place(self.shape.size).at(row, column)))
        return Formula(f"={shown}", box) if self.shape.jigsaw else box

    def _box_place(self, cell: Cell) -> Formula:
        regions, box = self.shape.regions, f"INDEX(Boxes,{cell + 1})"
        place = 100 * (regions[cell] + 1) + regions[: cell + 1].count(regions[cell])
        so_far = Range(_TOP, _LEFT, cell + 1).cells()
        return Formula(f"=100*{box}+COUNTIF({so_far},{box})", place)

    def _held_by(self, candidate: int) -> list[Value | Formula]:
        shape, held = self.shape, self.held_by[candidate]
        line, digit = shape.cell_of(candidate) + 1, shape.digit_of(candidate)
        row: list[Value | Formula] = [*held[:4]]
        if shape.jigsaw:
            row[3] = Formula(f'="b"&INDEX(Boxes,{line})&"#{digit}"', held[3])
        for extra in self.extras:
            name = f"x{extra}#{digit}"
            text = f'=IF(INDEX(InExtra{extra},{line})=1,"{name}","{_NO_HOUSE}")'
            row.append(Formula(text, name if name in held else _NO_HOUSE))
        return row

    def _members(self, constraint: Constraint) -> Value | Formula:
        shape = self.shape
        lines = " ".join(f"{at + 1:0{LINE_DIGITS}}" for at in self.members[constraint])
        _, kind, house, digit, *_ = shape.constraints[constraint]
        if kind == "extra":
            listed = self._extra.line(house - shape.boxes.stop)
            spots = [on_sheet(NAMES_SHEET, address(*listed.at(0, at))) for at in shape.rows]
            cells = [f"MATCH({spot},Constraints,0)" for spot in spots]
        elif kind == "box" and shape.jigsaw:
            first = 100 * self.names.number(house)
            cells = [f"MATCH({first + at},BoxPlaces,0)" for at in shape.digits]
        else:
            return lines
        padded = (f'RIGHT("000"&(({at}-1)*{shape.size}+{digit}),{LINE_DIGITS})' for at in cells)
        return Formula("=" + '&" "&'.join(padded), lines)


@shape_cache
def lookup_of(shape: Shape) -> Lookup:
    """The shared tables of a shape."""
    return Lookup(shape)

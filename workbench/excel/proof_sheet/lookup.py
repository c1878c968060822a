"""The constant tables that the Proof sheet's formulas use, and the sheet that shows them."""

from collections.abc import Sequence
from functools import cache

from workbench.excel import styles
from workbench.excel.audit_format import HEADLINES, LOOKUP_SHEET
from workbench.excel.ranges import address
from workbench.excel.writer import Book, Value
from workbench.grid import Shape, bits, names_of
from workbench.wording import proof_sheet as texts

DEAD = "."  # In the text of live candidates, which has a character for each candidate.


class Lookup:
    """A shape's tables. As on the sheet, a name's line counts from 1."""

    def __init__(self, shape: Shape) -> None:
        names = names_of(shape)
        self.shape = shape
        self.constraints = {name: line for line, name in enumerate(names.constraints, 1)}
        self.candidates = {name: line for line, name in enumerate(names.candidates, 1)}
        self.members = [bits(mask) for mask in shape.masks]
        self.held_by = [[names.constraints[at] for at in four] for four in shape.constraints_of]
        self.digits = "".join(map(str, shape.digits))

    def alone(self, digit: int) -> str:
        """The text of a cell in which only `digit` is live."""
        return DEAD * (digit - 1) + str(digit) + DEAD * (self.shape.size - digit)

    def tables(self) -> dict[str, Sequence[Sequence[Value]]]:
        """The rows of each table, by its defined name."""
        shape = self.shape
        candidates = range(len(self.candidates))
        return {
            "Constraints": [[name] for name in self.constraints],
            "Members": [[" ".join(f"{at + 1:03}" for at in members)] for members in self.members],
            **{
                name: [[self.held_by[at][which] for at in members] for members in self.members]
                for which, name in enumerate(("InCell", "InRow", "InColumn", "InBox"))
            },
            "Candidates": [[name] for name in self.candidates],
            "HeldBy": self.held_by,
            "CellStart": [[shape.cell_of(at) * shape.size + 1] for at in candidates],
            "Alone": [[self.alone(shape.digit_of(at))] for at in candidates],
            "Boxes": [[box + 1] for box in shape.regions],
            "Headlines": list(HEADLINES.items()),
        }

    def write(self, book: Book) -> None:
        """Add the sheet: a key, which is all that prints, and the tables side by side."""
        sheet, tables = book.sheet(LOOKUP_SHEET), self.tables()
        sheet.put(0, 0, "Lookup", styles.TITLE)
        sheet.raw.set_row(0, 30)
        sheet.put(1, 0, texts.LOOKUP)
        sheet.put(3, 0, "Table", styles.TABLE_HEAD)
        sheet.put(3, 1, "What it lists", styles.TABLE_HEAD)
        sheet.raw.set_column(0, 0, 14)
        sheet.raw.set_column(1, 1, 72)
        sheet.raw.print_area(0, 0, 3 + len(tables), 1)
        left = 3
        for index, (name, rows) in enumerate(tables.items()):
            sheet.put(4 + index, 0, name)
            sheet.put(4 + index, 1, texts.TABLES[name])
            right = left + len(rows[0]) - 1
            for column, values in enumerate(zip(*rows, strict=True), left):
                sheet.put(3, column, name if column == left else None, styles.TABLE_HEAD)
                widest = max(len(str(value)) for value in values)
                sheet.raw.set_column(column, column, max(widest, len(name) // len(rows[0])) + 2)
                for row, value in enumerate(values, 4):
                    sheet.put(row, column, value)
            cells = f"{address(4, left, True)}:{address(3 + len(rows), right, True)}"
            book.define(name, sheet, cells)
            sheet.raw.set_column(right + 1, right + 1, 2)
            left = right + 2
        sheet.raw.ignore_errors({"number_stored_as_text": f"A1:{address(999, left)}"})


@cache
def lookup_of(shape: Shape) -> Lookup:
    """The shared tables of a shape."""
    return Lookup(shape)

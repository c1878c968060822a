"""The constant tables that the formulas use, each under a defined name."""

from collections.abc import Iterator, Sequence

from workbench.excel import practice_format as spec
from workbench.excel import styles
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Value
from workbench.grid import names_of
from workbench.teaching.practice.work import Work, choices_of, groups_of, spellings_of
from workbench.teaching.workbook.formulas import GROUP_TABLES, HOUSE_TABLES, HOUSES, code

_Table = Sequence[Sequence[Value]]


def write_lookup(sheet: Sheet, work: Work) -> None:
    """Write the tables side by side, each headed by its name."""
    left = 0
    for name, table in _tables(work):
        block = Range(1, left, len(table), len(table[0]))
        sheet.put(0, left, name, styles.SECTION)
        for down, row in enumerate(table):
            for across, value in enumerate(row):
                sheet.put(*block.at(down, across), value)
        sheet.book.define(name, sheet, block.cells(fixed=True))
        left += block.columns + 1


def _tables(work: Work) -> Iterator[tuple[str, _Table]]:
    shape, style = work.shape, work.style

    def grid(values: Sequence[Value]) -> _Table:
        return [[values[cell] for cell in shape.houses[row]] for row in shape.rows]

    yield spec.WORKBOOK_FORMAT, [[spec.FORMAT]]
    yield spec.NAME_STYLE, [[style]]
    yield spec.OFFERED, [[" ".join(work.offered)]]
    yield spec.TECHNIQUE, [[work.technique]]
    yield spec.GOAL, [["cell" if work.short else "grid"]]
    yield spec.SEAT, [["{} of {}".format(*work.seat) if work.seat else ""]]
    yield spec.PENCIL_MARKS, grid(work.pencil_marks or [""] * shape.area)
    if work.set_givens:
        yield spec.SET_GIVENS, grid([mark.strip(".") for mark in work.set_givens])
    yield "NameOf", grid(names_of(shape, style).cells)
    yield "CodeOf", grid([code(shape, cell) for cell in shape.cells])
    for kind, name in enumerate(HOUSE_TABLES):
        yield name, grid([houses[kind] + 1 for houses in shape.houses_of])
    groups = [
        [number for number, group in enumerate(groups_of(shape), 1) if cell in group.cells]
        for cell in shape.cells
    ]
    for kind, name in enumerate(GROUP_TABLES):
        yield name, grid([numbers[kind] for numbers in groups])
    yield "Members", [[code(shape, cell) for cell in cells] for cells in shape.houses]
    for word, choices in choices_of(shape).items():
        yield f"{word.title()}Choices", [[choice] for choice in choices]
    spellings = spellings_of(shape)
    for word, meanings in spellings.items():
        numbers = [(typed, meant + (word != "digit")) for typed, meant in meanings.items()]
        if word == "cell":
            numbers = [(typed, code(shape, cell)) for typed, cell in meanings.items()]
            numbers += [(typed, HOUSES + at + 1) for typed, at in spellings["house"].items()]
        yield f"{word.title()}Words", [each[:1] for each in numbers]
        yield f"{word.title()}Numbers", [each[1:] for each in numbers]

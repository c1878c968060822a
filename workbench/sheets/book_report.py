"""The report on a book of puzzles: a table with the faults first, and each fault drawn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from workbench.grid import Cell, NameStyle, Puzzle
from workbench.setting.findings import Finding
from workbench.setting.remarks import BEST_REPAIRS, faults_first, note, report_rows, summary
from workbench.sheets import styles
from workbench.sheets.canvas import Book, Paper, Sheet, Style, Value
from workbench.sheets.table import BAD, DOUBTFUL, FIXED_WIDTH, GOOD, Column, add_table, text_height

MOST_DRAWN = 200
TITLE = "Book check"

_VERDICT_TONES: dict[Value, Style] = {
    "unique": GOOD,
    "multiple": DOUBTFUL,
    "none": BAD,
    "invalid": BAD,
    "unreadable": BAD,
}
_COLUMNS = {
    "number": Column("No.", 7),
    "source": Column("Source"),
    "label": Column("Label"),
    "fault": Column("Fault", style={"bold": True}),
    "verdict": Column("Verdict", tones=_VERDICT_TONES),
    "solutions": Column("Solutions", style={"align": "center"}),
    "level": Column("Level"),
    "score": Column("Score", style={"align": "center"}),
    "hardest": Column("Hardest step"),
    "note": Column("Note"),
    "repairs": Column("Repairs", 36, {"font_size": 9}),
    "puzzle": Column("Puzzle", 26, FIXED_WIDTH),
    "solution": Column("Solution", 26, FIXED_WIDTH),
}
_OPTIONAL = ("label", "repairs", "level", "score", "hardest")  # Left out when empty.
_NAMING = {
    "acba": "Cell 6_96 is box 6, column 9, row 6.",
    "rc": "Cell r6c9 is row 6, column 9.",
}
_REPAIRING = "Repair r8c9=3 writes a 3 in row 8, column 9; r8c9=. empties that cell."

_ACROSS = 31  # Columns of the Faults sheet: three grids, and the gaps between them.
_PITCH = 11
_LINE = 115  # Characters that fit across them.
_PAGE = 900  # Points of height that fit on either paper, at the scale that fits the width.
_MARKED: Style = {**DOUBTFUL, "italic": True, "underline": 1}


class _Picture(NamedTuple):
    caption: str
    grid: str
    givens: str
    marked: Collection[Cell] = ()


def book_report(
    findings: Sequence[Finding], style: NameStyle = "acba", paper: Paper = "a4"
) -> bytes:
    """The report workbook's content."""
    named = list(report_rows(findings, style))
    shown = [name for name in _COLUMNS if name not in _OPTIONAL or any(row[name] for row in named)]
    rows = [[row[name] for name in shown] for row in named]
    sentence = summary(Counter(finding.faults for finding in findings))
    faulty = [(number, finding) for number, finding in faults_first(findings) if finding.faults]
    key = f"{_NAMING[style]} {_REPAIRING if 'repairs' in shown else ''}".strip()
    book = Book(TITLE, paper)
    columns = [_COLUMNS[name] for name in shown]
    add_table(book, "Report", TITLE, columns, rows, f"{sentence} {key}" if faulty else sentence)
    if drawable := [pair for pair in faulty if isinstance(pair[1].puzzle, Puzzle)]:
        _draw_faults(book.sheet("Faults", landscape=False), drawable, style, key)
    return book.close()


def _draw_faults(
    sheet: Sheet, faulty: list[tuple[int, Finding]], style: NameStyle, key: str
) -> None:
    sheet.raw.set_column_pixels(0, _ACROSS - 1, 25)
    sheet.raw.set_row(0, 32)
    cut = f": the first {MOST_DRAWN} of {len(faulty):,}" if len(faulty) > MOST_DRAWN else ""
    sheet.put(0, 0, f"Faults{cut}", styles.TITLE)
    sheet.put(1, 0, f"Givens are bold; the cells in question are shaded. {key}", styles.NOTE)
    top, used, breaks = 3, 62.0, []
    for number, finding in faulty[:MOST_DRAWN]:
        heights = _draw_fault(sheet, top, number, finding, style)
        for row, height in enumerate(heights, top):
            sheet.raw.set_row(row, height)
        if used + sum(heights) > _PAGE:
            breaks.append(top)
            used = 0
        top, used = top + len(heights), used + sum(heights)
    sheet.raw.set_h_pagebreaks(breaks)


def _draw_fault(
    sheet: Sheet, top: int, number: int, finding: Finding, style: NameStyle
) -> list[float]:
    """Draw a heading, the note and the grids, and give the height of each row that they take."""
    puzzle = finding.puzzle
    assert isinstance(puzzle, Puzzle)
    title = ", ".join(filter(None, [f"No. {number}", puzzle.label, puzzle.source]))
    lines = [note(finding, puzzle, style)]
    if finding.repairs:
        lines.append("best repairs: " + ", ".join(map(str, finding.repairs[:BEST_REPAIRS])))
    sheet.merge(top, 0, 1, _ACROSS, styles.TABLE_HEAD)
    sheet.put(top, 0, f"{title}: {', '.join(finding.faults)}", styles.TABLE_HEAD)
    sheet.merge(top + 1, 0, 1, _ACROSS, styles.PROSE)
    sheet.put(top + 1, 0, "\n".join(lines), styles.PROSE)
    for at, picture in enumerate(_pictures(finding, puzzle)):
        _draw_grid(sheet, top + 2, at * _PITCH, puzzle, picture)
    return [20, text_height("\n".join(lines), _LINE, styles.PROSE), 15, *[18] * puzzle.size, 12]


def _pictures(finding: Finding, puzzle: Puzzle) -> Iterator[_Picture]:
    """At most three grids that show what is wrong."""
    givens = puzzle.givens
    clashing = {cell for clash in puzzle.clashes() for cell in clash.cells}
    yield _Picture("Puzzle", givens, givens, clashing or finding.doubt)
    if wrong := finding.wrong_cells:
        yield _Picture("Answer key", puzzle.key, givens, wrong)
        for solution in filter(None, [finding.solution, *finding.examples[:1]]):
            yield _Picture(
                "Solution" if finding.solution else "One solution", solution, givens, wrong
            )
    elif finding.examples:
        one, other = finding.examples
        differing = [cell for cell, mark in enumerate(one) if mark != other[cell]]
        yield _Picture("One solution", one, givens, differing)
        yield _Picture("Another solution", other, givens, differing)
    elif earlier := finding.duplicate_of:
        yield _Picture("The earlier puzzle", earlier.givens, earlier.givens)


def _draw_grid(sheet: Sheet, top: int, left: int, puzzle: Puzzle, picture: _Picture) -> None:
    sheet.put(top, left, picture.caption, styles.NOTE)
    for cell, mark in enumerate(picture.grid):
        row, column = divmod(cell, puzzle.size)
        sheet.put(
            top + 1 + row,
            left + column,
            None if mark == "." else int(mark),
            styles.CENTRED,
            styles.box_edges(puzzle.shape, row, column),
            _MARKED if cell in picture.marked else {},
            {"bold": mark == picture.givens[cell]},
        )

"""The report on a book of puzzles: a table with the faults first, and each fault drawn."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from workbench import palette
from workbench.books.findings import Finding
from workbench.excel import styles
from workbench.excel.table import BAD, DOUBTFUL, FIXED_WIDTH, GOOD, Column, add_table
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Book, Sheet, Style, Value
from workbench.files import Paper
from workbench.grid import NameStyle, Puzzle, names_of
from workbench.rating.level import Level
from workbench.reading.own_names import BOOK_CHECK, FAULTS_SHEET, REPORT_SHEET
from workbench.report.finding_grids import FindingGrid, finding_grids
from workbench.report.findings import faults_first, report_rows
from workbench.techniques import CATALOGUE
from workbench.text import listing
from workbench.wording.findings import best_repairs, remarks, summary, title

MOST_DRAWN = 200
TITLE = BOOK_CHECK

_VERDICT_TONES: dict[Value, Style] = {
    "unique": GOOD,
    "multiple": DOUBTFUL,
    "none": BAD,
    "invalid": BAD,
    "unreadable": BAD,
}
_SMALL: Style = {"font_size": 9}
_COLUMNS = {
    "number": Column("#", 6),
    "source": Column("Source"),
    "label": Column("Label"),
    "fault": Column("Fault", style={"bold": True, "font_color": palette.PRESET}),
    "verdict": Column("Verdict", tones=_VERDICT_TONES),
    "solutions": Column("Solutions", style={"align": "center"}),
    "note": Column("Note", 56),
    "repairs": Column("Repairs", style=_SMALL),
    "level": Column("Level"),
    "score": Column("Score", style={"align": "center", "num_format": "0.0"}),
    "hardest": Column("Hardest technique"),
    "doubt": Column("Cells in doubt", 90, _SMALL, printed=False),
    "wrong": Column("Cells where the key does not fit", 90, _SMALL, printed=False),
    "puzzle": Column("Puzzle", 76, FIXED_WIDTH, printed=False),
    "solution": Column("Solution", 76, FIXED_WIDTH, printed=False),
}
_ALWAYS = ("number", "source", "fault", "verdict", "solutions")  # Others are left out if empty.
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


def book_report(
    findings: Sequence[Finding], style: NameStyle = "acba", paper: Paper = "a4"
) -> bytes:
    """The report workbook's content."""
    ordered = faults_first(findings)
    named = [
        fields | _more_fields(finding, style)
        for fields, (_, finding) in zip(report_rows(findings, style, True), ordered, strict=True)
    ]
    shown = [name for name in _COLUMNS if name in _ALWAYS or any(row[name] for row in named)]
    faulty = [finding for _, finding in ordered if finding.faults]
    key = f"{_NAMING[style]} {_REPAIRING if 'repairs' in shown else ''}".strip()
    sentence = summary(len(findings), Counter(finding.faults[0] for finding in faulty))
    book = Book(TITLE, paper)
    add_table(
        book,
        REPORT_SHEET,
        TITLE,
        [_COLUMNS[name] for name in shown],
        [[row[name] for name in shown] for row in named],
        "\n".join(filter(None, [sentence, _levels(findings), key if faulty else ""])),
    )
    if drawable := [finding for finding in faulty if isinstance(finding.puzzle, Puzzle)]:
        _draw_faults(book.sheet(FAULTS_SHEET, landscape=False), drawable, style, key)
    return book.close()


def _more_fields(finding: Finding, style: NameStyle) -> dict[str, str]:
    """The lists of cells, which may be too long for the note, and a technique's name for its id."""
    puzzle, rating = finding.puzzle, finding.rating
    names = names_of(puzzle.shape, style).cells if isinstance(puzzle, Puzzle) else ()
    return {
        "doubt": " ".join(names[cell] for cell in finding.doubt),
        "wrong": " ".join(names[cell] for cell in finding.wrong_cells),
        "hardest": CATALOGUE[rating.hardest].name if rating else "",
    }


def _levels(findings: Sequence[Finding]) -> str:
    numbers = Counter(finding.rating.level for finding in findings if finding.rating)
    parts = [f"{numbers[level]:,} {level}" for level in get_args(Level) if level in numbers]
    return f"Levels: {listing(parts)}." if parts else ""


def _draw_faults(sheet: Sheet, faulty: list[Finding], style: NameStyle, key: str) -> None:
    sheet.raw.set_column_pixels(0, _ACROSS - 1, 25)
    sheet.raw.set_row(0, 32)
    cut = f": the first {MOST_DRAWN} of {len(faulty):,}" if len(faulty) > MOST_DRAWN else ""
    sheet.put(0, 0, f"Faults{cut}", styles.TITLE)
    sheet.put(1, 0, "Givens are bold; the cells in question are shaded.", styles.NOTE)
    sheet.put(2, 0, key, styles.NOTE)
    top, used, breaks = 4, 77.0, []
    for finding in faulty[:MOST_DRAWN]:
        heights = _draw_fault(sheet, top, finding, style)
        for row, height in enumerate(heights, top):
            sheet.raw.set_row(row, height)
        if used + sum(heights) > _PAGE:
            breaks.append(top)
            used = 0
        top, used = top + len(heights), used + sum(heights)
    sheet.raw.set_h_pagebreaks(breaks)


def _draw_fault(sheet: Sheet, top: int, finding: Finding, style: NameStyle) -> list[float]:
    """Draw a heading, the remarks and the grids, and give the height of each row that they take."""
    puzzle = finding.puzzle
    assert isinstance(puzzle, Puzzle)
    said = [*remarks(finding, puzzle, style, brief=True), *best_repairs(finding)]
    text = "\n".join(f"• {remark}" for remark in said)
    sheet.merge(top, 0, 1, _ACROSS, styles.TABLE_HEAD)
    sheet.put(top, 0, f"{title(puzzle)}: {', '.join(finding.faults)}", styles.TABLE_HEAD)
    sheet.merge(top + 1, 0, 1, _ACROSS, styles.PROSE)
    sheet.put(top + 1, 0, text, styles.PROSE)
    for at, exhibit in enumerate(finding_grids(finding, puzzle)):
        _draw_grid(sheet, top + 2, at * _PITCH, puzzle, exhibit)
    return [20, row_height(text, _LINE, styles.PROSE), 15, *[18] * puzzle.size, 12]


def _draw_grid(sheet: Sheet, top: int, left: int, puzzle: Puzzle, exhibit: FindingGrid) -> None:
    sheet.put(top, left, exhibit.caption, styles.NOTE)
    for cell, mark in enumerate(exhibit.grid):
        row, column = divmod(cell, puzzle.size)
        sheet.put(
            top + 1 + row,
            left + column,
            None if mark == "." else int(mark),
            styles.CENTRED,
            styles.box_edges(puzzle.shape, row, column),
            _MARKED if cell in exhibit.marked else {},
            {"bold": mark == exhibit.givens[cell]},
        )

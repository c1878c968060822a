"""What the report on a book of puzzles shows: a table with the faults first, and their grids."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from workbench.books.findings import Finding, has_key
from workbench.grid import NameStyle, Puzzle, names_of
from workbench.reading.account import Account
from workbench.report.finding_grids import FindingGrid, finding_grids
from workbench.techniques import CATALOGUE
from workbench.wording import findings as texts
from workbench.wording.finding_rows import faults_first, report_row

MOST_DRAWN = 200

_ALWAYS = ("number", "source", "fault", "verdict", "solutions")  # Others are left out if empty.


class FaultyPuzzle(NamedTuple):
    puzzle: Puzzle
    heading: str
    text: str
    grids: list[FindingGrid]


class BookReport(NamedTuple):
    summary: str
    columns: set[str]  # The names of those worth showing.
    rows: list[dict[str, str | int | float]]
    key: str  # How to read the names of cells and repairs.
    faults_title: str
    faults: list[FaultyPuzzle]


def report_on(
    findings: Sequence[Finding], style: NameStyle, account: Account | None = None
) -> BookReport:
    ordered = faults_first(findings)
    rows = [_row(number, finding, style) for number, finding in ordered]
    columns = {*_ALWAYS, *(name for row in rows for name, value in row.items() if value)}
    faulty = [finding for _, finding in ordered if finding.faults]
    drawable = [(each, each.puzzle) for each in faulty if isinstance(each.puzzle, Puzzle)]
    key = texts.names_key(style, "repairs" in columns)
    keys = sum(map(has_key, findings))
    lines = (
        texts.summary(len(findings), keys, Counter(finding.faults[0] for finding in faulty)),
        texts.rest_of_input(account) if account else "",
        texts.levels(findings),
        key if drawable else "",
    )
    faults = [_fault(finding, puzzle, style) for finding, puzzle in drawable[:MOST_DRAWN]]
    title = texts.faults_title(len(faults), len(drawable))
    return BookReport("\n".join(filter(None, lines)), columns, rows, key, title, faults)


def _row(number: int, finding: Finding, style: NameStyle) -> dict[str, str | int | float]:
    """With the lists of cells, which may be too long for the note, and the technique's name."""
    puzzle, rating = finding.puzzle, finding.rating
    names = names_of(puzzle.shape, style).cells if isinstance(puzzle, Puzzle) else ()
    return report_row(number, finding, style, brief=True) | {
        "doubt": " ".join(names[cell] for cell in finding.doubt),
        "wrong": " ".join(names[cell] for cell in finding.wrong_cells),
        "hardest": CATALOGUE[rating.hardest].name if rating else "",
    }


def _fault(finding: Finding, puzzle: Puzzle, style: NameStyle) -> FaultyPuzzle:
    said = [*texts.remarks(finding, puzzle, style, brief=True), *texts.best_repairs(finding)]
    heading = f"{texts.title(puzzle)}: {', '.join(finding.faults)}"
    text = "\n".join(f"• {remark}" for remark in said)
    return FaultyPuzzle(puzzle, heading, text, list(finding_grids(finding, puzzle)))

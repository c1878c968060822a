"""What the report on a book of puzzles shows: a table with the faults first, and their grids."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.books.findings import Finding, Tally, faults_first
from workbench.grid import NameStyle, Puzzle
from workbench.reading.account import Account
from workbench.report.finding_grids import finding_grids
from workbench.report.leaflet import Figure
from workbench.wording import findings as texts
from workbench.wording.columns import FINDINGS, Column, table_of

MOST_DRAWN = 200

_ALWAYS = ("number", "source", "fault", "verdict", "solutions")  # Others are left out if empty.


class FaultyPuzzle(NamedTuple):
    puzzle: Puzzle
    heading: str
    text: str
    grids: list[Figure]


class BookReport(NamedTuple):
    summary: str
    columns: list[Column]  # Those worth showing.
    rows: list[dict[str, str | int | float]]
    key: str  # How to read the names of cells and repairs.
    faults_title: str
    faults: list[FaultyPuzzle]


def report_on(
    findings: Sequence[Finding], style: NameStyle, account: Account | None = None
) -> BookReport:
    tally, table = Tally(), table_of(FINDINGS, "sheet", style)
    ordered = faults_first(tally.of(findings))
    rows = [table._replace(number=number).record(finding) for number, finding in ordered]
    filled = {*_ALWAYS, *(name for row in rows for name, value in row.items() if value)}
    columns = [column for column in table.columns if column.name in filled]
    faulty = [finding for _, finding in ordered if finding.faults]
    drawable = [(each, each.puzzle) for each in faulty if isinstance(each.puzzle, Puzzle)]
    key = texts.names_key(style, "repairs" in filled)
    lines = (
        texts.summary(tally.total, tally.keys, tally.faulty),
        texts.rest_of_input(account) if account else "",
        texts.levels(findings),
        key if drawable else "",
    )
    faults = [_fault(finding, puzzle, style) for finding, puzzle in drawable[:MOST_DRAWN]]
    title = texts.faults_title(len(faults), len(drawable))
    return BookReport("\n".join(filter(None, lines)), columns, rows, key, title, faults)


def _fault(finding: Finding, puzzle: Puzzle, style: NameStyle) -> FaultyPuzzle:
    said = [*texts.remarks(finding, puzzle, style, brief=True), *texts.best_repairs(finding)]
    heading = f"{texts.title(puzzle)}: {', '.join(finding.faults)}"
    text = "\n".join(f"• {remark}" for remark in said)
    return FaultyPuzzle(puzzle, heading, text, list(finding_grids(finding, puzzle)))

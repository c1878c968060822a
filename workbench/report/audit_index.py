"""What the index to a book's audits shows: the report on the book, in order, with each file."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.books.findings import Finding
from workbench.grid import NameStyle, Puzzle
from workbench.report.book import BookReport, report_on
from workbench.wording import audit_index as say


class Audited(NamedTuple):
    """A puzzle of a book, with the name of its workbook or else the `failure` that left it none."""

    finding: Finding
    file: str = ""
    failure: str = ""


def index_of(book: Sequence[Audited], style: NameStyle) -> BookReport:
    report = report_on([each.finding for each in book], style)
    rows = sorted(report.rows, key=lambda row: row["number"])
    for row, (finding, file, failure) in zip(rows, book, strict=True):
        row["file"] = file
        if failure and isinstance(finding.puzzle, Puzzle):
            row["fault"] = ", ".join([*finding.faults, say.NOT_AUDITED])
            row["note"] = failure
    return report._replace(summary=f"{report.summary}\n{say.HOW_TO_VERIFY}", rows=rows)

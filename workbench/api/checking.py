"""Check many puzzles, and write the report on a book of them."""

from collections.abc import Generator, Iterable, Sequence
from typing import Any

from workbench.api.batches import Batch, Results
from workbench.api.reading import Source
from workbench.books.checking import check as check_puzzles
from workbench.books.findings import (
    NOT_UNIQUE,
    REPAIRING,
    UNDECIDED,
    UNFIT,
    UNREADABLE,
    Finding,
    Rater,
    has_key,
)
from workbench.books.requirements import NEED_RATINGS, requirements_in
from workbench.files.csv_rows import csv_file
from workbench.files.writing import Paper, Target, format_of, save, vet_paper
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.reading.account import Account
from workbench.wording.finding_rows import (
    COLUMNS,
    REPORT_COLUMNS,
    VARIANT_COLUMNS,
    names_variant,
    report_row,
    report_rows,
)

# For the command.
__all__ = ["NOT_UNIQUE", "REPAIRING", "UNDECIDED", "UNFIT", "UNREADABLE", "Finding", "has_key"]

FORMATS = ("xlsx", "csv")

_RATING = ("level", "score", "hardest")


def check(
    puzzles: Source | Iterable[Source],
    *,
    count_to: int = 2,
    doubt: bool = False,
    repairs: bool = False,
    ratings: bool = False,
    duplicates: bool = False,
    require: str | Iterable[str] = (),
    account: Account | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Results[Finding]:
    """Stream a finding for each puzzle, in order. What cannot be read gets a finding too.

    Solutions are counted up to `count_to`. `doubt`, `repairs`, `ratings` and `duplicates` fill in
    those parts of a finding. The work runs in `jobs` processes, or on a Dask `scheduler`.
    `require` names house rules, whose breach is among a finding's `faults`: "key", "symmetry",
    "level" and "logic". An `account` counts what becomes of each record as the findings are taken.

    >>> [finding.verdict for finding in check(["12..3..2.14.4..1", "11.............."])]
    ['unique', 'invalid']
    """
    batch = Batch(puzzles)
    findings = check_each(
        batch.puzzles(account),
        count_to=count_to,
        doubt=doubt,
        repairs=repairs,
        rate=_rater() if ratings else None,
        duplicates=duplicates,
        require=require,
        jobs=jobs,
        scheduler=scheduler,
    )
    columns = [*COLUMNS, *(["repairs"] if repairs else []), "fault", *(_RATING if ratings else ())]
    return Results(
        batch, findings, columns, lambda finding: report_row(0, finding), VARIANT_COLUMNS
    )


def check_each(
    puzzles: Iterable[Puzzle | Unreadable],
    *,
    require: str | Iterable[str] = (),
    rate: Rater | None = None,
    **options: Any,
) -> Generator[Finding, None, None]:
    """`check`, for puzzles that have been read."""
    required = requirements_in(require)
    rate = _rater() if required & NEED_RATINGS else rate
    return check_puzzles(puzzles, require=required, rate=rate, **options)


def check_book(
    book: Sequence[Puzzle | Unreadable], *, ratings: bool = True, **options: Any
) -> Generator[Finding, None, None]:
    """The findings for a full report. Its `ratings` take far longer than all the rest."""
    rater = _rater() if ratings else None
    return check_each(book, doubt=True, rate=rater, duplicates=True, **options)


def _rater() -> Rater:
    from workbench.report.rating import rate  # It loads the whole engine.

    return rate


def write_book_report(
    findings: Iterable[Finding],
    path: Target,
    *,
    names: NameStyle | None = None,
    paper: Paper = "a4",
    format: str | None = None,
    account: Account | None = None,
) -> None:
    """Write the findings of `check` as a report (.xlsx or .csv), with the faults first.

    `path` may be a binary file object, with the `format` "xlsx" or "csv". With the `account` that
    `check` was given, a workbook also says how much was passed over.

    >>> write_book_report(check(".....1..1.43.31.", doubt=True, repairs=True), "report.xlsx")
    """
    vet_paper(paper)
    format, book = format_of(path, FORMATS, format), list(findings)
    if format == "xlsx":
        from workbench.excel.book_report import book_report

        content = book_report(book, names or "acba", paper, account)
    else:
        rows = report_rows(book, names or "rc")
        variants = any(names_variant(finding.puzzle) for finding in book)
        columns = (*REPORT_COLUMNS, *(VARIANT_COLUMNS if variants else ()))
        content = csv_file(columns, ([row[name] for name in columns] for row in rows))
    save(path, content, (finding.puzzle for finding in book))

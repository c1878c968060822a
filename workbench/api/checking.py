"""Check many puzzles, and write the report on a book of them."""

from collections.abc import Iterable

from workbench.api.batches import Batch, Puzzles, Results
from workbench.books import checking
from workbench.books.findings import Finding, Rater, Tally, faults_first
from workbench.books.requirements import NEED_RATINGS, requirements_in
from workbench.files.csv_rows import csv_file
from workbench.files.writing import Paper, Target, format_of, save, vet_paper
from workbench.grid import NameStyle
from workbench.reading.account import Account
from workbench.wording.columns import FINDINGS, VARIANT, names_variant, table_of

__all__ = ["FORMATS", "Finding", "Tally", "check", "write_book_report"]

FORMATS = ("xlsx", "csv")


def check(
    puzzles: Puzzles,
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
    batch, required = Batch(puzzles), requirements_in(require)
    findings = checking.check(
        batch.puzzles(account),
        count_to=count_to,
        doubt=doubt,
        repairs=repairs,
        rate=_rater() if ratings or required & NEED_RATINGS else None,
        duplicates=duplicates,
        require=required,
        jobs=jobs,
        scheduler=scheduler,
    )
    table = table_of(FINDINGS, repairs=repairs, faults=True, ratings=ratings, variants=True)
    return Results(batch, findings, table.names, table.record, [each.name for each in VARIANT])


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
        variants = any(names_variant(finding.puzzle) for finding in book)
        in_full = dict.fromkeys(("repairs", "numbers", "faults", "ratings"), True)
        table = table_of(FINDINGS, "data", names or "rc", variants=variants, **in_full)
        rows = (table._replace(number=at).row(finding) for at, finding in faults_first(book))
        content = csv_file(table.names, rows)
    save(path, content, (finding.puzzle for finding in book))

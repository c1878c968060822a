"""`workbench check`: one row a puzzle, and a report on a whole book."""

import atexit
import gc
import os
import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from workbench.cli import options
from workbench.cli.common import ANSWER_IS_NO, UNUSABLE, each_puzzle, warn
from workbench.cli.options import Format, NameChoice, PaperChoice
from workbench.errors import InputError
from workbench.files import vet_output, write_file
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.setting.checking import check
from workbench.setting.findings import NOT_UNIQUE, UNREADABLE, Finding
from workbench.setting.remarks import COLUMNS, repairs_text, report_rows, row, summary
from workbench.terminal.progress import progress
from workbench.terminal.tables import Row, Tones, csv_lines, print_rows

MOST_RATED = 1000  # To rate a puzzle takes a thousand times as long as to check it.

_GARBAGE_THRESHOLD = 100_000  # Above a batch's objects, which have no cycles to look for.
_REPORT_COLUMNS = ("number", "fault", "level", "score", "hardest")
_TABLE_COLUMNS = ("source", "label", "verdict", "solutions", "note")
_TONES: Tones = {
    "verdict": {
        "unique": "good",
        "multiple": "doubtful",
        "none": "bad",
        "invalid": "bad",
        "unreadable": "bad",
    }
}

Faults = Counter[tuple[str, ...]]
CountTo = Annotated[int, Option("--count-to", min=2, metavar="N", help="Count solutions up to N.")]
Repairs = Annotated[
    bool, Option("--repairs", help="List the one-cell edits that make a faulty puzzle unique.")
]
Reports = Annotated[
    list[Path] | None,
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="Also write a report (.xlsx or .csv), with faults first, duplicates and ratings.",
    ),
]


def command(
    sources: options.Inputs = None,
    reports: Reports = None,
    count_to: CountTo = 2,
    repairs: Repairs = False,
    form: options.Formatted = Format.table,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
    names: options.Names = None,
    paper: options.Paper = PaperChoice.a4,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say of each puzzle whether it has exactly one solution.

    Exits with 1 if a puzzle is not unique, and with 2 if one cannot be read.
    """
    _tune_process()
    for report in reports or []:
        if report.suffix.lower() not in (".xlsx", ".csv"):
            raise InputError(f"{report}: a report's name must end in .xlsx or .csv")
        vet_output(report, sources or [])
    puzzles = each_puzzle(sources, number, sheet, cells)
    checked = partial(check, count_to=count_to, repairs=repairs, jobs=jobs, scheduler=scheduler)
    faults: Faults = Counter()
    style = names.value if names else "rc"
    if reports:
        book = _whole_book(list(puzzles), checked)
        try:  # Reports come first, so that they are written even if nobody reads all the rows.
            _write(reports, book, repairs, names, paper)
        finally:
            _print(_watched(book, faults), form, repairs, style)
    else:
        stream = checked(puzzles, doubt=repairs or form is Format.table)
        with closing(stream), progress(stream) as findings:
            _print(_watched(findings, faults), form, repairs, style)
    if reports or (form is Format.table and faults.total() > 1):
        print(summary(faults), file=sys.stderr)
    met = {fault for kind in faults for fault in kind}
    if UNREADABLE in met:
        raise Exit(UNUSABLE)
    if met.intersection(NOT_UNIQUE.values()):
        raise Exit(ANSWER_IS_NO)


def _tune_process() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start idle threads.
    gc.set_threshold(_GARBAGE_THRESHOLD)
    atexit.register(gc.freeze)  # There is no need to collect garbage on the way out.


def _whole_book(
    puzzles: list[Puzzle | Unreadable], checked: Callable[..., Generator[Finding, None, None]]
) -> list[Finding]:
    rated = len(puzzles) <= MOST_RATED
    if not rated:
        warn(f"a report on more than {MOST_RATED:,} puzzles has no ratings: use `rate`", "note")
    stream = checked(puzzles, doubt=True, ratings=rated, duplicates=True)
    with closing(stream), progress(stream, len(puzzles)) as findings:
        return list(findings)


def _watched(findings: Iterable[Finding], faults: Faults) -> Iterator[Finding]:
    for finding in findings:
        faults[finding.faults] += 1
        if finding.verdict == "unreadable":
            warn(str(finding.puzzle), "error")
        yield finding


def _print(findings: Iterable[Finding], form: Format, repairs: bool, style: NameStyle) -> None:
    if form is Format.table:
        print_rows(_TABLE_COLUMNS, (_brief(each, style) for each in findings), form, _TONES)
    elif repairs:
        rows = ((*row(each, style), repairs_text(each)) for each in findings)
        print_rows((*COLUMNS, "repairs"), rows, form)
    else:
        print_rows(COLUMNS, (row(each, style) for each in findings), form)


def _brief(finding: Finding, style: NameStyle) -> Row:
    """A row for a screen: no grids, and the repairs at the end of the note."""
    source, label, _, verdict, count, _, remark = row(finding, style)
    if finding.repairs:
        remark = f"{remark}; repairs: {repairs_text(finding)}".removeprefix("; ")
    return source, label, verdict, count, remark


def _write(
    reports: list[Path],
    book: list[Finding],
    repairs: bool,
    names: NameChoice | None,
    paper: PaperChoice,
) -> None:
    for report in reports:
        if all(finding.verdict == "unreadable" for finding in book):
            warn(f"{report}: not written, since no puzzle could be read")
        elif report.suffix.lower() == ".xlsx":
            from workbench.sheets.book_report import book_report

            write_file(report, book_report(book, names.value if names else "acba", paper.value))
        else:
            columns = (*COLUMNS, *(["repairs"] if repairs else []), *_REPORT_COLUMNS)
            rows = report_rows(book, names.value if names else "rc")
            text = "".join(csv_lines(columns, ([each[name] for name in columns] for each in rows)))
            # Without a byte-order mark, Excel misreads accents; other programs prefer none.
            write_file(report, text.encode("ascii" if text.isascii() else "utf-8-sig"))

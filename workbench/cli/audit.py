"""`workbench audit`: write the audit trail of one puzzle, or of each in a book."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from workbench.api.auditing import audit
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.cli.report_files import ReportFiles
from workbench.cli.terminal.moves import summary_lines
from workbench.cli.terminal.progress import progress
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.proof import Order
from workbench.wording import FALLBACK_WARNING
from workbench.wording.messages import counted
from workbench.wording.reviews import KEY_UNREAD

if TYPE_CHECKING:
    from workbench.report.audit_index import Audited

Outputs = Annotated[
    list[Path] | None,
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="A workbook (.xlsx), a lesson page (.html), a handout (.pdf), or the log "
        "(.json, .csv). May repeat.",
    ),
]
Into = Annotated[
    Path | None,
    Option("--into", metavar="FOLDER", help="Write a workbook for each puzzle, and index.xlsx."),
]
Ordered = Annotated[
    Order | None,
    Option(
        "--order",
        help="Go row by row (the default), or easiest move first "
        "(the default if all outputs are .html or .pdf).",
    ),
]


def command(
    outputs: Outputs = None,
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Ordered = None,
    names: options.Names = None,
    paper: options.Paper = "a4",
    *,
    reader: Reader,
    into: Into = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Write a puzzle's audit trail, and print its verdict.

    For example: workbench audit puzzle.txt -o audit.xlsx

    The trail proves the verdict: one solution, several or none. Whoever gets it can check it with
    `workbench verify`. With --into it audits a whole book, and exits with 2 if a puzzle gets no
    workbook, or with 1 if an answer has no puzzle.
    """
    if into is not None and not outputs:
        from workbench.api.book_audits import audit_each

        book = list(reader.each([source]))
        choices = techniques, order or "rows", names, paper, jobs, scheduler
        _follow(audit_each(book, into, [source], *choices), len(book), into)
        return
    if into is not None or not outputs:
        raise InputError("give -o audit.xlsx for one puzzle, or else --into FOLDER for a book")
    files = ReportFiles(outputs, [source])
    order = order or ("easiest" if set(files.formats.values()) <= {"html", "pdf"} else "rows")
    report = audit(reader.one(source), techniques=techniques, order=order)
    wrote = files.write(report, names, paper)
    print(*summary_lines(report, names or "rc"), *wrote, sep="\n")
    if report.puzzle.key_error:
        warn(f"{report.puzzle.source}: {KEY_UNREAD}")
    if "backtracking" in report.techniques:
        warn(FALLBACK_WARNING)


def _follow(audits: Iterable["Audited"], total: int, folder: Path) -> None:
    """Take a book's audits under a progress bar, and name each fault."""
    from workbench.api.indexed_folders import INDEX_FILE

    written = faulty = strays = 0
    with progress(audits, total) as audits:
        for finding, file, failure in audits:
            if finding.verdict == "no puzzle":
                strays += 1
                print(printable(f"{finding.puzzle.source}: {', '.join(finding.faults)}"))
                continue
            if failure:
                warn(f"{finding.puzzle.source}: {failure}", "error")
                continue
            show_notes(finding.puzzle)
            written += 1
            if finding.faults:
                faulty += 1
                print(printable(f"{folder / file}: {', '.join(finding.faults)}"))
    faults = f", {faulty:,} with a fault," if faulty else ""
    print(printable(f"Wrote {counted(written, 'audit')}{faults} and {folder / INDEX_FILE}"))
    if written < total:
        raise Exit(UNUSABLE if written + strays < total else ANSWER_IS_NO)

"""`workbench audit`: write the audit trail of one puzzle, or of each in a book."""

from collections import Counter
from pathlib import Path
from typing import Any

from typer import Exit

from workbench.api.auditing import FORMATS, Order, audit, write_audit
from workbench.api.values import Puzzle, Unreadable, format_of, vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, show, warn
from workbench.cli.options import option
from workbench.cli.terminal.moves import summary_lines
from workbench.cli.terminal.progress import progress_bar
from workbench.errors import InputError
from workbench.wording import commands as say
from workbench.wording.causes import jobs as causes
from workbench.wording.reviews import KEY_UNREAD
from workbench.wording.summaries import FALLBACK_WARNING


def command(
    outputs: list[Path] | None = option(
        "--output -o OUT",
        "A workbook (.xlsx), a lesson page (.html), a handout (.pdf), or the log (.json, .csv). "
        "May repeat.",
    ),
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Order | None = option(
        "--order",
        "Go row by row (the default), or easiest move first "
        "(the default if all outputs are .html or .pdf).",
    ),
    names: options.Names = None,
    paper: options.Paper = "a4",
    *,
    reader: Reader,
    into: Path | None = option(
        "--into FOLDER", "Write a workbook for each puzzle, and index.xlsx."
    ),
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
        book = list(reader.each([source]))
        choices = {"techniques": techniques, "order": order or "rows", "names": names}
        raise Exit(_book(book, into, paper=paper, jobs=jobs, scheduler=scheduler, **choices))
    if into is not None or not outputs:
        raise InputError(causes.OUTPUT_OR_FOLDER())
    is_lesson = {format_of(output, FORMATS) for output in outputs} <= {"html", "pdf"}
    for output in outputs:
        vet_output(output, [source])
    puzzle = reader.one(source)
    report = audit(
        puzzle, techniques=techniques, order=order or ("easiest" if is_lesson else "rows")
    )
    write_audit(report, outputs, names=names, paper=paper)
    print(*summary_lines(report, names or "rc"), sep="\n")
    show(*(say.WROTE(path=output) for output in outputs))
    if puzzle.key_error:
        warn(f"{puzzle.source}: {KEY_UNREAD}")
    if "backtracking" in report.techniques:
        warn(FALLBACK_WARNING)


def _book(book: list[Puzzle | Unreadable], folder: Path, **choices: Any) -> int:
    """Write a book's audits under a progress bar, name each fault, and give the exit code."""
    from workbench.api.book_audits import Audited, write_audits
    from workbench.api.indexed_folders import INDEX_FILE

    seen: Counter[str] = Counter()

    def tell(number: int, audited: Audited) -> None:
        report(number)
        finding, file, failure = audited
        if finding.verdict == "no puzzle":
            seen["strays"] += 1
            show(f"{finding.puzzle.source}: {', '.join(finding.faults)}")
        elif failure:
            seen["failed"] += 1
            warn(f"{finding.puzzle.source}: {failure}", "error")
        else:
            show_notes(finding.puzzle)
            seen.update(written=1, faulty=len(finding.faults[:1]))
            if finding.faults:
                show(f"{folder / file}: {', '.join(finding.faults)}")

    with progress_bar(len(book)) as report:
        write_audits(book, folder, **choices, _on_each=tell)
    wrote = say.WROTE_FAULTY_AUDITS if seen["faulty"] else say.WROTE_AUDITS
    show(wrote(count=seen["written"], faulty=seen["faulty"], index=folder / INDEX_FILE))
    return UNUSABLE if seen["failed"] else ANSWER_IS_NO if seen["strays"] else 0

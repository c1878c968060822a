"""`workbench check`: one row a puzzle, and a report on a whole book."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, tee
from pathlib import Path

from typer import Exit

from workbench.api.checking import FORMATS, Finding, Tally, check, write_book_report
from workbench.api.plain_checking import plain_csv, plain_list
from workbench.api.reading import Account
from workbench.api.values import vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, remark, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.lines import print_lines
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import print_rows
from workbench.errors import InputError
from workbench.wording.causes import jobs as causes
from workbench.wording.check_summary import check_summary
from workbench.wording.columns import FINDINGS, Table, names_variant, table_of
from workbench.wording.commands import WROTE

_LONGEST_PASSED = 100  # Characters of a record that are shown.
_LOOK_AHEAD = 30_000  # For a variant, which needs more columns. It is less than one batch.


def command(
    sources: options.Inputs = None,
    reports: list[Path] | None = option(
        "--output -o OUT",
        "Also write a report (.xlsx or .csv), with faults first, duplicates and ratings.",
    ),
    count_to: int = option("--count-to N", "Count solutions up to N.", 2, min=2),
    repairs: bool = flag("--repairs", "List the one-cell edits that make a faulty puzzle unique."),
    form: options.Formatted = "table",
    *,
    strict: bool = flag("--strict", "Look for duplicates too, and exit with 1 for any fault."),
    require: list[str] | None = option(
        "--require RULE,...", "House rules, whose breach is a fault: key, symmetry, level, logic."
    ),
    no_ratings: bool = flag(
        "--no-ratings", "Leave out a report's ratings, which take most of its time."
    ),
    passed_over: bool = flag(
        "--passed-over", "List the lines and records in which no puzzle was found."
    ),
    reader: Reader,
    names: options.Names = None,
    paper: options.Paper = "a4",
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say of each puzzle whether it has exactly one solution.

    Exits with 1 if a puzzle is not unique, a key is wrong or damaged, or an answer has no puzzle,
    or with --strict for any fault. Exits with 2 if a puzzle cannot be read, or is left undecided
    by the limit on work.
    """
    sources, reports, gate = sources or ["-"], reports or [], strict or bool(require)
    for report in reports:
        vet_output(report, sources, FORMATS)
    if passed_over and reader.number:
        raise InputError(causes.PASSED_OVER_OF_ONE())
    account, tally = Account(on_passed=_list_passed if passed_over else None), Tally()
    columns = partial(table_of, FINDINGS, "screen" if form == "table" else "data", names or "rc")
    table = columns(repairs=repairs)
    is_bare = form == "csv" and reader.is_plain and not (reports or gate or passed_over)
    if is_bare and len(sources) == 1 and (plain := plain_list(sources[0], table)):
        runs = plain_csv(plain, table, tally, count_to, jobs, scheduler)
        with progress(runs, plain.length, size=lambda run: run.rows) as counted:
            print_lines(run.text for run in counted)
        raise Exit(_code(tally, strict))
    puzzles = reader.each(sources, None if reader.number else account)
    variants = options.asks_for_variant(reader.rules, reader.regions)
    if form != "table" and not variants:
        puzzles, ahead = tee(puzzles)
        variants = any(map(names_variant, islice(ahead, _LOOK_AHEAD)))
        del ahead  # It would hold on to every puzzle.
    table = columns(repairs=repairs, faults=gate and form == "json", variants=variants)
    book = list(puzzles) if reports else []
    findings = check(
        book or puzzles,
        count_to=count_to,
        doubt=bool(reports) or repairs or form == "table",
        repairs=repairs,
        ratings=bool(reports) and not no_ratings,
        duplicates=bool(reports) or strict,
        require=",".join(require or ()),
        jobs=jobs,
        scheduler=scheduler,
    )
    with progress(findings, len(book) or None) as stream:
        kept = list(stream) if reports else []
        if not reports:
            _print(tally.of(stream), table, form)
    if reports:
        try:  # Reports come first, so that they are written even if nobody reads all the rows.
            if all(finding.verdict == "unreadable" for finding in kept):
                raise InputError(causes.NONE_READ())
            for report in reports:
                write_book_report(kept, report, names=names, paper=paper, account=account)
        finally:
            _print(tally.of(kept), table, form)
    if form == "table" and tally.total == 1 and sys.stdout.isatty():
        from workbench.cli.terminal.findings import print_finding

        print_finding(tally.last)
    if reports or passed_over or (form == "table" and (tally.total > 1 or tally.keys or gate)):
        remark(*check_summary(tally, account, repairs, bool(reports) or strict))
        remark(*(WROTE(path=report) for report in reports))
    raise Exit(_code(tally, strict))


def _code(tally: Tally, strict: bool) -> int:
    is_no = tally.is_unfit or (strict and tally.faulty)
    return UNUSABLE if tally.is_unsettled else ANSWER_IS_NO if is_no else 0


def _list_passed(place: str, text: str) -> None:
    shown = text if len(text) <= _LONGEST_PASSED else f"{text[:_LONGEST_PASSED]}..."
    warn(f"{place}: {shown}", "passed over")


def _print(findings: Iterable[Finding], table: Table, form: options.Format) -> None:
    def told() -> Iterator[Finding]:
        for finding in findings:
            if finding.verdict == "unreadable":
                warn(str(finding.puzzle), "error")
            yield finding

    print_rows(table.names, map(table.row, told()), form)

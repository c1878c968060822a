"""`workbench check`: one row a puzzle, and a report on a whole book."""

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import chain, groupby, islice, repeat, tee
from pathlib import Path
from typing import Annotated, Any, cast

from typer import Exit, Option

from workbench.api import checking
from workbench.api.checking import (
    NOT_UNIQUE,
    REPAIRING,
    UNDECIDED,
    UNFIT,
    UNREADABLE,
    Finding,
    has_key,
)
from workbench.api.plain_checking import PlainList, check_plain, plain_list
from workbench.api.reading import Account
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_lines, print_rows
from workbench.errors import InputError
from workbench.files.csv_rows import Lines, Row, csv_lines, row_lines
from workbench.files.safe_text import printable
from workbench.files.writing import format_of, vet_output
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.wording.finding_rows import (
    COLUMNS,
    VARIANT_COLUMNS,
    names_variant,
    repairs_text,
    row,
    variant_fields,
)
from workbench.wording.findings import best_repairs, rest_of_input, summary, title

_MOST_RECALLED = 10
_LONGEST_PASSED = 100  # Characters of a record that are shown.
_LOOK_AHEAD = 30_000  # For a variant, which needs more columns. It is less than one batch.
_TABLE_COLUMNS = ("source", "label", "verdict", "solutions", "note")
_TONES: Tones = {
    "verdict": {
        "unique": "good",
        "multiple": "doubtful",
        "undecided": "doubtful",
        "none": "bad",
        "invalid": "bad",
        "unreadable": "bad",
        "no puzzle": "bad",
    }
}

CountTo = Annotated[int, Option("--count-to", min=2, metavar="N", help="Count solutions up to N.")]
Repairs = Annotated[
    bool, Option("--repairs", help="List the one-cell edits that make a faulty puzzle unique.")
]
Strict = Annotated[
    bool, Option("--strict", help="Look for duplicates too, and exit with 1 for any fault.")
]
Require = Annotated[
    list[str] | None,
    Option(
        "--require",
        metavar="RULE,...",
        help="House rules, whose breach is a fault: key, symmetry, level, logic.",
    ),
]
NoRatings = Annotated[
    bool, Option("--no-ratings", help="Leave out a report's ratings, which take most of its time.")
]
PassedOver = Annotated[
    bool, Option("--passed-over", help="List the lines and records in which no puzzle was found.")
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
    form: options.Formatted = "table",
    *,
    strict: Strict = False,
    require: Require = None,
    no_ratings: NoRatings = False,
    passed_over: PassedOver = False,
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
    reports = reports or []
    for report in reports:
        format_of(report, checking.FORMATS)
        vet_output(report, sources or ["-"])
    if passed_over and reader.number:
        raise InputError("--passed-over tells of the whole input, so leave out --puzzle")
    account = Account(on_passed=_list_passed if passed_over else None)
    puzzles = reader.each(sources, None if reader.number else account)
    asked: dict[str, Any] = {
        "count_to": count_to,
        "repairs": repairs,
        "require": ",".join(require or ()),
        "jobs": jobs,
        "scheduler": scheduler,
    }
    style = names or "rc"
    record = _Record()
    gate = strict or bool(require)
    variants = options.asks_for_variant(reader.rules, reader.regions)
    is_bare = form == "csv" and not (reports or repairs or gate or passed_over)
    plain = _plain(sources, reader) if is_bare else None
    if form != "table" and not (variants or plain):
        puzzles, variants = _seeing_variants(puzzles)
    show = partial(_print, form=form, repairs=repairs, style=style, gate=gate, variants=variants)
    if reports:
        book = _whole_book(list(puzzles), ratings=not no_ratings, **asked)
        if all(finding.verdict == "unreadable" for finding in book):
            show(record.of(book))
            raise InputError("no report is written, since no puzzle could be read")
        try:  # Reports come first, so that they are written even if nobody reads all the rows.
            for report in reports:
                checking.write_book_report(book, report, names=names, paper=paper, account=account)
        finally:
            show(record.of(book))
    elif plain:
        _print_plain(check_plain(plain, count_to, jobs, scheduler), plain.length, record, style)
    else:
        doubt = repairs or form == "table"
        stream = checking.check_each(puzzles, doubt=doubt, duplicates=strict, **asked)
        with progress(stream) as findings:
            show(record.of(findings))
    if form == "table" and record.total == 1 and sys.stdout.isatty():
        _draw(record.last)
    if reports or passed_over or (form == "table" and (record.total > 1 or record.keys or gate)):
        for line in record.lines(account, repairs, reports, strict):
            print(printable(line), file=sys.stderr)
    if UNREADABLE in record.faulty or UNDECIDED in record.faulty:
        raise Exit(UNUSABLE)
    if UNFIT & record.faulty.keys() or (strict and record.faulty):
        raise Exit(ANSWER_IS_NO)


class _Record:
    """What is remembered of the findings as they stream past, to sum them up at the end."""

    last: Finding

    def __init__(self) -> None:
        self.total = self.keys = 0
        self.faulty: Counter[str] = Counter()
        self.recalled: list[Finding] = []

    @property
    def not_unique(self) -> bool:
        return not self.faulty.keys().isdisjoint(NOT_UNIQUE.values())

    def of(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for finding in findings:
            self.total, self.last = self.total + 1, finding
            self.keys += has_key(finding)
            if faults := finding.faults:
                self.faulty[faults[0]] += 1
                if len(self.recalled) < _MOST_RECALLED:
                    self.recalled.append(finding)
                if finding.verdict == "unreadable":
                    warn(str(finding.puzzle), "error")
            yield finding

    def lines(
        self, account: Account, repairs: bool, reports: list[Path], strict: bool
    ) -> Iterator[str]:
        """The summary, and the first faults again, since their rows may have scrolled away."""
        yield summary(self.total, self.keys, self.faulty)
        for finding in self.recalled:
            yield f"  {title(finding.puzzle)}: {', '.join(finding.faults)}"
        if others := self.faulty.total() - len(self.recalled):
            yield f"  and {others:,} more"
        if rest := rest_of_input(account):
            yield rest
        if account.passed_over and not account.on_passed:
            yield "Add --passed-over to see what was passed over."
        if self.not_unique and not repairs:
            yield "Add --repairs for the one-cell edits that make a puzzle unique."
        if not (reports or strict):
            yield "Add -o report.xlsx to look for duplicates and rate the puzzles too."
        yield from (f"Wrote {report}" for report in reports)


def _list_passed(place: str, text: str) -> None:
    shown = text if len(text) <= _LONGEST_PASSED else f"{text[:_LONGEST_PASSED]}..."
    warn(f"{place}: {shown}", "passed over")


def _whole_book(book: list[Puzzle | Unreadable], **asked: Any) -> list[Finding]:
    with progress(checking.check_book(book, **asked), len(book)) as findings:
        return list(findings)


def _print(
    findings: Iterable[Finding],
    *,
    form: options.Format,
    repairs: bool,
    style: NameStyle,
    gate: bool,
    variants: bool,
) -> None:
    if form == "table":
        print_rows(
            _TABLE_COLUMNS, (_brief(each, repairs, style) for each in findings), form, _TONES
        )
        return
    further: dict[tuple[str, ...], Callable[[Finding], Row]] = {}
    if repairs:
        further["repairs",] = lambda each: [repairs_text(each)]
    if gate and form == "json":
        further["fault",] = lambda each: [", ".join(each.faults)]
    if variants:
        further[VARIANT_COLUMNS] = lambda each: variant_fields(each.puzzle)

    def whole_row(finding: Finding, style: NameStyle) -> Row:
        return [*row(finding, style), *chain(*(fields(finding) for fields in further.values()))]

    rows = map(whole_row if further else row, findings, repeat(style))
    print_rows([*COLUMNS, *chain(*further)], rows, form)


def _seeing_variants(
    puzzles: Iterable[Puzzle | Unreadable],
) -> tuple[Iterator[Puzzle | Unreadable], bool]:
    """The same puzzles, and whether their rows need the columns of a variant."""
    puzzles, ahead = tee(puzzles)
    return puzzles, any(map(names_variant, islice(ahead, _LOOK_AHEAD)))


def _plain(sources: list[str] | None, reader: Reader) -> PlainList | None:
    """The input, if it is one plain list and no option says how to read it."""
    return plain_list(sources[0]) if sources and len(sources) == 1 and reader == Reader() else None


def _print_plain(
    results: Generator[Lines | Finding, None, None], total: int, record: _Record, style: NameStyle
) -> None:
    """Print as CSV a mixture of findings and of rows that are text already."""

    def lines(results: Iterable[Lines | Finding]) -> Iterator[str]:
        header = list(csv_lines(COLUMNS, []))
        for kind, run in groupby(results, type):
            yield from header
            header.clear()
            if kind is Lines:
                yield from (each.text for each in cast(Iterable[Lines], run))
            else:
                findings = record.of(cast(Iterable[Finding], run))
                yield from row_lines(len(COLUMNS), map(row, findings, repeat(style)))

    def size(result: Lines | Finding) -> int:
        return result.rows if isinstance(result, Lines) else 1

    with progress(results, total, size=size) as counted:
        print_lines(lines(counted))


def _brief(finding: Finding, repairs: bool, style: NameStyle) -> Row:
    """A row for a screen: no grids or long lists, and the best repairs at the end of the note."""
    source, label, _, verdict, count, _, note = row(finding, style, brief=True)
    advice = best_repairs(finding)
    if repairs and verdict in NOT_UNIQUE and not advice and REPAIRING not in finding.unfinished:
        advice = ["no one-cell edit repairs it"]
    return source, label, verdict, count, "; ".join(filter(None, [note, *advice]))


def _draw(finding: Finding) -> None:
    from workbench.cli.terminal.finding_grids import print_finding_grids
    from workbench.report.finding_grids import finding_grids

    if isinstance(finding.puzzle, Puzzle):
        print_finding_grids(finding_grids(finding, finding.puzzle))

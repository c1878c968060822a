"""The jobs of the part Check: report on a book of puzzles, and verify audits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from workbench.api.app.values import Data, Progress, counting, download, file_from, puzzle_data
from workbench.api.checking import FORMATS, check, write_book_report
from workbench.api.verifying import Proved, verifications
from workbench.books.findings import Finding
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.grid import Puzzle, Unreadable
from workbench.proof.checker import ProofError
from workbench.reading import read_all
from workbench.reading.account import Account
from workbench.report.book import report_on
from workbench.wording import app as say
from workbench.wording.causes import app as causes
from workbench.wording.findings import title
from workbench.wording.messages import placed, plainly
from workbench.wording.proofs import proved
from workbench.wording.rules import unique_as_note

MOST_PUZZLES = 10_000
MOST_LOGS = 1_000


def book(arguments: Data, progress: Progress) -> Data:
    """The report on the puzzles of some `files`: its summary, its first faults, and its files."""
    files, account = list(map(file_from, arguments["files"])), Account()
    contents, names = [content for _, content in files], [name for name, _ in files]
    found = read_all(contents, names=names, account=account)
    puzzles = list(islice(found, MOST_PUZZLES + 1))
    if len(puzzles) > MOST_PUZZLES:
        raise InputError(causes.LONG_BOOK(limit=MOST_PUZZLES))
    others = [each for each in puzzles if isinstance(each, Unreadable)]
    unread = [plainly(placed(each.source, each.cause)) for each in others if not each.answer]
    if len(unread) == len(puzzles):
        raise InputError(causes.UNREAD_BOOK(cause=unread[0]) if unread else causes.NO_BOOK())
    checked = check(puzzles, doubt=True, repairs=True, ratings=True, duplicates=True)
    findings = list(map(_without_flags, counting(checked, len(puzzles), progress)))
    report = report_on(findings, "rc", account)
    heading, *lines = report.summary.splitlines()
    faults = [
        {
            "heading": printable(fault.heading),
            "lines": list(map(printable, fault.text.splitlines())),
            "puzzle": puzzle_data(fault.puzzle),
        }
        for fault in report.faults
    ]
    faulty = sum(bool(each.faults) for each in findings if isinstance(each.puzzle, Puzzle))
    write = partial(download, write_book_report, findings, "report", names="rc", account=account)
    return {
        "heading": heading,
        "lines": lines,
        "sound": not any(finding.faults for finding in findings),
        "unread": list(map(printable, unread)),
        "strays": [printable(title(each)) for each in others if each.answer],
        "faults": faults,
        "more": say.on_more_faults(len(faults), faulty) if faulty > len(faults) else "",
        "files": {format: write(format=format, paper=arguments["paper"]) for format in FORMATS},
    }


def _without_flags(finding: Finding) -> Finding:
    """A finding whose cause and notes suit the page, and the files that it hands over."""
    puzzle = finding.puzzle
    if isinstance(puzzle, Unreadable):
        return finding._replace(puzzle=replace(puzzle, cause=plainly(puzzle.cause)))
    doubts = [unique_as_note(finding.unique_as)] if finding.unique_as else []
    notes = tuple(map(plainly, [*doubts, *puzzle.notes]))
    return finding._replace(puzzle=replace(puzzle, notes=notes), unique_as=()) if notes else finding


def verify(arguments: Data, progress: Progress) -> Data:
    """What comes of each log in some `files`. A solve that is not finished is told apart."""
    files = counting(map(file_from, arguments["files"]), len(arguments["files"]), progress)
    found = (each for name, content in files for each in _outcomes(name, content))
    outcomes = list(islice(found, MOST_LOGS + 1))
    if len(outcomes) > MOST_LOGS:
        raise InputError(causes.MANY_AUDITS(limit=MOST_LOGS))
    return {"outcomes": sorted(outcomes, key=lambda each: [*say.OUTCOMES].index(each["kind"]))}


def _outcomes(name: str, content: bytes) -> Iterator[Data]:
    def told(kind: str, source: str, *lines: str) -> Data:
        return {
            "kind": kind,
            "heading": say.OUTCOMES[kind],
            "source": printable(source),
            "lines": [printable(plainly(line)) for line in lines],
            "advice": say.WHAT_TO_VERIFY if kind == "unreadable" else "",
        }

    for source, outcome, notes in verifications(content, allow_open=True, name=name):
        if isinstance(outcome, Proved):
            proof, shape, unchecked, trail = outcome
            kind = "open" if proof.verdict == "open" else "passed"
            lines = proved(proof, shape, unchecked), *notes
            if trail:
                rest = say.STANDING[kind]
                yield told("amiss", source, rest, *lines) | {"heading": trail}
            else:
                yield told(kind, source, *lines)
        elif isinstance(outcome, ProofError):
            yield told("failed", source, str(outcome), *notes)
        else:
            yield told("unreadable", source, outcome.cause, *notes)

"""Audit one puzzle, and write its report as a workbook, a lesson, a handout or a log."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from workbench.api.reading import Source, one_puzzle
from workbench.books.repairs import repairs
from workbench.books.unnamed_rules import unique_as
from workbench.engine import explain
from workbench.errors import InputError, SolverError, WorkLimitError
from workbench.files.csv_rows import csv_file
from workbench.files.seals import sealed
from workbench.files.writing import Paper, Target, format_of, save, vet_paper
from workbench.grid import NameStyle
from workbench.proof import AuditLog, Order, checker
from workbench.proof.record import to_json
from workbench.report import COUNT_LIMIT, Report
from workbench.report.events import Event, events
from workbench.report.rating import rate
from workbench.report.report import person_record
from workbench.report.review import Review
from workbench.reviewing.answers import answers_of
from workbench.search import solutions
from workbench.wording.causes import jobs as causes
from workbench.wording.sentences import reason
from workbench.wording.words import words_of

__all__ = ["FORMATS", "Order", "audit", "audit_file", "checked", "write_audit"]

Found = TypeVar("Found")

FORMATS = ("xlsx", "html", "pdf", "json", "csv")


def audit(
    puzzle: Source, *, techniques: str | Iterable[str] = "all", order: Order = "rows"
) -> Report:
    """Solve a puzzle as a person does. The checker has accepted the report's log.

    `techniques` is "all", "classic", "singles" or ids, and `order` is "rows" or "easiest".

    >>> report = audit("123434122143432.")
    >>> report.verdict, report.sentences()
    ('unique', ['Every other digit is ruled out for r4c4, so it must be 1.'])
    """
    puzzle = one_puzzle(puzzle)
    log = checked(explain(puzzle, techniques, order))
    if log.verdict == "unique":
        rating = _unless_too_long(lambda: rate(puzzle))
        return Report(log, 1, rating, answers=answers_of(puzzle))
    return Report(
        log,
        _unless_too_long(lambda: len(solutions(puzzle, COUNT_LIMIT))) if log.solutions else 0,
        repairs=tuple(_unless_too_long(lambda: repairs(puzzle)) or ()),
        unique_as=unique_as(puzzle) if log.solutions else (),
        answers=_unless_too_long(lambda: answers_of(puzzle)) or (),
    )


def checked(log: AuditLog) -> AuditLog:
    """The log, if the checker accepts it. Otherwise raises `SolverError`."""
    try:
        checker.check(Report(log).to_dict())
    except checker.ProofError as error:
        raise SolverError(log.puzzle.source) from error
    return log


def _unless_too_long(work: Callable[[], Found]) -> Found | None:
    """The result, or None at the limit on work. It is for figures that the proof can spare."""
    try:
        return work()
    except WorkLimitError:
        return None


def write_audit(
    report: Report,
    path: Target | list[Path],
    *,
    names: NameStyle | None = None,
    paper: Paper = "a4",
    format: str | None = None,
) -> None:
    """Write a workbook (.xlsx), a lesson page (.html), a handout (.pdf) or the log (.json, .csv).

    `path` may be a binary file object, with a `format` such as "xlsx". `names` is "acba" or "rc";
    the default is "acba" in a workbook and "rc" elsewhere. Of a list of paths, none is written
    until all can be made.

    >>> write_audit(audit("12..3..2.14.4..1"), "audit.xlsx")
    """
    vet_paper(paper)
    if not isinstance(report, Report):
        raise InputError(causes.NO_REPORT(kind=type(report).__name__))
    targets: list[Target] = [*path] if isinstance(path, list) else [path]
    made = [audit_file(report, format_of(each, FORMATS, format), names, paper) for each in targets]
    for target, content in zip(targets, made, strict=True):
        save(target, content, [report.puzzle])


def audit_file(report: Report, format: str, names: NameStyle | None, paper: Paper) -> bytes:
    """The content of a file in one of `FORMATS`. A person's solve gets no seal, so it is kept."""
    content = _drawn(report, format, names, paper)
    return content if isinstance(report, Review) else sealed(content, format)


def _drawn(report: Report, format: str, names: NameStyle | None, paper: Paper) -> bytes:
    if format == "xlsx":
        from workbench.excel.audit import audit_workbook

        return audit_workbook(report, names or "acba", paper)
    if format == "html":
        from workbench.web.lesson import lesson_page

        return lesson_page(report, names or "rc").encode()
    if format == "pdf":
        from workbench.pdf import handout

        return handout(report, names or "rc", paper)
    if format == "json":  # One step to a line, so that the file reads and compares well.
        told = partial(reason, words_of(report.puzzle.shape, names or "rc"))
        beside = person_record(report, names or "rc")
        return (to_json(report.log, told, "\n  ", beside) + "\n").encode()
    return _log_csv(report, names or "rc")


def _log_csv(report: Report, names: NameStyle) -> bytes:
    """The log's table. Its first row also has the puzzle, the verdict and a variant's rules.

    A person's moves follow it, in columns of their own.
    """
    from workbench.wording.columns import variant_fields

    rows = events(report.log, words_of(report.puzzle.shape, names))
    first, *others = [row._asdict() for row in rows] or [{}]
    about = {"puzzle": report.puzzle.givens, "verdict": report.verdict}
    if any((rules := variant_fields(report.puzzle)).values()):
        about |= rules
    if report._pupil:
        about["pupil"] = report._pupil
    trail = [
        {f"trail_{key}": str(value or "") for key, value in row.items()}
        for row in person_record(report, names).get("trail", ())
    ]
    columns = [*Event._fields, *about, *(trail[0] if trail else ())]
    table = ([row.get(name) for name in columns] for row in [first | about, *others, *trail])
    return csv_file(columns, (["" if each is None else each for each in row] for row in table))

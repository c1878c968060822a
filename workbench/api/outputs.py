"""An audit, or the check of a book, as the content of a file. Its suffix chooses the form."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from workbench.books.findings import Finding
from workbench.csv_rows import csv_file
from workbench.errors import InputError
from workbench.files import Paper, StrPath
from workbench.grid import NameStyle
from workbench.report.findings import COLUMNS, report_rows
from workbench.text import listing

if TYPE_CHECKING:
    from workbench.report import Report

Content = TypeVar("Content")
Form = Callable[[Content, NameStyle | None, Paper], bytes]


def audit_form(path: StrPath) -> "Form[Report]":
    """The function that makes an audit's content for a file of this name."""
    return _chosen(path, {".xlsx": _workbook, ".html": _lesson, ".json": _json, ".csv": _csv})


def book_form(path: StrPath) -> Form[Sequence[Finding]]:
    """The same, for the report on a book."""
    return _chosen(path, {".xlsx": _book_workbook, ".csv": _book_csv})


def _chosen(path: StrPath, forms: Mapping[str, Form[Content]]) -> Form[Content]:
    if (suffix := Path(path).suffix.lower()) not in forms:
        raise InputError(f"{Path(path)}: the name must end in {listing(forms, 'or')}")
    return forms[suffix]


def _workbook(report: "Report", names: NameStyle | None, paper: Paper) -> bytes:
    from workbench.excel.audit import audit_workbook

    return audit_workbook(report, names or "acba", paper)


def _lesson(report: "Report", names: NameStyle | None, _: Paper) -> bytes:
    from workbench.web.lesson import lesson_page

    return lesson_page(report, names or "rc").encode()


def _json(report: "Report", names: NameStyle | None, _: Paper) -> bytes:
    """One step to a line, so that the file reads and compares well."""
    from workbench.proof.record import to_json

    return (to_json(report.to_dict(names or "rc"), gap="\n  ") + "\n").encode()


def _csv(report: "Report", names: NameStyle | None, _: Paper) -> bytes:
    """The log's table. Its first row also has the puzzle and the verdict."""
    table = report.to_frame(names or "rc")
    table = table.reindex(range(max(len(table), 1)))
    table.loc[0, ["puzzle", "verdict"]] = report.puzzle.givens, report.verdict
    return table.to_csv(index=False, lineterminator="\n").encode()


def _book_workbook(book: Sequence[Finding], names: NameStyle | None, paper: Paper) -> bytes:
    from workbench.excel.book_report import book_report

    return book_report(book, names or "acba", paper)


def _book_csv(book: Sequence[Finding], names: NameStyle | None, _: Paper) -> bytes:
    columns = (*COLUMNS, "repairs", "number", "fault", "level", "score", "hardest")
    rows = report_rows(book, names or "rc")
    return csv_file(columns, ([row[name] for name in columns] for row in rows))

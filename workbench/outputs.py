"""A report as the content of a file. The file's suffix chooses the form."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.grid import NameStyle
from workbench.report import Report
from workbench.text import listing

Paper = Literal["a4", "letter"]
Form = Callable[[Report, NameStyle | None, Paper], bytes]


def _workbook(report: Report, names: NameStyle | None, paper: Paper) -> bytes:
    from workbench.sheets.audit import audit_workbook

    return audit_workbook(report, names or "acba", paper)


def _lesson(report: Report, names: NameStyle | None, _: Paper) -> bytes:
    from workbench.pages.lesson import lesson_page

    return lesson_page(report, names or "rc").encode()


def _json(report: Report, names: NameStyle | None, _: Paper) -> bytes:
    """One step to a line, so that the file reads and compares well."""
    log = report.to_dict(names or "rc")
    steps = ",".join(f"\n  {json.dumps(step)}" for step in log.pop("steps"))
    return f'{json.dumps(log)[:-1]}, "steps": [{steps}\n]}}\n'.encode()


def _csv(report: Report, names: NameStyle | None, _: Paper) -> bytes:
    """The log's table. Its first row also has the puzzle and the verdict."""
    table = report.to_frame(names or "rc")
    table = table.reindex(range(max(len(table), 1)))
    table.loc[0, ["puzzle", "verdict"]] = report.puzzle.givens, report.verdict
    return table.to_csv(index=False, lineterminator="\n").encode()


_FORMS: dict[str, Form] = {".xlsx": _workbook, ".html": _lesson, ".json": _json, ".csv": _csv}


def form_of(path: StrPath) -> Form:
    """The function that makes the content for a file of this name."""
    if (suffix := Path(path).suffix.lower()) not in _FORMS:
        raise InputError(f"{Path(path)}: the name must end in {listing(_FORMS, 'or')}")
    return _FORMS[suffix]

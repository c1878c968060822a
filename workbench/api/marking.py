"""Mark practice workbooks, one row a pupil."""

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from workbench.api.batches import Batch, Results
from workbench.csv_rows import csv_file
from workbench.errors import InputError
from workbench.files import Paper, StrPath
from workbench.report.marks import COLUMNS, Marks, compared

FORMATS = ("xlsx", "csv")

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")  # Work in the wrong form is reported.


def mark(path: StrPath | bytes) -> Marks:
    """Mark a practice workbook, given as its path or its bytes, from what was typed into it.

    >>> marks = mark("samples/practice-filled.xlsx")
    >>> marks.result, marks.wrong
    ('solved', 0)
    """
    from workbench.excel.practice import mark_file

    return mark_file(path, _name(path))


def mark_all(files: StrPath | bytes | Iterable[StrPath | bytes]) -> Results[Marks]:
    """Mark a class: workbooks, or folders of them. One that cannot be read gets a result too.

    >>> [each.result for each in mark_all(["samples/practice-filled.xlsx", "absent.xlsx"])]
    ['solved', 'unreadable']
    """
    batch = Batch([files] if isinstance(files, str | bytes | os.PathLike) else files)
    sources = batch.inputs("file", str.lower) if batch.is_table else batch.given

    def marks() -> Generator[Marks, None, None]:
        yield from compared(list(mark_each(batch.items(map(workbooks_in, sources)))))

    return Results(
        batch, marks(), COLUMNS, lambda each: dict(zip(COLUMNS, each.row(), strict=True))
    )


def workbooks_in(source: Any) -> list[Any]:
    """A folder's workbooks, less office programs' hidden files. Anything else stands for itself."""
    if not _is_folder(source):
        return [source]
    paths = (path for path in sorted(Path(source).glob("*")) if path.suffix.lower() in _WORKBOOKS)
    return [str(path) for path in paths if not path.name.startswith(("~$", "."))] or [source]


def mark_each(files: Iterable[object]) -> Iterator[Marks]:
    """The marks of each file. The note of an unreadable one gives the cause."""
    for file in files:
        if not isinstance(file, str | bytes | os.PathLike):
            yield Marks("", note="no file is given")
        elif _is_folder(file):
            yield Marks(_name(file), note="there is no workbook in this folder")
        else:
            try:
                yield mark(file)
            except InputError as error:
                yield Marks(_name(file), note=str(error).removeprefix(f"{_name(file)}: "))


def marks_file(marks: Sequence[Marks], format: str, paper: Paper) -> bytes:
    """The content of a file of marks, in one of `FORMATS`."""
    if format == "xlsx":
        from workbench.excel.practice.marking import marks_workbook

        return marks_workbook(marks, paper)
    return csv_file(COLUMNS, (each.row() for each in marks))


def _name(file: StrPath | bytes) -> str:
    return "<file>" if isinstance(file, bytes) else os.fspath(file)


def _is_folder(source: object) -> bool:
    """`Path.is_dir` would raise on a name that is too long."""
    return isinstance(source, str | os.PathLike) and os.path.isdir(source)  # noqa: PTH112

"""Hold the Log sheet to the ledger."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import LOG_SHEET, Told
from workbench.excel.ranges import address
from workbench.excel.verifying.sheets import quoted, row_fault
from workbench.grid import Shape, names_of
from workbench.proof.checker import ProofError
from workbench.reading.tables.ranges import CellRange
from workbench.reading.xlsx.sheet import LAST_COLUMN, LAST_ROW
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.report.events import Action, effects
from workbench.text import listing


def compare_log(
    book: Workbook, shape: Shape, steps: Sequence[Mapping[str, Any]], told: Sequence[Told]
) -> None:
    """The Log has the rows that the ledger gives, in any order and with cells in either style.

    Each row also repeats what is `told` of its step, which in format 1 is nothing.
    """
    names = names_of(shape)
    plain = dict(zip(names_of(shape, "acba").cells, names.cells, strict=True))
    missing = Counter(
        tuple(map(cell_text, (*row[:4], spec.FLAGGED if row.fallback else None)))
        for row in effects(steps, names)
    )
    fields = [field for field in Told._fields if told and (field != "by" or told[0].by)]
    top, columns = _headings(book, [*spec.LOG_HEADINGS, *map(str.title, fields)])
    cells, own = {*plain, *plain.values()}, len(spec.LOG_HEADINGS)
    for number, (step, cell, *rest) in _under(book, top, columns):
        row = (step, plain.get(cell, cell), *rest[: own - 2])
        if _is_note(row, cells):
            continue
        if not missing[row]:
            raise row_fault(LOG_SHEET, number, f"the ledger does not have {_told(row)}")
        missing[row] -= 1
        for field, column, shown in zip(fields, columns[own:], rest[own - 2 :], strict=True):
            if shown != (kept := getattr(told[int(step) - 1], field)):
                cause = f"the {field} shows {quoted(shown)}, but step {step} has {quoted(kept)}"
                place = f"row {number + 1}, cell {address(number, column)}"
                raise ProofError(f"sheet {LOG_SHEET}, {place}: {cause}")
    for row in missing.elements():
        raise ProofError(f"sheet {LOG_SHEET}: a row is missing for {_told(row)}")


def _is_note(row: tuple[str, ...], cells: Container[str]) -> bool:
    """A row is an entry, and no note, if it has a cell or an action and one more part of a step."""
    step, cell, digit, action, _ = (text.strip().lower() for text in row)
    words = (cell in cells) + (action in get_args(Action))
    return not words or words + step.isdigit() + digit.isdigit() < 2


def _headings(book: Workbook, wanted: Sequence[str]) -> tuple[int, list[int]]:
    """The row under the headings, and their columns, from 0."""
    head = CellRange.around([(1, 1), (spec.LOG_HEAD_ROWS, LAST_COLUMN)])
    rows = book.values(LOG_SHEET, head) if LOG_SHEET in book.sheets else ()
    for top, headings in enumerate(rows, 1):
        if set(headings) >= set(wanted):
            return top, [headings.index(heading) for heading in wanted]
    raise ProofError(f"sheet {LOG_SHEET}: no row has the headings {listing(wanted)}")


def _under(book: Workbook, top: int, columns: list[int]) -> Iterator[tuple[int, list[str]]]:
    cells = CellRange(range(top + 1, LAST_ROW + 1), [column + 1 for column in columns])
    for number, values in enumerate(book.values(LOG_SHEET, cells), top):
        if any(values):
            yield number, list(map(cell_text, values))


def _told(row: tuple[str, ...]) -> str:
    step, cell, digit, action, flag = row
    candidate = f" {cell}={digit}" if cell or digit else ""
    return f"'{action}{candidate}' in step {step or '?'}{' of the fallback' if flag else ''}"

"""Hold the Log sheet to the ledger."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Any, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import LOG_SHEET, Told
from workbench.excel.verifying.sheets import SavedSheet, fault, quoted
from workbench.grid import Shape, names_of
from workbench.proof.replay import Action
from workbench.reading.xlsx.workbook import cell_text
from workbench.report.events import effects
from workbench.wording.causes import verifying as causes


def compare_log(
    sheet: SavedSheet, shape: Shape, steps: Sequence[Mapping[str, Any]], told: Sequence[Told]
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
    head, columns = _headings(sheet, [*spec.LOG_HEADINGS, *map(str.title, fields)])
    cells, own = {*plain, *plain.values()}, len(spec.LOG_HEADINGS)
    for number in sorted({row for row, _ in sheet.values if row > head}):
        step, cell, *rest = (sheet.text((number, column)) for column in columns)
        row = (step, plain.get(cell, cell), *rest[: own - 2])
        if _is_note(row, cells):
            continue
        if not missing[row]:
            raise fault(LOG_SHEET, causes.STRAY_ROW(entry=_told(row)), number)
        missing[row] -= 1
        for field, column, shown in zip(fields, columns[own:], rest[own - 2 :], strict=True):
            if shown != (kept := getattr(told[int(step) - 1], field)):
                cause = causes.STEP_DIFFERS(
                    field=field, shown=quoted(shown), step=step, expected=quoted(kept)
                )
                raise sheet.fault((number, column), cause)
    for row in missing.elements():
        raise fault(LOG_SHEET, causes.NO_ROW(entry=_told(row)))


def _is_note(row: tuple[str, ...], cells: Container[str]) -> bool:
    """A row is an entry, and no note, if it has a cell or an action and one more part of a step."""
    step, cell, digit, action, _ = (text.strip().lower() for text in row)
    words = (cell in cells) + (action in get_args(Action))
    return not words or words + step.isdigit() + digit.isdigit() < 2


def _headings(sheet: SavedSheet, wanted: Sequence[str]) -> tuple[int, list[int]]:
    """The row of the headings, and the first column that has each."""
    head = [(spot, value) for spot, value in sheet.values.items() if spot[0] < spec.LOG_HEAD_ROWS]
    for number in range(spec.LOG_HEAD_ROWS):
        columns = {value: column for (row, column), value in reversed(head) if row == number}
        if columns.keys() >= set(wanted):
            return number, [columns[heading] for heading in wanted]
    raise fault(LOG_SHEET, causes.NO_HEADINGS(headings=wanted))


def _told(row: tuple[str, ...]) -> str:
    step, cell, digit, action, flag = row
    candidate = f" {cell}={digit}" if cell or digit else ""
    entry = causes.FALLBACK_ENTRY if flag else causes.ENTRY
    return entry(action=action + candidate, step=step or "?")

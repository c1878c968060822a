"""Check a saved audit workbook from outside, trusting none of its formulas or stored results."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import LOG_SHEET, PROOF_SHEET, SUMMARY_SHEET, Log
from workbench.excel.hidden_cells import SheetLayout
from workbench.excel.proof_sheet.entries import ROLES, EntryError, step_of
from workbench.excel.ranges import Range, address
from workbench.excel.visibility import require_shown
from workbench.grid import SHAPES, Puzzle, names_of
from workbench.proof import checker
from workbench.proof.checker import Proof, ProofError, UnknownFormatError
from workbench.reading import limits
from workbench.reading.tables.ranges import CellRange
from workbench.reading.xlsx.sheet import LAST_COLUMN, LAST_ROW
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.report.events import Action, effects
from workbench.text import listing
from workbench.wording.workbook import foreign_sheet

Rows = list[tuple[Any, ...]]

_FIXED_SHEETS = {SUMMARY_SHEET, LOG_SHEET, PROOF_SHEET, spec.NAMES_SHEET, spec.LOOKUP_SHEET}
_LINK_TO_FRAME = re.compile(r"'?(Moves|Round [1-9][0-9]*)'?[!.]")
_SHOWN = {
    spec.VERDICT: "the verdict",
    spec.GIVENS: "the puzzle",
    spec.SOLUTIONS[0]: "the solution",
    spec.SOLUTIONS[1]: "the second solution",
}


class Area(NamedTuple):
    """The cells of a defined name. Rows and columns count from 1."""

    sheet: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def cells(self) -> CellRange:
        return CellRange.around([(self.top, self.left), (self.bottom, self.right)])

    def __str__(self) -> str:
        rows, columns = self.bottom - self.top + 1, self.right - self.left + 1
        return Range(self.top - 1, self.left - 1, rows, columns).cells()

    def fault(self, cause: str, cell: int = 0) -> ProofError:
        """A failure in one of the cells, counted from 0 in reading order."""
        down, across = divmod(cell, self.right - self.left + 1)
        name = address(self.top + down - 1, self.left + across - 1)
        return _fault(self.sheet, f"{self.top + down}, cell {name}", cause)


class Written(NamedTuple):
    """A step, and where the ledger has it."""

    step: dict[str, Any]
    top: int
    rows: Rows  # Role, name, count and flag.

    def row_of(self, name: str | None) -> int:
        """The first row that has this name, or else the one that closes the step."""
        named = (at for at, row in enumerate(self.rows[:-1]) if row[1] == name)
        return self.top + next(named, len(self.rows) - 1)


def check_workbook(data: bytes, name: str, note: Callable[[str], object] | None = None) -> Proof:
    """Rebuild the log from the givens and the ledger, check it, and hold the other sheets to it.

    `note` is told what a reader should know whether or not the proof holds.
    """
    book = Workbook(data, name, formulas=True)  # No formula passes for data.
    summary = SheetLayout(SUMMARY_SHEET in book.hidden)
    book.check_sheets(limits.audit_tags(len(data)), {SUMMARY_SHEET: summary.take})
    _check_format(book)
    if note:
        frames = {found[1] for found in map(_LINK_TO_FRAME.match, summary.links) if found}
        for title in book.tabs:
            if title not in _FIXED_SHEETS and title not in frames:
                note(foreign_sheet(title))
    givens = _grid(book, _area(book, spec.GIVENS, SUMMARY_SHEET))
    verdict = _area(book, spec.LEDGER_VERDICT, PROOF_SHEET)
    solutions = [_cell(book, _area(book, at, PROOF_SHEET)) for at in spec.LEDGER_SOLUTIONS]
    ledger = list(_ledger(book))
    log = {
        "format": checker.FORMAT,
        "puzzle": givens,
        "verdict": _cell(book, verdict),
        "solutions": list(filter(None, solutions)),
        "steps": [written.step for written in ledger],
    }
    if cause := limits.outsized_log(log):
        raise UnknownFormatError(cause)
    try:
        proof = checker.check(log)
    except ProofError as error:
        if error.step is None:
            raise verdict.fault(error.cause) from error
        row = ledger[error.step - 1].row_of(error.culprit)
        error.args = _fault(PROOF_SHEET, row, error).args
        raise
    _check_places(book, proof)
    _compare_summary(book, proof.verdict, solutions)
    _check_shown(book, summary, proof.verdict)
    _compare_log(book, log)
    return proof


def _check_format(book: Workbook) -> None:
    try:
        found = _cell(book, _area(book, spec.WORKBOOK_FORMAT, PROOF_SHEET))
    except ProofError:
        raise UnknownFormatError("not an audit workbook: it has no Proof sheet's ledger") from None
    if found != spec.FORMAT:
        raise UnknownFormatError(f"the workbook's format is {found!r}, not {spec.FORMAT!r}")


def _ledger(book: Workbook) -> Iterator[Written]:
    area = _area(book, spec.LEDGER, PROOF_SHEET)
    top, rows = area.top + 1, []
    cells = book.values(
        PROOF_SHEET, CellRange.around([(top, area.left + 1), (LAST_ROW, area.left + 4)])
    )
    for number, values in enumerate(cells, top):
        row = tuple(None if value == "" else value for value in values)
        if number > area.bottom:
            if row[0] is not None:
                raise _fault(PROOF_SHEET, number, "an entry stands below the end of the ledger")
            continue
        rows.append(row)
        if row[0] in ROLES:
            try:
                yield Written(step_of(rows), top, rows)
            except EntryError as error:
                raise _fault(PROOF_SHEET, top + error.row, error) from error
            top, rows = number + 1, []
    if top <= area.bottom:
        raise _fault(PROOF_SHEET, area.bottom, "the ledger's last row closes no step")


def _check_places(book: Workbook, proof: Proof) -> None:
    """The names point where a reader looks, and not at copies that are kept out of sight."""
    verdict = _placed(book, spec.VERDICT, *(_square(row, 1, 1) for row in spec.VERDICT_ROWS))
    top = verdict.top + spec.GRIDS_BELOW_VERDICT + spec.WARNING_ROWS * bool(proof.fallback_steps)
    size = Puzzle(proof.puzzle).size
    down, across = (size + gap for gap in spec.GRID_GAPS)
    for name, (band, side) in spec.GRID_PLACES[proof.verdict].items():
        _placed(book, name, _square(top + band * down, spec.GRID_COLUMN + side * across, size))


def _square(top: int, left: int, size: int) -> Area:
    return Area(SUMMARY_SHEET, left, top, left + size - 1, top + size - 1)


def _placed(book: Workbook, name: str, *places: Area) -> Area:
    area = _area(book, name, SUMMARY_SHEET)
    if area not in places:
        wanted = " or ".join(map(str, places))
        raise ProofError(f"sheet {SUMMARY_SHEET}: the name {name} points at {area}, not {wanted}")
    return area


def _compare_summary(book: Workbook, verdict: str, solutions: list[str]) -> None:
    area = _area(book, spec.VERDICT, SUMMARY_SHEET)
    if (shown := _cell(book, area)) != spec.HEADLINES[verdict]:
        raise area.fault(f"the verdict reads {shown!r}, but the ledger proves {verdict!r}")
    for name, solution in zip(spec.SOLUTIONS, solutions, strict=True):
        if not solution and name not in book.defined_names:
            continue
        if name not in spec.GRID_PLACES[verdict]:
            raise ProofError(f"sheet {SUMMARY_SHEET}: the verdict {verdict!r} has no grid {name}")
        area = _area(book, name, SUMMARY_SHEET)
        grid = _grid(book, area)
        for cell, (mark, proved) in enumerate(zip(grid, solution or "." * len(grid), strict=True)):
            if mark != proved:
                shown, proved = ("nothing" if each == "." else each for each in (mark, proved))
                raise area.fault(f"the solution shows {shown}, but the ledger has {proved}", cell)


def _check_shown(book: Workbook, layout: SheetLayout, verdict: str) -> None:
    for name in (spec.VERDICT, *spec.GRID_PLACES[verdict]):
        cells = _area(book, name, SUMMARY_SHEET).cells
        require_shown(book, SUMMARY_SHEET, layout, cells, _SHOWN[name])


def _compare_log(book: Workbook, log: Log) -> None:
    """The Log has the rows that the ledger gives, in any order and with cells in either style."""
    shape = Puzzle(log["puzzle"]).shape
    names = names_of(shape)
    plain = dict(zip(names_of(shape, "acba").cells, names.cells, strict=True))
    missing = Counter(
        tuple(map(cell_text, (*row[:4], spec.FLAGGED if row.fallback else None)))
        for row in effects(log["steps"], names)
    )
    cells = {*plain, *plain.values()}
    for number, (step, cell, *rest) in _log_sheet(book):
        row = (step, plain.get(cell, cell), *rest)
        if _is_note(row, cells):
            continue
        if not missing[row]:
            raise _fault(LOG_SHEET, number, f"the ledger does not have {_told(row)}")
        missing[row] -= 1
    for row in missing.elements():
        raise ProofError(f"sheet {LOG_SHEET}: a row is missing for {_told(row)}")


def _is_note(row: tuple[str, ...], cells: Container[str]) -> bool:
    """A row is an entry, and no note, if it has a cell or an action and one more part of a step."""
    step, cell, digit, action, _ = (text.strip().lower() for text in row)
    words = (cell in cells) + (action in get_args(Action))
    return not words or words + step.isdigit() + digit.isdigit() < 2


def _log_sheet(book: Workbook) -> Iterator[tuple[int, list[str]]]:
    """Each row's number, and its text under the headings that are compared."""
    head = CellRange.around([(1, 1), (spec.LOG_HEAD_ROWS, LAST_COLUMN)])
    rows = book.values(LOG_SHEET, head) if LOG_SHEET in book.sheets else ()
    for top, headings in enumerate(rows, 2):
        if set(headings) >= set(spec.LOG_HEADINGS):
            return _under(book, top, [headings.index(heading) for heading in spec.LOG_HEADINGS])
    raise ProofError(f"sheet {LOG_SHEET}: no row has the headings {listing(spec.LOG_HEADINGS)}")


def _under(book: Workbook, top: int, columns: list[int]) -> Iterator[tuple[int, list[str]]]:
    cells = CellRange(range(top, LAST_ROW + 1), [column + 1 for column in columns])
    for number, values in enumerate(book.values(LOG_SHEET, cells), top):
        if any(values):
            yield number, list(map(cell_text, values))


def _told(row: tuple[str, ...]) -> str:
    step, cell, digit, action, flag = row
    candidate = f" {cell}={digit}" if cell or digit else ""
    return f"'{action}{candidate}' in step {step or '?'}{' of the fallback' if flag else ''}"


def _area(book: Workbook, name: str, sheet: str) -> Area:
    """Where a defined name points, which must be one block of the sheet that readers look at."""
    found = book.named_cells(name)
    if found is None or found[0] != sheet:
        raise ProofError(f"sheet {sheet}: the name {name} is missing, or points elsewhere")
    rows, columns = found[1]
    return Area(sheet, columns[0], rows[0], columns[-1], rows[-1])


def _texts(book: Workbook, area: Area) -> list[str]:
    """An area's cells in reading order."""
    return [text for row in book.texts(area.sheet, area.cells) for text in row]


def _cell(book: Workbook, area: Area) -> str:
    return _texts(book, area._replace(right=area.left, bottom=area.top))[0]


def _grid(book: Workbook, area: Area) -> str:
    size = area.right - area.left + 1
    if size not in SHAPES or area.bottom - area.top + 1 != size:
        raise area.fault("the grid is not 4x4, 6x6 or 9x9")
    marks = [text or "." for text in _texts(book, area)]
    for cell, mark in enumerate(marks):
        if mark not in (".", *map(str, SHAPES[size].digits)):
            raise area.fault(f"{mark!r} is not a digit from 1 to {size}", cell)
    return "".join(marks)


def _fault(sheet: str, row: int | str, cause: object) -> ProofError:
    return ProofError(f"sheet {sheet}, row {row}: {cause}")

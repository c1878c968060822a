"""Read the Proof sheet's data, and have the checker judge it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import PROOF_SHEET, Told
from workbench.excel.ledger_entries import ROLES, EntryError, step_of
from workbench.excel.practice_format import ALL_FRAMES
from workbench.excel.ranges import Range
from workbench.excel.verifying.sheets import SavedSheets, fault, named
from workbench.proof import checker
from workbench.proof.checker import Proof, ProofError, UnknownFormatError
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook
from workbench.wording.causes import verifying as causes
from workbench.wording.workbook import IS_PRACTICE, NO_LEDGER

_TOLD = [ord(letter) - ord("A") for letter in spec.TOLD_COLUMNS.values()]
_DATA = {*range(5), *_TOLD}  # The columns, from the ledger's first. The others hold formulas.
_NAMES = (
    spec.WORKBOOK_FORMAT,
    spec.LEDGER_VERDICT,
    *spec.LEDGER_SOLUTIONS,
    spec.LEDGER_NAMES,
    spec.LEDGER_FRAMES,
    spec.LEDGER_WORDS,
)


class Written(NamedTuple):
    """A step, and where the ledger has it."""

    step: dict[str, Any]
    top: int
    rows: list[tuple[Any, ...]]  # Role, name, count and flag.

    def row_of(self, name: str | None) -> int:
        """The first row that has this name, or else the one that closes the step."""
        found = (at for at, row in enumerate(self.rows[:-1]) if row[1] == name)
        return self.top + next(found, len(self.rows) - 1)


def data_columns(book: Workbook) -> set[int]:
    """The columns of the Proof sheet that are worth keeping."""
    found = {name: book.named_cells(name) for name in (*_NAMES, spec.LEDGER)}
    columns = {column - 1 for each in found.values() if each for column in each[1].columns}
    if ledger := found[spec.LEDGER]:
        columns |= {ledger[1].columns[0] - 1 + at for at in _DATA}
    return columns | {spec.OUTCOME[1]}


class SavedLedger:
    """The Proof sheet of a workbook of either format."""

    def __init__(self, book: Workbook, sheets: SavedSheets) -> None:
        try:
            named(book, spec.WORKBOOK_FORMAT, PROOF_SHEET)
        except ProofError:
            cause = IS_PRACTICE if ALL_FRAMES in book.defined_names else NO_LEDGER
            raise UnknownFormatError(cause) from None
        self.sheet = sheets[PROOF_SHEET]
        self.format = self.cell(spec.WORKBOOK_FORMAT)
        if self.format not in spec.FORMATS:
            known = list(map(repr, spec.FORMATS))
            raise UnknownFormatError(causes.OTHER_FORMAT(found=self.format, known=known))
        self.solutions = [self.cell(name) for name in spec.LEDGER_SOLUTIONS]
        self._place = self.sheet.named(spec.LEDGER)
        self._written = list(self._steps())
        self.steps = [written.step for written in self._written]

    def cell(self, name: str) -> str:
        return self.sheet.text(self.sheet.named(name).at())

    def table(self, name: str) -> Iterator[Range]:
        """The rows under a named table's heading, as far as they hold anything."""
        place = self.sheet.named(name)
        for down in range(1, place.rows):
            if place.at(down) not in self.sheet.values:
                raise self.sheet.fault(place.at(down), causes.GAP(name=name))
            yield place.line(down)

    def told(self) -> list[Told]:
        """What the ledger says of each step, all as text."""
        texts = (
            [self.sheet.text((each.row_of(None), self._place.column + at)) for at in _TOLD]
            for each in self._written
        )
        return list(map(Told._make, texts))

    def check(self, puzzle: dict[str, Any]) -> Proof:
        """What the steps prove of a puzzle, which is given as the keys of a log."""
        log = puzzle | {
            "format": checker.FORMAT_2 if self.format == spec.FORMAT else checker.FORMAT,
            "verdict": self.cell(spec.LEDGER_VERDICT),
            "solutions": list(filter(None, self.solutions)),
            "steps": self.steps,
        }
        if cause := limits.outsized_log(log):
            raise UnknownFormatError(cause)
        try:
            return checker.check(log)
        except ProofError as error:
            if error.step is None:
                spot = self.sheet.named(spec.LEDGER_VERDICT).at()
                raise self.sheet.fault(spot, error.cause) from error
            row = self._written[error.step - 1].row_of(error.culprit)
            error.args = fault(PROOF_SHEET, str(error), row).args
            raise

    def _steps(self) -> Iterator[Written]:
        place, values = self._place, self.sheet.values
        top, end, rows = place.row + 1, place.row + place.rows, []
        for number in range(top, min(end, max(values)[0] + 1)):
            rows.append(tuple(values.get((number, place.column + at)) for at in range(1, 5)))
            if rows[-1][0] in ROLES:
                try:
                    yield Written(step_of(rows), top, rows)
                except EntryError as error:
                    raise fault(PROOF_SHEET, error.args[0], top + error.row) from error
                top, rows = number + 1, []
        for row, column in values:
            if row >= end and column == place.column + 1:
                raise fault(PROOF_SHEET, causes.BELOW_THE_END(), row)
        if top < end:
            raise fault(PROOF_SHEET, causes.UNCLOSED(), end - 1)

"""The cells of a saved workbook, found by name. As in `Range`, rows and columns count from 0."""

from collections.abc import Container
from typing import Any, NoReturn

from workbench.excel.ranges import Range, address
from workbench.excel.verifying.hidden_cells import SheetLayout
from workbench.excel.verifying.visibility import illegible, shows_value
from workbench.proof.checker import ProofError
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.wording.causes import verifying as causes
from workbench.wording.workbook import names_missing

Spot = tuple[int, int]

_QUOTED = 60  # The characters of a text that a message repeats.


class SavedSheet:
    """The cells of a sheet that hold anything, in some `columns` or in all, and its layout."""

    def __init__(self, book: Workbook, title: str, columns: Container[int] | None = None) -> None:
        self.book, self.title, self.layout = book, title, SheetLayout()
        self.values: dict[Spot, Any] = {}
        self._styles: dict[Spot, int] = {}
        self._legible: set[tuple[int, frozenset[int | None]]] = set()
        for row, cells in book.rows(title, self.layout.take):
            for column, value, style in cells:
                if value not in (None, "") and (columns is None or column - 1 in columns):
                    self.values[row - 1, column - 1] = value
                    self._styles[row - 1, column - 1] = style

    def text(self, spot: Spot) -> str:
        return cell_text(self.values.get(spot))

    def result(self, spot: Spot) -> str:
        """What was stored with a formula."""
        return self.book.stored_result(self.title, (spot[0] + 1, spot[1] + 1))

    def texts(self, place: Range) -> list[str]:
        """The cells of a small range, in reading order."""
        return [self.text(spot) for spot in place.spots()]

    def named(self, name: str, *places: Range) -> Range:
        """Where a name points. It must be one of `places`, and not a copy out of sight."""
        found = named(self.book, name, self.title)
        if places and found not in places:
            wanted = [place.cells() for place in places]
            raise fault(
                self.title, causes.NAME_MOVED(name=name, found=found.cells(), wanted=wanted)
            )
        return found

    def fault(self, spot: Spot, cause: object) -> ProofError:
        return ProofError(
            causes.IN_CELL(sheet=self.title, row=spot[0] + 1, cell=address(*spot), cause=cause)
        )

    def require(self, spot: Spot, expected: str, what: str, shown: str | None = None) -> None:
        """Raise `ProofError` unless a cell legibly shows what the ledger has."""
        shown = self.text(spot) if shown is None else shown
        if shown != expected:
            told = causes.DIFFERS(what=what, shown=quoted(shown), expected=quoted(expected))
            raise self.fault(spot, told)
        if cause := self._disguise(spot, what):
            raise self.fault(spot, cause)

    def require_shown(self, place: Range, what: str) -> None:
        """Raise `ProofError` if the cells that hold `what` are hidden, or show other text."""
        looks = (self._disguise(spot, causes.CELL(cell=address(*spot))) for spot in place.spots())
        hidden = causes.HIDDEN_SHEET() if self.title in self.book.hidden else None
        if cause := hidden or self.layout.hiding(place, None) or next(filter(None, looks), None):
            raise fault(self.title, causes.OUT_OF_SIGHT(what=what, cause=cause))

    def require_uncovered(self, place: Range, filtered: bool = False) -> None:
        """Raise `ProofError` if a part of a large block is hidden, as it would be for a copy.

        The whole sheet may be hidden, since a sheet that stood in for it would be named.
        """
        if cause := self.layout.hiding(place, self.values, filtered):
            raise fault(self.title, causes.OUT_OF_SIGHT(what=causes.A_PART, cause=cause))

    def require_plain_rules(self) -> None:
        """Raise `ProofError` if a conditional format could show other text than a cell holds."""
        numbers = {rule.style for rule in self.layout.rules if rule.style is not None}
        styles = map(self.book.rule_style, numbers)
        formats = self.layout.rule_formats | {at.numFmt.formatCode for at in styles if at.numFmt}
        for shown in sorted(formats):
            if not shows_value(shown):
                look = causes.NUMBER_FORMAT(format=shown)
                raise fault(self.title, causes.DISGUISED(what=causes.A_RULE, look=look))

    def _disguise(self, spot: Spot, what: str) -> str | None:
        if (number := self._styles.get(spot)) is None:
            return None
        book, rules = self.book, self.layout.rules_at(*spot)
        runs = book.run_fonts(self.values[spot])
        if (number, rules) in self._legible and not runs:
            return None
        if None in rules:
            return causes.DISGUISED(what=what, look=causes.DRAWN_OVER)
        looks = [book.rule_style(at) for at in rules if at is not None]
        if look := illegible(book.style(number), runs, looks, book.colours):
            return causes.DISGUISED(what=what, look=look)
        self._legible.add((number, rules))
        return None


class SavedSheets(dict[str, SavedSheet]):
    """Sheets by their titles. To ask for one that is not there fails the proof."""

    def __missing__(self, title: str) -> NoReturn:
        raise ProofError(causes.NO_SHEET(sheet=title))


def named(book: Workbook, name: str, sheet: str) -> Range:
    """Where a defined name points, which must be one block of the sheet that readers look at."""
    found = book.named_cells(name)
    if found is None or found[0] != sheet:
        raise fault(sheet, names_missing(name))
    return Range.of(*found[1])


def quoted(text: str) -> str:
    """A cell's text for a message."""
    if len(text) < 2:
        return text or causes.NOTHING
    return repr(text if len(text) <= _QUOTED else text[:_QUOTED] + "…")


def fault(sheet: str, cause: object, row: int | None = None) -> ProofError:
    """A fault of a whole sheet, or of one of its rows."""
    if row is None:
        return ProofError(causes.ON_SHEET(sheet=sheet, cause=cause))
    return ProofError(causes.IN_ROW(sheet=sheet, row=row + 1, cause=cause))

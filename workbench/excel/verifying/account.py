"""Account for each cell of the Summary: it is checked, or it is named as unchecked."""

from collections.abc import Callable, Container, Iterable

from workbench.excel import audit_format as spec
from workbench.excel.ranges import Range, address
from workbench.excel.verifying.sheets import SavedSheet, Spot, quoted
from workbench.wording import workbook as say
from workbench.wording.causes import verifying as causes


class Account:
    def __init__(self, sheet: SavedSheet, size: int) -> None:
        self.sheet, self._size = sheet, size
        self._left = set(sheet.values)
        self._named: list[str] = []

    def checked(self, place: Range) -> None:
        """These cells are compared elsewhere."""
        self._left.difference_update(place.spots())

    def require(self, spot: Spot, what: str, *texts: str, otherwise: str | None = None) -> None:
        """A cell legibly shows one of the `texts`, perhaps by a formula that can withdraw it."""
        if otherwise is None:
            self.require_result(spot, what, texts.__contains__)
            return
        formulas = [spec.while_proved(self._size, text, otherwise) for text in texts]
        honest = {*texts, otherwise} if self._is_one_of(spot, formulas) else texts
        self.require_result(spot, what, honest.__contains__, *formulas)

    def require_result(
        self, spot: Spot, what: str, is_honest: Callable[[str], bool], *formulas: str
    ) -> None:
        """A cell legibly holds honest text, or one of the `formulas` with no other result."""
        sheet, is_formula = self.sheet, self._is_one_of(spot, formulas)
        shown = sheet.result(spot) if is_formula else sheet.text(spot)
        if not (is_honest(shown) or (is_formula and not shown)):
            raise sheet.fault(spot, causes.UNFOUNDED(what=what, shown=quoted(shown)))
        sheet.require_shown(Range(*spot), what)
        self._left.discard(spot)

    def leave(self, name: str, rows: Container[int], columns: Container[int]) -> None:
        """Name a part of the sheet as unchecked, if anything stands there."""
        if found := {spot for spot in self._left if spot[0] in rows and spot[1] in columns}:
            self._left -= found
            self._named.append(name)

    def unchecked(self) -> list[str]:
        """The parts that were left, and any cell that is in no part."""
        notes = [address(*spot) for spot in sorted(self._left)]
        pictures = [say.UNCHECKED_PICTURES] if self.sheet.layout.has_pictures else []
        return [*self._named, *([say.unchecked_notes(notes)] if notes else []), *pictures]

    def _is_one_of(self, spot: Spot, formulas: Iterable[str]) -> bool:
        return _bare(self.sheet.text(spot)) in map(_bare, formulas)


def _bare(formula: str) -> str:
    """A formula without the spaces and the `$` outside its texts, which programs vary."""
    pieces = formula.split('"')
    pieces[::2] = [piece.replace(" ", "").replace("$", "") for piece in pieces[::2]]
    return '"'.join(pieces)

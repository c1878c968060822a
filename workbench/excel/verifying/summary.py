"""Read the puzzle from a workbook, and hold its Summary to what the ledger claims."""

from collections.abc import Mapping
from typing import Any

from workbench.excel import audit_format as spec
from workbench.excel.ranges import Range
from workbench.excel.verifying.sheets import SavedSheet, fault
from workbench.grid import SIZES, shape_of
from workbench.proof.checker import Proof
from workbench.wording.causes import verifying as causes

_SHOWN = {
    spec.VERDICT: causes.VERDICT,
    spec.BANNER: causes.BANNER,
    spec.RULES: causes.RULES,
    spec.GIVENS: causes.PUZZLE,
    spec.REACHED: causes.REACHED,
    spec.SOLUTIONS[0]: causes.SOLUTION,
    spec.SOLUTIONS[1]: causes.SECOND_SOLUTION,
}
_BANDS_1 = {  # Format 1's grids stand two abreast. For each verdict, each one's band and side.
    "unique": {spec.GIVENS: (0, 0), spec.SOLUTIONS[0]: (0, 1)},
    "multiple": {spec.GIVENS: (0, 0), spec.SOLUTIONS[0]: (1, 0), spec.SOLUTIONS[1]: (1, 1)},
}


def grid_in(sheet: SavedSheet, place: Range) -> str:
    """A grid of digits and blanks, as text."""
    if place.rows not in SIZES or place.rows != place.columns:
        raise sheet.fault(place.at(), causes.WRONG_SIZE(sizes=[f"{n}x{n}" for n in SIZES]))
    symbols = shape_of(place.rows).symbols
    for spot in place.spots():
        if (mark := sheet.text(spot)) not in ("", ".", *symbols):
            raise sheet.fault(spot, causes.NO_DIGIT(mark=mark, last=symbols[-1]))
    return "".join(mark or "." for mark in sheet.texts(place))


def houses_in(sheet: SavedSheet, size: int) -> dict[str, Any]:
    """The keys of a log that give the houses which the Names sheet shows."""
    houses: dict[str, Any] = {}
    if spec.REGIONS in sheet.book.defined_names:
        place = sheet.named(spec.REGIONS, spec.regions_place(size))
        sheet.require_shown(place, causes.REGIONS)
        marks = {str(number): mark for number, mark in enumerate(shape_of(size).symbols, 1)}
        houses["regions"] = "".join(marks.get(text, "?") for text in sheet.texts(place))
    if spec.EXTRA_HOUSES in sheet.book.defined_names:
        count = min(sheet.named(spec.EXTRA_HOUSES).rows, size**2)
        place = sheet.named(spec.EXTRA_HOUSES, spec.extra_place(size, count))
        sheet.require_shown(place, causes.EXTRA_HOUSES)
        houses["extra"] = [sheet.texts(place.line(down)) for down in range(count)]
    return houses


def places_2(sheet: SavedSheet, proof: Proof, size: int) -> dict[str, Range]:
    """The Summary's named parts, which must stand where a reader looks."""
    wanted = {name: spec.grid_place(size, at) for at, name in enumerate(spec.GRIDS[proof.verdict])}
    wanted = spec.summary_places(size) | wanted
    return {name: sheet.named(name, wanted[name]) for name in _SHOWN if name in wanted}


def places_1(sheet: SavedSheet, proof: Proof, size: int) -> dict[str, Range]:
    """The same in format 1, where a label moves the verdict down, and a warning the grids."""
    places = {spec.VERDICT: sheet.named(spec.VERDICT, Range(1, 0), Range(2, 0))}
    top = places[spec.VERDICT].row + (8 if proof.fallback_steps else 6)
    for name, (band, side) in _BANDS_1.get(proof.verdict, {spec.GIVENS: (0, 0)}).items():
        place = Range(top + band * (size + 3), 1 + side * (size + 1), size, size)
        places[name] = sheet.named(name, place)
    return places


def compare_summary(
    sheet: SavedSheet, places: Mapping[str, Range], verdict: str, solutions: list[str]
) -> None:
    """The verdict and the solutions are the ledger's, and all the named parts are in sight."""
    spot = places[spec.VERDICT].at()
    if (shown := sheet.text(spot)) != spec.HEADLINES[verdict]:
        raise sheet.fault(spot, causes.OTHER_VERDICT(shown=shown, verdict=verdict))
    for name, solution in zip(spec.SOLUTIONS, solutions, strict=True):
        if name not in places and (solution or name in sheet.book.defined_names):
            raise fault(sheet.title, causes.STRAY_GRID(verdict=verdict, name=name))
    for name, place in places.items():
        sheet.require_shown(place, _SHOWN[name])
    for name, solution in zip(spec.SOLUTIONS, solutions, strict=True):
        for at, spot in enumerate(places[name].spots() if name in places else ()):
            sheet.require(spot, solution[at : at + 1], causes.SOLUTION)

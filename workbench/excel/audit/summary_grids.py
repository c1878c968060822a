"""The Summary's grids: the puzzle, and whatever shows its verdict."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit.summary_layout import Flow
from workbench.excel.audit.trail import PagedTrail
from workbench.excel.audit_format import GIVENS, SOLUTIONS
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.writer import Style, Value
from workbench.grid import Cell
from workbench.report import Pencilled, picture

_DIFFERS: Style = {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.HEADING}
_FAULTS = {
    "multiple": KeyEntry(3, {**styles.DIGIT, **_DIFFERS}, "The solutions differ here"),
    "none": KeyEntry(grids.NOTHING_LEFT, styles.FAIL, "The dead end"),
    "invalid": KeyEntry(3, {**styles.DIGIT, **grids.FAULT}, "Clashes with another given"),
}

Contents = dict[Cell, tuple[Value, Style]]


class Grid(NamedTuple):
    heading: str
    contents: Contents
    name: str = ""  # The defined name by which formulas and `verify` find it.


def draw_grids(flow: Flow, trail: PagedTrail) -> None:
    sheet, shown = flow.sheet, list(_grids(trail))
    places = [place for _ in shown[::2] for place in flow.band()]
    for place, grid in zip(places, shown, strict=False):
        sheet.put(*place.at(-2), grid.heading, styles.SECTION)
        frame_parts.draw_axes(sheet, place)
        grids.draw_grid(sheet, place, trail.shape, grid.contents)
        if grid.name:
            sheet.book.define(grid.name, sheet, place.cells(fixed=True))
    preset, solved, pair, earlier = frame_parts.GRID_KEY
    key = [each for each in (preset, _FAULTS.get(trail.log.verdict), earlier, pair, solved) if each]
    sheet.put(places[0].row - 2, flow.key_column, "Key", styles.SECTION)
    frame_parts.draw_entries(sheet, places[0].row, flow.key_column, key[: trail.shape.size])


def _grids(trail: PagedTrail) -> Iterator[Grid]:
    log = trail.log
    clashing = log.puzzle.clashing_cells()
    yield Grid("The puzzle", _spelt(trail, log.puzzle.givens, clashing, grids.FAULT), GIVENS)
    if log.verdict in ("multiple", "none"):
        yield Grid("As far as logic goes", _reached(trail))
    headings = ["One solution", "Another solution"] if log.differences else ["The solution"]
    for heading, solution, name in zip(headings, log.solutions, SOLUTIONS, strict=False):
        yield Grid(heading, _spelt(trail, solution, log.differences, _DIFFERS), name)


def _spelt(trail: PagedTrail, grid: str, marked: Collection[Cell], mark: Style) -> Contents:
    return {
        cell: (
            None if digit == "." else int(digit),
            mark if cell in marked else grids.filled_look(trail.shape, cell, trail.givens, 0),
        )
        for cell, digit in enumerate(grid)
    }


def _reached(trail: PagedTrail) -> Contents:
    """The grid after the last step, with the open cells of a contradiction crossed out."""
    shape, givens = trail.shape, trail.givens
    last = trail.pages[-1].scenes[-1] if trail.pages else None
    marks = last.after if last else Pencilled(shape.start(trail.log.puzzle.givens), givens)
    contents = {cell: grids.shown(shape, cell, marks, givens, 0) for cell in shape.cells}
    for cell in picture(last).dead_end if last else ():
        filled = marks.solved & shape.masks[cell]
        contents[cell] = (contents[cell][0] if filled else grids.NOTHING_LEFT), styles.FAIL
    return contents

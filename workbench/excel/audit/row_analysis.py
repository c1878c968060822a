"""Draw a row analysis: the grid before and after, the table between them, and its notes."""

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit.places import Places
from workbench.excel.audit.text_box import write_sections
from workbench.excel.frame_layout import Frame as Layout
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Names
from workbench.report.grids import GridCell
from workbench.report.row_analysis import Entry, RowAnalysis
from workbench.text import listing
from workbench.wording.frames import Meaning

_FAINT: Style = {"font_color": palette.FAINT}
_LOOKS: dict[Meaning, Style] = {
    Meaning.NEW: {"bold": True},
    Meaning.OLD: _FAINT,
    Meaning.DROPPED: {**grids.POSSIBLE, **_FAINT, "font_strikeout": True},
    Meaning.POSSIBLE: grids.POSSIBLE,
    Meaning.IN_ROW: styles.NOTE,
    Meaning.CITED: {**styles.LINK, "font_size": 9},
    Meaning.FILLED: styles.UNUSED,
    Meaning.SOLVED: {**grids.POSSIBLE, **styles.SOLVED},
}
_STRESSED: dict[Meaning, Style] = {
    Meaning.POSSIBLE: {**grids.POSSIBLE, **styles.PAIR},
    Meaning.IN_ROW: {"bold": True, "font_size": 9},
}


def draw_row_analysis(
    sheet: Sheet, layout: Layout, shown: RowAnalysis, names: Names, places: Places
) -> None:
    shape, cells = layout.shape, layout.shape.houses[shown.row]
    frame_parts.draw_grids(sheet, layout, shown.row)
    for place, grid in (layout.before, shown.before), (layout.after, shown.after):
        grids.draw_grid(sheet, place, shape, map(grids.shown, grid), shown.row)
    frame_parts.draw_table(sheet, layout, [names.cells[cell] for cell in cells])
    for column, cell in enumerate(cells):
        for digit in shape.digits:
            entry = shown.table[shape.candidate(cell, digit)]
            spot, border = layout.table.at(digit - 1, column), layout.table_style(digit, column)
            if entry.cited:
                target = places[entry.cited.frame.number].target
                sheet.link(*spot, target, str(entry.text), border, _look(entry))
            else:
                sheet.put(*spot, entry.text, border, grids.scaled(shape, _look(entry)))
        value, look = _result(shown.after[cell])
        sheet.put(*layout.result.at(0, column), value, layout.result_style(), look)
    write_sections(sheet, layout, shown.sections)
    frame_parts.draw_key(sheet, layout, names.style, _key(shown))


def _look(entry: Entry) -> Style:
    return (_STRESSED if entry.stressed else _LOOKS)[entry.meaning]


def _result(cell: GridCell) -> tuple[Value, Style]:
    if len(cell.digits) == 2:
        return listing(cell.digits, "or"), styles.PAIR
    value, look = grids.shown(cell)
    return (value, look) if value else ("open", {"font_size": 11})


def _key(shown: RowAnalysis) -> list[KeyEntry]:
    """Only what this table holds, since a small grid has room for few entries."""
    used = {entry.meaning: entry for entry in shown.table.values()}
    samples = [used[meaning] for meaning in Meaning if meaning in used]
    return [KeyEntry("step" if at.cited else at.text, _look(at), at.meaning) for at in samples]

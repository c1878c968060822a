"""Draw a row analysis: the grid before, the table, the grid after, and notes under them."""

from workbench.excel import styles
from workbench.excel.audit import grids, text_box
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, cell_side
from workbench.excel.audit_format import FrameLayout
from workbench.excel.proof_sheet.facts import BLANK, FactFormulas
from workbench.excel.ranges import Range
from workbench.excel.writer import Style
from workbench.grid import Candidate, Cell, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.frames import Frame, FramedLog
from workbench.report.row_analysis import Entry, RowAnalysis, row_analysis
from workbench.wording.frames import Meaning

_NOTES = 110  # Their greatest height.
_FAINT: Style = {"font_color": palette.FAINT}
_POSSIBLE: Style = {"font_size": 12}
_LOOKS: dict[Meaning, Style] = {
    Meaning.NEW: {"bold": True},
    Meaning.OLD: _FAINT,
    Meaning.DROPPED: {**_POSSIBLE, **_FAINT, "font_strikeout": True},
    Meaning.POSSIBLE: _POSSIBLE,
    Meaning.IN_ROW: styles.NOTE,
    Meaning.CITED: {**styles.LINK, "font_size": 9},
    Meaning.FILLED: styles.UNUSED,
    Meaning.SOLVED: {**_POSSIBLE, **grids.LOOKS["placed"]},
}
_STRESSED: dict[Meaning, Style] = {
    Meaning.POSSIBLE: {**_POSSIBLE, **styles.PAIR},
    Meaning.IN_ROW: {"bold": True, "font_size": 9},
}
_IN_KEY = (Meaning.NEW, Meaning.OLD, Meaning.DROPPED)  # The others explain themselves.


def draw_row_analysis(
    part: Part, framed: FramedLog, frame: Frame, row: int, places: Places
) -> tuple[list[int], list[tuple[str, Style]]]:
    """Give the heights of the rows between the title and the foot, and the entries of the key."""
    shape, page, shown = framed.shape, places.pages[frame.number], row_analysis(framed, frame, row)
    first, last = frame.steps[0] - 1, frame.steps[-1]

    def reason(cell: Cell) -> str:
        return places.reason(cell) if shown.after[cell].state == "placed" else ""

    grids.draw_axes(part, page.before, "1  Grid before", row)
    grids.draw_grid(part, page.before, shape, shown.before, first, row)
    _draw_table(part, framed, frame, shown, places)
    part.say(Range(*page.strip.at(0, -1)), "3  Result", styles.SECTION, {"font_size": 11})
    edges = styles.edges(True, True, True, True)
    for column, cell in enumerate(shape.houses[row]):
        held = shown.after[cell]
        font = grids.look(shape, cell, held.state, min(len(held.digits), 3))
        expected = (part.facts.options if held.state == "open" else part.facts.digit)(last, cell)
        look = {name: font[name] for name in font if not name.startswith("diag")}
        text, link = grids.shown(shape, held), "" if held.state == "open" else places.reason(cell)
        part.fact(page.strip.at(0, column), text, expected, look, edges, link=link)
    grids.draw_axes(part, page.after, "4  Grid after", row)
    grids.draw_grid(part, page.after, shape, shown.after, last, row, reason)
    notes = _draw_notes(part, page, shown, places)
    used = {entry.meaning for entry in shown.table.values()}
    key = [(str(meaning), _LOOKS[meaning]) for meaning in _IN_KEY if meaning in used]
    return [22, 18, *[cell_side(shape.size)] * shape.size, 32, notes], [*grids.KEY.values(), *key]


def _draw_table(
    part: Part, framed: FramedLog, frame: Frame, shown: RowAnalysis, places: Places
) -> None:
    shape, table = framed.shape, places.pages[frame.number].table
    part.say(table.line(-2), "2  Which cell rules each digit out?", styles.SECTION)
    part.say(Range(*table.at(-1, -1)), "digit", grids.AXIS, {"align": "right", "indent": 1})
    for digit in shape.digits:
        label = grids.mark(shape, digit)
        part.say(
            Range(*table.at(digit - 1, -1)), label, grids.LABEL, {"align": "right", "indent": 1}
        )
    cells = shape.houses[shown.row]
    holders = {shown.after[at].digits: at for at in cells if shown.after[at].state != "open"}
    for column, cell in enumerate(cells):
        name, font = framed.words.names.cells[cell], grids.scaled(shape, grids.LABEL)
        part.fact(table.at(-1, column), name, part.facts.name(cell), font, {"valign": "bottom"})
        for digit in shape.digits:
            candidate = shape.candidate(cell, digit)
            entry, link = shown.table[candidate], ""
            if entry.cause and entry.cause.witness is not None:
                link = places.reason(entry.cause.witness)
            elif entry.cause:
                link = places.frame(entry.cause.frame.number)
            elif entry.meaning is Meaning.IN_ROW:
                link = places.reason(holders[digit,])
            look = (_STRESSED if entry.stressed else _LOOKS)[entry.meaning]
            part.fact(
                table.at(digit - 1, column),
                grids.mark(shape, digit) if entry.meaning is Meaning.SOLVED else entry.text,
                _expected(part.facts, frame, entry, candidate, cell),
                _edges(shape, cell, digit),
                grids.scaled(shape, look),
                link=link,
            )


@shape_cache
def _edges(shape: Shape, cell: Cell, digit: int) -> Style:
    box = styles.box_edges(shape, *divmod(cell, shape.size))
    sides = digit == 1, box["left"] == 2, digit == shape.size, box["right"] == 2
    return {**styles.CENTRED, **styles.edges(*sides)}


def _expected(
    facts: FactFormulas, frame: Frame, entry: Entry, candidate: Candidate, cell: Cell
) -> str:
    before, after = frame.steps[0] - 1, frame.steps[-1]
    match entry.meaning:
        case Meaning.FILLED:
            return BLANK
        case Meaning.IN_ROW:
            return facts.in_row(before, candidate)
        case Meaning.SOLVED:
            return facts.digit(after, cell)
        case Meaning.POSSIBLE | Meaning.DROPPED:
            return facts.possible(after if entry.meaning is Meaning.POSSIBLE else before, candidate)
    return facts.cause(candidate)


def _draw_notes(part: Part, page: FrameLayout, shown: RowAnalysis, places: Places) -> int:
    left = Range(page.strip.row + 1, 0, 1, page.size + 3 + page.size // 5)
    right = left._replace(column=left.columns, columns=page.whole.columns - left.columns)
    widths = places.width(left) - 12, places.width(right) - 12
    flow = text_box.flowed([at for at in shown.sections if at.text], widths, _NOTES, ": ")
    for block, runs in (left, flow.left), (right, flow.right):
        part.say(block, runs or "", text_box.BOX, {"indent": 1, "valign": "vcenter"})
    return flow.height + 10

"""Draw a row analysis: the grid before, the table, the grid after, and notes under them."""

from workbench.excel import styles
from workbench.excel.audit import text_box
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, cell_side
from workbench.excel.audit_format import FrameLayout
from workbench.excel.board import AXIS, KEY, LABEL, LOOKS, draw_board, mark, scaled, small_square
from workbench.excel.proof_sheet.facts import BLANK, FactFormulas
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Style
from workbench.grid import Candidate, Cell, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.frame_views import FrameView
from workbench.report.frames import Frame, FramedLog
from workbench.report.row_table import Entry
from workbench.wording import boards as say
from workbench.wording.frames import Meaning

_NOTES = 110  # Their greatest height.
_FAINT: Style = {"font_color": palette.FAINT}
_RIGHT: Style = {"align": "right", "indent": 1}
_POSSIBLE: Style = {"font_size": 12}
_LOOKS: dict[Meaning, Style] = {
    Meaning.NEW: {"bold": True},
    Meaning.OLD: _FAINT,
    Meaning.DROPPED: {**_POSSIBLE, **_FAINT, "font_strikeout": True},
    Meaning.POSSIBLE: _POSSIBLE,
    Meaning.IN_ROW: styles.NOTE,
    Meaning.CITED: {**styles.LINK, "font_size": 9},
    Meaning.FILLED: styles.UNUSED,
    Meaning.SOLVED: {**_POSSIBLE, **LOOKS["placed"]},
}
_STRESSED: dict[Meaning, Style] = {
    Meaning.POSSIBLE: {**_POSSIBLE, **styles.PAIR},
    Meaning.IN_ROW: {"bold": True, "font_size": 9},
}
_IN_KEY = (Meaning.NEW, Meaning.OLD, Meaning.DROPPED)  # The others explain themselves.


def draw_row_analysis(
    part: Part, framed: FramedLog, frame: Frame, shown: FrameView, places: Places
) -> tuple[list[int], list[Run]]:
    """Give the heights of the rows between the title and the foot, and the entries of the key."""
    shape, page, (before, after) = framed.shape, places.pages[frame.number], shown.boards
    (row,), last = after.houses, frame.steps[-1]
    part.axes(page.before, say.BEFORE, row)
    part.draw(draw_board(before, page.before), frame.steps[0] - 1)
    part.say(page.table.line(-2), say.TABLE, styles.SECTION)
    _draw_table(part, framed, frame, shown, places)
    part.say(Range(*page.strip.at(0, -1)), say.ROW_RESULT, styles.SECTION, {"font_size": 11})
    edges = styles.edges(True, True, True, True)
    for column, cell in enumerate(shape.houses[row]):
        shade = {"bg_color": palette.EXTRA} if any(cell in each for each in shape.extra) else {}
        square = small_square(after, cell, page.strip.at(0, column))
        style = {**shade, **square.style, **edges}
        part.draw([square._replace(style=style)], last, places.reason)
    part.axes(page.after, say.AFTER, row)
    links = {cell: places.reason(cell) for cell in shape.cells_in(after.placed)}
    part.draw(draw_board(after, page.after), last, links.get)
    notes = _draw_notes(part, page, shown, places)
    used = {entry.meaning for entry in shown.table.values()}
    key = [(str(meaning), _LOOKS[meaning]) for meaning in _IN_KEY if meaning in used]
    return [22, 18, *[cell_side(shape.size)] * shape.size, 32, notes], [*KEY.values(), *key]


def _draw_table(
    part: Part, framed: FramedLog, frame: Frame, shown: FrameView, places: Places
) -> None:
    shape, table = framed.shape, places.pages[frame.number].table
    part.say(Range(*table.at(-1, -1)), say.DIGIT, AXIS, _RIGHT)
    for digit in shape.digits:
        part.say(Range(*table.at(digit - 1, -1)), mark(shape, digit), LABEL, _RIGHT)
    _, after = shown.boards
    cells, digits = shape.houses[after.houses[0]], after.givens | after.filled
    holders = {digit: at for at in cells for digit in shape.digits_at(digits, at)}
    for column, cell in enumerate(cells):
        name, font = framed.words.names.cells[cell], scaled(shape, LABEL)
        part.fact(table.at(-1, column), name, part.facts.name(cell), font, {"valign": "bottom"})
        for digit in shape.digits:
            candidate = shape.candidate(cell, digit)
            entry, link = shown.table[candidate], ""
            if entry.cause and entry.cause.witness is not None:
                link = places.reason(entry.cause.witness)
            elif entry.cause:
                link = places.frame(entry.cause.frame.number)
            elif entry.meaning is Meaning.IN_ROW:
                link = places.reason(holders[digit])
            look = (_STRESSED if entry.stressed else _LOOKS)[entry.meaning]
            part.fact(
                table.at(digit - 1, column),
                mark(shape, digit) if entry.meaning is Meaning.SOLVED else entry.text,
                _expected(part.facts, frame, entry, candidate, cell),
                _edges(shape, cell, digit),
                scaled(shape, look),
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


def _draw_notes(part: Part, page: FrameLayout, shown: FrameView, places: Places) -> int:
    left = Range(page.strip.row + 1, 0, 1, page.size + 3 + page.size // 5)
    right = left._replace(column=left.columns, columns=page.whole.columns - left.columns)
    widths = places.width(left) - 12, places.width(right) - 12
    flow = text_box.flowed([at for at in shown.sections if at.text], widths, _NOTES, ": ")
    for block, runs in (left, flow.left), (right, flow.right):
        part.say(block, runs or "", text_box.BOX, {"indent": 1, "valign": "vcenter"})
    return flow.height + 10

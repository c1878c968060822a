"""Draw the frame of any move but a row analysis: one large, marked grid between its reasons."""

from workbench.excel import styles
from workbench.excel.audit import text_box
from workbench.excel.audit.cells_sheet import draw_grounds
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places
from workbench.excel.audit_format import FrameLayout
from workbench.excel.board import AXIS, WARM, draw_board, key_to
from workbench.excel.ranges import Range
from workbench.excel.writer import Run
from workbench.report.frame_views import FrameView
from workbench.report.frames import Frame, FramedLog
from workbench.wording import boards as say

_CAPTION, _LEAST_BODY, _GRID = 13, 32, 405  # Heights.


def step_shown(frame: Frame, page: FrameLayout) -> int:
    """Pencil marks are those that the move starts from. Other grids show how the frame ends."""
    is_start = page.kind == "marks" and not frame.main.routine
    return frame.main.first_step - 1 if is_start else frame.steps[-1]


def draw_move_frame(
    part: Part, framed: FramedLog, frame: Frame, shown: FrameView, places: Places
) -> tuple[list[int], list[Run]]:
    """Give the heights of the rows between the title and the foot, and the entries of the key."""
    shape, page, (board,) = framed.shape, places.pages[frame.number], shown.boards
    heights = [_CAPTION, max(_GRID // shape.size - _CAPTION, _LEAST_BODY)] * shape.size
    for at in shape.rows:
        row, column = page.spot(at * shape.size)
        part.say(Range(page.top + 1, column + at), at + 1, AXIS)
        part.say(Range(row, column - 1), at + 1, AXIS, {"align": "right", "indent": 1})
    witnesses = {cell for each in framed.solved_in(frame) for _, cell, _ in each.grounds}
    links = {cell: places.reason(cell) for cell in witnesses if cell is not None}
    row, column = page.spot(0)
    squares = draw_board(board, Range(row - 1, column, 2 * shape.size, shape.size))
    part.draw(squares, step_shown(frame, page), links.get)
    left = Range(page.top + 2, 0, 2 * shape.size, shape.size + 2)
    right = left._replace(column=page.after.column, columns=shape.size)
    sections = [each for each in shown.sections if each.text]
    flow = text_box.flowed(sections, (places.width(left), places.width(right)), sum(heights), "\n")
    for block, runs in (left, flow.left), (right, flow.right):
        part.say(block, runs or "", text_box.BOX, WARM if frame.move.fallback else {})
    strip = _draw_strip(part, framed, frame, places)
    return [16, *heights, 26 if strip else 6], key_to(board)


def _draw_strip(part: Part, framed: FramedLog, frame: Frame, places: Places) -> bool:
    """Links to what a single rests on, or to the cells that another move solves."""
    page, solved = places.pages[frame.number], framed.solved_in(frame)
    if not solved:
        return False
    label = say.RESTS_ON if page.kind == "digits" else say.SOLVES
    part.say(Range(*page.strip.at(0, -1)), label, styles.SECTION, {"font_size": 11})
    if page.kind == "digits":
        draw_grounds(part, framed, solved[0], page.strip, places)
        return True
    for column, placement in enumerate(solved[: page.size]):
        cell = framed.shape.cell_of(placement.candidate)
        name, link = framed.words.names.cells[cell], places.reason(cell)
        part.say(Range(*page.strip.at(0, column)), name, styles.CENTRED, styles.LINK, link=link)
    return True

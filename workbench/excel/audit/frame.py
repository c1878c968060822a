"""Draw the body of a frame: a row analysis, or one large board between its reasons."""

from workbench.excel import styles
from workbench.excel.audit import text_box
from workbench.excel.audit.cells_sheet import draw_grounds
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, cell_side
from workbench.excel.board import (
    AXIS,
    KEY,
    LABEL,
    LOOKS,
    WARM,
    draw_board,
    key_to,
    mark,
    scaled,
    small_square,
)
from workbench.excel.proof_sheet.facts import BLANK
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Style
from workbench.grid import Candidate, Cell, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.frame_views import frame_view
from workbench.report.frames import Frame, FramedLog
from workbench.wording import boards as say
from workbench.wording.frames import Meaning

_CAPTION, _LEAST_BODY, _GRID, _MOST_NOTES = 13, 32, 405, 110  # Heights.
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


class FrameBody:
    """`row_analysis` and `move` each give the heights of their rows, and the entries of the key."""

    def __init__(self, part: Part, framed: FramedLog, frame: Frame, places: Places) -> None:
        self.part, self.framed, self.frame, self.places = part, framed, frame, places
        self.shape, self.page = framed.shape, places.pages[frame.number]
        self.boards, self.sections, self.table = frame_view(framed, frame)
        self.before, self.after = frame.steps[0] - 1, frame.steps[-1]  # Steps.

    @property
    def step_shown(self) -> int:
        """Pencil marks are those that the move starts from. Other boards show how it ends."""
        is_start = self.page.kind == "marks" and not self.frame.main.routine
        return self.frame.main.first_step - 1 if is_start else self.after

    def move(self) -> tuple[list[int], list[Run]]:
        part, page, size, (board,) = self.part, self.page, self.shape.size, self.boards
        heights = [_CAPTION, max(_GRID // size - _CAPTION, _LEAST_BODY)] * size
        row, column = page.spot(0)
        place = Range(row - 1, column, 2 * size, size)
        for at in range(size):
            part.say(Range(*place.at(-1, at)), at + 1, AXIS)
            part.say(Range(*place.at(2 * at + 1, -1)), at + 1, AXIS, _RIGHT)
        solved = self.framed.solved_in(self.frame)
        witnesses = {cell for each in solved for _, cell, _ in each.grounds if cell is not None}
        links = {cell: self.places.reason(cell) for cell in witnesses}
        part.draw(draw_board(board, place), self.step_shown, links.get)
        left = place._replace(column=0, columns=size + 2)
        right = place._replace(column=page.after.column)
        self._text(left, right, sum(heights), "\n", WARM if self.frame.move.fallback else {})
        if solved and page.kind == "digits":
            self._label(say.RESTS_ON)
            draw_grounds(part, self.framed, solved[0], page.strip, self.places)
        elif solved:
            self._label(say.SOLVES)
            for column, placement in enumerate(solved[:size]):
                cell, spot = self.shape.cell_of(placement.candidate), page.strip.at(0, column)
                name, link = self.framed.words.names.cells[cell], self.places.reason(cell)
                part.say(Range(*spot), name, styles.CENTRED, styles.LINK, link=link)
        return [16, *heights, 26 if solved else 6], key_to(board)

    def row_analysis(self, row: int) -> tuple[list[int], list[Run]]:
        part, page, shape, (before, after) = self.part, self.page, self.shape, self.boards
        part.axes(page.before, say.BEFORE, row)
        part.draw(draw_board(before, page.before), self.before)
        self._draw_table(shape.houses[row])
        self._label(say.ROW_RESULT)
        edges = styles.edges(True, True, True, True)
        for column, cell in enumerate(shape.houses[row]):
            shade = {"bg_color": palette.EXTRA} if any(cell in each for each in shape.extra) else {}
            square = small_square(after, cell, page.strip.at(0, column))
            style = {**shade, **square.style, **edges}
            part.draw([square._replace(style=style)], self.after, self.places.reason)
        part.axes(page.after, say.AFTER, row)
        links = {cell: self.places.reason(cell) for cell in shape.cells_in(after.placed)}
        part.draw(draw_board(after, page.after), self.after, links.get)
        left = Range(page.strip.row + 1, 0, 1, page.size + 3 + page.size // 5)
        right = left._replace(column=left.columns, columns=page.whole.columns - left.columns)
        notes = self._text(left, right, _MOST_NOTES, ": ", {"indent": 1, "valign": "vcenter"})
        used = {entry.meaning for entry in self.table.values()}
        key = [(str(meaning), _LOOKS[meaning]) for meaning in _IN_KEY if meaning in used]
        return [22, 18, *[cell_side(shape.size)] * shape.size, 32, notes + 10], [
            *KEY.values(),
            *key,
        ]

    def _label(self, text: str) -> None:
        self.part.say(Range(*self.page.strip.at(0, -1)), text, styles.SECTION, {"font_size": 11})

    def _text(self, left: Range, right: Range, height: int, gap: str, look: Style) -> int:
        """Share the sections between two boxes, and give the height that they need."""
        indent = 12 * look.get("indent", 0)
        widths = self.places.width(left) - indent, self.places.width(right) - indent
        flow = text_box.flowed([each for each in self.sections if each.text], widths, height, gap)
        for block, runs in (left, flow.left), (right, flow.right):
            self.part.say(block, runs or "", text_box.BOX, look)
        return flow.height

    def _draw_table(self, cells: tuple[Cell, ...]) -> None:
        part, shape, table, after = self.part, self.shape, self.page.table, self.boards[1]
        part.say(table.line(-2), say.TABLE, styles.SECTION)
        part.say(Range(*table.at(-1, -1)), say.DIGIT, AXIS, _RIGHT)
        for digit in shape.digits:
            part.say(Range(*table.at(digit - 1, -1)), mark(shape, digit), LABEL, _RIGHT)
        holders = {d: at for at in cells for d in shape.digits_at(after.givens | after.filled, at)}
        for column, cell in enumerate(cells):
            name, font = self.framed.words.names.cells[cell], scaled(shape, LABEL)
            part.fact(table.at(-1, column), name, part.facts.name(cell), font, {"valign": "bottom"})
            for digit in shape.digits:
                candidate, link = shape.candidate(cell, digit), ""
                meaning, text, stressed, cause = self.table[candidate]
                if cause and cause.witness is not None:
                    link = self.places.reason(cause.witness)
                elif cause:
                    link = self.places.frame(cause.frame.number)
                elif meaning is Meaning.IN_ROW:
                    link = self.places.reason(holders[digit])
                part.fact(
                    table.at(digit - 1, column),
                    mark(shape, digit) if meaning is Meaning.SOLVED else text,
                    self._expected(meaning, candidate),
                    _edges(shape, cell, digit),
                    scaled(shape, (_STRESSED if stressed else _LOOKS)[meaning]),
                    link=link,
                )

    def _expected(self, meaning: Meaning, candidate: Candidate) -> str:
        facts = self.part.facts
        match meaning:
            case Meaning.FILLED:
                return BLANK
            case Meaning.IN_ROW:
                return facts.in_row(self.before, candidate)
            case Meaning.SOLVED:
                return facts.digit(self.after, self.shape.cell_of(candidate))
            case Meaning.POSSIBLE:
                return facts.possible(self.after, candidate)
            case Meaning.DROPPED:
                return facts.possible(self.before, candidate)
        return facts.cause(candidate)


@shape_cache
def _edges(shape: Shape, cell: Cell, digit: int) -> Style:
    box = styles.box_edges(shape, *divmod(cell, shape.size))
    sides = digit == 1, box["left"] == 2, digit == shape.size, box["right"] == 2
    return {**styles.CENTRED, **styles.edges(*sides)}

"""The Start sheet: the pupil's name, the puzzle, how far it has come, and a link to each frame."""

from collections.abc import Sequence

from workbench.excel import practice_format as spec
from workbench.excel import styles
from workbench.excel.ranges import Range, address, on_sheet
from workbench.excel.writer import Sheet, Style
from workbench.grid import Shape
from workbench.report import palette
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.remarks import SIGNS, Outcome
from workbench.teaching.practice.rules import COUNTED
from workbench.teaching.workbook import cell_styles, formulas
from workbench.teaching.workbook.conditional_formats import follow, follow_signs
from workbench.teaching.workbook.formulas import ref
from workbench.teaching.workbook.layout import FRAMES_SHEET, INSTRUCTIONS_SHEET, PracticeFrame
from workbench.wording import practice as texts
from workbench.wording import practice_instructions as labels
from workbench.wording.exercises import task

_GRID_SIDE = 324  # In pixels.
_GRID_HEIGHT = 252
_GRID_TOP = 6
_LINE: Style = {"valign": "vcenter", "font_size": 12}
_NAME: Style = {**_LINE, **cell_styles.THIN, **cell_styles.TYPED, "align": "left", "indent": 1}
_CAUTION: Style = {**cell_styles.TASK, "font_color": palette.WARNING}


def givens_range(shape: Shape) -> Range:
    return Range(_GRID_TOP, 1, shape.size, shape.size)


class StartSheet:
    """Writes the sheet. Beside the puzzle stands the last frame's grid, and a hidden third one."""

    def __init__(self, sheet: Sheet, frames: Sequence[PracticeFrame], start: PracticeBoard) -> None:
        self.sheet, self.frames, self.start, self.shape = sheet, frames, start, start.shape
        self.first, self.last, self.work = frames[0], frames[-1], frames[0].work
        size = self.shape.size
        self.givens = givens_range(self.shape)
        self.so_far = self.givens._replace(column=size + 3)
        self.faults = self.givens._replace(column=2 * size + 4)
        self.below = Range(_GRID_TOP + size + 1, 1, 1, 2 * size + 2)

    def write_all(self, label: str, caution: str) -> None:
        size, raw = self.shape.size, self.sheet.raw
        raw.set_column_pixels(0, 0, 26)
        raw.set_column_pixels(1, self.below.columns, _GRID_SIDE // size)
        raw.set_column(self.faults.column, self.faults.column + size, None, None, {"hidden": True})
        raw.hide_row_col_headers()
        top = [36, 44 if caution or self.work.technique else 6, 28, 4, 22, 18]
        grid = [_GRID_HEIGHT // size] * size
        index = [20, 18] * (len(self.frames) // self.below.columns + 1)
        for row, height in enumerate([*top, *grid, 6, 24, 24, 24, *index]):
            raw.set_row_pixels(row, height)
        self._head(label, caution)
        self._puzzle()
        self._so_far()
        self._status()
        self._score()
        self._index()

    def _head(self, label: str, caution: str) -> None:
        sheet, wide = self.sheet, self.below.columns
        title = labels.LABELLED(label=label) if label else labels.TITLE
        sheet.put_merged(Range(0, 1, 1, wide), title, styles.TITLE, cell_styles.SHRINK)
        asked = task(self.work.technique, self.work.short) if self.work.technique else ""
        look = _CAUTION if caution else cell_styles.TASK
        sheet.put_merged(Range(1, 1, 1, wide), caution or asked, look)
        label_columns = self.shape.size // 3
        name = Range(2, 1 + label_columns, 1, self.shape.size - label_columns)
        sheet.put(2, 1, labels.YOUR_NAME, styles.SECTION)
        sheet.put_merged(name, self.work.pupil, _NAME)
        sheet.book.define(spec.PUPIL, sheet, address(*name.at(), fixed=True))
        sheet.raw.set_selection(ref(name))
        links = {
            labels.TO_INSTRUCTIONS: on_sheet(INSTRUCTIONS_SHEET, "A1"),
            labels.TO_FRAMES: self.first.target(),
        }
        for at, (text, target) in enumerate(links.items()):
            place = Range(2, self.so_far.column + at * ((self.shape.size + 1) // 2), 1, 1)
            sheet.merge(*place._replace(columns=self.shape.size // 2), styles.LINK)
            sheet.link(*place.at(), target, text, styles.LINK, {"valign": "vcenter"})
        for grid, heading in ((self.givens, labels.PUZZLE), (self.so_far, labels.SO_FAR)):
            sheet.put(*grid.at(-2), heading, styles.SECTION)
            cell_styles.draw_axes(sheet, grid)

    def _puzzle(self) -> None:
        """The grid named `Givens`. Only an empty one is open to typing."""
        sheet, givens, size = self.sheet, self.givens, self.shape.size
        look = {} if self.work.givens.strip(".") else cell_styles.INPUT
        for cell, mark in enumerate(self.work.givens):
            digit = None if mark == "." else int(mark)
            edges = cell_styles.grid_cell(self.shape, cell)
            sheet.put(*givens.at(*divmod(cell, size)), digit, edges, look)
        sheet.book.define(spec.GIVENS, sheet, givens.cells(fixed=True))
        rule = {"validate": "integer", "criteria": "between", "minimum": 1, "maximum": size}
        refusal = labels.GIVEN_REFUSED(size=size)
        sheet.raw.data_validation(givens.cells(), {**rule, "error_message": refusal})
        follow(sheet, givens, [(f"ISNUMBER({ref(givens)})", styles.PRESET)])

    def _so_far(self) -> None:
        sheet, board = self.sheet, self.start
        for cell, left in enumerate(board.left):
            spot = divmod(cell, self.shape.size)
            here, latest = ref(self.so_far, *spot), ref(self.last.left_after, *spot)
            shown = formulas.shown(on_sheet(FRAMES_SHEET, latest)), formulas.shown_value(left)
            sheet.formula(*self.so_far.at(*spot), *shown, cell_styles.grid_cell(self.shape, cell))
            near = formulas.around(*(house + 1 for house in self.shape.houses_of[cell]))
            # A cell meets itself once in each of its three houses.
            twice = f"{formulas.count(f'({self.so_far.cells()}={here})', near)}>3"
            fault = f'1*IF(ISNUMBER({here}),{twice},{here}="{formulas.shown_value("")}")'
            sheet.formula(*self.faults.at(*spot), fault, int(board.faulty(cell)))
        first = ref(self.so_far)
        rules = [
            (f"{ref(self.faults)}=1", styles.FAIL),
            (f'AND(ISNUMBER({first}),{ref(self.givens)}<>"")', styles.PRESET),
            (f"ISNUMBER({first})", {"font_color": palette.SOLVED}),
            (f"LEN({first})>1", styles.PAIR),
        ]
        follow(sheet, self.so_far, rules)

    def _status(self) -> None:
        given = f"COUNT({on_sheet(FRAMES_SHEET, self.first.before.cells())})"
        left = f"({self.shape.area}-COUNT({self.so_far.cells()}))"
        if self.work.short:
            left = f"MAX(0,1+{given}-COUNT({self.so_far.cells()}))"
        faults = f"{self._total('wrong')}+{self._total('missing')}"
        changed = f"{given}={self.shape.area}"
        if self.work.set_givens:
            changed = f'SUMPRODUCT(1*({self.givens.cells()}&""<>{spec.SET_GIVENS}&""))>0'
        cases = {
            texts.TYPED_OVER: changed,
            texts.BROKEN: f"SUM({self.faults.cells()})>0",
            texts.UNTIDY: f"AND({left}=0,{faults}>0)",
            texts.SOLVED: f"{left}=0",
            texts.STRAY_GIVEN: f"COUNTA({self.givens.cells()})>{given}",
            texts.NO_GIVENS: f"{given}=0",
        }
        formula = formulas.first_of(cases, texts.UNDER_WAY, size=self.shape.size, cells=left)
        blanks = 1 if self.work.short else self.start.unsolved
        remark = {0: texts.SOLVED, self.shape.area: texts.NO_GIVENS}.get(blanks, texts.UNDER_WAY)
        value = texts.BROKEN if self.start.broken else remark(cells=blanks)
        self.sheet.merge(*self.below)
        self.sheet.formula(*self.below.at(), formula, value, _LINE, {"bold": True})
        follow_signs(self.sheet, self.below)

    def _total(self, name: str) -> str:
        """The sum of one of the frames' counts."""
        first = self.first.score.at(0, list(COUNTED).index(name))
        return f"SUM({on_sheet(FRAMES_SHEET, Range(*first, self.last.score.row + 1).cells())})"

    def _score(self) -> None:
        formula = formulas.say(texts.SCORE, **{name: self._total(name) for name in COUNTED})
        self.sheet.merge(*self.below.line(1))
        self.sheet.formula(
            *self.below.at(1), formula, texts.SCORE(right=0, wrong=0, missing=0), _LINE
        )

    def _index(self) -> None:
        """A link to each frame, with a sign below it once it is used."""
        sheet, wide = self.sheet, self.below.columns
        sheet.put(*self.below.at(2), labels.FRAMES, styles.SECTION, {"valign": "bottom"})
        index = Range(*self.below.at(3), 2 * (len(self.frames) // wide + 1), wide)
        look = {**styles.CENTRED, "font_size": 10}
        for at, frame in enumerate(self.frames):
            place = Range(*index.at(at // wide * 2, at % wide))
            cells = [ref(frame.row), *(ref(frame.score, 0, across) for across in range(3))]
            row, right, wrong, missing = (on_sheet(FRAMES_SHEET, cell) for cell in cells)
            cases = {
                SIGNS[Outcome.WRONG]: f"{wrong}>0",
                SIGNS[Outcome.MISSING]: f"{missing}>0",
                SIGNS[Outcome.RIGHT]: f"OR({row}>0,{right}>0)",
            }
            sheet.link(
                *place.at(), frame.target(), str(at + 1), look, styles.LINK, cell_styles.THIN
            )
            sheet.formula(*place.at(1), formulas.first_of(cases, ""), "", look)
        signs = {
            SIGNS[Outcome.WRONG]: styles.FAIL,
            SIGNS[Outcome.MISSING]: styles.STUDY,
            SIGNS[Outcome.RIGHT]: styles.PASS,
        }
        rules = [(f'RIGHT({ref(index)})="{sign}"', look) for sign, look in signs.items()]
        follow(sheet, index, rules)
        sheet.raw.ignore_errors({"number_stored_as_text": index.cells()})
        sheet.raw.print_area(0, 0, *index.at(index.rows - 1, wide - 1))

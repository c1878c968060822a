"""The Frames sheet: the headings, the cells for input, the grids and the score."""

from collections.abc import Sequence

from workbench.excel import practice_format as spec
from workbench.excel import styles
from workbench.excel.ranges import Range, address, on_sheet
from workbench.excel.writer import Sheet
from workbench.grid import Names, names_of
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.remarks import SIGNS
from workbench.teaching.practice.rules import COUNTED
from workbench.teaching.practice.work import WORDS, Analysis, Word
from workbench.teaching.workbook import cell_styles, formulas
from workbench.teaching.workbook.cell_styles import AXIS, LABEL, SHRINK, THICK, THIN, TYPED
from workbench.teaching.workbook.conditional_formats import colour
from workbench.teaching.workbook.formulas import ref
from workbench.teaching.workbook.layout import START_SHEET, PracticeFrame
from workbench.teaching.workbook.line_formulas import LineFormulas, left_after, without_removals
from workbench.teaching.workbook.row_formulas import answered, write_row_analysis
from workbench.wording import practice as texts
from workbench.wording import practice_instructions as labels
from workbench.wording.exercises import task


def write_frames(
    sheet: Sheet, frames: Sequence[PracticeFrame], start: PracticeBoard, givens: Range
) -> None:
    """`givens` is the puzzle's place on the Start sheet."""
    work = frames[0].work
    names = names_of(work.shape, work.style)
    _set_up(sheet, frames)
    _take_givens(sheet, frames[0], start, givens)
    for frame in frames:
        _draw_fixed_parts(sheet, frame, frames, names)
        _draw_landing(sheet, frame)
        if frame.has_table:
            _draw_table(sheet, frame, names)
            write_row_analysis(sheet, frame, names)
        for kind in frame.lines:
            _draw_line(sheet, frame, kind)
            LineFormulas(sheet, frame, kind, names).write_all()
        _write_grids(sheet, frame, start)
        _write_score(sheet, frame)
        if work.short:
            _write_task(sheet, frame)
        colour(sheet, frame)


def _set_up(sheet: Sheet, frames: Sequence[PracticeFrame]) -> None:
    first, raw = frames[0], sheet.raw
    whole = first.page._replace(rows=first.page.rows * len(frames))
    for column, width in enumerate(first.widths):
        raw.set_column_pixels(column, column, width)
    for row, height in enumerate(first.heights * len(frames)):
        raw.set_row_pixels(row, height)
    raw.set_column(first.hidden[0], first.hidden[-1], None, None, {"hidden": True})
    raw.set_h_pagebreaks([frame.page.row for frame in frames[1:]])
    raw.print_area(0, 0, whole.rows - 1, whole.columns - 1)
    raw.hide_row_col_headers()  # A cell's address is easily taken for its name.
    raw.ignore_errors(dict.fromkeys(("number_stored_as_text", "formula_differs"), whole.cells()))
    inputs = {spec.FIRST_ROW: first.pick, spec.FIRST_REASONS: first.table}
    inputs = inputs if first.has_table else {}
    inputs |= {spec.FIRST_LINES[kind]: first.line(kind).entries for kind in first.lines}
    opening = first.work.offered[0]
    cursor = first.pick if opening == "row" else first.line(opening).entry(int(opening == "pair"))
    raw.set_selection(ref(cursor))
    blocks = {name: spec.fenced(block) for name, block in inputs.items()}
    for name, block in {spec.ALL_FRAMES: whole, spec.FIRST_FRAME: first.page, **blocks}.items():
        sheet.book.define(name, sheet, block.cells(fixed=True))


def _take_givens(sheet: Sheet, frame: PracticeFrame, start: PracticeBoard, givens: Range) -> None:
    """A cell that holds anything but a digit is a blank, with its pencil marks or every digit."""
    every = frame.shape.symbols
    for cell, left in enumerate(start.left):
        row, column = divmod(cell, frame.shape.size)
        typed = formulas.entry(givens, row, column, START_SHEET)
        marks = f"INDEX({spec.PENCIL_MARKS},{row + 1},{column + 1})"
        blank = f'IF({marks}="","{every}",{marks})' if frame.work.pencil_marks else f'"{every}"'
        given = f'IF(LEN({typed})=1,MID("{every}",FIND({typed},"{every}"),1),{blank})'
        sheet.formula(*frame.left_before.at(row, column), f"IFERROR({given},{blank})", left)


def _draw_fixed_parts(
    sheet: Sheet, frame: PracticeFrame, frames: Sequence[PracticeFrame], names: Names
) -> None:
    sheet.put_merged(frame.title, spec.title(frame.index), styles.TITLE, {"font_size": 16})
    previous, following = (
        frames[index].target() if 0 <= index < len(frames) else None
        for index in (frame.index - 1, frame.index + 1)
    )
    targets = previous, on_sheet(START_SHEET, "A1"), following
    for place, target, text in zip(frame.links, targets, labels.LINKS, strict=True):
        if target:
            sheet.merge(*place)
            sheet.link(*place.at(), target, text, styles.CENTRED, styles.LINK)
    sheet.merge(*frame.status, styles.CENTRED)
    for grid, heading in ((frame.before, labels.BEFORE), (frame.after, labels.AFTER)):
        sheet.put(*grid.at(-2), heading, styles.SECTION)
        cell_styles.draw_axes(sheet, grid)
    naming = labels.both_namings(names)
    sheet.put(*frame.foot.at(0, 1), naming, styles.NOTE, {"valign": "vcenter"})


def _draw_landing(sheet: Sheet, frame: PracticeFrame) -> None:
    """The cursor may rest here, but nothing can be typed."""
    for across in range(frame.landing.columns):
        sheet.put(*frame.landing.at(0, across), None, {"locked": False})
    nothing = {"validate": "length", "criteria": "==", "value": 0}
    sheet.raw.data_validation(
        frame.landing.cells(), {**nothing, "error_message": labels.ONLY_PEACH}
    )


def _draw_table(sheet: Sheet, frame: PracticeFrame, names: Names) -> None:
    sheet.put(*frame.pick.at(0, -1), f"{labels.PICK} ", styles.SECTION, {"align": "right"})
    sheet.put(*frame.pick.at(), None, styles.DIGIT, THICK, TYPED, SHRINK)
    _offer(sheet, frame.pick, "digit")
    sheet.put(*frame.table.at(-2), labels.TABLE, styles.SECTION)
    sheet.put(*frame.heads.at(0, -1), labels.DIGIT, AXIS)
    sheet.put(*frame.result.at(0, -1), labels.RESULT, LABEL)
    for digit in frame.shape.digits:
        sheet.put(*frame.digits.at(digit - 1), digit, LABEL)
        for column in range(frame.shape.size):
            look = cell_styles.table_cell(frame.shape, digit, column)
            sheet.put(*frame.table.at(digit - 1, column), None, look)
    sheet.put(*frame.key.at(-2), labels.KEY, styles.SECTION)
    cell_styles.draw_key(sheet, *frame.key.at(), cell_styles.key(names)[: frame.key.rows])


def _draw_line(sheet: Sheet, frame: PracticeFrame, kind: Analysis) -> None:
    """Under a table the lines share one row of heads."""
    places, title = frame.line(kind), labels.LINE_TITLES[kind]
    side = {"align": "right"} if frame.has_table else {"valign": "bottom"}
    sheet.put_merged(places.label, title, styles.SECTION, side)
    sheet.merge(*places.remark, cell_styles.line_remark(frame.has_table))
    heads = labels.PAIR_HEADS if kind == "pair" and not frame.has_table else labels.LINE_HEADS
    for across, word in enumerate(WORDS[kind]):
        block = places.entry(across)
        if kind == frame.lines[0] or not frame.has_table:
            sheet.put_merged(block.line(-1), heads[across], AXIS, {"valign": "bottom"})
        if word is None:
            sheet.put_merged(block, labels.TWO_CELLS, AXIS, THIN)
            continue
        sheet.put_merged(block, None, styles.CENTRED, THIN, TYPED)
        if word != "cell":
            _offer(sheet, block, word)


def _offer(sheet: Sheet, block: Range, word: Word) -> None:
    """A drop-down list. It refuses nothing, since the remarks say more than a refusal could."""
    offer = {"validate": "list", "source": f"={word.title()}Choices", "show_error": False}
    sheet.raw.data_validation(address(*block.at()), offer)


def _write_grids(sheet: Sheet, frame: PracticeFrame, start: PracticeBoard) -> None:
    shape, work = frame.shape, frame.work
    for cell, left in enumerate(start.left):
        spot = divmod(cell, shape.size)
        if frame.left_between != frame.left_before:
            between = without_removals(frame, cell, ref(frame.left_before, *spot))
            sheet.formula(*frame.left_between.at(*spot), between, left)
        sheet.formula(*frame.left_after.at(*spot), left_after(frame, cell), left)
        look = cell_styles.grid_cell(
            shape, cell, bool(work.pencil_marks) and work.givens[cell] == "."
        )
        value = formulas.shown_value(left, many=left if work.pencil_marks else "")
        for grid, kept in (frame.before, frame.left_before), (frame.after, frame.left_after):
            source = ref(kept, *spot)
            formula = formulas.shown(source, many=source if work.pencil_marks else '""')
            sheet.formula(*grid.at(*spot), formula, value, look)


def _write_score(sheet: Sheet, frame: PracticeFrame) -> None:
    cells, remarks = {}, [ref(frame.line(kind).remark) for kind in frame.lines]
    for across, (name, answer) in enumerate(COUNTED.items()):
        cells[name] = ref(frame.score, 0, across)
        lines = (f'(LEFT({remark})="{SIGNS[answer]}")' for remark in remarks)
        formula = "+".join([answered(frame, answer) if frame.has_table else "0", *lines])
        sheet.formula(*frame.score.at(0, across), formula, 0)
    used = f"OR({ref(frame.row)}>0,SUM({frame.score.cells()})>0)"
    formula = f'IF({used},{formulas.say(texts.TALLY, **cells)},"")'
    sheet.formula(*frame.status.at(), formula, "", styles.CENTRED)


def _write_task(sheet: Sheet, frame: PracticeFrame) -> None:
    """What a short exercise asks for, and then how far the pupil is from a solved cell."""
    done = f"COUNT({frame.after.cells()})>COUNT({frame.first.before.cells()})"
    faults = Range(*frame.first.score.at(0, 1), frame.score.row + 1, 2)
    right, wrong, missing = (ref(frame.score, 0, across) for across in range(3))
    cases = {
        texts.CELL_UNTIDY: f"AND({done},SUM({faults.cells()})>0)",
        texts.CELL_SOLVED: done,
        texts.NO_CELL_YET: f"AND({right}>0,{wrong}+{missing}=0)",
    }
    asked = task(frame.work.technique, short=True)
    sheet.merge(*frame.task, cell_styles.TASK)
    sheet.formula(*frame.task.at(), formulas.first_of(cases, asked), asked, cell_styles.TASK)

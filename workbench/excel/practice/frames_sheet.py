"""The Frames sheet: the headings, the cells for input, the grids and the score."""

from collections.abc import Sequence

from workbench.excel import frame_parts, styles
from workbench.excel.practice import cell_styles, formulas
from workbench.excel.practice import practice_format as spec
from workbench.excel.practice.conditional_formats import colour
from workbench.excel.practice.formulas import ref
from workbench.excel.practice.layout import START_SHEET, PracticeFrame
from workbench.excel.practice.line_formulas import LineFormulas, left_after
from workbench.excel.practice.row_formulas import RowFormulas, answered
from workbench.excel.ranges import Range, address, on_sheet
from workbench.excel.writer import Sheet, Style
from workbench.grid import Names
from workbench.reviewing.practice.rules import COUNTED, JudgedFrame
from workbench.reviewing.practice.work import WORDS, Entries, Line, Word
from workbench.wording import practice as texts
from workbench.wording.practice import SIGNS
from workbench.wording.practice_instructions import LINE_HEADS, LINE_TITLES, both_namings

_LINE_LABEL: Style = {**frame_parts.LABEL, **cell_styles.THIN, "font_size": 10, "text_wrap": True}


def write_frames(
    sheet: Sheet, outcomes: Sequence[JudgedFrame], names: Names, givens: Range
) -> None:
    """Write a frame for each outcome. `givens` is the puzzle's place on the Start sheet."""
    frames = [PracticeFrame(names.shape, index) for index in range(len(outcomes))]
    _set_up(sheet, frames)
    _take_givens(sheet, frames[0], outcomes[0], givens)
    for frame, outcome in zip(frames, outcomes, strict=True):
        _draw_fixed_parts(sheet, frame, frames, names)
        _draw_inputs(sheet, frame, outcome.entries)
        RowFormulas(sheet, frame, outcome, names).write_all()
        for kind in WORDS:
            LineFormulas(sheet, frame, outcome, kind, names).write_all()
        _write_grids(sheet, frame, outcome)
        _write_score(sheet, frame, outcome)
        colour(sheet, frame)


def _set_up(sheet: Sheet, frames: Sequence[PracticeFrame]) -> None:
    first = frames[0]
    frame_parts.lay_out(sheet, frames)
    sheet.raw.set_column(first.hidden[0], first.hidden[-1], None, None, {"hidden": True})
    sheet.raw.set_selection(first.pick.cells())
    whole = first.page._replace(rows=first.page.rows * len(frames))
    sheet.raw.ignore_errors(
        dict.fromkeys(("number_stored_as_text", "formula_differs"), whole.cells())
    )
    inputs = {
        spec.FIRST_ROW: first.pick,
        spec.FIRST_REASONS: first.table,
        **{name: first.line(kind).entries.line(0) for kind, name in spec.FIRST_LINES.items()},
    }
    blocks = {name: spec.fenced(block) for name, block in inputs.items()}
    for name, block in {spec.ALL_FRAMES: whole, spec.FIRST_FRAME: first.page, **blocks}.items():
        sheet.book.define(name, sheet, block.cells(fixed=True))


def _take_givens(sheet: Sheet, frame: PracticeFrame, outcome: JudgedFrame, givens: Range) -> None:
    """A cell of the puzzle that holds anything but a digit is a blank, with every digit left."""
    every = "".join(map(str, frame.shape.digits))
    for cell, left in enumerate(outcome.before.left):
        spot = divmod(cell, frame.shape.size)
        typed = formulas.entry(givens, *spot, START_SHEET)
        given = f'IF(LEN({typed})=1,MID("{every}",FIND({typed},"{every}"),1),"{every}")'
        sheet.formula(*frame.left_before.at(*spot), f'IFERROR({given},"{every}")', left)


def _draw_fixed_parts(
    sheet: Sheet, frame: PracticeFrame, frames: Sequence[PracticeFrame], names: Names
) -> None:
    previous, following = (
        frames[index].target(sheet.name) if 0 <= index < len(frames) else None
        for index in (frame.index - 1, frame.index + 1)
    )
    home = on_sheet(START_SHEET, "A1")
    frame_parts.draw_header(
        sheet, frame, spec.title(frame.index), previous, home, following, "Start"
    )
    sheet.put(*frame.pick.at(0, -1), "Pick a row ", styles.SECTION, {"align": "right"})
    frame_parts.draw_grids(sheet, frame, headings=("1  Grid before", "5  Grid after"))
    frame_parts.draw_table(sheet, frame)
    sheet.put(*frame.key.at(-2), "Key", styles.SECTION)
    frame_parts.draw_entries(sheet, *frame.key.at(), cell_styles.key(names)[: frame.key.rows])
    sheet.put(*frame.foot.at(0, 1), both_namings(names), styles.NOTE, {"valign": "vcenter"})
    sheet.merge(*frame.advice, cell_styles.ADVICE)
    for digit in frame.shape.digits:
        sheet.merge(*frame.remark(digit), cell_styles.REMARK)
    sheet.put(*frame.notes.at(-2), "4  Other analyses, with or without a row", styles.SECTION)
    for across, head in enumerate(LINE_HEADS, 1):
        sheet.put(*frame.notes.at(-1, across), head, frame_parts.AXIS)
    for kind in WORDS:
        frame_parts.write(sheet, frame.line(kind).label, LINE_TITLES[kind], _LINE_LABEL)
        sheet.merge(*frame.line(kind).remark, cell_styles.line_remark(frame.shape))


def _draw_inputs(sheet: Sheet, frame: PracticeFrame, entries: Entries) -> None:
    frame_parts.write(
        sheet, frame.pick, entries.row, styles.DIGIT, cell_styles.THICK, cell_styles.TYPED
    )
    _offer(sheet, frame.pick, "digit")
    table = frame.table
    for digit in frame.shape.digits:
        for column in range(frame.shape.size):
            typed, look = entries.reasons.get((digit, column)), frame.table_style(digit, column)
            sheet.put(*table.at(digit - 1, column), typed, look, cell_styles.TYPED)
    for kind, words in WORDS.items():
        places, line = frame.line(kind).entries, entries.lines.get(kind, Line())
        for across, word in enumerate(words):
            block = Range(*places.at(0, across), places.rows)
            if word is None:
                frame_parts.write(sheet, block, "two cells:", frame_parts.AXIS, cell_styles.THIN)
                continue
            look = {**styles.CENTRED, **cell_styles.THIN, **cell_styles.TYPED, "text_wrap": True}
            frame_parts.write(sheet, block, line[across], look)
            if word != "cell":
                _offer(sheet, block, word)


def _offer(sheet: Sheet, block: Range, word: Word) -> None:
    """A drop-down list. It refuses nothing, since the remarks say more than a refusal could."""
    offer = {"validate": "list", "source": f"={word.title()}Choices", "show_error": False}
    sheet.raw.data_validation(address(*block.at()), offer)


def _write_grids(sheet: Sheet, frame: PracticeFrame, outcome: JudgedFrame) -> None:
    kept = frame.left_after
    for cell, formula in left_after(frame).items():
        sheet.formula(*kept.at(*divmod(cell, frame.shape.size)), formula, outcome.board.left[cell])
    grids = (frame.before, frame.left_before, outcome.before), (frame.after, kept, outcome.board)
    for grid, source, board in grids:
        for cell, left in enumerate(board.left):
            spot = divmod(cell, frame.shape.size)
            shown = formulas.shown(ref(source, *spot)), formulas.shown_value(left)
            sheet.formula(*grid.at(*spot), *shown, frame.grid_style(cell))


def _write_score(sheet: Sheet, frame: PracticeFrame, outcome: JudgedFrame) -> None:
    cells, counts = {}, {}
    for across, (name, answer) in enumerate(COUNTED.items()):
        lines = (f'(LEFT({ref(frame.line(kind).remark)})="{SIGNS[answer]}")' for kind in WORDS)
        cells[name], counts[name] = ref(frame.score, 0, across), outcome.count(answer)
        formula = "+".join([answered(frame, answer), *lines])
        sheet.formula(*frame.score.at(0, across), formula, counts[name])
    used = f"OR({ref(frame.row)}>0,SUM({frame.score.cells()})>0)"
    formula = f'IF({used},{formulas.say(texts.TALLY, **cells)},"")'
    tally = texts.TALLY.format(**counts) if outcome.used else ""
    sheet.formula(*frame.status.at(), formula, tally, styles.CENTRED)

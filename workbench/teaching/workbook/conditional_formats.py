"""The conditional formats of a frame, by which results turn green or blue."""

from collections.abc import Iterable

from workbench.excel import styles
from workbench.excel.ranges import Range, address
from workbench.excel.writer import Sheet, Style
from workbench.report import palette
from workbench.teaching.practice.remarks import SIGNS, Outcome
from workbench.teaching.workbook import cell_styles
from workbench.teaching.workbook.formulas import STRUCK, ref
from workbench.teaching.workbook.layout import PracticeFrame

Rule = tuple[str, Style]  # A condition on a block's first cell, and the look that it brings.


def follow(sheet: Sheet, block: Range, rules: Iterable[Rule]) -> None:
    """Give each cell of the block the look of the first rule that holds for it.

    LibreOffice applies no more than the first, so the others are told to stop there too.
    """
    for condition, look in rules:
        rule = {"type": "formula", "criteria": f"={condition}", "stop_if_true": True}
        sheet.raw.conditional_format(block.cells(), {**rule, "format": sheet.book.format(look)})


def follow_signs(sheet: Sheet, block: Range) -> None:
    """Colour remarks by their signs."""
    colours = {
        SIGNS[Outcome.RIGHT]: palette.SOLVED,
        SIGNS[Outcome.WRONG]: palette.PRESET,
        SIGNS[Outcome.MISSING]: palette.WARNING,
    }
    first = address(*block.at())
    rules = [(f'LEFT({first})="{sign}"', {"font_color": ink}) for sign, ink in colours.items()]
    follow(sheet, block, rules)


def colour(sheet: Sheet, frame: PracticeFrame) -> None:
    for grid in (frame.before, frame.after):
        _grid(sheet, frame, grid)
    if frame.has_table:
        _table(sheet, frame)
        _result(sheet, frame)
        follow_signs(sheet, frame.remarks._replace(rows=frame.shape.size + 1))
    for kind in frame.lines:
        follow_signs(sheet, frame.line(kind).remark)
    if frame.work.short:
        follow_signs(sheet, frame.task)
    right, wrong, missing = (address(*frame.score.at(0, at), fixed=True) for at in range(3))
    clean = f"AND(OR({frame.row.cells(fixed=True)}>0,{right}>0),{missing}=0)"
    follow(sheet, frame.status, [(f"{wrong}>0", styles.FAIL), (clean, styles.PASS)])


def _grid(sheet: Sheet, frame: PracticeFrame, grid: Range) -> None:
    cell = ref(grid)
    studied = f"ROW()-{grid.row}={frame.row.cells(fixed=True)}"
    inks: list[Rule] = [(f'MID({cell},2,1)="/"', styles.PAIR)]
    shades: list[Rule] = [(studied, styles.STUDY)]
    if grid == frame.after:
        inks.append((f"COUNT({cell})>COUNT({ref(frame.before)})", styles.SOLVED))
        shades.append((f"{ref(frame.left_after)}<>{ref(frame.left_before)}", cell_styles.NARROWED))
    both = [
        (f"AND({test},{other})", {**ink, **shade}) for other, shade in shades for test, ink in inks
    ]
    preset = f"ISNUMBER({ref(frame.first.before)})"
    follow(sheet, grid, [(preset, styles.PRESET), *both, *inks, *shades])
    arrow = {"bold": True, "font_color": palette.INK, "num_format": '0" ►"'}
    follow(sheet, Range(*grid.at(0, -1), grid.rows), [(studied, arrow)])


def _table(sheet: Sheet, frame: PracticeFrame) -> None:
    answer = ref(frame.answers)
    rules = [
        (f"MOD({answer},{STRUCK})={Outcome.WRONG}", cell_styles.WRONG),
        (f"{answer}>={STRUCK}", cell_styles.STRUCK_OUT),
        (f"{answer}={Outcome.RIGHT}", cell_styles.RIGHT),
    ]
    follow(sheet, frame.table, rules)
    struck = {**cell_styles.STRUCK_OUT, "font_strikeout": True}
    follow(sheet, frame.digits, [(f"{ref(frame.by_digit)}>0", struck)])


def _result(sheet: Sheet, frame: PracticeFrame) -> None:
    before, after = ref(frame.by_column), ref(frame.by_column, 2)
    row, column = frame.row.cells(fixed=True), f"COLUMN()-{frame.result.column}"
    given = f"ISNUMBER(INDEX({frame.first.before.cells(fixed=True)},MAX({row},1),{column}))"
    rules = [
        (f"AND({row}>0,{given})", styles.PRESET),
        (f"AND(LEN({after})=1,LEN({before})>1)", styles.SOLVED),
        (f"LEN({after})=2", styles.PAIR),
        (f"LEN({after})>2", cell_styles.FAINT),
    ]
    follow(sheet, frame.result, rules)

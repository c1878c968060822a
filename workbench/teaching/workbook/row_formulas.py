"""The formulas of a row analysis. `practice.row_rules` says the same in Python."""

from collections.abc import Iterable

from workbench.excel.practice_format import fenced
from workbench.excel.writer import Sheet
from workbench.grid import Names
from workbench.teaching.practice.remarks import REMARKS, Kind, Outcome, example_name
from workbench.teaching.workbook import cell_styles, formulas
from workbench.teaching.workbook.formulas import HOUSES, STRUCK, at, count, ref
from workbench.teaching.workbook.layout import PracticeFrame
from workbench.wording import practice as texts

_NOT_WRONG = 100  # More than the code of any place in the table.


def write_row_analysis(sheet: Sheet, frame: PracticeFrame, names: Names) -> None:
    shape = frame.shape
    sheet.formula(*frame.row.at(), formulas.meaning("row", formulas.entry(frame.pick)), 0)
    for digit in shape.digits:
        for column in range(shape.size):
            _place(sheet, frame, digit, column)
        _digit(sheet, frame, digit)
    for column in range(shape.size):
        _column(sheet, frame, column, names.house(shape.columns[column]))
    for rank in range(frame.by_mistake.rows):
        _mistake(sheet, frame, rank, example_name(names))
    _remarks(sheet, frame)
    _advice(sheet, frame)


def _place(sheet: Sheet, frame: PracticeFrame, digit: int, column: int) -> None:
    """Judge one reason: add `STRUCK` if none is needed, to the number of its `Outcome`."""
    row, spot = ref(frame.row), (digit - 1, column)
    witness, left = ref(frame.witnesses, *spot), ref(frame.by_column, 0, column)
    meaning = formulas.meaning("cell", formulas.entry(frame.table, *spot))
    sheet.formula(*frame.witnesses.at(*spot), meaning, 0)
    struck = f'OR(LEN({left})=1,ISERROR(FIND("{digit}",{left})),{ref(frame.by_digit, digit - 1)}>0)'
    houses = row, frame.shape.columns[column] + 1, f"INDEX(BoxOf,{row},{column + 1})"
    # Where nothing is typed any witness counts, and makes `MISSING` of `OPEN`.
    held, named = f"({frame.before.cells()}={digit})", f"((CodeOf={witness})+({witness}=0))"
    by_cell = count(held, formulas.around(*houses), named)
    house = f"{witness}-{HOUSES}"
    by_house = f"{_is_among(house, houses)}*{count(held, formulas.within(house))}"
    holds = f"SIGN(IF({witness}>{HOUSES},{by_house},{by_cell}))"
    answer = f"{Outcome.WRONG}*({witness}<>0)+IF({row}<1,0,{holds}+{STRUCK}*{struck})"
    sheet.formula(*frame.answers.at(*spot), answer, 0)
    is_wrong = f"MOD({ref(frame.answers, *spot)},{STRUCK})={Outcome.WRONG}"
    wrong = f"IF({is_wrong},{10 * digit + column + 1},{_NOT_WRONG})"
    sheet.formula(*frame.wrong_places.at(*spot), wrong, _NOT_WRONG)


def _digit(sheet: Sheet, frame: PracticeFrame, digit: int) -> None:
    row, down = ref(frame.row), digit - 1
    holders = count(f"({frame.before.cells()}={digit})", f"(RowOf={row})")
    sheet.formula(*frame.by_digit.at(down, 0), f"IF({row}<1,0,{holders})", 0)
    places = f'COUNTIF({frame.answers.line(down).cells()},"<{Outcome.RIGHT}")'
    sheet.formula(*frame.by_digit.at(down, 1), places, frame.shape.size)


def _column(sheet: Sheet, frame: PracticeFrame, column: int, name: str) -> None:
    """One cell of the row: its name, and its digits before and after."""
    row = ref(frame.row)
    before, lone, after = (ref(frame.by_column, down, column) for down in range(3))
    head = f'IF({row}<1,"{name}",INDEX(NameOf,{row},{column + 1}))'
    sheet.formula(*frame.heads.at(0, column), head, name, cell_styles.LABEL, cell_styles.SHRINK)
    taken = f'IF({row}<1,"",INDEX({frame.left_before.cells()},{row},{column + 1}))'
    sheet.formula(*frame.by_column.at(0, column), taken, "")
    possible = {
        digit: f"({ref(frame.answers, digit - 1, column)}<{Outcome.RIGHT})"
        for digit in frame.shape.digits
    }
    alone = ",".join(
        f"{digit}*{test}*({ref(frame.by_digit, digit - 1, 1)}=1)"
        for digit, test in possible.items()
    )
    sheet.formula(*frame.by_column.at(1, column), f"MAX({alone})", 0)
    rest = "&".join(f'IF({test},"{digit}","")' for digit, test in possible.items())
    kept = f'IF(OR({row}<1,LEN({before})=1),{before},IF({lone}>0,{lone}&"",{rest}))'
    sheet.formula(*frame.by_column.at(2, column), kept, "")
    result = f'IF({row}<1,"",{formulas.shown(after, texts.EITHER, after)})'
    sheet.formula(*frame.result.at(0, column), result, "", cell_styles.RESULT)


def _mistake(sheet: Sheet, frame: PracticeFrame, rank: int, example: str) -> None:
    """Say what is wrong with one reason: the `rank`th wrong one, from 0."""
    row = ref(frame.row)
    code, witness, typed = (ref(frame.by_mistake, rank, across) for across in range(3))
    digit, column, house = f"INT({code}/10)", f"MOD({code},10)", f"{witness}-{HOUSES}"
    entry = f'SUBSTITUTE(INDEX({fenced(frame.table).cells()},{digit},{column}+1)," ","")'
    own = [f"INDEX({table},{row},{column})" for table in formulas.HOUSE_TABLES]
    held, looks = at(frame.before.cells(), witness), formulas.misread(typed)
    cases: dict[Kind, str] = {
        "no row": f"{row}<1",
        "number": f"AND({witness}<0,{looks['number']})",
        "address": f"AND({witness}<0,{looks['address']})",
        "no name": f"{witness}<0",
        "not held": _is_among(house, own),
        "other house": f"{witness}>{HOUSES}",
        "unsolved": f"NOT(ISNUMBER({held}))",
        "other digit": f"{held}<>{digit}",
    }
    remark = formulas.first_of(
        {REMARKS[kind]: test for kind, test in cases.items()},
        REMARKS["unseen"],
        digit=digit,
        column=column,
        cell=f"INDEX(NameOf,{row},{column})",
        witness=at("NameOf", witness),
        house=f"INDEX(HouseChoices,{house})",
        held=held,
        example=f'"{example}"',
    )
    found = f"SMALL({frame.wrong_places.cells()},{rank + 1})"
    sheet.formula(*frame.by_mistake.at(rank), found, _NOT_WRONG)
    unless = f"IF({code}={_NOT_WRONG}"
    sheet.formula(
        *frame.by_mistake.at(rank, 1), f"{unless},0,{at(frame.witnesses.cells(), code)})", 0
    )
    sheet.formula(*frame.by_mistake.at(rank, 2), f'{unless},"",{entry})', "")
    sheet.formula(*frame.by_mistake.at(rank, 3), f'{unless},"",{remark})', "")


def _remarks(sheet: Sheet, frame: PracticeFrame) -> None:
    """Deal the remarks out to the rows beside the table, which in a small grid hold several."""
    for down in range(frame.shape.size):
        ranks = range(down, frame.by_mistake.rows, frame.shape.size)
        first, *others = (ref(frame.by_mistake, rank, 3) for rank in ranks)
        joined = "&".join([first, *(f'IF({each}="","",CHAR(10)&{each})' for each in others)])
        sheet.formula(*frame.remarks.at(down), joined, "", cell_styles.REMARK)


def _advice(sheet: Sheet, frame: PracticeFrame) -> None:
    row, size = ref(frame.row), frame.shape.size
    missing, wrong = answered(frame, Outcome.MISSING), answered(frame, Outcome.WRONG)
    cases = {
        texts.BAD_ROW: f"{row}<0",
        texts.MEND: f"{wrong}>0",
        texts.FILLED: f"COUNT({frame.before.cells()})={size**2}",
        texts.PICK: f"{row}=0",
        texts.TO_FIND: f"{missing}>0",
    }
    done = texts.ROW_DONE if frame.work.short else texts.NEXT_FRAME  # There the task says.
    formula = formulas.first_of(cases, done, size=size, missing=missing, wrong=f"({wrong})")
    value = texts.PICK if "." in frame.work.givens else texts.FILLED
    sheet.formula(*frame.advice.at(), formula, value, cell_styles.ADVICE)


def _is_among(house: str, houses: Iterable[str | int]) -> str:
    return f"OR({','.join(f'{house}={each}' for each in houses)})"


def answered(frame: PracticeFrame, answer: Outcome) -> str:
    """The formula of `JudgedRow.count`."""
    numbers = [answer, answer + STRUCK] if answer == Outcome.WRONG else [answer]
    return "+".join(f"COUNTIF({frame.answers.cells()},{number})" for number in numbers)

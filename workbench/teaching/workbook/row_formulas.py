"""The formulas of a row analysis. Each stores the value that `row_rules` gives it."""

from collections.abc import Iterable

from workbench.excel.practice_format import fenced
from workbench.excel.writer import Sheet
from workbench.grid import Names
from workbench.teaching.practice.remarks import REMARKS, Kind, Outcome, example_name, remark_text
from workbench.teaching.practice.rules import JudgedFrame
from workbench.teaching.practice.work import plain
from workbench.teaching.workbook import cell_styles, formulas
from workbench.teaching.workbook.formulas import HOUSES, STRUCK, at, count, ref
from workbench.teaching.workbook.layout import PracticeFrame
from workbench.wording import practice as texts

_NOT_WRONG = 100  # More than the code of any place in the table.


class RowFormulas:
    """Writes one frame's row analysis."""

    def __init__(
        self, sheet: Sheet, frame: PracticeFrame, outcome: JudgedFrame, names: Names
    ) -> None:
        self.write, self.frame, self.names = sheet.formula, frame, names
        self.shape, self.entries, self.analysis = frame.shape, outcome.entries, outcome.analysis
        self.row, self.before, self.board = ref(frame.row), frame.before.cells(), outcome.before
        self.said = [remark_text(each, names) for each in self.analysis.mistakes.values()]

    def write_all(self) -> None:
        picked = formulas.meaning("row", formulas.entry(self.frame.pick))
        number = formulas.number_of(self.shape, "row", self.entries.row)
        self.write(*self.frame.row.at(), picked, number)
        for digit in self.shape.digits:
            for column in range(self.shape.size):
                self._place(digit, column)
            self._digit(digit)
        for column in range(self.shape.size):
            self._column(column)
        for rank in range(self.frame.by_mistake.rows):
            self._mistake(rank)
        self._remarks()
        self._advice()

    def _place(self, digit: int, column: int) -> None:
        """Judge one reason: add `STRUCK` if none is needed, to the number of its `Outcome`."""
        frame, row, spot = self.frame, self.row, (digit - 1, column)
        witness, left = ref(frame.witnesses, *spot), ref(frame.by_column, 0, column)
        self.write(
            *frame.witnesses.at(*spot),
            formulas.meaning("cell", formulas.entry(frame.table, *spot)),
            formulas.number_of(self.shape, "cell", self.entries.reasons.get((digit, column), "")),
        )
        in_row, place = ref(frame.by_digit, digit - 1), self.analysis.table[digit, column]
        struck = f'OR(LEN({left})=1,ISERROR(FIND("{digit}",{left})),{in_row}>0)'
        box = f"INDEX(BoxOf,{row},{column + 1})"
        houses = row, self.shape.columns[column] + 1, box
        # Where nothing is typed any witness counts, and makes `MISSING` of `OPEN`.
        held, named = f"({self.before}={digit})", f"((CodeOf={witness})+({witness}=0))"
        by_cell = count(held, formulas.around(*houses), named)
        house = f"{witness}-{HOUSES}"
        by_house = f"{_is_among(house, houses)}*{count(held, formulas.within(house))}"
        holds = f"SIGN(IF({witness}>{HOUSES},{by_house},{by_cell}))"
        self.write(
            *frame.answers.at(*spot),
            f"{Outcome.WRONG}*({witness}<>0)+IF({row}<1,0,{holds}+{STRUCK}*{struck})",
            place.answer + (STRUCK if place.struck else 0),
        )
        code, is_wrong = 10 * digit + column + 1, place.answer == Outcome.WRONG
        wrong = f"IF(MOD({ref(frame.answers, *spot)},{STRUCK})={Outcome.WRONG},{code},{_NOT_WRONG})"
        self.write(*frame.wrong_places.at(*spot), wrong, code if is_wrong else _NOT_WRONG)

    def _digit(self, digit: int) -> None:
        frame, table, down = self.frame, self.analysis.table, digit - 1
        in_row = f"IF({self.row}<1,0,{count(f'({self.before}={digit})', f'(RowOf={self.row})')})"
        self.write(*frame.by_digit.at(down, 0), in_row, self._holders(digit))
        places = f'COUNTIF({frame.answers.line(down).cells()},"<{Outcome.RIGHT}")'
        possible = sum(table[digit, column].possible for column in range(self.shape.size))
        self.write(*frame.by_digit.at(down, 1), places, possible)

    def _holders(self, digit: int) -> int:
        return 0 if self.analysis.row is None else self.board.holders(self.analysis.row, digit)

    def _mistake(self, rank: int) -> None:
        """Say what is wrong with one reason: the `rank`th wrong one, from 0."""
        frame, row = self.frame, self.row
        code, witness, typed = (ref(frame.by_mistake, rank, across) for across in range(3))
        digit, column, house = f"INT({code}/10)", f"MOD({code},10)", f"{witness}-{HOUSES}"
        entry = f'SUBSTITUTE(INDEX({fenced(frame.table).cells()},{digit},{column}+1)," ","")'
        own = [f"INDEX({table},{row},{column})" for table in formulas.HOUSE_TABLES]
        held, looks = at(self.before, witness), formulas.misread(typed)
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
            example=f'"{example_name(self.names)}"',
        )
        place = next(iter(list(self.analysis.mistakes)[rank:]), None)
        text = self.entries.reasons[place] if place else ""
        found = f"SMALL({frame.wrong_places.cells()},{rank + 1})"
        number = 10 * place[0] + place[1] + 1 if place else _NOT_WRONG
        self.write(*frame.by_mistake.at(rank), found, number)
        others: tuple[tuple[str, str, str | int], ...] = (
            (at(frame.witnesses.cells(), code), "0", formulas.number_of(self.shape, "cell", text)),
            (entry, '""', text.replace(" ", "")),
            (remark, '""', self.said[rank] if place else ""),
        )
        for across, (formula, otherwise, value) in enumerate(others, 1):
            guarded = f"IF({code}={_NOT_WRONG},{otherwise},{formula})"
            self.write(*frame.by_mistake.at(rank, across), guarded, value)

    def _remarks(self) -> None:
        """Deal the remarks out to the rows beside the table, which in a small grid hold several."""
        frame, size = self.frame, self.shape.size
        for down in range(size):
            ranks = range(down, frame.by_mistake.rows, size)
            first, *others = (ref(frame.by_mistake, rank, 3) for rank in ranks)
            joined = "&".join([first, *(f'IF({each}="","",CHAR(10)&{each})' for each in others)])
            value = "\n".join(self.said[down : ranks.stop : size])
            self.write(*frame.remarks.at(down), joined, value, cell_styles.REMARK)

    def _column(self, column: int) -> None:
        """One cell of the row: its name, and its digits before and after."""
        frame, row, analysis = self.frame, self.row, self.analysis
        before, lone, after = (ref(frame.by_column, down, column) for down in range(3))
        name, was, result = f"column {column + 1}", "", None
        head = f'IF({row}<1,"{name}",INDEX(NameOf,{row},{column + 1}))'
        if analysis.row is not None:
            cell = self.shape.houses[analysis.row][column]
            name, was = self.names.cells[cell], self.board.left[cell]
            result = analysis.results[cell]
        self.write(*frame.heads.at(0, column), head, name, cell_styles.LABEL, cell_styles.SHRINK)
        taken = f'IF({row}<1,"",INDEX({frame.left_before.cells()},{row},{column + 1}))'
        self.write(*frame.by_column.at(0, column), taken, was)
        possible = {
            digit: f"({ref(frame.answers, digit - 1, column)}<{Outcome.RIGHT})"
            for digit in self.shape.digits
        }
        alone = ",".join(
            f"{digit}*{test}*({ref(frame.by_digit, digit - 1, 1)}=1)"
            for digit, test in possible.items()
        )
        self.write(*frame.by_column.at(1, column), f"MAX({alone})", analysis.lone[column])
        rest = "&".join(f'IF({test},"{digit}","")' for digit, test in possible.items())
        kept = f'IF(OR({row}<1,LEN({before})=1),{before},IF({lone}>0,{lone}&"",{rest}))'
        self.write(*frame.by_column.at(2, column), kept, result)
        self.write(
            *frame.result.at(0, column),
            f'IF({row}<1,"",{formulas.shown(after, " or ", after)})',
            "" if result is None else formulas.shown_value(result, " or ", result),
            cell_styles.RESULT,
        )

    def _advice(self) -> None:
        analysis, size = self.analysis, self.shape.size
        missing, wrong = (answered(self.frame, each) for each in (Outcome.MISSING, Outcome.WRONG))
        to_find, unpicked = analysis.count(Outcome.MISSING), analysis.row is None
        cases = {
            texts.BAD_ROW: (f"{self.row}<0", unpicked and plain(self.entries.row)),
            texts.MEND: (f"{wrong}>0", analysis.mistakes),
            texts.FILLED: (f"COUNT({self.before})={size**2}", not self.board.unsolved),
            texts.PICK: (f"{self.row}=0", unpicked),
            texts.TO_FIND: (f"{missing}>0", to_find),
        }
        fields = {"missing": missing, "wrong": f"({wrong})"}
        done = texts.ROW_DONE if self.frame.short else texts.NEXT_FRAME  # There the task says.
        formula, remark = formulas.judged(cases, done, size=size, **fields)
        value = remark.format(size=size, missing=to_find, wrong=len(analysis.mistakes))
        self.write(*self.frame.advice.at(), formula, value, cell_styles.ADVICE)


def _is_among(house: str, houses: Iterable[str | int]) -> str:
    return f"OR({','.join(f'{house}={each}' for each in houses)})"


def answered(frame: PracticeFrame, answer: Outcome) -> str:
    """The formula of `JudgedRow.count`."""
    numbers = [answer, answer + STRUCK] if answer == Outcome.WRONG else [answer]
    return "+".join(f"COUNTIF({frame.answers.cells()},{number})" for number in numbers)

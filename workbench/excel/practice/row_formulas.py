"""The formulas of a row analysis. Each stores the value that `row_rules` gives it."""

from workbench.excel import frame_parts
from workbench.excel.practice import cell_styles, formulas
from workbench.excel.practice.formulas import STRUCK, at, count, ref
from workbench.excel.practice.layout import PracticeFrame
from workbench.excel.writer import Sheet
from workbench.grid import Names
from workbench.reviewing.practice.remarks import Answer
from workbench.reviewing.practice.rules import JudgedFrame
from workbench.reviewing.practice.work import plain
from workbench.wording import practice as texts


class RowFormulas:
    """Writes one frame's row analysis."""

    def __init__(
        self, sheet: Sheet, frame: PracticeFrame, outcome: JudgedFrame, names: Names
    ) -> None:
        self.write, self.frame, self.names = sheet.formula, frame, names
        self.shape, self.entries, self.analysis = frame.shape, outcome.entries, outcome.analysis
        self.row, self.before, self.board = ref(frame.row), frame.before.cells(), outcome.before

    def write_all(self) -> None:
        picked = formulas.meaning("digit", formulas.entry(self.frame.pick))
        number = formulas.number_of(self.shape, "digit", self.entries.row)
        self.write(*self.frame.row.at(), picked, number)
        for digit in self.shape.digits:
            for column in range(self.shape.size):
                self._place(digit, column)
            self._digit(digit)
            self._remark(digit)
        for column in range(self.shape.size):
            self._column(column)
        self._advice()

    def _place(self, digit: int, column: int) -> None:
        """Judge one reason: add `STRUCK` if none is needed, to the number of its `Answer`."""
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
        near = formulas.around(row, self.shape.columns[column] + 1, box)
        # Where nothing is typed any witness counts, and makes `MISSING` of `OPEN`.
        named = f"((CodeOf={witness})+({witness}=0))"
        holds = f"SIGN({count(f'({self.before}={digit})', near, named)})"
        self.write(
            *frame.answers.at(*spot),
            f"{Answer.WRONG}*({witness}<>0)+IF({row}<1,0,{holds}+{STRUCK}*{struck})",
            place.answer + (STRUCK if place.struck else 0),
        )

    def _digit(self, digit: int) -> None:
        frame, table, down = self.frame, self.analysis.table, digit - 1
        in_row = f"IF({self.row}<1,0,{count(f'({self.before}={digit})', f'(RowOf={self.row})')})"
        self.write(*frame.by_digit.at(down, 0), in_row, self._holders(digit))
        places = f'COUNTIF({frame.answers.line(down).cells()},"<{Answer.RIGHT}")'
        possible = sum(table[digit, column].possible for column in range(self.shape.size))
        self.write(*frame.by_digit.at(down, 1), places, possible)

    def _holders(self, digit: int) -> int:
        return 0 if self.analysis.row is None else self.board.holders(self.analysis.row, digit)

    def _remark(self, digit: int) -> None:
        """Say what is wrong with the digit's last wrong reason: as a rule, the one just typed."""
        frame, down = self.frame, digit - 1
        in_row, _, column, witness = (ref(frame.by_digit, down, across) for across in range(4))
        wrong = max((place for place in self.analysis.mistakes if place[0] == digit), default=None)
        last = ",".join(
            f"{across + 1}*(MOD({ref(frame.answers, down, across)},{STRUCK})={Answer.WRONG})"
            for across in range(self.shape.size)
        )
        self.write(*frame.by_digit.at(down, 2), f"MAX({last})", wrong[1] + 1 if wrong else 0)
        typed = self.entries.reasons[wrong] if wrong else ""
        self.write(
            *frame.by_digit.at(down, 3),
            f"IF({column}=0,0,INDEX({frame.witnesses.line(down).cells()},1,{column}))",
            formulas.number_of(self.shape, "cell", typed),
        )
        held = at(self.before, witness)
        cases = {
            "": f"{column}+{in_row}=0",
            texts.IN_ROW: f"{column}=0",
            texts.REMARKS["no row"]: f"{self.row}<1",
            texts.REMARKS["no name"]: f"{witness}<0",
            texts.REMARKS["unsolved"]: f"NOT(ISNUMBER({held}))",
            texts.REMARKS["other digit"]: f"{held}<>{digit}",
        }
        formula = formulas.first_of(
            cases,
            texts.REMARKS["unseen"],
            digit=digit,
            column=column,
            cell=f"INDEX(NameOf,{self.row},{column})",
            witness=at("NameOf", witness),
            held=held,
        )
        calm = texts.IN_ROW.format(digit=digit) if self._holders(digit) else ""
        value = texts.remark_text(self.analysis.mistakes[wrong], self.names) if wrong else calm
        self.write(*frame.remark(digit).at(), formula, value, cell_styles.REMARK)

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
        self.write(*frame.heads.at(0, column), head, name, frame_parts.LABEL, cell_styles.SHRINK)
        taken = f'IF({row}<1,"",INDEX({frame.left_before.cells()},{row},{column + 1}))'
        self.write(*frame.by_column.at(0, column), taken, was)
        possible = {
            digit: f"({ref(frame.answers, digit - 1, column)}<{Answer.RIGHT})"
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
            frame.result_style(),
            cell_styles.SHRINK,
        )

    def _advice(self) -> None:
        analysis, size = self.analysis, self.shape.size
        missing = answered(self.frame, Answer.MISSING)
        to_find, unpicked = analysis.count(Answer.MISSING), analysis.row is None
        cases = {
            texts.BAD_ROW: (f"{self.row}<0", unpicked and plain(self.entries.row)),
            texts.MEND: (f"{answered(self.frame, Answer.WRONG)}>0", analysis.mistakes),
            texts.FILLED: (f"COUNT({self.before})={size**2}", not self.board.unsolved),
            texts.PICK: (f"{self.row}=0", unpicked),
            texts.TO_FIND: (f"{missing}>0", to_find),
        }
        formula, remark = formulas.judged(cases, texts.ROW_DONE, size=size, missing=missing)
        value = remark.format(size=size, missing=to_find)
        self.write(*self.frame.advice.at(), formula, value, cell_styles.ADVICE)


def answered(frame: PracticeFrame, answer: Answer) -> str:
    """The formula of `RowAnalysis.count`."""
    numbers = [answer, answer + STRUCK] if answer == Answer.WRONG else [answer]
    return "+".join(f"COUNTIF({frame.answers.cells()},{number})" for number in numbers)

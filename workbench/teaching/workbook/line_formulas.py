"""The formulas of the other analyses. `practice.line_rules` says the same in Python."""

from workbench.excel.writer import Sheet
from workbench.grid import Cell, Names
from workbench.teaching.practice.remarks import REMARKS, SIGNS, Kind, Outcome, example_name
from workbench.teaching.practice.rules import REMOVING
from workbench.teaching.practice.work import WORDS, Analysis
from workbench.teaching.workbook import cell_styles, formulas
from workbench.teaching.workbook.formulas import HOUSE_TABLES, HOUSES, at, count, ref, within
from workbench.teaching.workbook.layout import PracticeFrame
from workbench.wording.practice import PROMPTS


class LineFormulas:
    """Writes one line of one frame."""

    def __init__(self, sheet: Sheet, frame: PracticeFrame, kind: Analysis, names: Names) -> None:
        self.write, self.shape, self.kind, self.names = sheet.formula, frame.shape, kind, names
        self.places, self.beside = frame.line(kind), frame.has_table
        self.before, self.left = frame.before.cells(), frame.left_before.cells()
        self.between = frame.left_between.cells()
        self.digit, self.first, self.second = (ref(self.places.meanings, 0, n) for n in range(3))
        self.meanings, self.house = self.places.meanings.cells(), ref(self.places.house)

    def write_all(self) -> None:
        unknown = '""'
        for across, word in reversed(list(enumerate(WORDS[self.kind]))):
            typed = formulas.entry(self.places.entries, 0, across * self.places.entry(0).columns)
            if word:
                self.write(*self.places.meanings.at(0, across), formulas.meaning(word, typed), 0)
            if word == "cell":
                number = ref(self.places.meanings, 0, across)
                unknown = f'IF({number}>{HOUSES},"",IF({number}<0,{typed},{unknown}))'
        self.write(*self.places.unknown.at(), unknown, "")
        {"pair": self._pair, "locked": self._locked}.get(self.kind, self._single)()

    def _single(self) -> None:
        digit, where, cell = self.digit, self.first, self.second
        grouped = self.kind == "group"
        region = within(where, formulas.GROUP_TABLES if grouped else HOUSE_TABLES)
        fields = self._look_in(at("BoxOf", cell) if grouped else where, f"(CodeOf={cell})")
        lacking = f"{count(region)}/{self.shape.size}-{count(f'({self.before}={digit})', region)}"
        faults: dict[Kind, str] = {
            "outside": f"{count(f'(CodeOf={cell})', region)}=0",
            "needless single": f"{at(self.before, cell)}={digit}",
            "taken": self._taken(),
            "few boxes": f"{lacking}>1" if grouped else "",
            "blocked": f"NOT({self._allows(cell)})",
            "elsewhere": f"MAX({self.places.strays.cells()})>0",
        }
        title = f"INDEX({'Group' if grouped else 'House'}Choices,{where})"
        self._remark(faults, "placed", cell=at("NameOf", cell), where=title, **fields)
        self._effect(cell)

    def _locked(self) -> None:
        house, target = self.first, self.second
        fields = self._look_in(house, within(target))
        faults: dict[Kind, str] = {
            "no crossing": f"OR({house}={target},{count(within(house), within(target))}<2)",
            "needless lock": self._taken(),
            "elsewhere": f"MAX({self.places.strays.cells()})>0",
        }
        self._remark(faults, "locked", target=f"INDEX(HouseChoices,{target})", **fields)
        self._effect(target)

    def _pair(self) -> None:
        cell, other = self.first, self.second
        ours, theirs = at(self.left, cell), at(self.left, other)
        shared = [f"{at(table, cell)}={at(table, other)}" for table in HOUSE_TABLES]
        faults: dict[Kind, str] = {
            "same cell": f"{cell}={other}",
            "needless pair": f"OR(LEN({ours})=1,LEN({theirs})=1)",
            "not blue": f"OR(LEN({ours})<>2,LEN({theirs})<>2)",
            "unlike": f"{ours}<>{theirs}",
            "apart": f"NOT(OR({','.join(shared)}))",
        }
        names = {"cell": at("NameOf", cell), "other": at("NameOf", other)}
        odd = f"IF(LEN({ours})=2,{names['other']},{names['cell']})"
        self._remark(faults, "paired", odd=odd, low=f"LEFT({ours})", high=f"RIGHT({ours})", **names)
        houses = zip(shared, HOUSE_TABLES, strict=True)
        self._effect(*(f"({test})*{at(table, cell)}" for test, table in houses), ours)

    def _look_in(self, house: str, allowed: str) -> dict[str, str]:
        """Find the cells of the house that could take the digit but lie outside `allowed`."""
        places = self.places
        known = f"AND(MIN({self.meanings})>0,MAX({self.meanings})<{HOUSES})"
        self.write(*places.house.at(), f"IF({known},{house},0)", 0)
        for across in range(self.shape.size):
            member = ref(places.members, 0, across)
            listed = f"IF({self.house}=0,0,INDEX(Members,{self.house},{across + 1}))"
            self.write(*places.members.at(0, across), listed, 0)
            outside = f"{count(f'(CodeOf={member})', allowed)}=0"
            stray = f"IF({member}=0,0,{member}*({outside})*{self._allows(member)})"
            self.write(*places.strays.at(0, across), stray, 0)
        return {
            "digit": self.digit,
            "house": f"INDEX(HouseChoices,{self.house})",
            "stray": at("NameOf", f"MAX({places.strays.cells()})"),
        }

    def _allows(self, cell: str) -> str:
        near = formulas.around(*(at(table, cell) for table in HOUSE_TABLES))
        blocked = count(f"({self.before}={self.digit})", near)
        left = at(self.left if self.kind == "locked" else self.between, cell)
        return f'AND(ISNUMBER(FIND({self.digit}&"",{left})),{blocked}=0)'

    def _taken(self) -> str:
        return f"{count(f'({self.before}={self.digit})', within(self.house))}>0"

    def _remark(self, faults: dict[Kind, str], success: Kind, /, **fields: str) -> None:
        empty, prompt = f"COUNTIF({self.meanings},0)", PROMPTS[self.kind]
        tests: dict[Kind, str] = {"unfinished": f"{empty}>0", **self._not_understood(), **faults}
        cases: dict[str, str] = {prompt: f"{empty}=COUNT({self.meanings})"}
        cases |= {REMARKS[kind]: test for kind, test in tests.items() if test}
        fields["example"] = f'"{example_name(self.names)}"'
        formula = formulas.first_of(cases, REMARKS[success], size=self.shape.size, **fields)
        self.write(*self.places.remark.at(), formula, prompt, cell_styles.line_remark(self.beside))

    def _not_understood(self) -> dict[Kind, str]:
        """The conditions for the remarks on an entry that is no word of its kind."""
        tests: dict[Kind, str] = {}
        for word in ("digit", "group", "house"):
            if numbers := [
                ref(self.places.meanings, 0, across)
                for across, own in enumerate(WORDS[self.kind])
                if own == word
            ]:
                tests[word] = f"MIN({','.join(numbers)})<0"
        if "cell" in WORDS[self.kind]:
            typed = ref(self.places.unknown)
            looks = formulas.misread(typed)
            tests["number for cell"] = f'IF({typed}="",FALSE,{looks["number"]})'
            tests["address for cell"] = f'IF({typed}="",FALSE,{looks["address"]})'
            tests["cell"] = f'{typed}<>""'
            tests["house for cell"] = f"MAX({self.meanings})>{HOUSES}"
        return tests

    def _effect(self, *cells: str) -> None:
        """Pass on what `left_after` needs of a line that holds, and noughts of any other."""
        holds = f'LEFT({ref(self.places.remark)})="{SIGNS[Outcome.RIGHT]}"'
        for across, formula in enumerate(cells):
            self.write(*self.places.effect.at(0, across), f"IF({holds},{formula},0)", 0)


def without_removals(frame: PracticeFrame, cell: Cell, left: str) -> str:
    """A cell's digits `left`, less those that the frame's pair, pointing and claiming remove."""
    houses = [house + 1 for house in frame.shape.houses_of[cell]]
    removals = []
    if "locked" in frame.lines:
        line = frame.line("locked")
        in_target = ",".join(f"{ref(line.effect)}={house}" for house in houses)
        outside = ",".join(f"{ref(line.house)}<>{house}" for house in houses)
        removals.append((f"AND(OR({in_target}),{outside})", ref(line.meanings)))
    if "pair" in frame.lines:
        *shared, pair = (ref(frame.line("pair").effect, 0, across) for across in range(4))
        with_pair = ",".join(f"{ours}={house}" for ours, house in zip(shared, houses, strict=True))
        was = ref(frame.left_before, *divmod(cell, frame.shape.size))
        paired = f"AND(OR({with_pair}),{was}<>{pair})"
        removals += [(paired, f"LEFT({pair})"), (paired, f"RIGHT({pair})")]
    for test, gone in removals:
        left = f'SUBSTITUTE({left},IF({test},{gone},0),"")'
    return left


def left_after(frame: PracticeFrame, cell: Cell) -> str:
    """The formula that joins the results of all the frame's analyses in a cell."""
    row, column = divmod(cell, frame.shape.size)
    was, left = ref(frame.left_before, row, column), ref(frame.left_between, row, column)
    if frame.has_table:
        studied = without_removals(frame, cell, ref(frame.by_column, 2, column))
        left = f"IF({ref(frame.row)}={row + 1},{studied},{left})"
    for line in (frame.line(kind) for kind in frame.lines if kind not in REMOVING):
        placed = f"{ref(line.effect)}={formulas.code(frame.shape, cell)}"
        left = f'IF({placed},{ref(line.meanings)}&"",{left})'
    return f"IF(LEN({was})=1,{was},{left})"

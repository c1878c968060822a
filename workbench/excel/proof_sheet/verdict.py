"""The proof's two ends: from `Givens` to the start, and from the last step to the verdict.

Most of the work is a table with a row for each cell of the grid. Its columns:

    A row   B column   C given   D clashes   E, G digit of a solution   F, H that digit holds
    I proved   J the Summary agrees   K the start, up to this cell
"""

from typing import NamedTuple

from workbench.excel.audit_format import GIVENS, HEADLINES, PASS, SOLUTIONS, VERDICT, Log
from workbench.excel.proof_sheet.cells import OK, Formula, Row, judged
from workbench.excel.proof_sheet.lookup import DEAD, lookup_of
from workbench.excel.proof_sheet.steps import Steps
from workbench.grid import Cell, Puzzle, names_of

_GUARDED = 1000  # Rows below the ledger that must stay empty: no formula would check a step there.


class Places(NamedTuple):
    """Where the verdict and the solutions stand on the sheet."""

    verdict: str
    solutions: tuple[str, str]
    table: int  # The first row of the table of cells.


class VerdictChecks:
    """A log's puzzle, verdict and solutions, and the checks that tie its steps to them."""

    def __init__(self, log: Log, places: Places) -> None:
        self.puzzle = Puzzle(log["puzzle"])
        self.verdict: str = log["verdict"]
        self.solutions: list[str] = log.get("solutions", [])
        if len(self.solutions) > len(SOLUTIONS):
            raise ValueError(f"a workbook has room for {len(SOLUTIONS)} solutions")
        self.lookup = lookup_of(self.puzzle.shape)
        self._places = places
        self._shape = shape = self.puzzle.shape
        self._grids = [*self.solutions, "", ""][:2]
        self._rows = range(places.table, places.table + shape.area)
        self._starts = [
            self.lookup.digits if mark == "." else self.lookup.alone(int(mark))
            for mark in self.puzzle.givens
        ]
        self.start = Formula(f"=K{self._rows[-1]}", "".join(self._starts))

    def table(self, steps: Steps) -> list[Row]:
        """A row for each cell of the grid."""
        return [
            {
                "A": cell // self._shape.size + 1,
                "B": cell % self._shape.size + 1,
                **self._given(cell, r),
                **self._solution(cell, r, 0, "E", "F"),
                **self._solution(cell, r, 1, "G", "H"),
                "I": self._proved(cell, r, steps),
                "J": self._shown(r),
            }
            for cell, r in enumerate(self._rows)
        ]

    def checks(self, steps: Steps) -> list[Formula]:
        """The checks on the whole, in the order of `wording.proof_sheet.CHECKS`."""
        area, end = self._shape.area, steps.closings[-1]
        every_step = (
            f'COUNTIF(I{steps.closings[0]}:I{end},"{PASS}")={len(steps.passed)},'
            f"COUNTA(B{end}:B{end + _GUARDED})=1"
        )
        keeps_rules = ",".join(
            f'OR({place}="",LEN({place})={area}),{self._all(column, OK)}'
            for place, column in zip(self._places.solutions, "FH", strict=True)
        )
        kept = all(
            len(grid) == area and all(self._keeps(grid, cell) for cell in self._shape.cells)
            for grid in filter(None, self._grids)
        )
        headline = f"VLOOKUP({self._places.verdict},Headlines,2,0)"
        return [
            judged(f"LEN(K{self._rows[-1]})={area * self._shape.size}", True),
            judged(every_step, all(steps.passed)),
            judged(f"J{end}<=0", steps.depth <= 0),
            judged(keeps_rules, kept),
            self._verdict_follows(steps),
            judged(f"EXACT({VERDICT},{headline}),{self._all('J', OK)}", self.verdict in HEADLINES),
        ]

    def _verdict_follows(self, steps: Steps) -> Formula:
        first, second = self._places.solutions
        ended = f"J{steps.closings[-1]}=-1"
        proved = all(self._is_proved(cell, steps) for cell in self._shape.cells)
        needs = {
            "unique": (self._all("I", "yes"), proved),
            "multiple": (
                f'{first}<>"",{second}<>"",NOT(EXACT({first},{second}))',
                all(self._grids) and len(set(self._grids)) == 2,
            ),
            "none": (ended, steps.depth == -1),
            "invalid": (
                f"{ended},SUM({self._column('D')})>0",
                steps.depth == -1 and bool(self.puzzle.clashes()),
            ),
        }
        cases = ",".join(
            f'AND(EXACT({self._places.verdict},"{verdict}"),{conditions})'
            for verdict, (conditions, _) in needs.items()
        )
        return judged(f"OR({cases})", self.verdict in needs and needs[self.verdict][1])

    def _given(self, cell: Cell, r: int) -> Row:
        """Anything but a digit or a blank makes the start an error, or too long."""
        givens, given = self.puzzle.givens, f'INDEX({GIVENS},A{r},B{r})&""'
        clashes = 0 if givens[cell] == "." else self._sharing(givens, cell) - 1
        own = f'IF(C{r}=".","{self.lookup.digits}",{self._alone(f"C{r}")})'
        return {
            "C": Formula(f'=IF({given}="",".",{given})', givens[cell]),
            "D": Formula(f'=IF(C{r}=".",0,{self._count_sharing("C", r)}-1)', clashes),
            "K": Formula(
                f"=K{r - 1}&{own}" if cell else f"={own}", "".join(self._starts[: cell + 1])
            ),
        }

    def _solution(self, cell: Cell, r: int, which: int, digit: str, check: str) -> Row:
        place, grid, area = self._places.solutions[which], self._grids[which], self._shape.area
        text = f'=MID({place}&REPT(".",{area}),{self._number(r)},1)'
        keeps = (
            f'ISNUMBER(FIND({digit}{r},"{self.lookup.digits}")),OR(C{r}=".",C{r}={digit}{r}),'
            f"{self._count_sharing(digit, r)}=1"
        )
        return {
            digit: Formula(text, grid.ljust(area, ".")[cell]),
            check: judged(f'OR({place}="",AND({keeps}))', not grid or self._keeps(grid, cell), OK),
        }

    def _keeps(self, grid: str, cell: Cell) -> bool:
        grid = grid.ljust(self._shape.area, ".")
        return (
            grid[cell] in self.lookup.digits
            and self.puzzle.givens[cell] in (".", grid[cell])
            and self._sharing(grid, cell) == 1
        )

    def _proved(self, cell: Cell, r: int, steps: Steps) -> Formula:
        """At the end only the solution's digit is live, and it was given or placed just once."""
        top, end, size = steps.closings[0], steps.closings[-1], self._shape.size
        left = f"MID(K{end},({self._number(r)}-1)*{size}+1,{size})"
        placed = (
            f'COUNTIFS(B{top}:B{end},"place",C{top}:C{end},"r"&A{r}&"c"&B{r}&"="&E{r},'
            f"J{top}:J{end},0)"
        )
        holds = f'AND(EXACT({left},{self._alone(f"E{r}")}),OR(C{r}<>".",{placed}=1))'
        proved = self._is_proved(cell, steps)
        return Formula(f'=IF(IFERROR({holds},FALSE),"yes","no")', "yes" if proved else "no")

    def _is_proved(self, cell: Cell, steps: Steps) -> bool:
        size, mark = self._shape.size, self._grids[0].ljust(cell + 1, ".")[cell]
        if mark not in self.lookup.digits:
            return False
        placed = steps.placed[f"{names_of(self._shape).cells[cell]}={mark}"]
        alone = steps.live.text[cell * size : (cell + 1) * size] == self.lookup.alone(int(mark))
        return alone and (self.puzzle.givens[cell] != "." or placed == 1)

    def _shown(self, r: int) -> Formula:
        """The Summary shows the solutions that the ledger has. It was written from the same log."""
        conditions = (
            f"EXACT(INDEX({name},A{r},B{r}),{digit}{r})"
            if which < len(self.solutions)
            else f'{digit}{r}="."'
            for which, (name, digit) in enumerate(zip(SOLUTIONS, "EG", strict=True))
        )
        return judged(",".join(conditions), True, OK)

    def _count_sharing(self, column: str, r: int) -> str:
        """How many cells of this one's row, column and box have its digit, itself included."""
        sees = (
            f"({self._column('A')}=A{r})+({self._column('B')}=B{r})"
            f"+(Boxes=INDEX(Boxes,{self._number(r)}))>0"
        )
        return f"SUMPRODUCT(({sees})*({self._column(column)}={column}{r}))"

    def _sharing(self, grid: str, cell: Cell) -> int:
        houses = self._shape.houses
        seen = {other for house in self._shape.houses_of[cell] for other in houses[house]}
        return sum(grid[other] == grid[cell] for other in seen)

    def _alone(self, digit: str) -> str:
        return f'REPLACE("{DEAD * self._shape.size}",{digit},1,{digit})'

    def _number(self, r: int) -> str:
        """The cell's place in reading order."""
        return f"(A{r}-1)*{self._shape.size}+B{r}"

    def _column(self, column: str) -> str:
        return f"{column}${self._rows[0]}:{column}${self._rows[-1]}"

    def _all(self, column: str, word: str) -> str:
        return f'COUNTIF({self._column(column)},"{word}")={self._shape.area}'

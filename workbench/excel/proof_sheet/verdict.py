"""The proof's two ends: from `Givens` to the start, and from the last step to the verdict.

Most of the work is a table with a row for each cell of the grid. Its columns:

    AA row   AB column   AC given   AD clashes   AE, AG digit of a solution   AF, AH it holds
    AI proved   AJ the Summary agrees   AK the start, up to this cell   AL the givens, likewise

The Summary's cells are read by address, since a name of sheet scope could stand in for `Givens`.
"""

from typing import NamedTuple

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import HEADLINES, PASS, SOLUTIONS, Log
from workbench.excel.proof_sheet.cells import OK, Formula, Row, judged
from workbench.excel.proof_sheet.lookup import DEAD, lookup_of
from workbench.excel.proof_sheet.steps import Steps
from workbench.excel.ranges import Range, address, on_sheet
from workbench.grid import Cell, digit_for
from workbench.proof.record import puzzle_in

_GUARDED = 1000  # Rows below the ledger that must stay empty: no formula would check a step there.


class VerdictCells(NamedTuple):
    """The cells of the sheet that hold the verdict and the solutions."""

    verdict: str
    solutions: tuple[str, str]


class VerdictChecks:
    """A log's puzzle, verdict and solutions, and the checks that tie its steps to them."""

    def __init__(self, log: Log, top: int) -> None:
        self.puzzle = puzzle = puzzle_in(dict(log))
        self.verdict: str = log["verdict"]
        self.solutions: list[str] = log.get("solutions", [])
        if len(self.solutions) > len(SOLUTIONS):
            raise ValueError(f"a workbook has room for {len(SOLUTIONS)} solutions")
        self.lookup = lookup_of(puzzle.shape)
        self._shape = shape = puzzle.shape
        self._grids = [*self.solutions, "", ""][:2]
        self._rows = range(top, top + shape.area)
        self._starts = [
            shape.symbols if mark == "." else self.lookup.alone(digit_for(mark))
            for mark in puzzle.givens
        ]
        self.start: Row = {
            "K": Formula(f"=AK{self._rows[-1]}", "".join(self._starts)),
            "M": Formula(f"=AL{self._rows[-1]}", puzzle.givens),
        }

    def table(self, steps: Steps, claim: VerdictCells) -> list[Row]:
        """A row for each cell of the grid."""
        return [
            {
                "AA": cell // self._shape.size + 1,
                "AB": cell % self._shape.size + 1,
                **self._given(cell, r),
                **self._solution(cell, r, claim.solutions[0], self._grids[0], "AE", "AF"),
                **self._solution(cell, r, claim.solutions[1], self._grids[1], "AG", "AH"),
                "AI": self._proved(cell, r, steps),
                "AJ": self._shown(cell, r),
            }
            for cell, r in enumerate(self._rows)
        ]

    def checks(self, steps: Steps, claim: VerdictCells) -> list[Formula]:
        """The checks on the whole, in the order of `wording.proof_sheet.CHECKS`, but the last."""
        shape, top, end = self._shape, steps.states[0].row, steps.states[-1].row
        start = [f"LEN(K{top})={len(shape.candidates)}", f"LEN(M{top})={shape.area}"]
        every_step = (
            f'COUNTIF(G{top}:G{end},"{PASS}")={len(steps.passed)},'
            f"COUNTA(B{end}:B{end + _GUARDED})=1"
        )
        keeps_rules = ",".join(
            f'OR({place}="",LEN({place})={shape.area}),{self._all(column, OK)}'
            for place, column in zip(claim.solutions, ("AF", "AH"), strict=True)
        )
        kept = all(
            len(grid) == shape.area and all(self._keeps(grid, cell) for cell in shape.cells)
            for grid in filter(None, self._grids)
        )
        headline = _on_summary(spec.summary_places(shape.size)[spec.VERDICT], 0)
        same = f"EXACT({headline},VLOOKUP({claim.verdict},Headlines,2,0)),{self._all('AJ', OK)}"
        return [
            judged(",".join(start + self.lookup.whole_houses()), True),
            judged(every_step, all(steps.passed)),
            judged(f"J{end}<=0", steps.depth <= 0),
            judged(keeps_rules, kept),
            self._verdict_follows(steps, claim),
            judged(same, self.verdict in HEADLINES),
        ]

    def places(self) -> dict[str, Range]:
        """Where the Summary has the puzzle and each solution."""
        names = [*spec.GRIDS.get(self.verdict, (spec.GIVENS,))]
        names += [name for name in SOLUTIONS[: len(self.solutions)] if name not in names]
        return {name: spec.grid_place(self._shape.size, at) for at, name in enumerate(names)}

    def _verdict_follows(self, steps: Steps, claim: VerdictCells) -> Formula:
        first, second = claim.solutions
        depth = f"J{steps.states[-1].row}"
        proved = all(self._is_proved(cell, steps) for cell in self._shape.cells)
        needs = {
            "unique": (self._all("AI", "yes"), proved),
            "multiple": (
                f'{first}<>"",{second}<>"",NOT(EXACT({first},{second}))',
                all(self._grids) and len(set(self._grids)) == 2,
            ),
            "none": (f"{depth}=-1", steps.depth == -1),
            "invalid": (
                f"{depth}=-1,SUM({self._column('AD')})>0",
                steps.depth == -1 and bool(self.puzzle.clashes()),
            ),
            "open": (f'{depth}=0,{first}&{second}=""', not steps.depth and not any(self._grids)),
        }
        cases = ",".join(
            f'AND(EXACT({claim.verdict},"{verdict}"),{conditions})'
            for verdict, (conditions, _) in needs.items()
        )
        return judged(f"OR({cases})", self.verdict in needs and needs[self.verdict][1])

    def _given(self, cell: Cell, r: int) -> Row:
        """Anything but a digit or a blank makes the start an error, or too long."""
        givens, place = self.puzzle.givens, spec.grid_place(self._shape.size, 0)
        given = f'{_on_summary(place, cell)}&""'
        clashes = 0 if givens[cell] == "." else self._sharing(givens, cell) - 1
        own = f'IF(AC{r}=".","{self._shape.symbols}",{self._alone(f"AC{r}")})'
        start = "".join(self._starts[: cell + 1])
        return {
            "AC": Formula(f'=IF({given}="",".",{given})', givens[cell]),
            "AD": Formula(f'=IF(AC{r}=".",0,{self._count_sharing("AC", cell, r)}-1)', clashes),
            "AK": Formula(f"=AK{r - 1}&{own}" if cell else f"={own}", start),
            "AL": Formula(f"=AL{r - 1}&AC{r}" if cell else f"=AC{r}", givens[: cell + 1]),
        }

    def _solution(self, cell: Cell, r: int, place: str, grid: str, digit: str, check: str) -> Row:
        area = self._shape.area
        keeps = (
            f'ISNUMBER(FIND({digit}{r},"{self._shape.symbols}")),OR(AC{r}=".",AC{r}={digit}{r}),'
            f"{self._count_sharing(digit, cell, r)}=1"
        )
        text = f'=MID({place}&REPT(".",{area}),{cell + 1},1)'
        return {
            digit: Formula(text, grid.ljust(area, ".")[cell]),
            check: judged(f'OR({place}="",AND({keeps}))', not grid or self._keeps(grid, cell), OK),
        }

    def _keeps(self, grid: str, cell: Cell) -> bool:
        grid = grid.ljust(self._shape.area, ".")
        return (
            grid[cell] in self._shape.symbols
            and self.puzzle.givens[cell] in (".", grid[cell])
            and self._sharing(grid, cell) == 1
        )

    def _proved(self, cell: Cell, r: int, steps: Steps) -> Formula:
        """At the end only the solution's digit is live, and it was given or placed just once."""
        top, end, shape = steps.states[0].row, steps.states[-1].row, self._shape
        left = f"MID({steps.live.cell},{shape.candidate(cell, 1) + 1},{shape.size})"
        name = f'"{self.lookup.names.cells[cell]}="&FIND(AE{r},"{shape.symbols}")'
        placed = f'COUNTIFS(B{top}:B{end},"place",C{top}:C{end},{name},J{top}:J{end},0)'
        holds = f'AND(EXACT({left},{self._alone(f"AE{r}")}),OR(AC{r}<>".",{placed}=1))'
        proved = self._is_proved(cell, steps)
        return Formula(f'=IF(IFERROR({holds},FALSE),"yes","no")', "yes" if proved else "no")

    def _is_proved(self, cell: Cell, steps: Steps) -> bool:
        mark = self._grids[0].ljust(cell + 1, ".")[cell]
        if mark not in self._shape.symbols:
            return False
        digit = digit_for(mark)
        placed = steps.placed[f"{self.lookup.names.cells[cell]}={digit}"]
        alone = steps.live.text.startswith(self.lookup.alone(digit), self._shape.candidate(cell, 1))
        return alone and (self.puzzle.givens[cell] != "." or placed == 1)

    def _shown(self, cell: Cell, r: int) -> Formula:
        """The Summary shows the solutions that the ledger has. It was written from the same log."""
        places = self.places()
        conditions = (
            f"EXACT({_on_summary(places[name], cell)},{digit}{r})"
            if which < len(self.solutions)
            else f'{digit}{r}="."'
            for which, (name, digit) in enumerate(zip(SOLUTIONS, ("AE", "AG"), strict=True))
        )
        return judged(",".join(conditions), True, OK)

    def _count_sharing(self, column: str, cell: Cell, r: int) -> str:
        """How many cells of this one's houses have its digit, itself included."""
        sees = [
            f"({self._column('AA')}=AA{r})+({self._column('AB')}=AB{r})",
            f"(Boxes=INDEX(Boxes,{cell + 1}))",
            *(f"InExtra{at}*INDEX(InExtra{at},{cell + 1})" for at in self.lookup.extras),
        ]
        return f"SUMPRODUCT(({'+'.join(sees)}>0)*({self._column(column)}={column}{r}))"

    def _sharing(self, grid: str, cell: Cell) -> int:
        houses = self._shape.houses
        seen = {other for house in self._shape.houses_of[cell] for other in houses[house]}
        return sum(grid[other] == grid[cell] for other in seen)

    def _alone(self, mark: str) -> str:
        shape = self._shape
        return f'REPLACE("{DEAD * shape.size}",FIND({mark},"{shape.symbols}"),1,{mark})'

    def _column(self, column: str) -> str:
        return f"{column}${self._rows[0]}:{column}${self._rows[-1]}"

    def _all(self, column: str, word: str) -> str:
        return f'COUNTIF({self._column(column)},"{word}")={self._shape.area}'


def _on_summary(place: Range, cell: Cell) -> str:
    return on_sheet(spec.SUMMARY_SHEET, address(*place.at(*divmod(cell, place.columns))))

"""What the writer and the verifier of an audit workbook agree on.

A workbook's data is the grid named `Givens`, a variant's houses, and the Proof sheet's ledger. All
else that it shows must agree with them. Nothing here may change while `FORMAT` stays the same.
Rows and columns count from 0.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from workbench.excel.ranges import Range
from workbench.reading import own_names

Log = Mapping[str, Any]  # An audit log, as parsed from JSON.

FORMAT = "sudoku-workbook/2"
FORMAT_1 = "sudoku-workbook/1"  # No longer written.
FORMATS = (FORMAT_1, FORMAT)

SUMMARY_SHEET = "Summary"
FRAMES_SHEET = "Frames"
CELLS_SHEET = "Cells"
LOG_SHEET = "Log"
MOVES_SHEET = "Your moves"  # Only in a person's solve. It is no part of the proof.
PROOF_SHEET = "Proof"
NAMES_SHEET = "Names"
LOOKUP_SHEET = "Lookup"
HOME = f"{SUMMARY_SHEET}!A1"  # Every sheet that is meant to be read links to it.

PASS, FAIL = "PASS", "FAIL"
FLAGGED = "yes"  # Under "Fallback", in the Log and the ledger. Other steps leave the cell empty.
NOTHING_LEFT = "✗"
IN_ROW = "in row"
NOT_PROVED = "Not proved"
HEADLINES = {
    "unique": "Unique: the puzzle has exactly one solution",
    "multiple": "Multiple: the puzzle has more than one solution",
    "none": "None: the puzzle has no solution",
    "invalid": "Invalid: the givens clash",
    "open": "Open: the steps hold, but they reach no verdict",
}

# The formulas of the Summary's check and of the link beside it.
STATUS_FORMULA = f'=IFERROR(IF(AND({PROOF_SHEET}!$C$1="{PASS}"),"{PASS}","{FAIL}"),"{FAIL}")'
FAILURE_FORMULA = f'=HYPERLINK("#"&{PROOF_SHEET}!$H$1,{PROOF_SHEET}!$H$2)'
OUTCOME = (1, 7)  # The cell of the Proof sheet that has the words of that link.
_LITERAL, _LONGEST_CLAIM = 250, 7500  # A formula may have 8,192 characters, and a text in it 255.

# Defined names on the Summary. A grid has no merged cells.
GIVENS = own_names.GIVENS
SOLUTIONS = ("Solution", "SecondSolution")  # A grid for each of the log's first two, if it has it.
REACHED = "Reached"  # The grid after the last step.
ANSWER, ENTRIES = "Answer", "Entries"  # A person's grids, which follow those of `GRIDS`.
VERDICT = "Verdict"  # The claim: one of `HEADLINES`.
PROOF_STATUS = "ProofStatus"  # `PASS` or `FAIL`.
BANNER = "Banner"  # `banner_formula`.
RULES = "Rules"  # A sentence that names each of the variant's rules.
GRIDS = {  # For each verdict, the grids from left to right.
    "unique": (GIVENS, SOLUTIONS[0]),
    "multiple": (GIVENS, REACHED, *SOLUTIONS),
    "none": (GIVENS, REACHED),
    "invalid": (GIVENS,),
    "open": (GIVENS, REACHED),
}

# Defined names on the Names sheet, which only a variant has.
REGIONS = own_names.REGIONS  # A grid with each cell's region, from 1.
EXTRA_HOUSES = own_names.EXTRA_HOUSES  # A row of names such as r1c1 for each house.

# Defined names on the Proof sheet.
WORKBOOK_FORMAT = "WorkbookFormat"  # One cell, which holds `FORMAT`.
LEDGER_VERDICT = "LedgerVerdict"  # One cell, which holds a key of `HEADLINES`.
LEDGER_SOLUTIONS = ("LedgerSolution", "LedgerSecondSolution")  # A cell each, of text or empty.
LEDGER_NAMES = "LedgerNames"  # One cell: how the other sheets name cells, "acba" or "rc".
LEDGER = "Ledger"  # Step, entry, name, count and fallback: an opening row, then the steps.
LEDGER_FRAMES = "LedgerFrames"  # Under a heading, each frame's `FrameKind` and its number.
LEDGER_WORDS = "LedgerWords"  # Under a heading: a sheet, some of its cells, and their text.
WORD_GAP = "|"  # Between those texts, in which a space stands for a line break.


class Told(NamedTuple):
    """What the ledger says of a step beside its evidence. The Log and the Cells sheet repeat it."""

    technique: str | None = None
    reason: str | None = None
    move: int | None = None
    frame: int | None = None
    witness: str | None = None
    by: str | None = None


TOLD_COLUMNS = dict(zip(Told._fields, "CFOPQR", strict=True))  # On the row that closes the step.

# These headings, among others and in any order, stand in one of the Log's first `LOG_HEAD_ROWS`
# rows. Every row below them that is not empty is one of `report.events`. A user may sort them.
# Format 2 also has a heading for each field of `Told`, but "By" only in a person's solve.
LOG_HEADINGS = ("Step", "Cell", "Digit", "Action", "Fallback")
LOG_HEAD_ROWS = 10

SOLVED_BY = "SolvedBy"  # The defined name of one cell, with the person's name.

# The heading for each field of a `TrailRow`. The first two are the first two columns. A list with
# no seal may have only those, and "Grade" and "Remark".
MOVES_HEADINGS = {
    "line": "Line",
    "move": "Move",
    "grade": "Grade",
    "status": "Later",
    "help": "Help",
    "remark": "Remark",
    "until": "Stood until line",
    "seal": "Seal",
}

# A row for each placement outside an assumption: step, cell, digit, technique, frame and reason,
# then what rules out each rival. The name takes in the row of headings.
SOLVED_CELLS = "SolvedCells"
CELLS_HEAD = 2
CELLS_COLUMNS = 6


def summary_places(size: int) -> dict[str, Range]:
    """Where the Summary's names of single cells point."""
    return {
        BANNER: Range(1, 0),
        PROOF_STATUS: Range(2, 0),
        RULES: Range(size + 8, size + 2),
        VERDICT: Range(size + 9, size + 2),
    }


CONCLUSION, WARNING = (3, 0), (4, 0)  # The verdict in a sentence, and any use of backtracking.


def grid_place(size: int, index: int) -> Range:
    """Where one of the Summary's grids stands."""
    return Range(7, 1 + index * (size + 1), size, size)


def regions_place(size: int) -> Range:
    """Where the Names sheet has `REGIONS`, beside the grid of names."""
    return Range(5, size + 2, size, size)


def extra_place(size: int, houses: int) -> Range:
    """Where the Names sheet has `EXTRA_HOUSES`, under the grid of names."""
    return Range(size + 7, 1, houses, size)


def options_text(left: Sequence[str]) -> str:
    """How a small grid shows an open cell with these digits left. With over two it stays blank."""
    match left:
        case []:
            return NOTHING_LEFT
        case [only]:
            return f"{only}?"
        case [low, high]:
            return f"{low}/{high}"
    return ""


def banner_formula(size: int) -> str:
    """The banner repeats the claim only while the check passes."""
    status, verdict = (summary_places(size)[name].cells() for name in (PROOF_STATUS, VERDICT))
    return f'=IF({status}="{PASS}",{verdict},"{NOT_PROVED}")'


def fitted(claim: str) -> str:
    """As much of a text as `while_proved` has room for, which is more than a row can show."""
    return claim if len(claim) <= _LONGEST_CLAIM else claim[:_LONGEST_CLAIM] + "…"


def while_proved(size: int, text: str, otherwise: str) -> str:
    """A formula that shows a text only while the check passes."""
    pieces = (text[at : at + _LITERAL].replace('"', '""') for at in range(0, len(text), _LITERAL))
    joined, status = '"&"'.join(pieces), summary_places(size)[PROOF_STATUS].cells()
    return f'=IF({status}="{PASS}","{joined}","{otherwise}")'


# A `row` frame analyses the row of its number. `marks` shows the pencil marks after the step of its
# number, and `digits` the cells that are filled by then.
FrameKind = Literal["row", "marks", "digits"]
INDEX_HEAD = 2  # The index has a row for each frame below this. One row further the frames start.


def frame_name(number: int) -> str:
    """The defined name of a frame's page."""
    return f"Frame_{number}"


class FrameLayout(NamedTuple):
    """The places of a frame's facts. Pages follow one another down the Frames sheet."""

    kind: FrameKind
    size: int
    top: int

    @property
    def whole(self) -> Range:
        rows = self.size + 6 if self.kind == "row" else 2 * self.size + 4
        return Range(self.top, 0, rows, 3 * self.size + 4)

    @property
    def before(self) -> Range:
        return Range(self.top + 3, 1, self.size, self.size)

    @property
    def table(self) -> Range:
        """A row for each digit, and a column for each cell. The cells' names stand above it."""
        return self.before._replace(column=self.size + 3)

    @property
    def after(self) -> Range:
        return self.before._replace(column=2 * self.size + 4)

    @property
    def strip(self) -> Range:
        """The results of a row analysis, or what a placement rests on."""
        return self.table.line(self.size if self.kind == "row" else 2 * self.size - 1)

    def spot(self, cell: int) -> tuple[int, int]:
        """A cell of the large grid. The row above it is for a caption."""
        row, column = divmod(cell, self.size)
        return self.top + 3 + 2 * row, self.table.column + column

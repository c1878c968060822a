"""What the writer and the verifier of an audit workbook agree on.

A workbook's data is the grid named `Givens` and the Proof sheet's ledger. The Summary's verdict and
solutions, and the Log sheet, must say the same; frames are views. Nothing here may change while
`FORMAT` stays the same.
"""

from collections.abc import Mapping
from typing import Any

from workbench.reading import own_names

Log = Mapping[str, Any]  # An audit log of format 1, as parsed from JSON.

FORMAT = "sudoku-workbook/1"

SUMMARY_SHEET = "Summary"
LOG_SHEET = "Log"
PROOF_SHEET = "Proof"
NAMES_SHEET = "Names"
LOOKUP_SHEET = "Lookup"

# Defined names on the Summary. A grid has a number, or nothing, in each cell, and no merged cells.
GIVENS = own_names.GIVENS
SOLUTIONS = ("Solution", "SecondSolution")  # A grid for each of the log's first two, if it has it.
VERDICT = "Verdict"  # One cell, which holds one of `HEADLINES`.
PROOF_STATUS = "ProofStatus"  # One cell, which holds `Ledger.status`.

# Where those names must point, counted from 1. Grids stand two abreast, in bands.
VERDICT_ROWS = (2, 3)  # In column A: under the title, or under the puzzle's label.
GRIDS_BELOW_VERDICT = 6
WARNING_ROWS = 2  # The grids stand so much lower if any step is flagged as the fallback.
GRID_COLUMN = 2
GRID_GAPS = (3, 1)  # The rows between two bands, and the columns between two grids.
GRID_PLACES = {  # For each verdict, the band and the side of each named grid, from 0.
    "unique": {GIVENS: (0, 0), SOLUTIONS[0]: (0, 1)},
    "multiple": {GIVENS: (0, 0), SOLUTIONS[0]: (1, 0), SOLUTIONS[1]: (1, 1)},
    "none": {GIVENS: (0, 0)},
    "invalid": {GIVENS: (0, 0)},
}

# Defined names on the Proof sheet, which the ledger writes.
WORKBOOK_FORMAT = "WorkbookFormat"  # One cell, which holds `FORMAT`.
LEDGER_VERDICT = "LedgerVerdict"  # One cell, which holds a key of `HEADLINES`.
LEDGER_SOLUTIONS = ("LedgerSolution", "LedgerSecondSolution")  # A cell each, of text or empty.
LEDGER = "Ledger"  # Step, entry, name, count and fallback: an opening row, then the steps.

PASS, FAIL = "PASS", "FAIL"
FLAGGED = "yes"  # Under "Fallback", in the Log and the ledger. Other steps leave the cell empty.

HEADLINES = {
    "unique": "Unique: the puzzle has exactly one solution",
    "multiple": "Multiple: the puzzle has more than one solution",
    "none": "None: the puzzle has no solution",
    "invalid": "Invalid: the givens clash",
}

# These headings, among others and in any order, stand in one of the Log's first `LOG_HEAD_ROWS`
# rows. Every row below them that is not empty is one of `report.events`. A user may sort them.
LOG_HEADINGS = ("Step", "Cell", "Digit", "Action", "Fallback")
LOG_HEAD_ROWS = 10

"""What the writer and the reader of a practice workbook agree on.

Pupils' files outlive a release, so what a format has must never change. The
reader finds every entry through these defined names, which leaves the layout free.
"""

from workbench.excel import audit_format
from workbench.excel.ranges import Range

FAMILY = "sudoku-practice/"
FORMAT = f"{FAMILY}2"  # In the cell named `WORKBOOK_FORMAT`.
FORMAT_1 = f"{FAMILY}1"  # It offers every analysis, and each entry of a line is one column wide.

WORKBOOK_FORMAT = audit_format.WORKBOOK_FORMAT
GIVENS = audit_format.GIVENS
PUPIL = "Pupil"
NAME_STYLE = "NameStyle"  # One cell: "acba" or "rc".

# From format 2. Each is one cell, but for the pencil marks.
OFFERED = "Offered"  # The analyses, with spaces between. Only their entries have names.
TECHNIQUE = "Technique"  # The id of the lesson's technique, if any.
GOAL = "Goal"  # "cell" for a short exercise, and otherwise "grid".
SEAT = "Seat"  # "7 of 28" in a pack.
PENCIL_MARKS = "PencilMarks"  # A grid of the digits left at the start; empty without marks.
SET_GIVENS = "SetGivens"  # The givens as they were set. Templates and early files lack the name.

# The frames are all as tall as the first, and each has its `title` in its first cell.
ALL_FRAMES = "AllFrames"
FIRST_FRAME = "FirstFrame"

# The entries of the first frame, each block of them `fenced`.
FIRST_ROW = "FirstRow"
FIRST_REASONS = "FirstReasons"  # A row for each digit, and a column for each column of the grid.
FIRST_LINES = {  # Three blocks of equal width, side by side.
    "group": "FirstGroup",
    "single": "FirstSingle",
    "locked": "FirstLocked",
    "pair": "FirstPair",
}


def fenced(inputs: Range) -> Range:
    """The inputs, with the locked cells to their left and right.

    A reference to inputs alone would follow them when a pupil cuts or drags them elsewhere.
    """
    return inputs._replace(column=inputs.column - 1, columns=inputs.columns + 2)


def title(index: int) -> str:
    return f"Frame {index + 1}"

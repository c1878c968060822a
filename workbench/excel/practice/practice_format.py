"""What the writer and the reader of a practice workbook agree on.

Pupils' files outlive a release, so none of this may change while `FORMAT` stays the same. The
reader finds every entry through these defined names, which leaves the layout free.
"""

from workbench.excel import audit_format
from workbench.excel.ranges import Range
from workbench.reviewing.practice.work import Analysis

FORMAT = "sudoku-practice/1"  # In the cell named `WORKBOOK_FORMAT`.

WORKBOOK_FORMAT = audit_format.WORKBOOK_FORMAT
GIVENS = audit_format.GIVENS
PUPIL = "Pupil"
NAME_STYLE = "NameStyle"  # One cell: "acba" or "rc".

# The frames are all as tall as the first, and each has its `title` in its first cell.
ALL_FRAMES = "AllFrames"
FIRST_FRAME = "FirstFrame"

# The entries of the first frame, each block of them `fenced`.
FIRST_ROW = "FirstRow"
FIRST_REASONS = "FirstReasons"  # A row for each digit, and a column for each column of the grid.
FIRST_LINES: dict[Analysis, str] = {  # Three cells each, side by side.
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

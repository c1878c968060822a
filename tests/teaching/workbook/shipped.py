"""The practice workbooks that come with the project. To write them afresh:

python -m tests.teaching.workbook.shipped
"""

from functools import partial

from tests.support import ROOT
from tests.teaching.practice.model import worked
from tests.teaching.workbook.files import calculated, filled_workbook, practice_workbook
from workbench.grid import SHAPES, Puzzle

# It cannot be finished without a "1 of 2" pair, nor without pointing.
EXAMPLE = Puzzle(
    "3..6...4..4851.....673.2.........65...3...8...81.........9.546.....2451..7...6..2"
)
SAMPLE = ROOT / "samples" / "practice-filled.xlsx"
TEMPLATES = {size: ROOT / "templates" / f"practice-{size}x{size}.xlsx" for size in SHAPES}

MAKERS = {
    SAMPLE: lambda: calculated(filled_workbook(worked(EXAMPLE))),
    **{path: partial(practice_workbook, Puzzle("." * size**2)) for size, path in TEMPLATES.items()},
}

if __name__ == "__main__":
    for path, make in MAKERS.items():
        path.write_bytes(make())

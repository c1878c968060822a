"""The text of an audit workbook's Summary, Log and Names sheets."""

from collections.abc import Sequence

from workbench.grid import Puzzle, Repair
from workbench.rating import Rating
from workbench.text import counted
from workbench.wording.audits import REPAIRS_SHOWN
from workbench.wording.words import Words

TITLE = "Sudoku audit"
UNIQUE = "Each digit is forced by the steps before it, so no other solution is possible."
ALSO_FOUND = "Also found, but no part of the proof"
GRID_HEADINGS = {
    "puzzle": "The puzzle",
    "reached": "As far as logic goes",
    "solution": "The solution",
    "first": "One solution",
    "second": "Another solution",
}
FAULTS = {  # What the marked cells of the grids mean, for each verdict.
    "multiple": "The solutions differ here",
    "none": "The dead end",
    "invalid": "Clashes with another given",
}
GRADE_MEANINGS = {
    "pattern": "Read off the grid, with nothing supposed.",
    "what-if": "One digit is supposed, and followed to a dead end.",
    "backtracking": "Trial and error, where the allowed techniques are stuck.",
}
ABOUT_FRAMES = {
    "rows": "Each frame is one page. Most take a row, rule out candidates (digits that a cell "
    "might hold), and read off the results. When the rows stall, a frame shows another technique.",
    "easiest": "Each move is one page, and is the easiest that the grid allows at that point.",
}
ABOUT_SHEETS = (  # The Log, the Proof and the Names.
    "Every digit that is removed or placed, with its reason, in a table to filter.",
    "Formulas that check each step, from the puzzle to the verdict.",
    "What each cell is called.",
)
LOG_INTRODUCTION = (
    "A row for each digit that is removed from a cell or placed in it. Shaded rows hold only "
    "within an assumption, and fold away above the row that refutes it."
)


def rated(rating: Rating) -> str:
    return rating.why if rating.score is None else f"{rating.why} Its score is {rating.score:g}."


def repaired(words: Words, puzzle: Puzzle, repairs: Sequence[Repair]) -> str:
    """The best few edits that would make a puzzle unique."""
    edits = [_edit(words, puzzle, repair) for repair in repairs[:REPAIRS_SHOWN]]
    if more := len(repairs) - len(edits):
        edits.append(f"({counted(more, 'other edit')} would do too.)")
    return " ".join(["Any one of these edits makes it unique.", *edits])


def _edit(words: Words, puzzle: Puzzle, repair: Repair) -> str:
    cell = (repair.row - 1) * puzzle.size + repair.column - 1
    name, given = words.names.cells[cell], puzzle.givens[cell]
    if given == ".":
        return f"Put {repair.mark} in {name}."
    if repair.mark == ".":
        return f"Take the {given} out of {name}."
    return f"Change {name} from {given} to {repair.mark}."


def foreign_sheet(title: str) -> str:
    """What `verify` notes of a sheet that someone added."""
    return f'the audit did not write the sheet "{title}", so nothing on it is proved'

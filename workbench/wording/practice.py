"""All that a practice workbook says about a pupil's entries.

The texts have fields in braces, which Python and the workbook's formulas both fill. The formulas
count lines by the signs that their remarks begin with.
"""

from collections import Counter
from collections.abc import Sequence

from workbench.grid import Names
from workbench.reviewing.practice.remarks import ANSWERS, Answer, Kind, Remark
from workbench.reviewing.practice.work import Analysis, groups_of
from workbench.text import counted

SIGNS = {Answer.RIGHT: "✓", Answer.WRONG: "✗", Answer.MISSING: "…"}

# About the row analysis as a whole.
PICK = "Pick a row at the top of this frame, or go straight to the other analyses."
BAD_ROW = "✗ The row must be a number from 1 to {size}."
TO_FIND = "Name a cell that holds the digit, in the same column or box. Still to find: {missing}."
MEND = "✗ A wrong reason removes nothing. See why beside the table, then mend it or delete it."
ROW_DONE = "✓ No solved cell rules out anything more here. Try another analysis, or the next frame."
FILLED = "Every cell is filled. Your score is on the Start sheet."
TALLY = "{right} right, {wrong} wrong, {missing} missing"
IN_ROW = "The row has {digit} already."

# About the whole puzzle.
STRAY_GIVEN = "✗ The puzzle may hold only digits from 1 to {size}. Anything else counts as a blank."
NO_GIVENS = "Type the puzzle's digits into the grid on the left."
BROKEN = "✗ A digit stands twice, or a cell has none left: this puzzle has no solution."
SOLVED = "✓ Solved, with a reason for every step. Well done!"
SCORE = f"Reasons so far: {TALLY}."
UNDER_WAY = "Cells still to solve: {cells}."

# What an empty line asks for.
PROMPTS: dict[Analysis, str] = {
    "group": "A digit, a group of rows or columns where just one box lacks it, and its cell.",
    "single": "A digit, a row, column or box, and the only cell there that can take it.",
    "locked": "A digit, a box, and the one row or column it can use there. Or the other way round.",
    "pair": "Two blue cells with the same two digits, in one row, column or box.",
}

_SENTENCES: dict[Kind, str] = {
    "no row": "{digit} in column {column}: pick a row first.",
    "no name": "{digit} in {cell}: that is not a cell's name. Type one like 1_21 or r1c2.",
    "unsolved": (
        "{digit} in {cell}: {witness} is not solved in Grid before, so it rules nothing out."
    ),
    "other digit": "{digit} in {cell}: {witness} holds {held}, not {digit}.",
    "unseen": "{digit} in {cell}: {witness} does hold {digit}, but in another row, column and box.",
    "unfinished": "Fill in the rest of this line.",
    "digit": "The digit must be from 1 to {size}.",
    "cell": "That is not a cell's name. Type one like 1_21 or r1c2.",
    "house": "That is not a row, column or box. Type one like row 2, column 3 or box 1.",
    "group": "That is not a group of rows or columns. Choose one from the list.",
    "outside": "{cell} is not in {where}.",
    "needless single": "Not needed: {cell} holds {digit} already.",
    "taken": "The {digit} of {house} is placed already.",
    "few boxes": "The {digit} is missing from more than one box of {where}. Try a hidden single.",
    "blocked": "{cell} cannot be {digit}: the cell is filled, or the digit is ruled out there.",
    "elsewhere": "In {house} the {digit} could also go in {stray}.",
    "placed": "In {house} the {digit} can only go in {cell}, so that cell is solved.",
    "no crossing": "Name one box, and one row or column that runs through it.",
    "needless lock": "Not needed: the {digit} of {house} is placed already.",
    "locked": (
        "In {house} the {digit} must be in {target}, so the rest of {target} cannot be {digit}."
    ),
    "same cell": "Name two different cells.",
    "needless pair": "Not needed: {cell} or {other} is solved already.",
    "not blue": "{odd} is not a blue 1 of 2 cell in Grid before.",
    "unlike": "{cell} and {other} do not have the same two digits.",
    "apart": "{cell} and {other} share no row, column or box.",
    "paired": (
        "{cell} and {other} take {low} and {high} from the rest of any row, column or box they "
        "share."
    ),
}
REMARKS: dict[Kind, str] = {
    kind: f"{SIGNS.get(ANSWERS[kind], '')} {text}".lstrip() for kind, text in _SENTENCES.items()
}

# Why a puzzle cannot be finished in the workbook: its verdict or, if it is unique, its techniques.
CAUTIONS = {
    "multiple": "This puzzle has more than one solution, so reasons alone cannot finish it.",
    "none": "This puzzle has no solution, so it cannot be finished.",
    "invalid": "The givens of this puzzle clash, so it cannot be finished.",
    "unique": (
        'This puzzle needs more than singles, "1 of 2" pairs, pointing and claiming, '
        "so the practice workbook cannot finish it."
    ),
}
OTHER_PUZZLE = "not the puzzle that most of the files have"


def remark_text(remark: Remark, names: Names) -> str:
    """A remark as the workbook shows it, with its sign. An empty line has a prompt instead."""
    return REMARKS[remark.kind].format_map(_named(remark, names))


def mistake_text(frame: int, remark: Remark, names: Names) -> str:
    """A mistake as the marks give it."""
    return f"frame {frame}: {_SENTENCES[remark.kind].format_map(_named(remark, names))}"


def marks_summary(results: Sequence[str]) -> str:
    """A class's results in one sentence."""
    parts = ", ".join(f"{number} {result}" for result, number in Counter(results).most_common())
    return f"{counted(len(results), 'file')}: {parts}."


def _named(remark: Remark, names: Names) -> dict[str, object]:
    named: dict[str, object] = {**remark.fields, "size": names.shape.size}
    for field, number in remark.fields.items():
        if field in ("cell", "other", "odd", "witness", "stray"):
            named[field] = names.cells[number]
        elif field in ("house", "target"):
            named[field] = names.house(number)
        elif field == "group":
            named[field] = groups_of(names.shape)[number].name
    return {**named, "where": named.get("group", named.get("house"))}

"""All that a practice workbook says about a pupil's entries.

The texts have fields in braces, which Python and the workbook's formulas both fill. The formulas
count lines by the signs that their remarks begin with.
"""

from collections import Counter
from collections.abc import Sequence

from workbench.wording.messages import counted

# About the row analysis as a whole.
PICK = "Pick a row at the top of this frame."
BAD_ROW = "✗ The row must be a number from 1 to {size}."
TO_FIND = "Name a cell that holds the digit, in the same column or box. Reasons to find: {missing}."
MEND = "✗ Wrong reasons: {wrong}. They remove nothing, so mend or delete them."
ROW_DONE = "✓ No solved cell rules out anything more here."
NEXT_FRAME = f"{ROW_DONE} Go on to the next frame."
FILLED = "Every cell is filled. Your score is on the Start sheet."
TALLY = "{right} right, {wrong} wrong, {missing} missing"

# About the whole puzzle.
STRAY_GIVEN = "✗ The puzzle may hold only digits from 1 to {size}. Anything else counts as a blank."
NO_GIVENS = "Type the puzzle's digits into the grid on the left."
TYPED_OVER = "✗ Digits were typed over the puzzle. Undo that, and work in the frames."
BROKEN = "✗ A digit stands twice, or a cell has none left: this puzzle has no solution."
SOLVED = "✓ Solved, with a reason for every step. Well done!"
UNTIDY = "… Nearly there: mend what is wrong or missing, in the frames marked below."
CELL_SOLVED = "✓ You have solved a cell, which ends the exercise. Save the file and hand it in."
CELL_UNTIDY = "… You have solved a cell. Now mend what is wrong or missing."
NO_CELL_YET = "… Right so far, but no cell is solved yet. Go on, in this frame or the next."
SCORE = f"Reasons so far: {TALLY}."
UNDER_WAY = "Cells still to solve: {cells}."

# What an empty line asks for.
PROMPTS = {
    "group": "A digit, a group of rows or columns where just one box lacks it, and its cell.",
    "single": "A digit, a row, column or box, and the only cell there that can take it.",
    "locked": "A digit, a box, and the one row or column it can use there. Or the other way round.",
    "pair": "Two blue cells with the same two digits, in one row, column or box.",
}

SENTENCES = {
    "no row": "{digit} in column {column}: pick a row first.",
    "no name": "{digit} in {cell}: that is not a cell's name. Type one like {example}.",
    "number": "{digit} in {cell}: a number alone names no cell. Type one like {example}.",
    "address": "{digit} in {cell}: that is a spreadsheet address. Type a name like {example}.",
    "other house": "{digit} in {cell}: that cell is not in {house}.",
    "not held": "{digit} in {cell}: {house} has no {digit} in Grid before.",
    "unsolved": (
        "{digit} in {cell}: {witness} is not solved in Grid before, so it rules nothing out."
    ),
    "other digit": "{digit} in {cell}: {witness} holds {held}, not {digit}.",
    "unseen": "{digit} in {cell}: {witness} does hold {digit}, but in another row, column and box.",
    "unfinished": "Fill in the rest of this line.",
    "digit": "The digit must be from 1 to {size}.",
    "cell": "That is not a cell's name. Type one like {example}.",
    "number for cell": "A number alone names no cell. Type one like {example}.",
    "address for cell": "That is a spreadsheet address. Type the cell's name, like {example}.",
    "house for cell": "That is a whole row, column or box. Name one cell, like {example}.",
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
MARKS_DROPPED = "The pencil marks rule out the solution, so the workbook starts without them."
NOT_STARTED = "not started"


def marks_summary(results: Sequence[str]) -> str:
    """A class's results in one sentence."""
    parts = ", ".join(f"{number} {result}" for result, number in Counter(results).most_common())
    return f"{counted(len(results), 'file')}: {parts}."

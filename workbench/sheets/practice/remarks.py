"""All that the workbook says about a pupil's entries. The rules and the formulas share it.

The first character of a remark is its sign, by which both of them count.
"""

from workbench.sheets.practice.work import Analysis

RIGHT, WRONG, UNFINISHED = "✓", "✗", "…"

# About the row analysis as a whole.
PICK = "Pick a row at the top of this frame, or go straight to the other analyses below."
BAD_ROW = "✗ The row must be a number from 1 to {size}."
TO_FIND = "Name a cell that holds the digit and shares a column or box. Still to find: {missing}."
MEND = "A wrong reason removes nothing. Mend it or delete it."
ROW_DONE = "No other digit of this row can be ruled out. Try the analyses below or the next frame."
FILLED = "Every cell is filled. Your score is on the Start sheet."
TALLY = "{right} right, {wrong} wrong, {missing} to find"

# About one wrong reason.
NO_ROW = "✗ {digit} in column {column}: pick a row first."
NO_NAME = "✗ {digit} in {cell}: that is not the name of a cell. Type one like 1_21 or r1c2."
UNSOLVED = "✗ {digit} in {cell}: {witness} is not solved in Grid before, so it rules nothing out."
OTHER_DIGIT = "✗ {digit} in {cell}: {witness} holds {held}, not {digit}."
UNSEEN = "✗ {digit} in {cell}: {witness} does hold {digit}, but in another row, column and box."

# About the other analyses.
TITLES: dict[Analysis, str] = {
    "group": "Group of three",
    "single": "Hidden single",
    "pair": "1 of 2",
    "locked": "Pointing or claiming",
}
PROMPTS: dict[Analysis, str] = {
    "group": "Give a digit, a group of rows or columns in which only one box lacks it, "
    "and the cell where it must go.",
    "single": "Give a digit, a row, column or box, and the only cell there that can take it.",
    "pair": "Name two blue cells that have the same two digits and share a row, column or box.",
    "locked": "Give a digit, a box, and the one row or column in which it can stand there "
    "(pointing); or the row or column first, then the box (claiming).",
}
NOT_FINISHED = "… Not finished. {prompt}"
BAD_DIGIT = "✗ The digit must be from 1 to {size}."
BAD_GROUP = "✗ That is not a group of rows or columns. Choose one from the list."
BAD_HOUSE = "✗ That is not a row, column or box. Type one like row 2, column 3 or box 1."
BAD_CELL = "✗ That is not the name of a cell. Type one like 1_21 or r1c2."
OUTSIDE = "✗ {cell} is not in {where}."
NOT_NEEDED = "– {cell} holds {digit} already, so this line is not needed."
TAKEN = "✗ The {digit} of {house} is placed already."
FEW_BOXES = "✗ The {digit} is missing from more than one box of {where}. Try a hidden single."
BLOCKED = "✗ {cell} cannot be {digit}: the cell is filled, or the digit is ruled out there."
ELSEWHERE = "✗ In {house} the {digit} could also go in {stray}."
PLACED = "✓ In {house} the {digit} can only go in {cell}, so that cell is solved."
NO_CROSSING = "✗ Name one box, and one row or column that runs through it."
LOCKED = (
    "✓ In {house} the {digit} can only be in {target}, so no other cell of {target} can be {digit}."
)
SAME_CELL = "✗ Name two different cells."
NOT_BLUE = "✗ {cell} is not a blue 1 of 2 cell in Grid after."
UNLIKE = "✗ {cell} and {other} do not have the same two digits."
APART = "✗ {cell} and {other} share no row, column or box."
PAIRED = (
    "✓ {cell} and {other} take {low} and {high} between them, "
    "so no other cell in a row, column or box with both can be {low} or {high}."
)

# About the whole puzzle.
STRAY_GIVEN = "✗ The puzzle may hold only digits from 1 to {size}. Anything else counts as a blank."
NO_GIVENS = "Type the puzzle's digits into the grid on the left."
BROKEN = "✗ A digit stands twice, or a cell has none left: this puzzle has no solution."
SOLVED = "✓ Solved, with a reason for every step. Well done!"
UNDER_WAY = "Cells still to solve: {cells}."

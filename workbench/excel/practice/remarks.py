"""All that the workbook says about a pupil's entries. The rules and the formulas share it.

The first character of a remark is its sign, by which both of them count. A line that is not needed
has none of the three: mending an earlier frame must not turn a later, right line into a mistake.
"""

from workbench.excel.practice.work import Analysis, Word

RIGHT, WRONG, UNFINISHED = "✓", "✗", "…"

# About the row analysis as a whole.
PICK = "Pick a row at the top of this frame, or go straight to the other analyses."
BAD_ROW = "✗ The row must be a number from 1 to {size}."
TO_FIND = "Name a cell that holds the digit, in the same column or box. Still to find: {missing}."
MEND = "✗ A wrong reason removes nothing. See why beside the table, then mend it or delete it."
ROW_DONE = "✓ No solved cell rules out anything more here. Try another analysis, or the next frame."
FILLED = "Every cell is filled. Your score is on the Start sheet."
TALLY = "{right} right, {wrong} wrong, {missing} missing"

# About one digit of the table.
IN_ROW = "The row has {digit} already."
NO_ROW = "✗ {digit} in column {column}: pick a row first."
NO_NAME = "✗ {digit} in {cell}: that is not a cell's name. Type one like 1_21 or r1c2."
UNSOLVED = "✗ {digit} in {cell}: {witness} is not solved in Grid before, so it rules nothing out."
OTHER_DIGIT = "✗ {digit} in {cell}: {witness} holds {held}, not {digit}."
UNSEEN = "✗ {digit} in {cell}: {witness} does hold {digit}, but in another row, column and box."

# About the other analyses.
TITLES: dict[Analysis, str] = {
    "group": "Group of three",
    "single": "Hidden single",
    "locked": "Pointing, claiming",
    "pair": "1 of 2",
}
PROMPTS: dict[Analysis, str] = {
    "group": "A digit, a group of rows or columns where just one box lacks it, and its cell.",
    "single": "A digit, a row, column or box, and the only cell there that can take it.",
    "locked": "A digit, a box, and the one row or column it can use there. Or the other way round.",
    "pair": "Two blue cells with the same two digits, in one row, column or box.",
}
NOT_FINISHED = "… Fill in the rest of this line."
UNKNOWN: dict[Word, str] = {
    "digit": "✗ The digit must be from 1 to {size}.",
    "cell": "✗ That is not a cell's name. Type one like 1_21 or r1c2.",
    "house": "✗ That is not a row, column or box. Type one like row 2, column 3 or box 1.",
    "group": "✗ That is not a group of rows or columns. Choose one from the list.",
}
OUTSIDE = "✗ {cell} is not in {where}."
NEEDLESS_SINGLE = "Not needed: {cell} holds {digit} already."
TAKEN = "✗ The {digit} of {house} is placed already."
FEW_BOXES = "✗ The {digit} is missing from more than one box of {where}. Try a hidden single."
BLOCKED = "✗ {cell} cannot be {digit}: the cell is filled, or the digit is ruled out there."
ELSEWHERE = "✗ In {house} the {digit} could also go in {stray}."
PLACED = "✓ In {house} the {digit} can only go in {cell}, so that cell is solved."
NO_CROSSING = "✗ Name one box, and one row or column that runs through it."
NEEDLESS_LOCK = "Not needed: the {digit} of {house} is placed already."
LOCKED = "✓ In {house} the {digit} must be in {target}, so the rest of {target} cannot be {digit}."
SAME_CELL = "✗ Name two different cells."
NEEDLESS_PAIR = "Not needed: {cell} or {other} is solved already."
NOT_BLUE = "✗ {odd} is not a blue 1 of 2 cell in Grid before."
UNLIKE = "✗ {cell} and {other} do not have the same two digits."
APART = "✗ {cell} and {other} share no row, column or box."
PAIRED = (
    "✓ {cell} and {other} take {low} and {high} from the rest of any row, column or box they share."
)

# About the whole puzzle.
STRAY_GIVEN = "✗ The puzzle may hold only digits from 1 to {size}. Anything else counts as a blank."
NO_GIVENS = "Type the puzzle's digits into the grid on the left."
BROKEN = "✗ A digit stands twice, or a cell has none left: this puzzle has no solution."
SOLVED = "✓ Solved, with a reason for every step. Well done!"
SCORE = f"Reasons so far: {TALLY}."
UNDER_WAY = "Cells still to solve: {cells}."

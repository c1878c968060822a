"""All that a practice workbook says about a pupil's entries.

The texts have fields in braces, which Python and the workbook's formulas both fill. The formulas
count lines by the signs that their remarks begin with.
"""

from workbench.wording.messages import Text

# About the row analysis as a whole.
PICK = Text("Pick a row at the top of this frame.")
BAD_ROW = Text("✗ The row must be a number from 1 to {size}.")
TO_FIND = Text(
    "Name a cell that holds the digit, in the same column or box. Reasons to find: {missing}."
)
MEND = Text("✗ Wrong reasons: {wrong}. They remove nothing, so mend or delete them.")
ROW_DONE = Text("✓ No solved cell rules out anything more here.")
NEXT_FRAME = Text("✓ No solved cell rules out anything more here. Go on to the next frame.")
FILLED = Text("Every cell is filled. Your score is on the Start sheet.")
EITHER = Text(" or ")  # Between the two digits that a cell has left.
TALLY = Text("{right} right, {wrong} wrong, {missing} missing")

# About the whole puzzle.
STRAY_GIVEN = Text(
    "✗ The puzzle may hold only digits from 1 to {size}. Anything else counts as a blank."
)
NO_GIVENS = Text("Type the puzzle's digits into the grid on the left.")
TYPED_OVER = Text("✗ Digits were typed over the puzzle. Undo that, and work in the frames.")
BROKEN = Text("✗ A digit stands twice, or a cell has none left: this puzzle has no solution.")
SOLVED = Text("✓ Solved, with a reason for every step. Well done!")
UNTIDY = Text("… Nearly there: mend what is wrong or missing, in the frames marked below.")
CELL_SOLVED = Text(
    "✓ You have solved a cell, which ends the exercise. Save the file and hand it in."
)
CELL_UNTIDY = Text("… You have solved a cell. Now mend what is wrong or missing.")
NO_CELL_YET = Text("… Right so far, but no cell is solved yet. Go on, in this frame or the next.")
SCORE = Text("Reasons so far: {right} right, {wrong} wrong, {missing} missing.")
UNDER_WAY = Text("Cells still to solve: {cells}.")

# What an empty line asks for.
PROMPTS = {
    "group": Text("A digit, a group of rows or columns where just one box lacks it, and its cell."),
    "single": Text("A digit, a row, column or box, and the only cell there that can take it."),
    "locked": Text(
        "A digit, a box, and the one row or column it can use there. Or the other way round."
    ),
    "pair": Text("Two blue cells with the same two digits, in one row, column or box."),
}

SENTENCES = {
    "no row": Text("{digit} in column {column}: pick a row first."),
    "no name": Text("{digit} in {cell}: that is not a cell's name. Type one like {example}."),
    "number": Text("{digit} in {cell}: a number alone names no cell. Type one like {example}."),
    "address": Text(
        "{digit} in {cell}: that is a spreadsheet address. Type a name like {example}."
    ),
    "other house": Text("{digit} in {cell}: that cell is not in {house}."),
    "not held": Text("{digit} in {cell}: {house} has no {digit} in Grid before."),
    "unsolved": (
        Text("{digit} in {cell}: {witness} is not solved in Grid before, so it rules nothing out.")
    ),
    "other digit": Text("{digit} in {cell}: {witness} holds {held}, not {digit}."),
    "unseen": Text(
        "{digit} in {cell}: {witness} does hold {digit}, but in another row, column and box."
    ),
    "unfinished": Text("Fill in the rest of this line."),
    "digit": Text("The digit must be from 1 to {size}."),
    "cell": Text("That is not a cell's name. Type one like {example}."),
    "number for cell": Text("A number alone names no cell. Type one like {example}."),
    "address for cell": Text(
        "That is a spreadsheet address. Type the cell's name, like {example}."
    ),
    "house for cell": Text("That is a whole row, column or box. Name one cell, like {example}."),
    "house": Text("That is not a row, column or box. Type one like row 2, column 3 or box 1."),
    "group": Text("That is not a group of rows or columns. Choose one from the list."),
    "outside": Text("{cell} is not in {where}."),
    "needless single": Text("Not needed: {cell} holds {digit} already."),
    "taken": Text("The {digit} of {house} is placed already."),
    "few boxes": Text(
        "The {digit} is missing from more than one box of {where}. Try a hidden single."
    ),
    "blocked": Text(
        "{cell} cannot be {digit}: the cell is filled, or the digit is ruled out there."
    ),
    "elsewhere": Text("In {house} the {digit} could also go in {stray}."),
    "placed": Text("In {house} the {digit} can only go in {cell}, so that cell is solved."),
    "no crossing": Text("Name one box, and one row or column that runs through it."),
    "needless lock": Text("Not needed: the {digit} of {house} is placed already."),
    "locked": (
        Text(
            "In {house} the {digit} must be in {target}, so the rest of {target} cannot be {digit}."
        )
    ),
    "same cell": Text("Name two different cells."),
    "needless pair": Text("Not needed: {cell} or {other} is solved already."),
    "not blue": Text("{odd} is not a blue 1 of 2 cell in Grid before."),
    "unlike": Text("{cell} and {other} do not have the same two digits."),
    "apart": Text("{cell} and {other} share no row, column or box."),
    "paired": (
        Text(
            "{cell} and {other} take {low} and {high} from the rest of any row, column or box they "
            "share."
        )
    ),
}

# Why a puzzle cannot be finished in the workbook: its verdict or, if it is unique, its techniques.
CAUTIONS = {
    "multiple": Text("This puzzle has more than one solution, so reasons alone cannot finish it."),
    "none": Text("This puzzle has no solution, so it cannot be finished."),
    "invalid": Text("The givens of this puzzle clash, so it cannot be finished."),
    "unique": (
        Text(
            'This puzzle needs more than singles, "1 of 2" pairs, pointing and claiming, '
            "so the practice workbook cannot finish it."
        )
    ),
}
MARKS_DROPPED = Text("The pencil marks rule out the solution, so the workbook starts without them.")

# A pupil's entries as moves, for a review.
BECAUSE = Text("{move} because {reason}")
BY_GROUP = Text("group of three")

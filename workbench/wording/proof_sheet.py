"""The text of the Proof and Lookup sheets. A term comes with its meaning."""

HOW = "What is checked, and how"
IDEA = (
    "Formulas check each step by counting. What you see first was saved with the file, so enable "
    "editing and recalculate: Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice. Then change a "
    "digit that a step removes, see the proof fail, and undo the change. To trust no formula, "
    'give this file to the command "workbench verify", or to Check in the app.'
)

HOLDS = "Every step holds, and the verdict follows"
HOLDS_SO_FAR = "Every step holds, as far as they go"
CHECK_FAILS = "The steps hold, but a check fails"
STEP_FAILS = "The first failure is in step "
PART_FAILS = " does not agree with the ledger"

CHECKS = (
    "Each cell of the Summary's puzzle is empty or holds a digit, and each house is whole.",
    "Every step holds.",
    "No assumption is left open.",
    "Each solution obeys the rules and keeps the givens.",
    "The steps end as the claim needs. "
    "Unique: only the solution is left, and each blank cell was placed once. "
    "Multiple: two solutions differ. None: the steps end in a contradiction. Invalid: as for none, "
    "and two givens clash. Open: there is no contradiction and no solution.",
    "The Summary shows the same verdict and solutions.",
    "The Summary, each frame and the Cells sheet show what the ledger has: each digit, witness and "
    "pencil mark. Their words equal the ledger's copy, but are not proved. Sums over the Log show "
    "that no column of it was sorted alone.",
)

RULE = (
    (
        "Candidate",
        "A digit in a cell: r2c4=3 is a 3 in row 2, column 4. It is live until a step removes it. "
        "At the start, a given removes only the other digits of its own cell.",
    ),
    (
        "Constraint",
        "A group of candidates of which exactly one is true: those of a cell (r2c4), or those of "
        "one digit in a row (r2#3), a column (c4#3), "
        "a box or region (b2#3), or an extra house (x1#3).",
    ),
    (
        "Base and cover",
        "The constraints that a step names. A cover counts +1 and a base counts -1, each time it "
        "is named.",
    ),
    ("Slack", "The sum of all the step's counts."),
    ("Weight", "For one candidate, the sum of the counts of the constraints that hold it."),
    (
        "The rule",
        "Each constraint has one true candidate, so the weights of the true candidates add up to "
        "the slack. Suppose that no live candidate weighs less than 0. Then one that weighs more "
        "than the slack cannot be true, and a slack below 0 is a contradiction.",
    ),
    (
        "An example",
        "Say r1c2 is a given 3. Take the base r1c2 (-1) and the cover c2#3 (+1): the slack is 0. "
        "The given is in both, so it weighs 0. Every other 3 in column 2 is in the cover alone, so "
        "it weighs 1, and goes. In plain words: column 2 has its 3 already.",
    ),
)

COLUMNS = (
    "A step lists its entries, and a shaded row closes it. Columns A to E are its evidence. The "
    "technique and the words are labels, and are not proved. The working columns are folded away: "
    "click the + above column G to see them."
)

ENTRIES = (
    ("cover", "It names a constraint."),
    ("base", "So does this, and the lowest weight among its live candidates is not below 0."),
    ("remove", "The candidate is live, and weighs more than the slack. It goes."),
    ("place", "The candidate is now the only live one in its cell."),
    ("deduce", "Closes a step of the four entries above."),
    (
        "candidate, assume",
        "Suppose that a live candidate is true: its cell's other digits go. If assumptions nest, "
        "all their steps are flagged as the fallback, which is backtracking.",
    ),
    (
        "contradiction",
        "The slack is below 0. Everything since the last open assumption is undone, and the "
        "assumed candidate goes. With none open, the puzzle has no solution.",
    ),
)

HEADINGS = {
    "A": "Step",
    "B": "Entry",
    "C": "Name, or technique",
    "D": "Count",
    "E": "Fallback",
    "F": "In words",
    "G": "Holds",
    "H": "Line in Lookup",
    "I": "Weight, or slack",
    "J": "Depth",
    "K": "Live candidates",
    "L": "Members",
    "M": "Filled cells",
    "N": "Cause",
    "O": "Move",
    "P": "Frame",
    "Q": "Witness",
    "R": "By",
    "S": "Kind of frame",
    "T": "Its row, or step",
    "U": "Sheet",
    "V": "Cells",
    "W": "Their words",
    "X": "Part",
    "Y": "Its place",
    "Z": "It agrees",
    "AA": "Row",
    "AB": "Column",
    "AC": "Given",
    "AD": "Clashes",
    "AE": "Solution",
    "AF": "Obeys",
    "AG": "Second",
    "AH": "Obeys",
    "AI": "Proved",
    "AJ": "Shown",
    "AK": "The start so far",
    "AL": "The givens so far",
}

LOOKUP = "The tables to the right depend on the grid's size and houses, and not on the puzzle."

TABLES = {
    "Boxes": "For each cell in reading order, its box or region",
    "Constraints": "Every constraint",
    "Members": "For each constraint, the lines of its candidates in the table Candidates",
    "Candidates": "Every candidate",
    "HeldBy": "For each candidate, its constraints",
    "CellNames": "What the frames call each cell",
    "Options": "How a small grid shows an open cell with at most two digits left",
    "Headlines": "How the Summary words each verdict",
    "BoxPlaces": "For each cell, its region in hundreds, and its place in that region",
    "InExtra": "For each cell, 1 if it is in that extra house",
}

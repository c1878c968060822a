"""The text of the Proof and Lookup sheets. A term comes with its meaning."""

from workbench.wording.messages import Text

TITLE, CLAIM = Text("The proof"), Text("The claim")
CLAIMED = (
    Text("Verdict"),
    Text("Solution"),
    Text("Second solution"),
    Text("Cell names"),
    Text("Workbook format"),
)
SECTIONS = Text("What is checked"), Text("How a step is checked"), Text("What each row needs")
HOW = Text("What is checked, and how")
IDEA = Text(
    "Formulas check each step by counting. What you see first was saved with the file, so enable "
    "editing and recalculate: Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice. Then change a "
    "digit that a step removes, see the proof fail, and undo the change. To trust no formula, "
    'give this file to the command "workbench verify", or to Check in the app.'
)

HOLDS = Text("Every step holds, and the verdict follows")
HOLDS_SO_FAR = Text("Every step holds, as far as they go")
CHECK_FAILS = Text("The steps hold, but a check fails")
STEP_FAILS = Text("The first failure is in step ")
PART_FAILS = Text(" does not agree with the ledger")

CHECKS = (
    Text("Each cell of the Summary's puzzle is empty or holds a digit, and each house is whole."),
    Text("Every step holds."),
    Text("No assumption is left open."),
    Text("Each solution obeys the rules and keeps the givens."),
    Text(
        "The steps end as the claim needs. Unique: only the solution is left, and each blank cell "
        "was placed once. Multiple: two solutions differ. None: the steps end in a contradiction. "
        "Invalid: as for none, and two givens clash. Open: there is no contradiction and no "
        "solution."
    ),
    Text("The Summary shows the same verdict and solutions."),
    Text(
        "The Summary, each frame and the Cells sheet show what the ledger has: each digit, witness "
        "and pencil mark. Their words equal the ledger's copy, but are not proved. Sums over the "
        "Log show that no column of it was sorted alone."
    ),
)

RULE = {
    Text("Candidate"): Text(
        "A digit in a cell: r2c4=3 is a 3 in row 2, column 4. It is live until a step removes it. "
        "At the start, a given removes only the other digits of its own cell."
    ),
    Text("Constraint"): Text(
        "A group of candidates of which exactly one is true: those of a cell (r2c4), or those of "
        "one digit in a row (r2#3), a column (c4#3), "
        "a box or region (b2#3), or an extra house (x1#3)."
    ),
    Text("Base and cover"): Text(
        "The constraints that a step names. A cover counts +1 and a base counts -1, each time it "
        "is named."
    ),
    Text("Slack"): Text("The sum of all the step's counts."),
    Text("Weight"): Text(
        "For one candidate, the sum of the counts of the constraints that hold it."
    ),
    Text("The rule"): Text(
        "Each constraint has one true candidate, so the weights of the true candidates add up to "
        "the slack. Suppose that no live candidate weighs less than 0. Then one that weighs more "
        "than the slack cannot be true, and a slack below 0 is a contradiction."
    ),
    Text("An example"): Text(
        "Say r1c2 is a given 3. Take the base r1c2 (-1) and the cover c2#3 (+1): the slack is 0. "
        "The given is in both, so it weighs 0. Every other 3 in column 2 is in the cover alone, so "
        "it weighs 1, and goes. In plain words: column 2 has its 3 already."
    ),
}

COLUMNS = Text(
    "A step lists its entries, and a shaded row closes it. Columns A to E are its evidence. The "
    "technique and the words are labels, and are not proved. The working columns are folded away: "
    "click the + above column G to see them."
)

ENTRIES = {
    "cover": Text("It names a constraint."),
    "base": Text("So does this, and the lowest weight among its live candidates is not below 0."),
    "remove": Text("The candidate is live, and weighs more than the slack. It goes."),
    "place": Text("The candidate is now the only live one in its cell."),
    "deduce": Text("Closes a step of the four entries above."),
    "candidate, assume": Text(
        "Suppose that a live candidate is true: its cell's other digits go. If assumptions nest, "
        "all their steps are flagged as the fallback, which is backtracking."
    ),
    "contradiction": Text(
        "The slack is below 0. Everything since the last open assumption is undone, and the "
        "assumed candidate goes. With none open, the puzzle has no solution."
    ),
}

HEADINGS = {
    "A": Text("Step"),
    "B": Text("Entry"),
    "C": Text("Name, or technique"),
    "D": Text("Count"),
    "E": Text("Fallback"),
    "F": Text("In words"),
    "G": Text("Holds"),
    "H": Text("Line in Lookup"),
    "I": Text("Weight, or slack"),
    "J": Text("Depth"),
    "K": Text("Live candidates"),
    "L": Text("Members"),
    "M": Text("Filled cells"),
    "N": Text("Cause"),
    "O": Text("Move"),
    "P": Text("Frame"),
    "Q": Text("Witness"),
    "R": Text("By"),
    "S": Text("Kind of frame"),
    "T": Text("Its row, or step"),
    "U": Text("Sheet"),
    "V": Text("Cells"),
    "W": Text("Their words"),
    "X": Text("Part"),
    "Y": Text("Its place"),
    "Z": Text("It agrees"),
    "AA": Text("Row"),
    "AB": Text("Column"),
    "AC": Text("Given"),
    "AD": Text("Clashes"),
    "AE": Text("Solution"),
    "AF": Text("Obeys"),
    "AG": Text("Second"),
    "AH": Text("Obeys"),
    "AI": Text("Proved"),
    "AJ": Text("Shown"),
    "AK": Text("The start so far"),
    "AL": Text("The givens so far"),
}

LOOKUP_TITLE, TABLE, CONTENT = Text("Lookup"), Text("Table"), Text("What it lists")
LOOKUP = Text(
    "The tables to the right depend on the grid's size and houses, and not on the puzzle."
)

TABLES = {
    "Boxes": Text("For each cell in reading order, its box or region"),
    "Constraints": Text("Every constraint"),
    "Members": Text("For each constraint, the lines of its candidates in the table Candidates"),
    "Candidates": Text("Every candidate"),
    "HeldBy": Text("For each candidate, its constraints"),
    "CellNames": Text("What the frames call each cell"),
    "Options": Text("How a small grid shows an open cell with at most two digits left"),
    "Headlines": Text("How the Summary words each verdict"),
    "BoxPlaces": Text("For each cell, its region in hundreds, and its place in that region"),
    "InExtra": Text("For each cell, 1 if it is in that extra house"),
}

"""The text of the Proof and Lookup sheets. A term comes with its meaning."""

IDEA = (
    "Each step of this audit carries its own evidence. The formulas on this sheet check it by "
    "counting, from the puzzle on the Summary to the verdict. They know one rule and no technique. "
    "The results that you see first were saved with the file, so enable editing and recalculate: "
    "Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice. "
    "Then try it: change a digit that a step removes, see the proof fail, and undo the change."
)

HOLDS = "Every step holds, and the verdict follows"
CHECK_FAILS = "The steps hold, but a check fails"
STEP_FAILS = "The first failure is in step "

CHECKS = (
    "Each cell of the Summary's puzzle is empty or holds a digit.",
    "Every step holds.",
    "No assumption is left open.",
    "Each solution obeys the rules and keeps the givens.",
    "The verdict follows. Unique: only the solution is left, and each blank cell was placed once. "
    "Multiple: two solutions differ. None: the steps end in a contradiction. Invalid: as for none, "
    "and two givens clash.",
    "The Summary shows the same verdict and solutions.",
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
        "one digit in a row (r2#3), a column (c4#3) or a box (b2#3).",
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

CELLS = (
    "The start and the last checks are worked out cell by cell, in rows that are folded away here. "
    "Click the + in the margin to see them."
)

CELL_HEADINGS = (
    "Row",
    "Column",
    "Given",
    "Clashes",
    "Solution",
    "Obeys",
    "Second",
    "Obeys",
    "Proved",
    "Shown",
    "The start, up to this cell",
)

STEPS = (
    "A step lists its entries, and a shaded row closes it. Columns A to E are the data, and the "
    "rest are formulas. Line is a name's place on the Lookup sheet, and depth counts the open "
    "assumptions. The technique is only a label, and is not checked. Each row must hold:"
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

STEP_HEADINGS = (
    "Step",
    "Entry",
    "Name, or technique",
    "Count",
    "Fallback",
    "Line",
    "Weight, or slack",
    "Entry holds",
    "Step holds",
    "Depth",
    "Live candidates: each cell's digits in turn, with a dot for one that is removed",
)

LOOKUP = "The tables to the right are the same for every puzzle of this size."

TABLES = {
    "Constraints": "Every constraint",
    "Members": "For each constraint, the lines of its candidates in the table Candidates",
    **{
        f"In{kind.title()}": f"For each constraint, the {kind} constraint of each of its candidates"
        for kind in ("cell", "row", "column", "box")
    },
    "Candidates": "Every candidate",
    "HeldBy": "For each candidate, its four constraints",
    "CellStart": "For each candidate, the line of the first candidate of its cell",
    "Alone": "For each candidate, how its cell reads when nothing else is live there",
    "Boxes": "For each cell in reading order, its box",
    "Headlines": "How the Summary words each verdict",
}

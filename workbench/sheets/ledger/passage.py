"""The words on the Proof sheet."""

RULE = (
    "A candidate is a digit in a cell: r2c7=5 is a 5 in row 2, column 7. A constraint is a set of "
    "candidates of which a solution has exactly one: a cell (r2c7), or a digit in a row (r2#5), a "
    "column (c7#5) or a box (b3#5). A candidate is live until a step removes it. At the start, "
    "each given removes only the other digits of its own cell.",
    "A step names some constraints as its cover, each counting +1, and some as its base, each "
    "counting -1. One may be named several times. The slack is the sum of all the counts. A "
    "candidate's weight is the sum of the counts of the constraints that hold it. So in any "
    "solution the weights of the true candidates add up to the slack. If no live candidate weighs "
    "less than 0, then one that weighs more than the slack cannot be true, and a slack below 0 is "
    "a contradiction.",
    "For example, r1c2 is a given 3. With the base r1c2 and the cover c2#3, the slack is 0. The "
    "given lies in both and weighs 0. Every other 3 in column 2 weighs 1, and may be removed.",
    "A step may also assume a candidate. A contradiction then undoes every step since, and "
    "removes that candidate. An assumption with another inside it must be flagged as the "
    "fallback.",
)

CHECKS = (
    "Each cell of the Summary's puzzle is empty or holds a digit",
    "Every step holds",
    "No assumption is left open",
    "Each solution obeys the rules and keeps the givens",
    "The verdict follows. Unique: only the solution is left, and each blank cell was placed once. "
    "Multiple: two solutions differ. None: the steps end in a contradiction. Invalid: so they do, "
    "and two givens clash",
    "The Summary shows the same verdict and solutions",
)

CELLS = (
    "The start and the last checks are worked out cell by cell. Unfold the rows below to see how."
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
    "Each step lists its entries, and a shaded row closes it. Columns A to E are the data, and "
    "the rest are formulas. Line finds a name on the Lookup sheet. A base shows the lowest weight "
    "among its candidates, with 0 for a removed one; a removal shows its own weight; the closing "
    "row shows the slack. Depth counts the open assumptions. The technique is only a label, and "
    "is not checked."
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

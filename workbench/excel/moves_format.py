"""What the writer and the readers of the sheet of a person's moves agree on."""

SOLVED_BY = "SolvedBy"  # The defined name of one cell, with the person's name.

# The heading for each field of a `TrailRow`. The first two are the first two columns. A workbook
# of format 2 has only those, and "Grade" and "Remark".
HEADINGS = {
    "line": "Line",
    "move": "Move",
    "grade": "Grade",
    "status": "Later",
    "help": "Help",
    "remark": "Remark",
    "until": "Stood until line",
    "seal": "Seal",
}

"""Names in the workbench's own workbooks, by which the reader recognises them."""

GIVENS = "Givens"  # The defined name of the puzzle in an audit or practice workbook.

BOOK_CHECK = "Book check"  # The title of the report on a book of puzzles.
REPORT_SHEET = "Report"  # Its table.
FAULTS_SHEET = "Faults"  # Its drawings, which repeat puzzles of the table.

PDF_CREATOR = "Sudoku Workbench"
ANSWERS = "Answers"  # The heading of a worksheet's keys.
HANDOUTS = ("Sudoku: a worked example", "Sudoku: a solve, reviewed")  # Their titles.
WORKINGS = "Where the technique was"  # The heading after which its grids only show moves.

REGIONS = "Regions"  # The defined name of a variant's map, in its audit.
EXTRA_HOUSES = "ExtraHouses"  # That of its further houses: a row of cells' names for each.

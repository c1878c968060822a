"""Names in the workbench's own workbooks, by which the reader recognises them."""

GIVENS = "Givens"  # The defined name of the puzzle in an audit or practice workbook.

BOOK_CHECK = "Book check"  # The title of the report on a book of puzzles.
REPORT_SHEET = "Report"  # Its table.
FAULTS_SHEET = "Faults"  # Its drawings, which repeat puzzles of the table.

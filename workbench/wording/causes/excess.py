"""The refusals of input that passes a limit. `reading/limits.py` has the limits."""

from workbench.wording.causes.reading import COPY_CELLS
from workbench.wording.messages import Advice, Sentence

TOO_DEEP = Sentence("the nesting is deeper than the limit of {limit} levels")
IDLE_CHARS = Sentence("line {line} passes the limit of {limit:,} characters without a whole puzzle")
IDLE_LINES = Sentence("line {line} passes the limit of {limit:,} lines without a whole puzzle")
ASSUMPTIONS = Sentence("the log has more than the limit of {limit:,} assumptions open at once")
LOG_VALUES = Sentence("the log has more than the limit of {limit:,} values")
FILE = Sentence("the file is larger than the limit of {megabytes} MB")
LONG_LINE = Sentence("line {line} is longer than the limit of {longest:,} characters")
LONG_TEXT_LINE = Sentence("a line of the text has more than the limit of {limit:,} characters")
TABLE_CELLS = Sentence(
    "the table has more than the limit of {limit:,} filled cells in which to look for grids",
    advice=Advice("choose some with --range", COPY_CELLS),
)
SHEET_CELLS = Sentence(
    "{sheet} has more than the limit of {limit:,} filled cells in which to look for grids",
    advice=Advice("choose some with --range", COPY_CELLS),
)
VALUES = Sentence("the document has more than the limit of {limit:,} values")
BRANCHES = Sentence("the document has more than the limit of {limit:,} lists and objects")
TAGS = Sentence("the document has more than the limit of {limit:,} tags")
LOG_BRANCHES = Sentence("the log has more than the limit of {limit:,} lists and objects")
LOG = Sentence("a log is larger than the limit of {megabytes} MB")
BOOK_CELLS = Sentence(
    "the workbook has more than the limit of {limit:,} cells; save the list as .csv"
)
BOOK_TAGS = Sentence("the workbook has more than the limit of {limit:,} XML tags")
COLUMNS = Sentence("row {row} is past the limit of {limit:,} columns")
ROWS = Sentence("row {row:,} is past the limit of {limit:,} rows")
XLS = Sentence("the .xls file is larger than the limit of {megabytes} MB")
SHEET_TAGS = Sentence("the workbook has more than the limit of {limit:,} XML tags in its sheets")
PUZZLE_SHEET_TAGS = Sentence(
    "the workbook has more than the limit of {limit:,} XML tags in its sheets",
    advice=Advice("choose one with --sheet, or save the list as .csv", COPY_CELLS),
)
PACKING = Sentence("unzipped, {part} grows more than the limit of {limit} times")
PART_TAGS = Sentence("{part} has more than the limit of {limit:,} XML tags")
PART = Sentence("unzipped, {part} is larger than the limit of {megabytes} MB")
UNZIPPED = Sentence("unzipped, the workbook is larger than the limit of {megabytes} MB")
PAGES = Sentence("the PDF has more than the limit of {limit:,} pages")
PAGE = Sentence("unpacked, page {page} is larger than the limit of {megabytes} MB")
PDF = Sentence("unpacked, the PDF is larger than the limit of {megabytes} MB")
PAGE_MARKS = Sentence("page {page} has more than the limit of {limit:,} characters and shapes")
PDF_MARKS = Sentence("the PDF has more than the limit of {limit:,} characters and shapes")
MOVES = Sentence("the solve has more than the limit of {limit:,} moves")
SHEET_ROWS = Sentence("the {sheet} sheet would need more than {limit:,} rows")

"""Why a file, a grid or a puzzle cannot be read, and the notes on how one was."""

from workbench.wording.messages import Advice, Sentence, Text

GRID, KEY, LINE = Text("the grid"), Text("the key"), Text("line {line}")
PDF, ODS, XLS = Text("a PDF"), Text("an .ods file"), Text("an .xls file")
OTHER_NUMBERS = Text("a table of other numbers")
DRAWN_SHAPES = Text("the shapes that are drawn in the grid")
COPY_CELLS = "copy just the grid's cells and paste them here"
_FRAME_IT = Advice("name its cells with --range, or draw a border around it", COPY_CELLS)

# Options
UNKNOWN_RULE = Sentence(
    '--rules: "{rule}" is not supported; only {rules:and} are',
    plain='"{rule}" is not supported; only {rules:and} are',
)
BAD_ALPHABET = Sentence(
    '--alphabet "{text}" must have {sizes:or} different letters or digits, in order, such as '
    "1-9A-G, 0-F or A-P",
    plain='"{text}" must have {sizes:or} different letters or digits, in order',
)
ALPHABET_SIZE = Sentence(
    "--alphabet has {symbols} symbols, and this grid is {size}x{size}",
    plain="the chosen alphabet has {symbols} symbols, and this grid is {size}x{size}",
)
NOT_IN_ALPHABET = Sentence('"{mark}" at {place} is not in the alphabet {alphabet}')
BAD_RANGE = Sentence(
    '--range "{text}" is not a range of cells such as B2:J10',
    plain='"{text}" is not a range of cells such as B2:J10',
)
UNKNOWN_ENCODING = Sentence(
    '--encoding "{encoding}" is unknown; try utf-8 or cp1250',
    plain='the encoding "{encoding}" is unknown',
)
PDF_HAS_NO_CELLS = Sentence(
    "--sheet and --range are for tables, and this is a PDF",
    plain="a PDF has no sheets or cells to choose",
)
TEXT_HAS_NO_SHEETS = Sentence(
    "--sheet is for workbooks, and this is text", plain="text has no sheets to choose"
)
RANGE_NEEDS_SHEET = Sentence(
    "--range needs --sheet here, since the workbook has {sheets}",
    plain="choose a sheet, since the workbook has {sheets}",
)
NO_SUCH_SHEET = Sentence('there is no sheet "{wanted}"; the workbook has {sheets}')

# Files
INPUT_CLOSED = Sentence("it is closed; name a file or a puzzle")
CANNOT_READ = Sentence("cannot be read: {cause}")
IS_FOLDER = Sentence("this is a folder; name a file in it")
NO_PERMISSION = Sentence("permission denied. If it is open in Excel, close it")
NO_SUCH_FILE = Sentence("no such file")
WRONG_ENCODING = Sentence(
    "line {line} is not {encoding} text",
    advice=Advice(
        "save the file as UTF-8, or name its encoding, as in --encoding cp1252",
        "save it as UTF-8, or copy the puzzle and paste it here",
    ),
)
NOT_TEXT = Sentence(
    "this is neither text nor a workbook: it has NULs or bytes of an unknown encoding",
    advice=Advice(
        "save it as .txt, .csv or .xlsx, or name its encoding with --encoding",
        "save it as UTF-8, or copy the puzzle and paste it here",
    ),
)
OPEN_QUOTATION = Sentence("line {line} opens a quotation that is never closed")
FILE_CHANGED = Sentence("the file changed while it was being read")
WEB_TABLE = Sentence("this has a web page's table; open it in a browser, and copy the cells")
OPEN_DOCUMENT = Sentence("this is an OpenDocument file that is no spreadsheet; export it as a PDF")
PICTURE = Sentence("this is a picture; type the puzzle into a text file or a spreadsheet")
RICH_TEXT = Sentence("this is a rich text file (.rtf); save it as plain text")
WEB_PAGE = Sentence("this is a web page; copy the puzzle out of it")
COMPRESSED = Sentence("this is a compressed file; unpack it first")
MISSING = Sentence("the puzzle is missing")
NOT_A_PUZZLE = Sentence("a puzzle is a Puzzle, text, a path or a list of rows, not {kind}")
IS_A_FRAME = Sentence(
    "a puzzle is a Puzzle, text, a path or a list of rows, not {kind}; give one column of "
    "puzzles, or `to_numpy()` for one grid"
)
IS_A_NUMBER = Sentence(
    "a puzzle is a Puzzle, text, a path or a list of rows, not {kind}; have pandas read it "
    "with dtype=str"
)

# JSON and XML
BROKEN_JSON = Sentence("the JSON is broken at line {line}, column {column}: {cause}")
BROKEN_XML = Sentence("the XML is broken: {error}")
XML_ENTITIES = Sentence("the XML declares entities, which are never expanded")
NOT_BY_ROWS = Sentence('the grid is listed by "{name}"; only one that is listed by rows is read')
UNPLACED_CELL = Sentence("a cell lacks its row and column, or has those of another")
X_AND_Y = Sentence("the cells have x and y, and are not listed row by row")
ODD_NUMBERING = Sentence("the rows and columns run from {first} to {last}, as in no grid")
MATRIX_HEIGHT = Sentence("the grid has {height} rows, {size} needed")
LIST_LENGTH = Sentence(
    "the list has 1 cell; 16, 36 or 81 are needed",
    "the list has {count:,} cells; 16, 36 or 81 are needed",
)
ROW_LENGTH = Sentence("row {row} has 1 cell", "row {row} has {count:,} cells")
ROW_LENGTHS = Sentence("{rows:and}, {size} needed")

# Logs
LOG_EXPECTED = Sentence(
    "{cause}; expected a .json log, a .jsonl file of logs, or an audit workbook saved as .xlsx"
)
EMPTY_FILE = Sentence("the file is empty")
NOT_JSON = Sentence("column {column}: not JSON ({cause})")
NOT_JSON_ON_LINE = Sentence("line {line}, column {column}: not JSON ({cause})")
UNPARSABLE = Sentence("its lists nest too deeply, or a number is too long")

# Workbooks
SHEET_TWICE = Sentence('the sheet "{title}" is repeated')
NEEDS_LIBRARY = Sentence("reading {kind} needs the installed workbench, with its library {library}")
DAMAGED_ODS = Sentence(
    "this .ods file is damaged, or has a password; save it again, without a password"
)
DAMAGED_XLS = Sentence(
    "this is an Office file that is no .xls workbook, or is damaged, or has a password; save "
    "it as .xlsx, without a password"
)
NO_PUZZLE = Sentence("no puzzle found")
DAMAGED_XLSX = Sentence(
    "this is not an .xlsx workbook, or it is damaged; open it in a spreadsheet program and "
    "save it again as .xlsx"
)
STRICT_XML = Sentence(
    "this workbook is saved as Strict Open XML, which cannot be read; in Excel use Save As, "
    'and choose the type "Excel Workbook (*.xlsx)"'
)
ODD_ZIP = Sentence("the workbook is zipped in a way that Excel never uses")
REPEATED_PART = Sentence(
    'the part "{name}" is repeated; open it in a spreadsheet program and save it again as .xlsx'
)
REPEATED_LINK = Sentence(
    'the link "{name}" is repeated; open it in a spreadsheet program and save it again as .xlsx'
)
REPEATED_SHEET = Sentence(
    'the sheet "{name}" is repeated; open it in a spreadsheet program and save it again as .xlsx'
)
STRAY_TAG = Sentence("a <{tag}> tag is out of its place")
TWO_VALUES = Sentence("cell {cell} has two values")
ROW_OUT_OF_ORDER = Sentence("row {row} is repeated or out of order")
CELL_OUT_OF_ORDER = Sentence("cell {name} is repeated or out of order")
BAD_ADDRESS = Sentence("a cell's address is damaged")
DAMAGED_SHEET = Sentence(
    'sheet "{sheet}": {cause}; open it in a spreadsheet program and save it again as .xlsx'
)

# PDFs
DAMAGED_PDF = Sentence(
    "this PDF is damaged, or has a password; save or print it again, without a password"
)
KEYS_ALONE = Sentence("this page has keys alone; a narrow column may have cut their puzzles off")
HANDOUT = Sentence(
    "this PDF is a handout, whose grids show the moves of a solve; give the puzzle itself"
)
SCANNED_PAGE = Sentence(
    "this page is a scan or a picture, with no text to read; type the puzzle into a text file"
)
SCANNED_PDF = Sentence(
    "this PDF is a scan or a picture, with no text to read; type the puzzle into a text file"
)
PART_OF_GRID = Sentence(
    "these digits are not a whole grid that lines or even spacing hold in place; it may run "
    "on to another page"
)
RUNS_ON = Sentence(
    'this grid runs on to another page, or off the paper; print it with "fit to page"'
)
DRAWN_DIGITS = Sentence(
    "this grid's digits are drawn, and are not text; type the puzzle into a text file"
)
UNKNOWN_FONT = Sentence("this grid's font does not say which digits it shows")

# Grids on a sheet
SAMURAI = Sentence(
    "this is a samurai Sudoku, whose 9x9 grids overlap; only single grids can be read"
)
BUTTERFLY = Sentence(
    "this is a butterfly Sudoku, whose 9x9 grids overlap; only single grids can be read"
)
OVERLAPPING = Sentence(
    "this is a samurai or a puzzle like it, whose 9x9 grids overlap; only single grids can be read"
)
GRID_OR_LABELS = Sentence(
    "{block} is a grid, or labels and a part of one",
    advice=Advice("name its cells with --range", COPY_CELLS),
)
GRID_OR_PART = Sentence(
    "{block} is a grid, or a part of one with the digits beside it", advice=_FRAME_IT
)
TWO_PLACES = Sentence(
    "the grid is {block}, or else {other} with other numbers beside it", advice=_FRAME_IT
)
UNPLACED = Sentence(
    "the digits in {block} span {height} rows and {width} columns, and nothing fixes the "
    "position of a grid there",
    advice=_FRAME_IT,
)
UNPLACED_WITH_GAPS = UNPLACED._replace(
    advice=Advice(
        "name its cells with --range, or draw a border around it, after you delete any empty rows "
        "that are no part of it",
        COPY_CELLS,
    )
)
FONTS_DIFFER = Sentence("the digits' fonts differ, so some may be entries: all are read as givens")
READ_AT = Sentence(
    "the grid is read at {block}", advice=Advice("if it stands elsewhere, use --range", COPY_CELLS)
)

# Grids in text
COLUMN_NUMBERS = Sentence("line {line} is read as the numbers of the columns")
COLLAPSED_SPACES = Sentence(
    "if spaces were the blanks, they have been collapsed and the positions are lost; write "
    "each blank as a dot"
)
LINE_LENGTH = Sentence("line {line} has {width} cells, which make neither a row nor a whole grid")
ROW_NUMBERS = Sentence("the first column seems to number the rows, and then each row lacks a cell")
DRAWING_HEIGHT = Sentence(
    "the drawing on line {first} has 1 row, {size} needed",
    "the drawing on lines {first} to {last} has {count:,} rows, {size} needed",
)
DRAWING_SIZE = Sentence(
    "the drawing on lines {first} to {last} has {count:,} rows, of {width} cells, which make "
    "no grid"
)
DRAWN_ROW_LENGTHS = Sentence("{rows:and}, {size} needed (from line {line})")
ODD_WALLS = Sentence(
    "the ruled lines enclose neither boxes {wide} wide and {high} high, nor the regions of a jigsaw"
)
SPACED_OUT = Sentence("{subject} is {width} characters wide; with spaces for blanks, 81 are needed")
F_PUZZLES_LINK = Sentence("an f-puzzles link cannot be read; type in its grid")
SUDOKUPAD_LINK = Sentence("a SudokuPad link cannot be read; type in its grid")

# Cells
KILLER = Sentence("this is a killer sudoku, and cages are not supported")
NULLS_AND_ZEROS = Sentence(
    "the grid has both nulls and zeros, and no {size}, so its digits may run from 0 to "
    "{last}; write them as 1 to {size}, with one kind of blank"
)
PENCILLED_GIVENS = Sentence(
    "in pencil marks, givens cannot be told from entries: all are read as givens"
)
LISTS_ARE_BLANKS = Sentence("cells that list several digits are read as blanks")
UNSUPPORTED_SIZE = Sentence("this grid is {size}x{size}; only sizes {sizes:and} can be read")
SAMURAI_SIZE = Sentence(
    "this grid is {size}x{size}, as a samurai of five overlapping grids is; only sizes "
    "{sizes:and} can be read"
)
UNCALCULATED = Sentence(
    "{place} is a formula with no stored value; open the workbook in a spreadsheet program "
    "and save it again"
)
CHARACTER = Sentence('character "{text}"')
TEXT = Sentence('"{text}"')
GAP = Sentence("the gap")
ODD_BLANK = Sentence('{what} at {place} is unlike the other blanks, which are read as "{blank}"')
NO_DIGIT = Sentence("{what} at {place} is neither a digit from 1 to {size} nor a blank")
BAD_PACKED_CELL = Sentence("the packed SudokuWiki grid has a cell that is neither digit nor marks")
SCIENTIFIC = Sentence(
    "{subject} is a number in scientific notation ({word}), so all but the first 15 digits or "
    "so are gone; enter it again as text"
)
HOLDS_ONLY = Sentence('{subject} holds only "{word}"')
SAMURAI_CELLS = Sentence("{subject} has {cells} cells: {cause}")
WRONG_LENGTH = Sentence("{subject} has {cells} cells, {needed} needed")
WRONG_LENGTH_AND_MARK = Sentence(
    '{subject} has {cells} cells, {needed} needed, and character "{mark}" is no digit or blank'
)
LOST_ZEROS = Sentence(
    "{subject} has {cells} cells, {needed} needed; if its {cells} digits have lost their "
    "leading zeros, enter it as the text {text}"
)

# Puzzles, their keys and their progress
BAD_PROGRESS = Sentence("its progress cannot be read: {cause}")
KEY_IS_NO_GRID = Sentence("the key on {subject} is no grid")
HAS_NO_PUZZLE = Sentence("{subject} has no puzzle")
MAP_ALONE = Sentence("this is a map of regions, with no puzzle")
PROGRESS_ON_LINE = Sentence("the grid on line {line} is read as its progress")
PROGRESS_AT = Sentence("the grid at {place} is read as its progress")
KEY_WITHOUT_PUZZLE = Sentence("{subject} has an answer key, but no puzzle")
KEY_OUT_OF_ORDER = Sentence("its answer key is out of order, at {place}")
STRAY_KEY = Sentence("this is an answer, and no puzzle was found for it")
MARKS_ALONE = Sentence(
    "this is a pencil-mark Sudoku, whose marks are its clues; only placed digits can be givens"
)
SYMBOLS_SHOWN_AS = Sentence("its symbols {alphabet} are shown as {symbols}")
KEY_SIZE = Sentence("it is not of the puzzle's size")
BAD_KEY = Sentence("its answer key cannot be read: {cause}")
SEVERAL_ALPHABETS = Sentence(
    "its symbols fit more than one alphabet",
    advice=Advice("add {options:or}", "press Paste, and choose the grid's symbols there"),
)
ALPHABET_OPTION = Sentence("", advice=Advice("--alphabet {alphabet}"))

# Rules
NEEDS_MAP = Sentence(
    "a jigsaw needs a map of its regions",
    advice=Advice("give it with --regions", "paste its map of regions under it, as a second grid"),
)
TALL_BOXES = Sentence(
    "it has no solution with boxes of two rows, but has with boxes of three rows",
    advice=Advice(
        "for those, add --regions {tall}", "paste its map of regions under it, as a second grid"
    ),
)
FILE_RULES = Sentence("it is read with the file's rules: {rules:and}")
MAY_HAVE_RULE = Sentence(
    "it does not have exactly one solution, and its file may name the rule {rules:or}",
    advice=Advice("{options:or}"),
)
MAY_BE_JIGSAW = MAY_HAVE_RULE._replace(advice=Advice("{options:or}", NEEDS_MAP.advice.plain))
MAY_HAVE_UNSUPPORTED_RULE = Sentence(
    "it does not have exactly one solution, and its file may name the rule {rules:or}, which "
    "is not supported",
    advice=Advice("{options:or}"),
)
# The `options` of those three, which only a command line is offered.
GIVE_MAP = Sentence("", advice=Advice("give its map with --regions if it is a jigsaw"))
ADD_RULE = Sentence("", advice=Advice("add --rules {rule} if that is its rule"))
KEEP_RULES = Sentence("", advice=Advice("add --rules {rules} to judge it as it stands"))
UNSUPPORTED_RULES = Sentence(
    "the file names {named:and}, and only the rules {rules:and} are supported"
)
MAY_BE_CLASSIC = UNSUPPORTED_RULES._replace(
    advice=Advice("if the puzzle is classic, add --rules classic")
)

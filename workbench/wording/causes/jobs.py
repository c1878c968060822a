"""Why a job cannot be done as it was asked for: its options, its files and its workers."""

from workbench.wording.messages import Advice, Sentence, Text

PUZZLE = Text("the puzzle")
# Files
WRONG_SUFFIX = Sentence("the name must end in {suffixes:or}")
WRONG_FORMAT = Sentence("format must be {formats:or}, not {asked!r}")
WRONG_PAPER = Sentence("paper must be 'a4' or 'letter', not {paper!r}")
IS_INPUT = Sentence("this is the input; choose another name")
MAY_HOLD_WORK = Sentence(
    "it exists and may hold someone's work", advice=Advice("--force replaces it")
)
UNWRITTEN = Sentence("cannot be written: {cause}")
NOT_SET_ASIDE = Sentence("cannot be set aside: {cause}")
FOLDER_UNMADE = Sentence("cannot be made a folder: {cause}")
NO_FOLDER = Sentence("its folder does not exist")
IS_FOLDER = Sentence("it is a folder")
FOREIGN_LETTERS = Sentence(
    "this system's file names cannot have its letters", advice=Advice("set PYTHONUTF8=1")
)
DENIED = Sentence(
    "permission denied. If it is open in Excel or another program, close it first; "
    "if it is read-only, choose another name"
)
STDIN_CLOSED = Sentence("it is closed; name a file")
KEPT = Sentence("{path}: the old file may hold someone's work, so it is kept as {backup}")
OUTDATED = Sentence("{path}: this file is out of date, so it is kept as {backup}")

# Workers
TOO_FEW_JOBS = Sentence("the number of jobs must be at least 1, not {jobs}")
WORKER_LOST = Sentence("a worker process was lost, perhaps for lack of memory; try fewer")
NO_DASK = Sentence(
    "--scheduler needs Dask: install the `cluster` extra, as in pip install '.[cluster]'",
    plain="a scheduler needs Dask, which is not installed",
)
NO_ADDRESS = Sentence("the address is empty")
UNREACHED = Sentence("cannot reach the scheduler: {cause}")
GIVEN_UP = Sentence("the cluster gave up the work")
NO_WORKERS = Sentence(
    "the scheduler at {address} has no workers, so the work is waiting for one",
    advice=Advice("start one with `dask worker {address}`, or press Ctrl-C"),
)

# Puzzles
SECOND_PUZZLE = Sentence("a second puzzle; choose one from `read`")
SECOND_IN_INPUT = Sentence("a second puzzle", advice=Advice("choose one with --puzzle N"))
TOO_FEW_PUZZLES = Sentence(
    "the input holds only {count:,} puzzle", "the input holds only {count:,} puzzles"
)
NO_COLUMN = Sentence("the DataFrame has no column named {role!r}; give one column")
NO_BOARD = Sentence("a board is nine rows of nine strings")
NO_GRID_SIZE = Sentence("no puzzle has {cells} cells")
NOTHING_TO_AUDIT = Sentence("there is no puzzle to audit")
NO_REPORT = Sentence("write_audit takes what `audit` gives, not {kind}")
NONE_READ = Sentence("no report is written, since no puzzle could be read")
TOO_FEW_TO_MAKE = Sentence("the number of puzzles must be at least 1, not {number}")
NOTHING_TO_REVIEW = Sentence(
    "it has no entries, pencil marks or answer to review",
    advice=Advice('give the moves too, as in --moves "r1c2=3; r2c4<>1"'),
)

# Cells that a person asks about
NO_CLAIM = Sentence(
    "{text!r} is not one cell of this grid, or one of its digits; write it as r2c3, r2c3=4 or "
    "r2c3<>4"
)
NO_CELL = Sentence("{name!r} is no cell of this grid; write it as r2c3")
NO_DIGIT = Sentence("{digit!r} is no digit from 1 to {size}")
LACKS_DIGIT = Sentence("{entry!r} lacks a digit, as in {entry}=1")
SECOND_GRID = Sentence("a second puzzle; the entries must be one grid")
OTHER_SIZE = Sentence("the grid is not the size of the puzzle")
OVER_GIVEN = Sentence("{cell} is given as {given}, not {entry}")

# Logs to verify
LOG_AS_TEXT = Sentence("this is the text of a log; give its path, or what `json.loads` makes")
NO_LOGS = Sentence("verify takes one log, or the paths of files and folders")
IS_PAGE = Sentence("a PDF or a web page cannot be verified")
FOLDER_WITHOUT_LOGS = Sentence("this is a folder that holds no log")
STILL_OPEN = Sentence(
    "the log is open: its steps hold, but they reach no verdict",
    advice=Advice("--allow-open accepts that"),
)

# Options that do not go together
PORT_WITH_FILE = Sentence(
    "-o builds a file and serves nothing, so it takes no --port",
    plain="a file is built and not served, so it takes no port",
)
OUTPUT_OR_FOLDER = Sentence(
    "give -o audit.xlsx for one puzzle, or else --into FOLDER for a book",
    plain="name a file for one puzzle, or else a folder for a book",
)
PASSED_OVER_OF_ONE = Sentence(
    "--passed-over tells of the whole input, so leave out --puzzle",
    plain="what was passed over is told of the whole input, and not of one puzzle",
)
NOTATION_OR_JSON = Sentence(
    "--notation and --format json are two ways to print; choose one",
    plain="notation and JSON are two ways to print; choose one",
)
STDIN_TWICE = Sentence("the puzzle and the moves or answer cannot both come from standard input")
WORKSHEETS_SUFFIX = Sentence("the name of a set of worksheets must end in .pdf")
LIST_AS_PDF = Sentence(
    "the name must end in {suffixes:or}",
    advice=Advice("for worksheets, add | workbench print -o {path}"),
)
WRONG_FORM = Sentence(
    "a {suffix} file cannot hold --format {form}", plain="a {suffix} file cannot hold {form}"
)

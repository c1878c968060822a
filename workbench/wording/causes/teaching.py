"""What goes wrong with class lists, packs, practice workbooks and their marking."""

from workbench.wording.messages import Advice, Sentence

# A pupil's entries that are no move.
REASON_WITHOUT_ROW = Sentence("frame {frame} has a reason but no row")
REASON_WITHOUT_CELL = Sentence("in frame {frame}, the reason names no cell")
LINE_WITHOUT_MOVE = Sentence("in frame {frame}, this line makes no move")

# Class lists
CLASS_IS_DOCUMENT = Sentence("this is a document; copy the names into a text file, one to a line")
OPEN_QUOTATION = Sentence('line {line} opens a quotation mark (") that is never closed')
NO_NAMES = Sentence(
    "there is no name in it; list the pupils one to a line, on the first sheet if it is a workbook"
)
TOO_MANY_PUPILS = Sentence("the class has more than the limit of {limit:,} pupils")
LONG_NAME = Sentence("name {number} has more than the limit of {limit:,} characters")

# Packs
PACK_SIZE = Sentence("the size of a pack is {sizes:or}, not {size!r}")
NO_PUZZLES = Sentence("there is no puzzle to hand out")
MIXED_PUZZLES = Sentence("a pack takes classic puzzles of one size: 4x4, 6x6 or 9x9")
NO_EXERCISE = Sentence(
    "puzzle {puzzle} has no place where {technique} is the easiest move and soon solves a cell",
    advice=Advice("--whole sets the puzzles whole", "try whole puzzles"),
)
GRID_TOO_SMALL = Sentence(
    "in a {size}x{size} grid, easier techniques nearly always do the work of {technique}",
    advice=Advice("teach {technique} with --size 9", "choose a larger size"),
)
TOO_FEW_EXERCISES = Sentence(
    "a long search found too few different {size}x{size} exercises on {technique} for {count} "
    "pupils",
    advice=Advice("try a larger --size, or --whole", "try a larger size, or whole puzzles"),
)
NONE_FOUND = Sentence(
    "a long search found no {wanted}", advice=Advice("try another --level", "try another level")
)
_FONT = Advice(
    "--font FILE.ttf can add Chinese, Japanese or Korean, but no script that runs from right to "
    "left or joins its letters."
)
UNPRINTED_WORKSHEETS = Sentence(
    "The font cannot print the whole name on worksheet {sheets:and}, so write it in by hand.",
    advice=_FONT,
)
UNPRINTED_SLIPS = Sentence(
    "The font cannot print the whole name on slip {slips:and}, so write it in by hand.",
    advice=_FONT,
)

# Making practice workbooks
PRACTICE_SUFFIX = Sentence("a practice workbook's name must end in .xlsx")
FRAME_COUNT = Sentence("a practice workbook has from 1 to {most} frames, not {frames}")
NOT_CLASSIC = Sentence(
    "practice workbooks are only for classic puzzles of at most 9x9 (4x4, 6x6 and 9x9), and this "
    "one is {kind}",
    advice=Advice("`print` makes a worksheet of it"),
)

# The options of the command `practice`
OUTPUT_OR_FOLDER = Sentence(
    "give -o OUT.xlsx for one workbook, or --into FOLDER for several",
    plain="name a file for one workbook, or a folder for several",
)
NEEDS_CLASS = Sentence(
    "--class needs --into, and --technique and --whole need --class",
    plain="a class needs a folder, and a technique or whole puzzles need a class",
)
OPTIONS_CLASH = Sentence(
    "--blank does not go with --into, nor --frames with --class",
    plain="a template does not go with a folder, nor a number of frames with a class",
)
BLANK_WITH_PUZZLE = Sentence(
    "--blank makes a template, so it takes no puzzle", plain="a template takes no puzzle"
)
BLANK_SIZE = Sentence(
    "--blank {size}: the size must be {sizes:or}", plain="the size of a template must be {sizes:or}"
)

# Reading practice workbooks
IS_AUDIT = Sentence("this is an audit workbook", advice=Advice("check it with `workbench verify`"))
NEWER_FORMAT = Sentence("its format, {format}, needs a newer version of workbench")
NOT_PRACTICE = Sentence(
    "this is not a practice workbook", advice=Advice("`workbench practice` makes one")
)
_SAVE_AGAIN = "open the file in a spreadsheet program and save it again"
UNCALCULATED_CELL = Sentence(
    "{cell} holds a formula with no result", advice=Advice(_SAVE_AGAIN, _SAVE_AGAIN)
)
UNCALCULATED_FRAME = Sentence(
    "frame {frame} holds a formula with no result", advice=UNCALCULATED_CELL.advice
)
_WERE_ANY_MOVED = "were rows, columns or sheets inserted or deleted?"
_ALTERED = Advice(_WERE_ANY_MOVED, _WERE_ANY_MOVED)
NO_GRID = Sentence("{name} is not a 4x4, 6x6 or 9x9 grid", advice=_ALTERED)
NO_STYLE = Sentence("{name} is neither acba nor rc", advice=_ALTERED)
NO_PENCIL_MARKS = Sentence("{name} is not a grid of pencil marks", advice=_ALTERED)
FRAME_MOVED = Sentence("frame {frame} is not in its place", advice=_ALTERED)
CELLS_MOVED = Sentence("{name} is not in its place", advice=_ALTERED)
CELLS_GONE = Sentence("the cells named {name} are gone", advice=_ALTERED)

# Marking
NO_FILE = Sentence("no file is given")
EMPTY_FOLDER = Sentence("there is no workbook in this folder")
LARGE_ZIPS = Sentence(
    "zips may hold up to {files:,} files and {megabytes} MB in all. Unzip it, and choose the files "
    "in it."
)
DAMAGED_ZIP = Sentence(
    "{name} is damaged, has a password, or is zipped in an unusual way. Unzip it, and choose the "
    "files in it."
)
OUTPUT_IS_WORK = Sentence("this is a practice workbook; choose another name for the marks")
NO_SLIPS = Sentence("no file could be marked, so there is no slip to write")
NO_WORK = Sentence("Choose the workbooks that the pupils have filled in.")
NO_READABLE_WORK = Sentence("{cause}. Choose the workbooks that the pupils have filled in.")

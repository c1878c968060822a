"""Why a PDF cannot be made as it was asked for."""

from workbench.wording.messages import Advice, Sentence, Text

WRONG_PER_PAGE = Sentence("a page holds {allowed:or} puzzles, not {asked}")
NEGATIVE_LINES = Sentence("the number of lines must be at least 0, not {asked}")
WRONG_PAPER = Sentence("the paper is {allowed:or}, not {asked!r}")
NO_PUZZLE = Sentence("there is no puzzle to print")
LONG_TITLE = Sentence("the title has {length} characters, and only about {fits} fit a page")
NO_ROOM = Sentence(
    "the text and lines under a grid leave too little room for it; "
    "ask for less, or for fewer puzzles to a page"
)

# The `subject` of those that follow.
TITLE, TASK, LABEL = Text("the title"), Text("the task"), Text("the label")
PUZZLE = Text("puzzle {number}")

RIGHT_TO_LEFT = Sentence(
    "{subject} cannot be printed correctly: {character} is written from right to left, "
    "which worksheets cannot lay out"
)
SHAPED = Sentence(
    "{subject} cannot be printed correctly: {character} must be shaped with the letters beside "
    "it, which worksheets cannot do"
)
NOT_IN_FONT = Sentence(
    "{subject} cannot be printed: the font lacks {character}.",
    advice=Advice("Name a TrueType font that has it, with --font FILE.ttf"),
)
BAD_LABEL = Sentence("{cause}.", advice=Advice("--no-labels leaves the labels out"))

FONT_UNREAD = Sentence("cannot be used as a font: {cause}")
FONT_DAMAGED = Sentence("cannot be used as a font: it is not a TrueType font, or it is damaged")
FONT_POSTSCRIPT = Sentence(
    "cannot be used as a font: it has PostScript outlines; "
    "choose the font's TrueType (.ttf) edition"
)

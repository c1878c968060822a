"""The fixed text of a practice workbook: its instructions, and the labels of its lines."""

from collections.abc import Collection
from itertools import starmap
from typing import NamedTuple

from workbench.grid import Names
from workbench.wording.key import naming
from workbench.wording.messages import Text, say

TITLE = Text("Sudoku practice")
LABELLED = Text("Sudoku practice: {label}")
YOUR_NAME = Text("Your name")
PUZZLE = Text("Puzzle")
SO_FAR = Text("Solved so far")
FRAMES = Text("Frames")
TO_INSTRUCTIONS = Text("Read the instructions")
TO_FRAMES = Text("Go to frame 1 ›")
TO_START = Text("Start ›")
LINKS = (Text("‹ Previous"), Text("Start"), Text("Next ›"))
BEFORE = Text("Grid before")
AFTER = Text("Grid after")
PICK = Text("Pick a row")
TABLE = Text("Which cell rules each digit out?")
DIGIT = Text("digit")
RESULT = Text("Result")
KEY = Text("Key")
TWO_CELLS = Text("two cells:")
INSTRUCTIONS_TITLE = Text("How to make an audit trail")
GIVEN_REFUSED = Text("Type a digit from 1 to {size}, or leave the cell empty.")
ONLY_PEACH = Text("Type only in the peach cells.")
LINE_HEADS = (Text("digit"), Text("look in"), Text("must be in"))
PAIR_HEADS = ("", Text("one cell"), Text("the other cell"))
LINE_TITLES = {
    "group": Text("Group of three"),
    "single": Text("Hidden single"),
    "locked": Text("Pointing, claiming"),
    "pair": Text("1 of 2"),
}


# The paragraphs of each section, by the words that lead them in bold.
_IDEA = Text(
    "You solve the puzzle by giving reasons, and the workbook checks each one as you type it. It "
    "does not know the solution, so a guess gets you nowhere. Type only in the peach cells."
)
_TEMPLATE = {Text("The puzzle"): Text("Type one into the Start sheet first.")}
_PENCIL_MARKS = {
    Text("Pencil marks"): Text(
        "The small digits in a cell are those that it may still hold. A cell is solved when one is "
        "left."
    )
}
_ROW = {
    PICK: Text(
        "Do this at the top of the next unused frame. The table then has a column for each cell of "
        "the row. What is grey needs no reason: the cell is filled, the row has that digit, or you "
        "have ruled it out before."
    ),
    Text("Give reasons"): Text(
        "For each other digit, look in Grid before for a cell that holds it, in the same column or "
        "box. Type that cell's name, or the column or box. If there is none, leave the place empty."
    ),
    Text("Check them"): Text(
        "A right reason turns green. A wrong one turns red and removes nothing. The remark beside "
        "the table says why, so that you can mend it or delete it."
    ),
    Text("Read the result"): Text(
        "A cell is solved when it has one digit left, or when it is the only place in the row for "
        'a digit. With two digits left it turns blue: a "1 of 2" cell.'
    ),
    Text("Go on"): Text(
        "The next frame starts from your results. A cell that you have just solved counts as a "
        "reason only from then on, so a row is often worth a second visit."
    ),
}
_ANY_LINE = Text(
    "Every frame has a line for each of these, to use whenever you like. They work from Grid "
    "before and from the lines above them. The examples show what to type."
)
_GROUP = Text(
    "Take the rows or columns that run through the same boxes. If just one of those boxes lacks a "
    "digit, and only one cell there can take it, that cell is solved."
)
_SINGLE = Text("If only one cell of a row, column or box can take a digit, that cell is solved.")
_POINTING = Text(
    "If a box can have a digit in only one row or column, the rest of that row or column cannot "
    "have it."
)
_CLAIMING = Text(
    "If a row or column can have a digit in only one box, the rest of that box cannot have it."
)
_PAIR = Text(
    "If two blue cells in one row, column or box have the same two digits, no other cell there can "
    "have either."
)
_BOXES = Text("Box 1 is at the top left, box 2 is to its right, and so on, as you read a page.")
_SCORE = Text(
    "The Start sheet adds up your reasons. One is missing where a line is half filled, or where a "
    "solved cell rules a digit out of a row that you picked and you have not named it. You may go "
    "back to any frame to mend it or to add more."
)


class Instruction(NamedTuple):
    lead: str
    text: str
    example: tuple[str, ...] = ()  # The entries of a line.


def instructions(
    names: Names, offered: Collection[str], group: str, *, is_template: bool, is_pencilled: bool
) -> dict[str, list[Instruction]]:
    """The paragraphs under each heading, on what is `offered`. `group` serves as an example."""
    shape = names.shape
    cell, following = names.cells[shape.box_columns : shape.box_columns + 2]
    row, box = names.house(0), names.house(shape.boxes[1])
    every_line = (
        ("group", Instruction(LINE_TITLES["group"], _GROUP, ("3", group, cell))),
        ("single", Instruction(LINE_TITLES["single"], _SINGLE, ("3", box, cell))),
        ("locked", Instruction(say("Pointing"), _POINTING, ("3", box, row))),
        ("locked", Instruction(say("Claiming"), _CLAIMING, ("3", row, box))),
        ("pair", Instruction(LINE_TITLES["pair"], _PAIR, (cell, following))),
    )
    lines = [paragraph for kind, paragraph in every_line if kind in offered]
    start = (_TEMPLATE if is_template else {}) | (_PENCIL_MARKS if is_pencilled else {})
    sections = {
        say("The idea"): [Instruction("", _IDEA), *starmap(Instruction, start.items())],
        say("Study a row"): list(starmap(Instruction, _ROW.items())) if "row" in offered else [],
        say("Fill in a line"): [Instruction("", _ANY_LINE), *lines] if lines else [],
        say("Your score"): [Instruction("", _SCORE)],
        say("Names and colours"): [Instruction("", f"{both_namings(names)} {_BOXES}")],
    }
    return {heading: section for heading, section in sections.items() if section}


def both_namings(names: Names) -> str:
    """How to read a cell's name, and its other spelling."""
    other = say("You may also type row 1 column {column}.", column=names.shape.box_columns + 1)
    return f"{naming(names.shape, names.style)} {other}"

"""The fixed text of a practice workbook: its instructions, and the labels of its lines."""

from collections.abc import Collection
from typing import NamedTuple

from workbench.grid import Names
from workbench.wording.key import naming

TITLE = "Sudoku practice"
INSTRUCTIONS_TITLE = "How to make an audit trail"
GIVEN_REFUSED = "Type a digit from 1 to {size}, or leave the cell empty."
ONLY_PEACH = "Type only in the peach cells."
LINE_HEADS = ("digit", "look in", "must be in")
PAIR_HEADS = ("", "one cell", "the other cell")
LINE_TITLES = {
    "group": "Group of three",
    "single": "Hidden single",
    "locked": "Pointing, claiming",
    "pair": "1 of 2",
}

# The paragraphs of each section, by the words that lead them in bold, if any.
_IDEA = {
    "": "You solve the puzzle by giving reasons, and the workbook checks each one as you type it. "
    f"It does not know the solution, so a guess gets you nowhere. {ONLY_PEACH}",
}
_TEMPLATE = {"The puzzle": "Type one into the Start sheet first."}
_PENCIL_MARKS = {
    "Pencil marks": "The small digits in a cell are those that it may still hold. A cell is solved "
    "when one is left."
}
_ROW = {
    "Pick a row": "Do this at the top of the next unused frame. The table then has a column for "
    "each cell of the row. What is grey needs no reason: the cell is filled, the row has that "
    "digit, or you have ruled it out before.",
    "Give reasons": "For each other digit, look in Grid before for a cell that holds it, in the "
    "same column or box. Type that cell's name, or the column or box. If there is none, leave the "
    "place empty.",
    "Check them": "A right reason turns green. A wrong one turns red and removes nothing. The "
    "remark beside the table says why, so that you can mend it or delete it.",
    "Read the result": "A cell is solved when it has one digit left, or when it is the only "
    'place in the row for a digit. With two digits left it turns blue: a "1 of 2" cell.',
    "Go on": "The next frame starts from your results. A cell that you have just solved counts "
    "as a reason only from then on, so a row is often worth a second visit.",
}
_LINES = {
    "": "Every frame has a line for each of these, to use whenever you like. They work from Grid "
    "before and from the lines above them. The examples show what to type.",
    "Group of three": "Take the rows or columns that run through the same boxes. If just one of "
    "those boxes lacks a digit, and only one cell there can take it, that cell is solved.",
    "Hidden single": "If only one cell of a row, column or box can take a digit, that cell is "
    "solved.",
    "Pointing": "If a box can have a digit in only one row or column, the rest of that row or "
    "column cannot have it.",
    "Claiming": "If a row or column can have a digit in only one box, the rest of that box "
    "cannot have it.",
    "1 of 2": "If two blue cells in one row, column or box have the same two digits, no other "
    "cell there can have either.",
}
_NEEDS = {
    "Group of three": "group",
    "Hidden single": "single",
    "Pointing": "locked",
    "Claiming": "locked",
    "1 of 2": "pair",
}
_BOXES = "Box 1 is at the top left, box 2 is to its right, and so on, as you read a page."
_SCORE = {
    "": "The Start sheet adds up your reasons. One is missing where a line is half filled, or "
    "where a solved cell rules a digit out of a row that you picked and you have not named it. "
    "You may go back to any frame to mend it or to add more.",
}


class Instruction(NamedTuple):
    lead: str
    text: str
    example: tuple[str, ...]  # The entries of a line.


def instructions(
    names: Names, offered: Collection[str], group: str, *, is_template: bool, is_pencilled: bool
) -> dict[str, list[Instruction]]:
    """The paragraphs under each heading, on what is `offered`. `group` serves as an example."""
    shape = names.shape
    cell, following = names.cells[shape.box_columns : shape.box_columns + 2]
    examples = {
        "Group of three": ("3", group, cell),
        "Hidden single": ("3", "box 2", cell),
        "Pointing": ("3", "box 2", "row 1"),
        "Claiming": ("3", "row 1", "box 2"),
        "1 of 2": (cell, following),
    }
    lines = {lead: _LINES[lead] for lead, needed in _NEEDS.items() if needed in offered}
    idea = _IDEA | (_TEMPLATE if is_template else {})
    sections = {
        "The idea": idea | (_PENCIL_MARKS if is_pencilled else {}),
        "Study a row": _ROW if "row" in offered else {},
        "Fill in a line": {"": _LINES[""], **lines} if lines else {},
        "Your score": _SCORE,
        "Names and colours": {"": f"{both_namings(names)} {_BOXES}"},
    }
    return {
        heading: [Instruction(lead, text, examples.get(lead, ())) for lead, text in section.items()]
        for heading, section in sections.items()
        if section
    }


def both_namings(names: Names) -> str:
    """How to read a cell's name, and its other spelling."""
    column = names.shape.box_columns + 1
    return f"{naming(names.shape, names.style)} You may also type row 1 column {column}."

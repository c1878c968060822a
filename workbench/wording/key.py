"""The key to a workbook: what its colours and the names of its cells mean."""

from workbench.grid import NameStyle, Shape, names_of
from workbench.wording.rules import letters_note

MEANINGS = {
    "preset": "Preset",
    "solved": "Solved in this frame",
    "pair": "1 of 2: two digits left",
    "earlier": "Solved earlier",
    "narrowed": "Lost a digit just now",
    "struck": "Needs no reason",
    "right": "A right reason",
    "wrong": "A wrong reason",
    "input": "Type here",
}


def naming(shape: Shape, style: NameStyle) -> str:
    """How to read a cell's name."""
    cell = shape.box_columns
    name, place = names_of(shape, style).cells[cell], f"column {cell + 1}"
    letters = letters_note(shape)
    if style == "rc":
        return f"Cell names: {name} means row 1, {place}.{letters}"
    box = names_of(shape).house(shape.box_of(cell))
    order = f"Boxes are numbered 1 to {shape.size}, left to right and top to bottom."
    if shape.jigsaw:
        order = "The Names sheet numbers the regions."
    return f"Cell names: {name} means {box}, {place}, row 1. {order}{letters}"

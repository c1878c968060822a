"""The key to a workbook: what its colours and the names of its cells mean."""

from workbench.grid import NameStyle, Shape, names_of
from workbench.wording.messages import Text, say
from workbench.wording.rules import letters_note

MEANINGS = {
    "preset": Text("Preset"),
    "solved": Text("Solved in this frame"),
    "pair": Text("1 of 2: two digits left"),
    "earlier": Text("Solved earlier"),
    "narrowed": Text("Lost a digit just now"),
    "struck": Text("Needs no reason"),
    "right": Text("A right reason"),
    "wrong": Text("A wrong reason"),
    "input": Text("Type here"),
}


def naming(shape: Shape, style: NameStyle) -> str:
    """How to read a cell's name."""
    cell = shape.box_columns
    name, box = names_of(shape, style).cells[cell], names_of(shape).house(shape.box_of(cell))
    if style == "rc":
        told = [say("Cell names: {cell} means row 1, column {column}.", cell=name, column=cell + 1)]
    else:
        means = Text("Cell names: {cell} means {box}, column {column}, row 1.")
        order = Text("Boxes are numbered 1 to {size}, left to right and top to bottom.")
        if shape.jigsaw:
            order = Text("The Names sheet numbers the regions.")
        told = [means(cell=name, box=box, column=cell + 1), order(size=shape.size)]
    return " ".join([*told, *letters_note(shape)])

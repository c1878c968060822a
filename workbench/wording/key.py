"""The key to a workbook: what its colours and the names of its cells mean."""

from workbench.grid import NameStyle, Shape, names_of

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
    name, column = names_of(shape, style).cells[shape.box_columns], shape.box_columns + 1
    if style == "rc":
        return f"Cell names: {name} means row 1, column {column}."
    return (
        f"Cell names: {name} means box 2, column {column}, row 1. "
        f"Boxes are numbered 1 to {shape.size}, left to right and top to bottom."
    )

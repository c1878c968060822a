"""The rules of a grid in words."""

from workbench.grid import Shape, names_of
from workbench.grid.variants import extra_houses, region_map, rules_of
from workbench.text import listing


def houses_in_words(shape: Shape, last: str = "and") -> str:
    """The kinds of house that a grid has: "row, column and box"."""
    return listing(dict.fromkeys(map(names_of(shape).noun, range(len(shape.houses)))), last)


def rules_in_words(shape: Shape) -> str:
    """The rules to solve by, for a reader: "Diagonal sudoku: each row, ... holds 1 to 9 once."."""
    name = " ".join([*rules_of(shape), "sudoku"]).capitalize()
    return f"{name}: each {houses_in_words(shape)} holds 1 to {shape.symbols[-1]} once."


def rules_in_full(shape: Shape) -> str:
    """Each house beyond the usual ones, by its name if it has one, or else by its cells."""
    names = names_of(shape).cells
    parts = [f"jigsaw regions {region_map(shape)}"] if shape.jigsaw else []
    for house in extra_houses(shape):
        cells = " ".join(names[cell] for cell in house.cells)
        parts.append(f"{house.name} ({cells})" if house.noun == "extra house" else house.name)
    return listing(parts) if parts else ""

"""The rules of a grid in words."""

from workbench.grid import Puzzle, Shape, names_of
from workbench.grid.variants import extra_houses, region_map, rules_of
from workbench.reading.assemble.puzzles import file_rules_note
from workbench.wording.messages import listing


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


def rules_notes(puzzle: Puzzle) -> list[str]:
    """A note of the rules that were applied to a variant, unless the reader has left one."""
    if not (rules := rules_of(puzzle.shape)):
        return []
    return [] if file_rules_note(rules) in puzzle.notes else [f"rules: {listing(rules)}"]


def rules_line(shape: Shape) -> str:
    """The rules for a reader of sentences, in which a digit above 9 is a number and no letter."""
    return rules_in_words(shape) + letters_note(shape)


def letters_note(shape: Shape) -> str:
    """What a large grid's letters mean, after a space. Empty for any other grid."""
    return f" A to {shape.symbols[-1]} stand for 10 to {shape.size}." if shape.size > 9 else ""


def unique_as_note(rules: tuple[str, ...]) -> str:
    """That a puzzle with several solutions has one under further rules."""
    return (
        f"as a {' '.join(rules)} sudoku it has exactly one solution; "
        f"if it is one, add --rules {','.join(rules)}"
    )

"""The rules of a grid in words."""

from workbench.grid import Puzzle, Shape, names_of
from workbench.grid.caches import shape_cache
from workbench.grid.variants import extra_houses, region_map, rules_of
from workbench.wording.causes.reading import FILE_RULES
from workbench.wording.messages import Advice, Sentence, Text, listing, say

_UNIQUE_AS = Sentence(
    "as a {rules} sudoku it has exactly one solution",
    advice=Advice("if it is one, add --rules {flag}"),
)


@shape_cache
def kinds_of_house(shape: Shape) -> tuple[str, ...]:
    """The kinds of house that a grid has, such as "row", "column" and "box"."""
    return tuple(dict.fromkeys(map(names_of(shape).noun, range(len(shape.houses)))))


def rules_in_words(shape: Shape) -> str:
    """The rules to solve by, for a reader: "Diagonal sudoku: each row, ... holds 1 to 9 once."."""
    text = Text("Sudoku: each {kinds:and} holds 1 to {last} once.")
    if rules := " ".join(rules_of(shape)):
        text = Text("{rules:cap} sudoku: each {kinds:and} holds 1 to {last} once.")
    return text(rules=rules, kinds=kinds_of_house(shape), last=shape.symbols[-1])


def rules_in_full(shape: Shape) -> str:
    """Each house beyond the usual ones, by its name if it has one, or else by its cells."""
    names = names_of(shape).cells
    parts = [say("jigsaw regions {map}", map=region_map(shape))] if shape.jigsaw else []
    for house in extra_houses(shape):
        cells = " ".join(names[cell] for cell in house.cells)
        parts.append(f"{house.name} ({cells})" if house.noun == "extra house" else house.name)
    return listing(parts)


def rules_notes(puzzle: Puzzle) -> list[str]:
    """A note of the rules that were applied to a variant, unless the reader has left one."""
    rules = rules_of(puzzle.shape)
    is_noted = any(FILE_RULES.matches(note, rules=rules) for note in puzzle.notes)
    return [say("rules: {rules:and}", rules=rules)] if rules and not is_noted else []


def rules_line(shape: Shape) -> str:
    """The rules for a reader of sentences, in which a digit above 9 is a number and no letter."""
    return " ".join([rules_in_words(shape), *letters_note(shape)])


def letters_note(shape: Shape) -> list[str]:
    """What a large grid's letters mean. Empty for any other grid."""
    text = Text("A to {letter} stand for 10 to {size}.")
    return [text(letter=shape.symbols[-1], size=shape.size)] if shape.size > 9 else []


def unique_as_note(rules: tuple[str, ...]) -> str:
    """That a puzzle with several solutions has one under further rules."""
    return _UNIQUE_AS(rules=" ".join(rules), flag=",".join(rules))

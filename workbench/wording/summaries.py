"""What each technique is, in general, for someone who meets it for the first time."""

from collections.abc import Callable
from functools import partial

from workbench.grid import Shape, shape_of
from workbench.grid.variants import extra_houses
from workbench.wording.messages import Text, say
from workbench.wording.rules import kinds_of_house

FALLBACK_WARNING = Text(
    "Backtracking was used: where the allowed techniques were stuck, the solver tried a digit "
    "and showed that it fails. That is a sound proof, but not how a person would solve it."
)

_FISH = Text(
    "{size:cap} rows have all their places for a digit in the same {size} columns. They use up "
    "that digit in those columns, so it goes from the rest of them. Rows and columns may swap "
    "roles."
)
_FINNED = Text(
    "{fish} but for a fin: extra places for the digit, all in one {box}. Either the fin holds the "
    "digit or the pattern holds, so the digit goes from the cells of that {box} that the pattern "
    "clears."
)
_SASHIMI = Text(
    "A finned {fish} in which one line has only a single place for the digit outside the fin. "
    "The reasoning is the same: either the fin holds the digit or the pattern holds."
)
_NAKED = Text(
    "{size:cap} cells of a {kinds:or} have only {size} digits between them. They use those digits "
    "up, so no other cell there can have them."
)
_HIDDEN = Text(
    "{size:cap} digits fit in only the same {size} cells of a {kinds:or}. They fill those cells, "
    "so every other digit goes from them."
)
_OWN_HOUSES = Text(  # For a grid whose cells are not all in the same kinds of house.
    "A filled cell rules its digit out of every cell that it sees: the rest of "
    "each {kinds:and} it is in."
)

# `kinds` are the kinds of house that the grid has, and a `box` may be a region.
_TEMPLATES: dict[str, Callable[..., str]] = {
    "exclusion": Text(
        "A filled cell rules its digit out of every cell that it sees: the rest of its {kinds:and}."
    ),
    "naked-single": Text("A cell has only one digit left, so that is its digit."),
    "group-of-three": Text(
        "Three {boxes} side by side, or one above another, share three lines. If two "
        "of them have a digit, the third {box} must have it in the third line; often only one cell "
        "there is free."
    ),
    "hidden-single": Text("A {kinds:or} has only one place left for a digit, so it goes there."),
    "naked-pair": Text(
        "Two cells of a {kinds:or} are each one of the same two digits. "
        "Whichever way round they go, both digits are used up, so no other cell there has either."
    ),
    "pointing": Text(
        "A {box} has all its places for a digit in one row or column. The {box} uses up that "
        "line's digit, so it goes from the rest of the line."
    ),
    "claiming": Text(
        "A row or column has all its places for a digit in one {box}. The line uses up that "
        "{box}'s digit, so it goes from the rest of the {box}."
    ),
    "hidden-pair": partial(_HIDDEN, size=Text("two")),
    "naked-triple": partial(_NAKED, size=Text("three")),
    "hidden-triple": partial(_HIDDEN, size=Text("three")),
    "x-wing": partial(_FISH, size=Text("two")),
    "naked-quad": partial(_NAKED, size=Text("four")),
    "hidden-quad": partial(_HIDDEN, size=Text("four")),
    "swordfish": partial(_FISH, size=Text("three")),
    "skyscraper": Text(
        "Two parallel lines each have two places for a digit, and one place of each is in line "
        "with the other's. Those cannot both hold it, so one of the two far ends does, and it goes "
        "from any cell that sees both ends."
    ),
    "two-string-kite": Text(
        "A row and a column each have two places for a digit, and one place of each is in the same "
        "{box}. Those cannot both hold it, so one of the two far ends does, and it goes from the "
        "cell that sees both ends."
    ),
    "empty-rectangle": Text(
        "A {box} has all its places for a digit in one row and one column. With a line that has "
        "two places for the digit, that leaves two cases, and one cell loses the digit in both."
    ),
    "xy-wing": Text(
        "A cell with two digits sees two other such cells. Whichever digit it takes, one of "
        "them is forced to the same third digit, which goes from any cell that sees both."
    ),
    "xyz-wing": Text(
        "An XY-wing whose middle cell may hold the third digit too. One of the three cells "
        "has that digit, so it goes from any cell that sees all three."
    ),
    "remote-pair": Text(
        "A chain of cells with the same two digits, each seeing the next, must take "
        "turns. With an even number of cells the ends differ, so both digits go from any cell that "
        "sees both ends."
    ),
    "w-wing": Text(
        "Two cells have the same two digits. If both took the first, some {kinds:or} would have no "
        "place for it. So one takes the second, which goes from any cell that sees both."
    ),
    "finned-x-wing": partial(_FINNED, fish=Text("An X-wing")),
    "sashimi-x-wing": partial(_SASHIMI, fish=Text("X-wing")),
    "jellyfish": partial(_FISH, size=Text("four")),
    "finned-swordfish": partial(_FINNED, fish=Text("A swordfish")),
    "sashimi-swordfish": partial(_SASHIMI, fish=Text("swordfish")),
    "x-chain": Text(
        "A chain on one digit, through rows, columns and {boxes} with two places for it. If one "
        "end lacks the digit then the other has it, so it goes from any cell that sees both ends."
    ),
    "xy-chain": Text(
        "A chain of cells with two digits each, in which each cell forces the next. One of "
        "its ends has a certain digit, so that goes from any cell that sees both ends."
    ),
    "finned-jellyfish": partial(_FINNED, fish=Text("A jellyfish")),
    "sashimi-jellyfish": partial(_SASHIMI, fish=Text("jellyfish")),
    "aic": Text(
        "A chain of 'if not this, then that' through cells with two digits and digits with two "
        "places. One of its ends is true, so whatever clashes with both goes. If it closes into a "
        "loop, every joint of it removes candidates."
    ),
    "grouped-aic": Text(
        "An alternating chain in which two or three cells, where a line crosses a {box}, "
        "act as one place for a digit."
    ),
    "als-xz": Text(
        "An almost locked set is some cells with one digit more than they can hold: take one away "
        "and they must use all the rest. Of two such sets that compete for a digit, one loses it. "
        "So another digit that they share is in one of them."
    ),
    "als-chain": Text(
        "An alternating chain that also passes through almost locked sets: cells with one "
        "digit more than they can hold, which must use all the rest once they lose one."
    ),
    "what-if": Text(
        "Suppose that a cell has a digit, and follow the singles, pointing and claiming "
        "that result. If they reach something impossible, the cell cannot have that digit."
    ),
    "backtracking": Text(
        "Trial and error, for when the allowed techniques are stuck: try a digit, "
        "guess again if need be, and show that every way fails. It proves but does not teach."
    ),
}
_ON_BOXES = {"pointing", "claiming", "two-string-kite", "empty-rectangle", "x-chain", "grouped-aic"}


def summary_of(technique: str, shape: Shape) -> str:
    """A technique's summary, in the words for the houses of a shape."""
    is_uneven = technique == "exclusion" and (shape.jigsaw or shape.extra)
    box, boxes = (say("region"), say("regions")) if shape.jigsaw else (say("box"), say("boxes"))
    template = _OWN_HOUSES if is_uneven else _TEMPLATES[technique]
    text = template(kinds=kinds_of_house(shape), box=box, boxes=boxes)
    extra = dict.fromkeys(house.noun for house in extra_houses(shape))
    if extra and (technique in _ON_BOXES or technique.startswith("finned-")):
        return " ".join([text, say("The same goes for a {kinds:or}.", kinds=extra)])
    return text


SUMMARIES = {technique: summary_of(technique, shape_of(9)) for technique in _TEMPLATES}

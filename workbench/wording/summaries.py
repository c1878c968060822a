"""What each technique is, in general, for someone who meets it for the first time."""

from string import Template

from workbench.grid import Shape, shape_of
from workbench.grid.variants import extra_houses
from workbench.wording.messages import listing
from workbench.wording.rules import houses_in_words

FALLBACK_WARNING = (
    "Backtracking was used: where the allowed techniques were stuck, the solver tried a digit "
    "and showed that it fails. That is a sound proof, but not how a person would solve it."
)

_FISH = (
    "{0} rows have all their places for a digit in the same {1} columns. They use up that digit "
    "in those columns, so it goes from the rest of them. Rows and columns may swap roles."
)
_FINNED = (
    "{0} but for a fin: extra places for the digit, all in one $box. Either the fin holds the "
    "digit or the pattern holds, so the digit goes from the cells of that $box that the pattern "
    "clears."
)
_SASHIMI = (
    "A finned {0} in which one line has only a single place for the digit outside the fin. "
    "The reasoning is the same: either the fin holds the digit or the pattern holds."
)
_NAKED = (
    "{0} cells of a $house have only {1} digits between them. They use those digits "
    "up, so no other cell there can have them."
)
_HIDDEN = (
    "{0} digits fit in only the same {1} cells of a $house. They fill those cells, "
    "so every other digit goes from them."
)

# `$house` stands for any kind of house that the grid has, and `$box` for a box or a region.
_TEMPLATES = {
    "exclusion": "A filled cell rules its digit out of every cell that it sees: the rest of "
    "$its_houses.",
    "naked-single": "A cell has only one digit left, so that is its digit.",
    "group-of-three": "Three $boxes side by side, or one above another, share three lines. If two "
    "of them have a digit, the third $box must have it in the third line; often only one cell "
    "there is free.",
    "hidden-single": "A $house has only one place left for a digit, so it goes there.",
    "naked-pair": "Two cells of a $house are each one of the same two digits. "
    "Whichever way round they go, both digits are used up, so no other cell there has either.",
    "pointing": "A $box has all its places for a digit in one row or column. The $box uses up that "
    "line's digit, so it goes from the rest of the line.",
    "claiming": "A row or column has all its places for a digit in one $box. The line uses up that "
    "$box's digit, so it goes from the rest of the $box.",
    "hidden-pair": _HIDDEN.format("Two", "two"),
    "naked-triple": _NAKED.format("Three", "three"),
    "hidden-triple": _HIDDEN.format("Three", "three"),
    "x-wing": _FISH.format("Two", "two"),
    "naked-quad": _NAKED.format("Four", "four"),
    "hidden-quad": _HIDDEN.format("Four", "four"),
    "swordfish": _FISH.format("Three", "three"),
    "skyscraper": "Two parallel lines each have two places for a digit, and one place of each is "
    "in line with the other's. Those cannot both hold it, so one of the two far ends does, and it "
    "goes from any cell that sees both ends.",
    "two-string-kite": "A row and a column each have two places for a digit, and one place of each "
    "is in the same $box. Those cannot both hold it, so one of the two far ends does, and it goes "
    "from the cell that sees both ends.",
    "empty-rectangle": "A $box has all its places for a digit in one row and one column. With a "
    "line that has two places for the digit, that leaves two cases, and one cell loses the digit "
    "in both.",
    "xy-wing": "A cell with two digits sees two other such cells. Whichever digit it takes, one of "
    "them is forced to the same third digit, which goes from any cell that sees both.",
    "xyz-wing": "An XY-wing whose middle cell may hold the third digit too. One of the three cells "
    "has that digit, so it goes from any cell that sees all three.",
    "remote-pair": "A chain of cells with the same two digits, each seeing the next, must take "
    "turns. With an even number of cells the ends differ, so both digits go from any cell that "
    "sees both ends.",
    "w-wing": "Two cells have the same two digits. If both took the first, some $house "
    "would have no place for it. So one takes the second, which goes from any cell that sees both.",
    "finned-x-wing": _FINNED.format("An X-wing"),
    "sashimi-x-wing": _SASHIMI.format("X-wing"),
    "jellyfish": _FISH.format("Four", "four"),
    "finned-swordfish": _FINNED.format("A swordfish"),
    "sashimi-swordfish": _SASHIMI.format("swordfish"),
    "x-chain": "A chain on one digit, through rows, columns and $boxes with two places for it. If "
    "one end lacks the digit then the other has it, so it goes from any cell that sees both ends.",
    "xy-chain": "A chain of cells with two digits each, in which each cell forces the next. One of "
    "its ends has a certain digit, so that goes from any cell that sees both ends.",
    "finned-jellyfish": _FINNED.format("A jellyfish"),
    "sashimi-jellyfish": _SASHIMI.format("jellyfish"),
    "aic": "A chain of 'if not this, then that' through cells with two digits and digits with two "
    "places. One of its ends is true, so whatever clashes with both goes. If it closes into a "
    "loop, every joint of it removes candidates.",
    "grouped-aic": "An alternating chain in which two or three cells, where a line crosses a $box, "
    "act as one place for a digit.",
    "als-xz": "An almost locked set is some cells with one digit more than they can hold: take one "
    "away and they must use all the rest. Of two such sets that compete for a digit, one loses it. "
    "So another digit that they share is in one of them.",
    "als-chain": "An alternating chain that also passes through almost locked sets: cells with one "
    "digit more than they can hold, which must use all the rest once they lose one.",
    "what-if": "Suppose that a cell has a digit, and follow the singles, pointing and claiming "
    "that result. If they reach something impossible, the cell cannot have that digit.",
    "backtracking": "Trial and error, for when the allowed techniques are stuck: try a digit, "
    "guess again if need be, and show that every way fails. It proves but does not teach.",
}


def summary_of(technique: str, shape: Shape) -> str:
    """A technique's summary, in the words for the houses of a shape."""
    template, houses = Template(_TEMPLATES[technique]), houses_in_words(shape)
    text = template.substitute(
        house=houses_in_words(shape, "or"),
        its_houses=f"each {houses} it is in" if shape.jigsaw or shape.extra else f"its {houses}",
        box="region" if shape.jigsaw else "box",
        boxes="regions" if shape.jigsaw else "boxes",
    )
    nouns = dict.fromkeys(house.noun for house in extra_houses(shape))
    if nouns and {"box", "boxes"} & {*template.get_identifiers()} and technique != "group-of-three":
        return f"{text} The same goes for a {listing(nouns, 'or')}."
    return text


SUMMARIES = {technique: summary_of(technique, shape_of(9)) for technique in _TEMPLATES}

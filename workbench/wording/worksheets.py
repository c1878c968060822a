"""The words of a worksheet, and the key to the marks on a printed grid."""

from workbench.grid import Shape
from workbench.grid.variants import extra_houses
from workbench.techniques import CATALOGUE
from workbench.wording.messages import listing
from workbench.wording.rules import rules_in_words

NAME, DATE, ANSWERS = "Name", "Date", "Answers"
WORKINGS = "Where the technique was"
MARKS = {
    "houses": "A dotted outline shows where to look.",
    "framed": "A framed cell is the one in question.",
    "witnesses": "A ringed digit rules itself out of the cells marked ×.",
    "pencilled": "Small digits may still go in their cells; only those that matter are shown.",
    "pattern": "Ringed ones make the pattern.",
    "removed": "A stroke rules one out.",
    "arrows": "A solid arrow means: if not this, then that. A dashed one: if this, then not that.",
}


def page_number(number: int) -> str:
    return f"Page {number}"


def rules_on_paper(shape: Shape) -> str:
    """The rules, with how the extra houses are drawn and what any letters mean."""
    parts = [rules_in_words(shape)]
    if nouns := dict.fromkeys(f"{house.noun}s" for house in extra_houses(shape)):
        parts.append(f"Dashes mark the {listing(nouns)}.")
    if shape.size > 9:
        parts.append(f"A to {shape.symbols[-1]} stand for 10 to {shape.size}.")
    return " ".join(parts)


def technique_unused(technique: str) -> str:
    return f"The solver finishes it without this technique: {CATALOGUE[technique].name}."

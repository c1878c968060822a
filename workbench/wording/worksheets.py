"""The words of a worksheet, and the key to the marks on a printed grid."""

from workbench.grid import Shape
from workbench.grid.variants import extra_houses
from workbench.techniques import CATALOGUE
from workbench.wording.messages import Text, say
from workbench.wording.rules import letters_note, rules_in_words
from workbench.wording.words import PLURALS

NAME, DATE, ANSWERS = Text("Name"), Text("Date"), Text("Answers")
WORKINGS = Text("Where the technique was")
MARKS = {
    "houses": Text("A dotted outline shows where to look."),
    "framed": Text("A framed cell is the one in question."),
    "witnesses": Text("A ringed digit rules itself out of the cells marked ×."),
    "pencilled": Text(
        "Small digits may still go in their cells; only those that matter are shown."
    ),
    "pattern": Text("Ringed ones make the pattern."),
    "removed": Text("A stroke rules one out."),
    "arrows": Text(
        "A solid arrow means: if not this, then that. A dashed one: if this, then not that."
    ),
}


def page_number(number: int) -> str:
    return say("Page {number}", number=number)


def rules_on_paper(shape: Shape) -> str:
    """The rules, with how the extra houses are drawn and what any letters mean."""
    parts = [rules_in_words(shape)]
    if kinds := dict.fromkeys(PLURALS[house.noun] for house in extra_houses(shape)):
        parts.append(say("Dashes mark the {kinds:and}.", kinds=kinds))
    return " ".join([*parts, *letters_note(shape)])


def technique_unused(technique: str) -> str:
    name = CATALOGUE[technique].name
    return say("The solver finishes it without this technique: {name}.", name=name)

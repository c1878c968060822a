"""Why a puzzle cannot be made, and the notes on how one was."""

from workbench.wording.messages import Advice, Sentence, Text

KIND = Text("{kind} puzzle")
KIND_BY_TECHNIQUE = Text("{kind} puzzle whose hardest technique is {technique}")
BRED = Sentence(
    "puzzles for this technique are bred from a few stored ones, and may be only a few cells "
    "from one of those in disguise; others who ask get near relatives, so do not publish them "
    "as new"
)
NO_TECHNIQUE_TO_START_AT = Sentence(
    "--at-technique needs a --technique to start at",
    plain="a puzzle can start at a technique only if one is chosen",
)
IMPOSSIBLE = Sentence("there is no {kind}: {obstacle}")
EASY_4X4 = Sentence(
    "scanning for singles finishes every 4x4 puzzle, so each is easy or medium",
    advice=Advice("try a larger --size", "choose a larger size"),
)
EXCLUSION_ALONE = Sentence("exclusion alone fills no cell; the simplest puzzles need naked-single")
ALWAYS_EASIER = Sentence(
    "in so small a grid, an easier pattern always removes the same candidates",
    advice=Advice("try --size 9", "choose a larger size"),
)
OTHER_LEVELS = Sentence("a puzzle that needs {technique} is {levels}")
NO_THREE_BOXES = Sentence("no three of its boxes line up")
OTHER_LEVEL = Sentence("one that needs {technique} is {level}")
NO_FULL_GRID = Sentence("no full grid fits its houses")
NO_GRID_FOUND = Sentence("no full grid was found for these houses: {error}")
NOT_A_CHOICE = Sentence("the {name} is {choices:or}, not {value!r}")
BACKTRACKING = Sentence(
    "puzzles that need backtracking are far too rare to make; the hardest that can be asked "
    "for need what-if"
)

# A search that ends early
NONE_EXISTS = Sentence("there is no {kind}")
NO_OTHER_EXISTS = Sentence("there is no other {kind}, except these in disguise")
SEARCH_FOUND_NONE = Sentence("a long search found no {kind}")
SEARCH_FOUND_NO_OTHER = Sentence("a long search found no other {kind}")
SHORTFALL = Sentence(
    "made {made:,} of 1 puzzle: {cause}", "made {made:,} of {count:,} puzzles: {cause}"
)
SYMMETRIC_SHORTFALL = SHORTFALL._replace(advice=Advice("--symmetry none allows more"))

# Techniques
NOT_ONE_TECHNIQUE = Sentence(
    "{technique!r} is not the id of one technique",
    advice=Advice("`workbench techniques` lists them"),
)
NEAR_A_TECHNIQUE = Sentence("{technique!r} is not the id of one technique; did you mean {near:or}?")
NOT_TO_PRACTISE = Sentence(
    "{technique!r} is not a technique to practise",
    advice=Advice("`workbench techniques` lists them"),
)
NEAR_ONE_TO_PRACTISE = Sentence(
    "{technique!r} is not a technique to practise; did you mean {near:or}?"
)

# What was asked for
WITH_SYMMETRY = Sentence("{kind} with {symmetry} symmetry")
AT_TECHNIQUE = Sentence("{kind} that can start at the technique")
FAULTY = Sentence("puzzle {number} has {fault}")
FAULTY_WITH_LABEL = Sentence("puzzle {number} ({label}) has {fault}")

"""Why a puzzle, a rule or a technique cannot be used, or a search gives no answer."""

from workbench.wording.messages import Advice, Sentence, Text

COUNT, RATING = Text("the count"), Text("the rating")
DOUBT, REPAIRING = Text("the search for cells in doubt"), Text("the search for repairs")
SOLVER_FAULT = Sentence(
    "the solver made a step that fails its own check, so no steps are shown. The fault is the "
    "workbench's, not the puzzle's.",
    advice=Advice("`workbench check` gives the verdict without steps"),
)
UNKNOWN_NAMES = Sentence("names must be 'acba' or 'rc', not {style!r}")
PUZZLE_AREA = Sentence("a puzzle has {usual:or} cells, not {area}")
SHAPE_AREA = Sentence("a puzzle of this shape has {needed} cells, not {area}")
GRID_AREA = Sentence("entries and keys need {area} cells, not {cells}")
STRAY_MARK = Sentence("{cell} holds {mark!r}, which is neither a dot nor a digit from 1 to {last}")
BAD_PENCIL_MARKS = Sentence("pencil marks need a text of the grid's digits for all {area} cells")
UNKNOWN_SIZE = Sentence("the size is {sizes:or}, not {size!r}")
UNKNOWN_RULE = Sentence("the rule {rule!r} is not supported; only {rules:and} are")
NEEDS_MAP = Sentence("a jigsaw needs a map of its regions")
NO_SUCH_VARIANT = Sentence("there is no {size}x{size} {rule}")
MAP_AREA = Sentence("the map of regions has {cells} cells, {needed} needed")
UNEVEN_REGIONS = Sentence("in the map, {regions:and}; each needs {size}")
REGION_SIZE = Sentence("region {region} has 1 cell", "region {region} has {count:,} cells")
WORK_LIMIT = Sentence(
    "the limit on work for a grid of this size, {limit:,} positions, was reached; that is no "
    "verdict on the puzzle"
)
BAD_LIMIT = Sentence("the limit on solutions must be at least 1, not {limit}")
UNKNOWN_ORDER = Sentence("{order!r} is not an order; use 'rows' or 'easiest'")
UNKNOWN_TECHNIQUE = Sentence(
    "{word!r} is not a technique", advice=Advice("`workbench techniques` lists them")
)
MISSPELT_TECHNIQUE = Sentence("{word!r} is not a technique; did you mean {near:or}?")

# Checking a book
LOW_COUNT = Sentence("count to at least 2 to tell one solution from several, not {count_to}")
UNKNOWN_REQUIREMENT = Sentence("{name!r} cannot be required; only {known:and} can")

# Rating and printing
NO_RATING = Sentence("the puzzle has no rating: {cause}")

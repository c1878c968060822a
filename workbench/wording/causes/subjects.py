"""What errors and notes call the things that they are about."""

from workbench.wording.messages import Text

GRID, KEY, PUZZLE = Text("the grid"), Text("the key"), Text("the puzzle")
LINE = Text("line {line}")
PDF, ODS, XLS = Text("a PDF"), Text("an .ods file"), Text("an .xls file")
OTHER_NUMBERS = Text("a table of other numbers")
DRAWN_SHAPES = Text("the shapes that are drawn in the grid")
COUNT, RATING = Text("the count"), Text("the rating")
DOUBT, REPAIRING = Text("the search for cells in doubt"), Text("the search for repairs")
KIND = Text("{kind} puzzle")
KIND_BY_TECHNIQUE = Text("{kind} puzzle whose hardest technique is {technique}")

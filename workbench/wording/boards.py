"""The short words on and around boards and frames: captions, headings, links and keys."""

from workbench.wording.messages import Text

# The boards of a finding
PUZZLE, ANSWER_KEY, SOLUTION = Text("Puzzle"), Text("Answer key"), Text("Solution")
ONE_SOLUTION, ANOTHER_SOLUTION = Text("One solution"), Text("Another solution")
EARLIER_PUZZLE = Text("The earlier puzzle")

# A frame
IDEA, BEWARE, WHY, RESULT = Text("The idea"), Text("Beware"), Text("Why"), Text("Result")
BLOCKS_OTHERS, BLOCKS_EACH = Text("What blocks the others"), Text("What blocks each")
RESTS_ON, SOLVES = Text("Rests on"), Text("Solves")
BEFORE, TABLE = Text("1  Grid before"), Text("2  Which cell rules each digit out?")
ROW_RESULT, AFTER = Text("3  Result"), Text("4  Grid after")
DIGIT, OPEN, STEP, NOT = Text("digit"), Text("open"), Text("step {number}"), Text("not {digit}")
CUT_SHORT = Text("… The Log has the rest.")
BACK, INDEX, NEXT = Text("‹ Back"), Text("Index"), Text("Next ›")
IN_LOG = Text("Log: step {first}", "Log: steps {first} to {last}")

# Keys
SMALL_DIGITS, YELLOW = Text("Small digits are still possible"), Text("Yellow: where to look")
TERMINAL_KEY = Text("[5] is solved, * is in the pattern, and -5 is removed.")
SIGN_OF_ONE, SIGN_OF_SEVERAL = Text("{sign} marks {house}"), Text("{sign} marks a {noun}")

# Around a terminal's boards
TOO_WIDE = Text("(The pencil marks need a window {width} characters wide.)")

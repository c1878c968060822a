"""Why the app cannot do what its page asks."""

from workbench.wording.messages import Sentence

UNKNOWN_JOB = Sentence("there is no job called {job!r}")
LONG_SOLVE = Sentence("a solve may have at most {limit:,} moves")
UNSOLVABLE = Sentence(
    "This puzzle has no solution, so no move can be judged. Mend it under Puzzle."
)
FOUND_NONE = Sentence("No such puzzle turned up. Try again, or choose another level or technique.")
NOTHING_TO_OPEN = Sentence(
    "{cause}. Try a spreadsheet, a PDF or text that holds a grid, or type the puzzle in."
)
LONG_BOOK = Sentence("A book may have up to {limit:,} puzzles here. Check it in parts.")
MANY_AUDITS = Sentence("Up to {limit:,} audits can be verified at a time.")
NO_BOOK = Sentence("Try a spreadsheet, a PDF or a list of puzzles.")
UNREAD_BOOK = Sentence("{cause}. Try a spreadsheet, a PDF or a list of puzzles.")

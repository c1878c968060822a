"""Why a line of a person's solve cannot be read as a move."""

from workbench.wording.messages import Sentence

ONE_DIGIT = Sentence("a cell takes one digit from 1 to {size}")
NO_SUCH_CELL = Sentence("this grid has no cell {name}")
NO_SUCH_DIGIT = Sentence("the digits of this grid are 1 to {size}")
UNKNOWN_ACTION = Sentence('the action must be "place" or "remove"')
NEITHER_MOVE_NOR_REASON = Sentence('"{text}" is neither a move nor a reason after "because"')
LETTERED_CELL = Sentence("a letter may mean a row or a column; number both, like r1c2=3 or r1c2<>3")
NOT_A_MOVE = Sentence("a move needs a cell and a digit, like r1c2=3 or r1c2<>3")

# A stored list of moves
EDITED_LINE = Sentence(
    "the list of moves was changed: line {line} was edited, or lines are missing"
)
NOT_A_TRAIL = Sentence("'trail' is not a list of moves")
MISSING_LINE = Sentence("the list of moves was changed: line {wanted} is not there")

# A move that is asked for by its number
NO_MOVE_IN_LOG = Sentence("there is no move {move}: the log has {moves}")
NO_MOVE_IN_SOLVE = Sentence("there is no move {line}: the solve has {moves}")

# What a person hands over
SECOND_GRID = Sentence("a second grid; give one answer at a time")
PART_OF_GRID = Sentence("{text!r} is not a whole grid")
OTHER_SIZE = Sentence("this grid is {size}x{size}, but the puzzle is {wanted}x{wanted}")
NO_COLUMN = Sentence(
    'no column holds moves; name them "cell" and "digit", or "row", "column" and "digit", or "move"'
)
NOT_MOVES = Sentence("moves are text, a path, a list or a table, not {kind}")
OTHER_PUZZLE = Sentence("these moves are for another puzzle")
OTHER_PUZZLE_ON_LINE = Sentence("line {line}: these moves are for another puzzle")
SECOND_SOLVE = Sentence("line {line} starts a second solve; give one at a time")
NOT_A_LOG = Sentence("this is JSON, but not the log of one audit")
NO_TABLE = Sentence('no sheet has a table of moves, with the headings "cell" and "digit"')
COLUMNS_MOVED = Sentence("sheet {sheet}: its first columns are no longer {headings:and}")

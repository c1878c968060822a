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

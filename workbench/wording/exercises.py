"""What a pupil is asked to do in an exercise."""

from workbench.techniques import CATALOGUE
from workbench.wording.messages import Text, say

_TASKS = {
    "naked-single": Text(
        "Pick a row. Rule digits out of its empty cells, by their columns and boxes, "
        "until one cell has a single digit left."
    ),
    "group-of-three": Text(
        "Find a digit that two of three boxes in a line have. Show that only one "
        "cell of the third box can take it."
    ),
    "hidden-single": Text("Find a row, column or box with only one place left for a digit."),
    "naked-pair": Text(
        'Find a "1 of 2" pair: two cells of a row, column or box with the same two '
        "digits. Use it to solve one cell."
    ),
    "pointing": Text(
        "Find a box whose places for a digit are all in one row or column. Use that to "
        "solve one cell."
    ),
    "claiming": Text(
        "Find a row or column whose places for a digit are all in one box. Use that to "
        "solve one cell."
    ),
}


def task(technique: str, short: bool) -> str:
    """The task in a sentence or two. A whole puzzle may have no technique."""
    if not technique:
        return say("Solve the puzzle, with a reason for every step.")
    name = CATALOGUE[technique].name
    if not short:
        return say("Solve the whole puzzle. You will need this technique: {name}.", name=name)
    return _TASKS.get(technique) or say(
        "Find this technique in the pencil marks: {name}. Use it to solve one cell, with up to two "
        "more moves if you need them.",
        name=name,
    )

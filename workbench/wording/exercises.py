"""What a pupil is asked to do in an exercise."""

from workbench.techniques import CATALOGUE

_TASKS = {
    "naked-single": "Pick a row. Rule digits out of its empty cells, by their columns and boxes, "
    "until one cell has a single digit left.",
    "group-of-three": "Find a digit that two of three boxes in a line have. Show that only one "
    "cell of the third box can take it.",
    "hidden-single": "Find a row, column or box with only one place left for a digit.",
    "naked-pair": 'Find a "1 of 2" pair: two cells of a row, column or box with the same two '
    "digits. Use it to solve one cell.",
    "pointing": "Find a box whose places for a digit are all in one row or column. Use that to "
    "solve one cell.",
    "claiming": "Find a row or column whose places for a digit are all in one box. Use that to "
    "solve one cell.",
}


def task(technique: str, short: bool) -> str:
    """The task in a sentence or two. A whole puzzle may have no technique."""
    if not technique:
        return "Solve the puzzle, with a reason for every step."
    name = CATALOGUE[technique].name
    if not short:
        return f"Solve the whole puzzle. You will need this technique: {name}."
    general = (
        f"Find this technique in the pencil marks: {name}. Use it to solve one cell, with up to "
        "two more moves if you need them."
    )
    return _TASKS.get(technique, general)

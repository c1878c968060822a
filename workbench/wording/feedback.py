"""The words of a pupil's slip, and of what a class's marks add up to."""

from collections.abc import Sequence

from workbench.wording.messages import Text, say

NO_MISTAKE = Text("No mistakes. Well done!")
NO_MISTAKE_YET = Text("No mistakes so far. Keep going!")
NOT_STARTED = Text("Nothing is typed in this workbook. Was the right copy saved and handed in?")
OTHER_PUZZLE = Text(
    "This file does not have the puzzle that you were set, so it has no marks. Start again from "
    "your own workbook. Leave the puzzle's digits as they are, and type only in the frames."
)
NO_SOLUTION = Text("This puzzle has no solution, so it cannot be finished. Was it copied right?")
LEAPS = Text("No move is wrong, but some skip steps. Give the reason for each.")
CREDIT = Text("What you got right:")
KEY = Text("A framed cell is one that the remark is about. Any rings show the right reason.")
NO_RIGHT_LINE = Text("No line of this kind gets any further here. Try another analysis first.")

# The kinds of mistake, as a teacher would tally them.
MISSING = Text("Left out a reason, or half of a line")
IDLE = Text("Found a true pair, pointing or claiming that removes nothing")
MISSPELT = Text("Typed something that names no cell, digit, row, column or box")
_PLACED = Text("Looked for a digit that is placed already")
_NO_PAIR = Text('Took two cells for a "1 of 2" pair that are none')
MISTAKES = {
    "no row": Text("Gave reasons without picking a row"),
    "unsolved": Text("Named an unsolved cell as a reason"),
    "other digit": Text("Named a cell that holds another digit"),
    "unseen": Text("Named a cell in another row, column and box"),
    "other house": Text("Named a row, column or box that the cell is not in"),
    "not held": Text("Named a row, column or box that lacks the digit"),
    "outside": Text("Named a cell outside the row, column, box or group"),
    "taken": _PLACED,
    "needless single": _PLACED,
    "needless lock": _PLACED,
    "needless pair": _NO_PAIR,
    "few boxes": Text("Used a group in which several boxes lack the digit"),
    "blocked": Text("Put a digit where it is ruled out"),
    "elsewhere": Text("Overlooked another place for the digit"),
    "no crossing": Text("Named no box with a line through it"),
    "same cell": _NO_PAIR,
    "not blue": _NO_PAIR,
    "unlike": _NO_PAIR,
    "apart": Text("Took a pair that shares no row, column or box"),
}
GRADES = {  # Those of a review.
    "wrong": Text("Made a move that no solution has"),
    "guess": Text("Guessed"),
    "unreadable": Text("Wrote a move that cannot be read"),
}
FAILED_REASON = Text("Gave a reason that does not hold")

# How a pupil did, and with which techniques.
OUTCOME = Text(
    "{result:cap}: {solved} of {count} cell. Reasons: {tally}.",
    "{result:cap}: {solved} of {count} cells. Reasons: {tally}.",
)
TECHNIQUES = Text("Techniques that you used: {names:and}.")
NO_TECHNIQUES = Text("Techniques that you used: none.")
USED = Text("You used the technique of the lesson: {name}.")
NOT_USED = Text("You did not use the technique of the lesson: {name}.")
NEARLY = Text("You nearly had the technique of the lesson: {name}.")
OTHER_WAY = Text("You found another way. Now look for the technique of the lesson: {name}.")
TO_COME = Text("Next, look for a place where the technique of the lesson gets you further: {name}.")

# What was right.
RIGHT_ROW = Text(
    "In {row} you gave {count} right reason.", "In {row} you gave {count} right reasons."
)
SOLVING_ROW = Text(
    "In {row} you gave {count} right reason, and found that {found:and}.",
    "In {row} you gave {count} right reasons, and found that {found:and}.",
)
FOUND = Text("{cell} is {digit}")
MORE_RIGHT = Text("More rows and lines with right reasons: {count}.")
PARTLY_RIGHT = Text("You got this much right: {entries:and}.")

# A mistake: where it is, and what would be right.
IN_FRAME = Text("Frame {frame}")
IN_LINE = Text('Frame {frame}, the line "{line}"')
IN_MOVE = Text("Line {line}")
FIRST_IN_MOVE = Text("line {line}")
IDLE_PAIR = Text(
    "{cell} and {other} are a true pair, but it removes nothing: no other cell of {houses:or} "
    "still has {low} or {high}."
)
IDLE_LOCK = Text(
    "It is true that in {house} the {digit} must be in {target}, but that removes nothing: no "
    "other cell of {target} still has {digit}."
)
BETTER = Text("This one gets further: {reason}")
RIGHT = Text("Right: {reason}")
WITNESS = Text("{witness} holds {digit}, in the same {noun}.")
NO_WITNESS = Text("No solved cell rules {digit} out of {cell}, so leave that place empty.")
NO_ROW = Text("Pick a row, and then name a cell that holds {digit}.")


def typed(entries: Sequence[str]) -> str:
    """What a pupil typed, with anything overlong cut."""
    texts = (text if len(text) <= 80 else f"{text[:79]}…" for text in entries if text.strip())
    return say("You typed {entries}.", entries=", ".join(texts))


def left_out(reasons: Sequence[tuple[int, str, str]]) -> str:
    """The missing reasons of a row, each a digit, its cell and its witness."""
    parts = (
        say("{witness} rules {digit} out of {cell}", witness=witness, digit=digit, cell=cell)
        for digit, cell, witness in reasons
    )
    return say("Missing: {reasons}.", reasons="; ".join(parts))

"""The words of a pupil's slip, and of what a class's marks add up to."""

from collections.abc import Collection, Sequence

from workbench.techniques import CATALOGUE
from workbench.wording.messages import counted, listing

NO_MISTAKE = "No mistakes. Well done!"
NO_MISTAKE_YET = "No mistakes so far. Keep going!"
NOT_STARTED = "Nothing is typed in this workbook. Was the right copy saved and handed in?"
OTHER_PUZZLE = (
    "This file does not have the puzzle that you were set, so it has no marks. Start again from "
    "your own workbook. Leave the puzzle's digits as they are, and type only in the frames."
)
NO_SOLUTION = "This puzzle has no solution, so it cannot be finished. Was it copied right?"
LEAPS = "No move is wrong, but some skip steps. Give the reason for each."
CREDIT = "What you got right:"
KEY = "A framed cell is one that the remark is about. Any rings show the right reason."
NO_RIGHT_LINE = "No line of this kind gets any further here. Try another analysis first."

# The kinds of mistake, as a teacher would tally them.
MISSING = "Left out a reason, or half of a line"
IDLE = "Found a true pair, pointing or claiming that removes nothing"
_SPELLING = "Typed something that names no cell, digit, row, column or box"
_PLACED = "Looked for a digit that is placed already"
_NO_PAIR = 'Took two cells for a "1 of 2" pair that are none'
MISTAKES = {
    "no row": "Gave reasons without picking a row",
    "unsolved": "Named an unsolved cell as a reason",
    "other digit": "Named a cell that holds another digit",
    "unseen": "Named a cell in another row, column and box",
    "other house": "Named a row, column or box that the cell is not in",
    "not held": "Named a row, column or box that lacks the digit",
    "outside": "Named a cell outside the row, column, box or group",
    "taken": _PLACED,
    "needless single": _PLACED,
    "needless lock": _PLACED,
    "needless pair": _NO_PAIR,
    "few boxes": "Used a group in which several boxes lack the digit",
    "blocked": "Put a digit where it is ruled out",
    "elsewhere": "Overlooked another place for the digit",
    "no crossing": "Named no box with a line through it",
    "same cell": _NO_PAIR,
    "not blue": _NO_PAIR,
    "unlike": _NO_PAIR,
    "apart": "Took a pair that shares no row, column or box",
}
GRADES = {  # Those of a review.
    "wrong": "Made a move that no solution has",
    "guess": "Guessed",
    "unreadable": "Wrote a move that cannot be read",
}
FAILED_REASON = "Gave a reason that does not hold"


def mistake_kind(kind: str) -> str:
    return MISTAKES.get(kind, _SPELLING)


def outcome(result: str, solved: int, blanks: int, tally: str) -> str:
    return f"{result.capitalize()}: {solved} of {counted(blanks, 'cell')}. Reasons: {tally}."


def technique_use(technique: str, used: Collection[str]) -> str:
    """Whether the lesson's technique was used or, without one, which were."""
    if technique:
        verb = "used" if technique in used else "did not use"
        return f"You {verb} the technique of the lesson: {CATALOGUE[technique].name}."
    names = [row.name for row in CATALOGUE.values() if row.id in used]
    return f"Techniques that you used: {listing(names) or 'none'}."


def technique_to_come(technique: str, is_solved: bool) -> str:
    """For work with nothing wrong in it, which has got nowhere by the lesson's technique."""
    name = CATALOGUE[technique].name
    if is_solved:
        return f"You found another way. Now look for the technique of the lesson: {name}."
    return f"Next, look for a place where the technique of the lesson gets you further: {name}."


def technique_nearly(technique: str) -> str:
    return f"You nearly had the technique of the lesson: {CATALOGUE[technique].name}."


def right_row(row: str, reasons: int, solved: Sequence[tuple[str, str]]) -> str:
    told = f"In {row} you gave {counted(reasons, 'right reason')}"
    cells = listing([f"{cell} is {digit}" for cell, digit in solved])
    return f"{told}, and found that {cells}." if solved else f"{told}."


def more_right(count: int) -> str:
    return f"More rows and lines with right reasons: {count}."


def partly_right(entries: Sequence[str]) -> str:
    quoted = listing([f'"{" ".join(entry.split())}"' for entry in entries])
    return f"You got this much right: {quoted}."


def idle_pair(cell: str, other: str, low: int, high: int, houses: Sequence[str]) -> str:
    return (
        f"{cell} and {other} are a true pair, but it removes nothing: no other cell of "
        f"{listing(houses, 'or')} still has {low} or {high}."
    )


def idle_lock(digit: int, house: str, target: str) -> str:
    return (
        f"It is true that in {house} the {digit} must be in {target}, but that removes nothing: "
        f"no other cell of {target} still has {digit}."
    )


def better(reason: str) -> str:
    return f"This one gets further: {reason}"


def typed(entries: Sequence[str]) -> str:
    """What a pupil typed, with anything overlong cut."""
    texts = (text if len(text) <= 80 else f"{text[:79]}…" for text in entries if text.strip())
    return f"You typed {', '.join(texts)}."


def witness(name: str, digit: int, house: str) -> str:
    return f"{name} holds {digit}, in the same {house}."


def no_witness(digit: int, cell: str) -> str:
    return f"No solved cell rules {digit} out of {cell}, so leave that place empty."


def no_row(digit: int) -> str:
    return f"Pick a row, and then name a cell that holds {digit}."


def right(reason: str) -> str:
    return f"Right: {reason}"


def left_out(reasons: Sequence[tuple[int, str, str]]) -> str:
    """The missing reasons of a row, each a digit, its cell and its witness."""
    parts = (f"{name} rules {digit} out of {cell}" for digit, cell, name in reasons)
    return f"Missing: {'; '.join(parts)}."

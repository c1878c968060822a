"""The words of a handout: a worked example on paper."""

from workbench.grid import lowest
from workbench.proof import Move, Step
from workbench.wording.sentences import name_of
from workbench.wording.words import Words

TITLE = "Sudoku: a worked example"
PERSON_TITLE = "Sudoku: a solve, reviewed"
GRIDS = {
    "puzzle": "The puzzle",
    "reached": "The grid so far",
    "solution": "The solution",
    "first": "One solution",
    "second": "Another solution",
}
DIFFERENCES = "The two differ in the framed cells."
MOVES = "The moves"
MISTAKES = "Mistakes"
WRONG_CELLS = "Wrong cells"
OTHER_MOVES = "The other moves, in brief"
NUMBERING = "Moves keep their numbers in the whole solve. Routine exclusions are left out."
SUPPLIED = "The solver supplied the moves that are marked so, where the solve skipped them."


def heading(number: int, move: Move, by_person: bool) -> str:
    """What stands under a move's grid."""
    return f"{number}. {name_of(move)}{_whose(move, by_person)}"


def in_brief(words: Words, number: int, move: Move, by_person: bool) -> str:
    """A move in a few words: what it settles, and how."""
    step = move.steps[0]
    if not move.placed:
        told = f"{name_of(move)}: {words.ruled_out([Step('', remove=_own_removals(move))])}"
    elif step.base:
        told = f"{words.filled(lowest(move.placed))}: only place in {words.house(step.base[0])}"
    else:
        told = f"{words.filled(lowest(move.placed))}: only digit left"
    return f"{number}. {told}{_whose(move, by_person)}"


def mistake(line: int, typed: str, label: str) -> str:
    """What leads the remark on one of a person's moves."""
    return f"Your line {line}, {typed} ({label}):"


def _own_removals(move: Move) -> int:
    own = tuple(step for step in move.steps if step.technique == move.steps[0].technique)
    return move._replace(steps=own).removed


def _whose(move: Move, by_person: bool) -> str:
    if not by_person:
        return ""
    return " (supplied)" if move.line is None else f" (your line {move.line})"

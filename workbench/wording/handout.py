"""The words of a handout: a worked example on paper."""

from workbench.grid import lowest
from workbench.proof import Move, Step
from workbench.wording.claims import GRID_HEADINGS
from workbench.wording.messages import Text, say
from workbench.wording.sentences import name_of
from workbench.wording.words import Words

TITLE = Text("Sudoku: a worked example")
PERSON_TITLE = Text("Sudoku: a solve, reviewed")
GRIDS = {**GRID_HEADINGS, "reached": Text("The grid so far")}
DIFFERENCES = Text("The two differ in the framed cells.")
MOVES = Text("The moves")
MISTAKES = Text("Mistakes")
WRONG_CELLS = Text("Wrong cells")
OTHER_MOVES = Text("The other moves, in brief")
NUMBERING = Text("Moves keep their numbers in the whole solve. Routine exclusions are left out.")
SUPPLIED = Text("The solver supplied the moves that are marked so, where the solve skipped them.")


def heading(number: int, move: Move, by_person: bool) -> str:
    """What stands under a move's grid."""
    return _numbered(number, name_of(move), move, by_person)


def in_brief(words: Words, number: int, move: Move, by_person: bool) -> str:
    """A move in a few words: what it settles, and how."""
    step = move.steps[0]
    if not move.placed:
        told = f"{name_of(move)}: {words.ruled_out([Step('', remove=_own_removals(move))])}"
    elif step.base:
        text = Text("{cell} is {digit}: only place in {house}")
        told = text(**words.candidate(lowest(move.placed)), house=words.house(step.base[0]))
    else:
        told = say("{cell} is {digit}: only digit left", **words.candidate(lowest(move.placed)))
    return _numbered(number, told, move, by_person)


def mistake(line: int, typed: str, label: str) -> str:
    """What leads the remark on one of a person's moves."""
    return say("Your line {line}, {typed} ({label}):", line=line, typed=typed, label=label)


def _own_removals(move: Move) -> int:
    own = tuple(step for step in move.steps if step.technique == move.steps[0].technique)
    return move._replace(steps=own).removed


def _numbered(number: int, text: str, move: Move, by_person: bool) -> str:
    whose = say("supplied") if move.line is None else say("your line {line}", line=move.line)
    return f"{number}. {text} ({whose})" if by_person else f"{number}. {text}"

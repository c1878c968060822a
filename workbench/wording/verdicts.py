"""Sentences about a whole log."""

from workbench.grid import Puzzle
from workbench.proof import AuditLog
from workbench.techniques import CATALOGUE
from workbench.text import counted, listing
from workbench.wording.words import Words, one, opening


def conclusion(words: Words, log: AuditLog) -> str:
    """What the log proves, with the clashes, the contradiction or the cells in doubt."""
    if log.verdict == "unique":
        return "The puzzle has exactly one solution."
    if log.verdict == "multiple":
        return (
            "The puzzle has more than one solution. "
            f"Two of them differ in {words.cells(log.differences)}."
        )
    if log.verdict == "invalid":
        return f"The givens clash. {clashes(words, log.puzzle)}"
    (empty,) = log.moves[-1].steps[-1].base
    if words.shape.is_cell(empty):
        lack = f"no digit for {words.names.cells[empty]}"
    else:
        lack = f"no place for {one(words.digit(empty))} in {words.house(empty)}"
    return f"The puzzle has no solution: its givens leave {lack}."


def clashes(words: Words, puzzle: Puzzle) -> str:
    """A sentence for each digit that the givens repeat in a house."""
    return " ".join(
        f"{opening(words.names.house(house))} has {one(digit)} in {words.cells(cells)}."
        for house, digit, cells in puzzle.clashes()
    )


def reasoning(log: AuditLog) -> str:
    """How many moves of each grade the log takes."""
    grades = [CATALOGUE[move.technique].grade for move in log.moves]
    counts = (
        f"{counted(grades.count('pattern'), 'move')} by pattern",
        counted(grades.count("what-if"), "what-if chain"),
        counted(grades.count("backtracking"), "use") + " of backtracking",
    )
    return opening(listing(count.replace("0 ", "no ", count[0] == "0") for count in counts)) + "."

"""Sentences about a whole log."""

from workbench.grid import Puzzle
from workbench.proof import AuditLog
from workbench.techniques import CATALOGUE, RANKS, Grade
from workbench.text import counted, listing
from workbench.wording.assumptions import dead_end
from workbench.wording.words import Words, one, opening

_BY_GRADE: dict[Grade, str] = {
    "pattern": "by patterns alone",
    "what-if": "with what-if chains",
    "backtracking": "with backtracking",
}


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
    last = log.moves[-1]
    hardest = max((move.technique for move in log.moves), key=RANKS.__getitem__)
    place = f"move {len(log.moves)}" + (f", in frame {last.frame}" if last.frame else "")
    return (
        f"The puzzle has no solution. Reasoning {_BY_GRADE[CATALOGUE[hardest].grade]} leads to a "
        f"dead end at {place}: {dead_end(words, last.steps[-1].base[0])}."
    )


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

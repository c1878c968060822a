"""Sentences about a whole log."""

from workbench.grid import Puzzle
from workbench.proof import AuditLog
from workbench.techniques import CATALOGUE, RANKS, Grade
from workbench.text import counted
from workbench.wording.assumptions import dead_end
from workbench.wording.words import Lines, Words, one, opening

_BY_GRADE: dict[Grade, str] = {
    "pattern": "by patterns alone",
    "what-if": "with what-if chains",
    "backtracking": "with backtracking",
}


def conclusion(words: Words, log: AuditLog) -> str:
    """The `conclusion_lines` as running text."""
    return " ".join(conclusion_lines(words, log))


def conclusion_lines(words: Words, log: AuditLog) -> Lines:
    """What the log proves, with the clashes, the contradiction or the cells in doubt."""
    if log.verdict == "unique":
        return ["The puzzle has exactly one solution."]
    if log.verdict == "open":
        return ["The steps hold so far.", "They say nothing about the number of solutions."]
    if log.verdict == "multiple":
        differ = f"Two of them differ in {words.cells(log.differences)}."
        return ["The puzzle has more than one solution.", differ]
    if log.verdict == "invalid":
        return ["The givens clash.", *_clash_lines(words, log.puzzle)]
    last = log.moves[-1]
    hardest = max((move.technique for move in log.moves), key=RANKS.__getitem__)
    place = f"move {len(log.moves)}" + (f", in frame {last.frame}" if last.frame else "")
    return [
        "The puzzle has no solution.",
        f"Reasoning {_BY_GRADE[CATALOGUE[hardest].grade]} leads to a dead end at {place}: "
        f"{dead_end(words, last.steps[-1].base[0])}.",
    ]


def clashes(words: Words, puzzle: Puzzle) -> str:
    """A sentence for each digit that the givens repeat in a house."""
    return " ".join(_clash_lines(words, puzzle))


def _clash_lines(words: Words, puzzle: Puzzle) -> Lines:
    return [
        f"{opening(words.names.house(house))} has {one(digit)} in {words.cells(cells)}."
        for house, digit, cells in puzzle.clashes()
    ]


def reasoning(log: AuditLog) -> str:
    """How many moves of each grade the log takes. As in the Summary, a last dead end is none."""
    grades = [CATALOGUE[move.technique].grade for move in log.moves if not move.refutes]
    moves, chains, uses = (
        counted(grades.count(grade), noun) if grade in grades else f"no {noun}s"
        for grade, noun in zip(_BY_GRADE, ("move", "what-if chain", "use"), strict=True)
    )
    return f"{opening(moves)} by pattern, {chains} and {uses} of backtracking."

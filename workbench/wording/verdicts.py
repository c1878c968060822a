"""Sentences about a whole log."""

from collections.abc import Sequence

from workbench.grid import Cell, Constraint, Puzzle
from workbench.proof import AuditLog
from workbench.techniques import CATALOGUE, RANKS, Grade
from workbench.wording.assumptions import dead_end
from workbench.wording.messages import counted
from workbench.wording.words import Lines, Words, one, opening

_BY_GRADE: dict[Grade, str] = {
    "pattern": "by patterns alone",
    "what-if": "with what-if chains",
    "backtracking": "with backtracking",
}
OPEN_LINES = ["The steps hold so far.", "They say nothing about the number of solutions."]


def conclusion(words: Words, log: AuditLog) -> str:
    """The `conclusion_lines` as running text."""
    return " ".join(conclusion_lines(words, log))


def conclusion_lines(words: Words, log: AuditLog) -> Lines:
    """What the log proves, with the clashes, the contradiction or the cells in doubt."""
    if log.verdict == "unique":
        return ["The puzzle has exactly one solution."]
    if log.verdict == "open":
        return [*OPEN_LINES]
    if log.verdict == "multiple":
        return multiple_lines(words, log.differences)
    if log.verdict == "invalid":
        return invalid_lines(words, log.puzzle)
    last = log.moves[-1]
    hardest = max((move.technique for move in log.moves), key=RANKS.__getitem__)
    grade = CATALOGUE[hardest].grade
    return none_lines(words, grade, len(log.moves), last.frame, last.steps[-1].base[0])


def multiple_lines(words: Words, differences: Sequence[Cell]) -> Lines:
    differ = f"Two of them differ in {words.cells(differences)}."
    return ["The puzzle has more than one solution.", differ]


def invalid_lines(words: Words, puzzle: Puzzle) -> Lines:
    return ["The givens clash.", *_clash_lines(words, puzzle)]


def none_lines(
    words: Words, grade: Grade, move: int | None, frame: int | None, empty: Constraint
) -> Lines:
    place = f"move {move}" + (f", in frame {frame}" if frame else "")
    return [
        "The puzzle has no solution.",
        f"Reasoning {_BY_GRADE[grade]} leads to a dead end at {place}: {dead_end(words, empty)}.",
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

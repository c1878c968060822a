"""Sentences about a whole log."""

from collections.abc import Sequence

from workbench.grid import Cell, Constraint, Puzzle
from workbench.proof import AuditLog
from workbench.techniques import CATALOGUE, RANKS, Grade
from workbench.wording.assumptions import dead_end
from workbench.wording.messages import Text, say
from workbench.wording.words import MOVES, Lines, Words

_BY_GRADE: dict[Grade, str] = {
    "pattern": Text("by patterns alone"),
    "what-if": Text("with what-if chains"),
    "backtracking": Text("with backtracking"),
}
OPEN_LINES: Lines = [
    Text("The steps hold so far."),
    Text("They say nothing about the number of solutions."),
]


def conclusion(words: Words, log: AuditLog) -> str:
    """The `conclusion_lines` as running text."""
    return " ".join(conclusion_lines(words, log))


def conclusion_lines(words: Words, log: AuditLog) -> Lines:
    """What the log proves, with the clashes, the contradiction or the cells in doubt."""
    if log.verdict == "unique":
        return [say("The puzzle has exactly one solution.")]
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
    differ = say("Two of them differ in {cells}.", cells=words.cells(differences))
    return [say("The puzzle has more than one solution."), differ]


def invalid_lines(words: Words, puzzle: Puzzle) -> Lines:
    return [say("The givens clash."), *_clash_lines(words, puzzle)]


def none_lines(
    words: Words, grade: Grade, move: int | None, frame: int | None, empty: Constraint
) -> Lines:
    at = Text("move {move}, in frame {frame}") if frame else Text("move {move}")
    place, digit = dead_end(words, empty)
    text = Text("Reasoning {way} leads to a dead end at {at}: no digit is left for {place}.")
    if digit:
        text = Text(
            "Reasoning {way} leads to a dead end at {at}: {place} has no place left for {digit:a}."
        )
    end = text(way=_BY_GRADE[grade], at=at(move=move, frame=frame), place=place, digit=digit)
    return [say("The puzzle has no solution."), end]


def clashes(words: Words, puzzle: Puzzle) -> str:
    """A sentence for each digit that the givens repeat in a house."""
    return " ".join(_clash_lines(words, puzzle))


def _clash_lines(words: Words, puzzle: Puzzle) -> Lines:
    text = Text("{house:cap} has {digit:a} in {cells}.")
    return [
        text(house=words.names.house(house), digit=digit, cells=words.cells(cells))
        for house, digit, cells in puzzle.clashes()
    ]


def reasoning(log: AuditLog) -> str:
    """How many moves of each grade the log takes. As in the Summary, a last dead end is none."""
    grades = [CATALOGUE[move.technique].grade for move in log.moves if not move.refutes]
    moves, chains, uses = map(grades.count, _BY_GRADE)
    chain = Text("{count:,} what-if chain", "{count:,} what-if chains")
    use = Text("{count:,} use", "{count:,} uses")
    return say(
        "{moves:cap} by pattern, {chains} and {uses} of backtracking.",
        moves=MOVES(count=moves) if moves else say("no moves"),
        chains=chain(count=chains) if chains else say("no what-if chains"),
        uses=use(count=uses) if uses else say("no uses"),
    )

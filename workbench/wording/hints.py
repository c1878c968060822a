"""Sentences for a player who asks for help."""

from collections.abc import Sequence

from workbench.grid import Candidate, Cell, Puzzle
from workbench.proof import AuditLog, Move
from workbench.text import listing
from workbench.wording.sentences import name_of, sentence
from workbench.wording.summaries import SUMMARIES
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words, one

ANSWER = "Answer:"
UNSOLVABLE_ADVICE = "if some of these digits are yours, give the puzzle alone and add --entries"


def stages(where: str, technique: str, answer: str) -> list[str]:
    """A hint's three stages, each under its heading."""
    return [f"Where: {where}", f"Technique: {technique}", f"{ANSWER} {answer}"]


def wrong_entry(mistake: str) -> str:
    return f"Wrong entry: {mistake}"


def answer(words: Words, moves: Sequence[Move]) -> str:
    """A line for each move."""
    return "\n".join(f"{name_of(move)}: {sentence(words, move.steps)}" for move in moves)


def technique(move: Move) -> str:
    return f"{name_of(move)}. {SUMMARIES[move.technique]}"


def mistake(words: Words, puzzle: Puzzle, entry: Candidate, wrong_alone: bool) -> str:
    """Why an entry must go. It never says what belongs there instead."""
    shape, cell = words.shape, words.cell(entry)
    digit, filled = shape.digit_of(entry), shape.mask_of(puzzle.filled)
    start = f"{cell} is not {digit}" if wrong_alone else f"The {digit} in {cell} does not fit"
    for house in shape.constraints_of[entry][1:]:
        if others := filled & shape.masks[house] & shape.rivals[entry]:
            places = words.places(others, "and")
            return f"{start}: {words.house(house)} also has {one(digit)} in {places}."
    grid = "the puzzle" if wrong_alone else "the puzzle with your other entries"
    return f"{start}: it clashes with nothing yet, but {grid} cannot be finished with it."


def no_solution(words: Words, log: AuditLog) -> str:
    """A hint shows none of the moves that lead to the dead end, so it says where they are."""
    pointer = " `workbench explain` shows those moves." if log.verdict == "none" else ""
    return conclusion(words, log) + pointer


def no_move(words: Words, log: AuditLog) -> str:
    if log.verdict == "unique":
        return "The grid is full, and it is right."
    return (
        "No further digit can be proved, as the puzzle has more than one solution. "
        f"Two of them differ in {words.cells(log.differences)}."
    )


def confirmation(words: Words, cell: Cell, digit: int | None, possible: Sequence[int]) -> str:
    name, several = words.names.cells[cell], "the puzzle has more than one solution"
    if digit is None:
        if len(possible) == 1:
            return f"{name} is {possible[0]}."
        return f"{name} can be {listing(possible, 'or')}: {several}."
    if digit not in possible:
        return f"No: {name} is not {digit}."
    if len(possible) == 1:
        return f"Yes: {name} is {digit}."
    return f"Yes: {name} can be {digit}, though {several} and it need not be."

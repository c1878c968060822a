"""Sentences for a player who asks for help."""

from collections.abc import Sequence

from workbench.grid import Candidate, Cell, Mask, Puzzle
from workbench.proof import AuditLog, Move
from workbench.wording.messages import listing
from workbench.wording.sentences import name_of, sentence
from workbench.wording.summaries import summary_of
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words, one

ANSWER = "Answer:"
UNSOLVABLE_ADVICE = "if some of these digits are yours, give the puzzle alone and add --entries"


def stages(where: str, technique: str, answer: str) -> list[str]:
    """A hint's three stages, each under its heading."""
    return [f"Where: {where}", f"Technique: {technique}", f"{ANSWER} {answer}"]


def headed(mistake: str, is_entry: bool) -> str:
    return f"Wrong entry: {mistake}" if is_entry else f"Erased mark: {mistake}"


def answer(words: Words, moves: Sequence[Move]) -> str:
    """A line for each move."""
    return "\n".join(f"{name_of(move)}: {sentence(words, move.steps)}" for move in moves)


def technique(words: Words, move: Move) -> str:
    return f"{name_of(move)}. {summary_of(move.technique, words.shape)}"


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


def erasure(words: Words, mark: Candidate, wrong_alone: bool) -> str:
    """Why a pencil mark must come back."""
    digit = words.shape.digit_of(mark)
    grid = "the puzzle" if wrong_alone else "the puzzle with your other entries and marks"
    return (
        f"{digit} is missing from the pencil marks of {words.cell(mark)}, "
        f"and {grid} cannot be finished with those that are left."
    )


def no_solution(words: Words, log: AuditLog) -> str:
    """A hint shows none of the moves that lead to the dead end, so it says where they are."""
    pointer = " `workbench explain` shows those moves." if log.verdict == "none" else ""
    return conclusion(words, log) + pointer


def no_move(words: Words, solutions: Sequence[Mask]) -> str:
    if len(solutions) == 1:
        return "The grid is full, and it is right."
    return (
        "No further digit can be proved, as the puzzle has more than one solution. "
        f"Two of them differ in {words.cells(words.shape.cells_in(solutions[0] ^ solutions[1]))}."
    )


def confirmation(words: Words, cell: Cell, digit: int | None, possible: Sequence[int]) -> str:
    """What a cell holds or cannot hold, and where to get the reason."""
    asked = words.names.cells[cell]
    if digit is not None and digit not in possible:
        asked = f'"{asked}<>{digit}"'
    return f"{_ruling(words, cell, digit, possible)} `workbench why --cell {asked}` shows why."


def _ruling(words: Words, cell: Cell, digit: int | None, possible: Sequence[int]) -> str:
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

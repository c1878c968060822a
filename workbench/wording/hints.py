"""Sentences for a player who asks for help."""

from collections.abc import Sequence

from workbench.grid import Candidate, Cell, Mask, Puzzle
from workbench.proof import AuditLog, Move
from workbench.wording.messages import Sentence, Text, say
from workbench.wording.sentences import name_of, sentence
from workbench.wording.summaries import summary_of
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words

ANSWER = Text("Answer:")
UNSOLVABLE_ADVICE = Text(
    "if some of these digits are yours, give the puzzle alone and add --entries"
)
_SEE_EXPLAIN = Sentence("{told} `workbench explain` shows those moves.", plain="{told}")
_SEE_WHY = Sentence("{told} `workbench why --cell {asked}` shows why.", plain="{told}")


def stages(where: str, technique: str, answer: str) -> list[str]:
    """A hint's three stages, each under its heading."""
    headed = {say("Where:"): where, say("Technique:"): technique, ANSWER: answer}
    return [f"{heading} {text}" for heading, text in headed.items()]


def headed(mistake: str, is_entry: bool) -> str:
    text = Text("Wrong entry: {mistake}") if is_entry else Text("Erased mark: {mistake}")
    return text(mistake=mistake)


def answer(words: Words, moves: Sequence[Move]) -> str:
    """A line for each move."""
    return "\n".join(f"{name_of(move)}: {sentence(words, move.steps)}" for move in moves)


def technique(words: Words, move: Move) -> str:
    return f"{name_of(move)}. {summary_of(move.technique, words.shape)}"


def mistake(words: Words, puzzle: Puzzle, entry: Candidate, wrong_alone: bool) -> str:
    """Why an entry must go. It never says what belongs there instead."""
    shape, filled = words.shape, words.shape.mask_of(puzzle.filled)
    clash = Text("The {digit} in {cell} does not fit: {house} also has {digit:a} in {cells}.")
    late = Text(
        "The {digit} in {cell} does not fit: it clashes with nothing yet, "
        "but the puzzle with your other entries cannot be finished with it."
    )
    if wrong_alone:
        clash = Text("{cell} is not {digit}: {house} also has {digit:a} in {cells}.")
        late = Text(
            "{cell} is not {digit}: it clashes with nothing yet, "
            "but the puzzle cannot be finished with it."
        )
    for house in shape.constraints_of[entry][1:]:
        if others := filled & shape.masks[house] & shape.rivals[entry]:
            cells = words.places(others, "and")
            return clash(**words.candidate(entry), house=words.house(house), cells=cells)
    return late(**words.candidate(entry))


def erasure(words: Words, mark: Candidate, wrong_alone: bool) -> str:
    """Why a pencil mark must come back."""
    grid = say("the puzzle") if wrong_alone else say("the puzzle with your other entries and marks")
    text = Text(
        "{digit} is missing from the pencil marks of {cell}, "
        "and {grid} cannot be finished with those that are left."
    )
    return text(**words.candidate(mark), grid=grid)


def no_solution(words: Words, log: AuditLog) -> str:
    """A hint shows none of the moves that lead to the dead end, so it says where they are."""
    told = conclusion(words, log)
    return _SEE_EXPLAIN(told=told) if log.verdict == "none" else told


def no_move(words: Words, solutions: Sequence[Mask]) -> str:
    if len(solutions) == 1:
        return say("The grid is full, and it is right.")
    return say(
        "No further digit can be proved, as the puzzle has more than one solution. "
        "Two of them differ in {cells}.",
        cells=words.cells(words.shape.cells_in(solutions[0] ^ solutions[1])),
    )


def confirmation(words: Words, cell: Cell, digit: int | None, possible: Sequence[int]) -> str:
    """What a cell holds or cannot hold, and where to get the reason."""
    name = asked = words.names.cells[cell]
    if digit is None and len(possible) == 1:
        text, digit = Text("{cell} is {digit}."), possible[0]
    elif digit is None:
        text = Text("{cell} can be {digits:or}: the puzzle has more than one solution.")
    elif digit not in possible:
        text, asked = Text("No: {cell} is not {digit}."), f'"{name}<>{digit}"'
    elif len(possible) == 1:
        text = Text("Yes: {cell} is {digit}.")
    else:
        text = Text(
            "Yes: {cell} can be {digit}, though the puzzle has more than one solution "
            "and it need not be."
        )
    return _SEE_WHY(told=text(cell=name, digit=digit, digits=possible), asked=asked)

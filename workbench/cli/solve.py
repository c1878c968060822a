"""`workbench solve`: print the solution and nothing else."""

from typing import Annotated

from typer import Exit, Option

from workbench.api.solving import solution_of
from workbench.cli import options
from workbench.cli.inputs import Reader, show_rules
from workbench.cli.messages import ANSWER_IS_NO, warn
from workbench.grid import Puzzle
from workbench.wording.scales import NO_MINUTES, scale_of

Rate = Annotated[bool, Option("--rate", help="Print the puzzle's rating after its solution.")]


def command(
    source: options.Input = "-",
    rate: Rate = False,
    *,
    reader: Reader,
) -> None:
    """Print the solution, a row to a line.

    Of several solutions it prints the smallest, with a warning. Exits with 1 if there is none.
    """
    puzzle = reader.one(source)
    show_rules(puzzle)
    solution, others = solution_of(puzzle)
    if solution is None:
        warn(f"{puzzle.source}: {_why_none(puzzle)}", "error")
        raise Exit(ANSWER_IS_NO)
    for start in range(0, len(solution), puzzle.size):
        print(*solution[start : start + puzzle.size])
    if others:
        unrated = ", and it gets no rating" if rate else ""
        warn(f"{puzzle.source}: the puzzle has other solutions{unrated}; this is {others}")
    elif rate:
        from workbench.api import rating

        level, score, hardest, _ = rating.rate(puzzle)
        figures, scale = f"hardest technique {hardest}", scale_of(puzzle.shape)
        if score is None:
            print(f"\nLevel: {level} ({figures}), {scale}; {NO_MINUTES}")
        else:
            print(f"\nLevel: {level} (score {score:g}, {figures}), {scale}")


def _why_none(puzzle: Puzzle) -> str:
    from workbench.wording import clashes, words_of

    if told := clashes(words_of(puzzle.shape), puzzle):
        return f"invalid puzzle: the givens clash. {told}"
    return "the puzzle has no solution; `workbench explain` shows why"

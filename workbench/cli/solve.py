"""`workbench solve`: print the solution and nothing else."""

from typing import Annotated

from typer import Exit, Option

from workbench.cli import options
from workbench.cli.common import ANSWER_IS_NO, one_puzzle, warn
from workbench.grid import Puzzle
from workbench.search import smallest_solution, solutions

Rate = Annotated[bool, Option("--rate", help="Print the puzzle's rating after its solution.")]


def command(
    source: options.Input = "-",
    rate: Rate = False,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
) -> None:
    """Print the solution, a row to a line.

    Of several solutions it prints the smallest, with a warning. Exits with 1 if there is none.
    """
    puzzle = one_puzzle(source, number, sheet, cells)
    found = solutions(puzzle)
    if not found:
        warn(f"{puzzle.source}: {_why_none(puzzle)}", "error")
        raise Exit(ANSWER_IS_NO)
    solution = found[0] if len(found) == 1 else smallest_solution(puzzle) or ""
    for start in range(0, len(solution), puzzle.size):
        print(*solution[start : start + puzzle.size])
    if len(found) > 1:
        unrated = ", and it gets no rating" * rate
        warn(f"{puzzle.source}: the puzzle has other solutions{unrated}; this is the smallest")
    elif rate:
        from workbench.report import rating

        level, score, hardest, _ = rating.rate(puzzle)
        print(f"\nLevel: {level} (score {score:g}, hardest technique {hardest})")


def _why_none(puzzle: Puzzle) -> str:
    from workbench.wording import clashes, words_of

    if told := clashes(words_of(puzzle.shape), puzzle):
        return f"invalid puzzle: the givens clash. {told}"
    return "the puzzle has no solution; `workbench explain` shows why"

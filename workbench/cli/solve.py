"""`workbench solve`: print the solution and nothing else."""

from typer import Exit

from workbench.api.solving import solve
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, show, warn
from workbench.cli.options import flag
from workbench.wording import commands as say
from workbench.wording.scales import NO_MINUTES, scale_of


def command(
    source: options.Input = "-",
    rate: bool = flag("--rate", "Print the puzzle's rating after its solution."),
    *,
    reader: Reader,
) -> None:
    """Print the solution, a row to a line.

    Of several solutions it prints the smallest, with a warning. Exits with 1 if there is none.
    """
    puzzle = reader.one(source, tell_rules=True)
    others: list[str] = []  # If it has other solutions: which one this is.
    solution = solve(puzzle, _on_others=others.append)
    if solution is None:
        from workbench.wording.verdicts import clashes
        from workbench.wording.words import words_of

        told = clashes(words_of(puzzle.shape), puzzle)
        cause = say.GIVENS_CLASH(clashes=told) if told else say.NO_SOLUTION
        warn(f"{puzzle.source}: {cause}", "error")
        raise Exit(ANSWER_IS_NO)
    for start in range(0, len(solution), puzzle.size):
        print(*solution[start : start + puzzle.size])
    if others:
        caution = say.OTHER_SOLUTIONS_UNRATED if rate else say.OTHER_SOLUTIONS
        warn(f"{puzzle.source}: {caution}; {others[0]}")
    elif rate:
        from workbench.api import rating

        level, score, hardest, _ = rating.rate(puzzle)
        line, scale = (
            say.LEVEL_WITH_NO_SCORE if score is None else say.LEVEL,
            scale_of(puzzle.shape),
        )
        show("", line(level=level, score=score, hardest=hardest, scale=scale, why=NO_MINUTES))

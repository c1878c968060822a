"""`workbench why`: the few moves that settle one cell."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from workbench.api.reviewing import why
from workbench.cli import options
from workbench.cli.inputs import Reader, show_rules
from workbench.cli.messages import ANSWER_IS_NO
from workbench.cli.report_files import ReportFiles
from workbench.cli.terminal.moves import title, wrapped
from workbench.grid import NameStyle
from workbench.report.review import Why
from workbench.wording.notation import comment
from workbench.wording.notation import notation as in_notation

Asked = Annotated[
    str,
    Option(
        "--cell",
        metavar="CELL",
        help='A cell such as r5c7, or a claim such as r5c7=7 or "r5c7<>3".',
    ),
]
Outputs = Annotated[
    list[Path] | None,
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="Write a short lesson (.html), or any other form that audit writes. May repeat.",
    ),
]
Formatted = Annotated[Literal["table", "json"], Option("--format", help="Words, or an open log.")]


def command(
    cell: Asked,
    source: options.Input = "-",
    outputs: Outputs = None,
    form: Formatted = "table",
    techniques: options.Techniques = "all",
    names: options.Names = None,
    paper: options.Paper = "a4",
    *,
    notation: options.Notation = False,
    reader: Reader,
) -> None:
    """Show the few moves that settle a cell, or that rule a digit out of it.

    Exits with 1 if the claim is false or the puzzle has no solution.
    """
    options.vet_notation(notation, form)
    files = ReportFiles(outputs or [], [source])
    puzzle = reader.one(source)
    show_rules(puzzle)
    found = why(puzzle, cell, techniques=techniques)
    wrote = files.write(found, names, paper)
    if form == "json":
        print(found.to_json(names or "rc"))
    elif notation:
        print(*_in_notation(found, names or "rc"), *map(comment, wrote), sep="\n")
    else:
        print(*_lines(found, names or "rc"), *wrote, sep="\n")
    if found.holds is False:
        raise Exit(ANSWER_IS_NO)


def _in_notation(found: Why, names: NameStyle) -> list[str]:
    moves = [in_notation(found.puzzle.shape, move) for move in found._question.moves]
    return [comment(found.answer(names)), *moves, *map(comment, found.solutions)]


def _lines(found: Why, names: NameStyle) -> list[str]:
    told = zip(found._question.moves, found.sentences(names), strict=True)
    moves = [f"{at:3}. {title(move)}: {text}" for at, (move, text) in enumerate(told, 1)]
    solutions = [f"  {solution}" for solution in found.solutions]
    return [wrapped(found.answer(names)), *map(wrapped, moves), *solutions]

"""`workbench why`: the few moves that settle one cell."""

from pathlib import Path
from typing import Literal

from typer import Exit

from workbench.api.auditing import FORMATS, write_audit
from workbench.api.reviewing import Why, why
from workbench.api.values import NameStyle, vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, printable
from workbench.cli.options import option
from workbench.cli.terminal.moves import title, wrapped
from workbench.wording.commands import WROTE
from workbench.wording.notation import comment
from workbench.wording.notation import notation as in_notation


def command(
    cell: str = option(
        "--cell CELL", 'A cell such as r5c7, or a claim such as r5c7=7 or "r5c7<>3".', ...
    ),
    source: options.Input = "-",
    outputs: list[Path] | None = option(
        "--output -o OUT",
        "Write a short lesson (.html), or any other form that audit writes. May repeat.",
    ),
    form: Literal["table", "json"] = option("--format", "Words, or an open log.", "table"),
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
    for output in (outputs := outputs or []):
        vet_output(output, [source], FORMATS)
    found = why(reader.one(source, tell_rules=True), cell, techniques=techniques)
    write_audit(found, outputs, names=names, paper=paper)
    wrote = [printable(WROTE(path=output)) for output in outputs]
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

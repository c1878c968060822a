"""`workbench hint`: the next move from a partly solved grid, in three stages."""

import json
import sys
from dataclasses import replace
from shutil import get_terminal_size
from textwrap import fill
from typing import Annotated, Any, Literal

from typer import Exit, Option

from workbench.api.hinting import Hint, confirm, hint
from workbench.cli import options
from workbench.cli.inputs import Reader, show_rules
from workbench.cli.messages import ANSWER_IS_NO, warn
from workbench.errors import InputError
from workbench.grid import NameStyle, Puzzle, names_of
from workbench.wording import hints

Entries = Annotated[
    str | None,
    Option(
        "--entries",
        metavar="GRID",
        help="The player's grid, as a file or a line; or entries such as r1c2=5,r3c4=1.",
    ),
]
Stage = Annotated[
    int | None,
    Option(
        "--stage",
        min=1,
        max=3,
        metavar="N",
        help="Stop after 1 (where to look), 2 (which technique) or 3 (the answer). "
        "Without it a terminal waits between stages, and a pipe gets all three.",
    ),
]
OneCell = Annotated[
    str | None,
    Option(
        "--cell",
        metavar="CELL[=DIGIT]",
        help="Say only whether this cell's entry or digit is right, or give a blank's digit.",
    ),
]
Every = Annotated[bool, Option("--all", help="List every move that is open now, easiest first.")]
Formatted = Annotated[
    Literal["table", "json"], Option("--format", help="The hint in words, or as data.")
]

_WITHHELD = {1: ("technique", "answer", "moves"), 2: ("answer", "moves")}  # By stage.


def command(
    source: options.Input = "-",
    entries: Entries = None,
    stage: Stage = None,
    cell: OneCell = None,
    techniques: options.Techniques = "all",
    names: options.Names = None,
    *,
    all_moves: Every = False,
    form: Formatted = "table",
    notation: options.Notation = False,
    reader: Reader,
) -> None:
    """Give a hint for a partly solved grid. A wrong entry or mark is pointed out first.

    Exits with 1 if the puzzle has no solution, or if the digit that --cell asks about is wrong.
    """
    puzzle = reader.one(source)
    show_rules(puzzle)
    if entries is not None:
        puzzle = _with_entries(puzzle, entries)
    style = names or "rc"
    if cell is not None:
        right, answer = confirm(puzzle, *_cell_and_digit(puzzle, cell, "--cell"), style)
        print(json.dumps({"right": right, "answer": answer}) if form == "json" else answer)
        raise Exit(0 if right else ANSWER_IS_NO)
    found = hint(puzzle, techniques=techniques, names=style, all_moves=all_moves)
    if form == "json":
        print(json.dumps(_up_to(stage or 3, found.to_dict())))
    elif found.where and (notation or all_moves) and stage in (None, 3):
        lines = [move["notation"] for move in found.to_dict()["moves"]]
        print(*(lines if notation else found.answer.splitlines()), sep="\n")
    else:
        _show(puzzle, found, stage, style)
    if not found._solvable:
        warn(hints.UNSOLVABLE_ADVICE, "note")
        raise Exit(ANSWER_IS_NO)


def _up_to(stage: int, data: dict[str, Any]) -> dict[str, Any]:
    """A hint's data without the later stages. Why there is no move is never withheld."""
    withheld = _WITHHELD.get(stage, ()) if data["moves"] else ()
    return {key: value for key, value in data.items() if key not in withheld}


def _show(puzzle: Puzzle, found: Hint, stage: int | None, style: NameStyle) -> None:
    where, technique, answer = hints.stages(found.where, found.technique, found.answer)
    stages = [_line(where), _line(technique), answer + "\n"]
    if sys.stdout.isatty():
        from workbench.cli.terminal.screen import drawn_moves, drawn_position

        print(drawn_position(puzzle, found._wrong_cells), end="")
        stages[-1] = f"{hints.ANSWER}\n{drawn_moves(puzzle, found._moves, style)}"
    if not found.where:
        entered = (puzzle.filled[cell] != "." for cell in found._wrong_cells)
        remarks = list(map(hints.headed, found.mistakes, entered)) or [found.answer]
        print(*map(_line, remarks), sep="", end="")
        return
    waits = stage is None and sys.stdin.isatty() and sys.stdout.isatty()
    for index, text in enumerate(stages[:stage]):
        if index and waits:
            print("(Enter for more, q to stop) ", end="", file=sys.stderr, flush=True)
            if sys.stdin.readline() != "\n":
                return
        print(text, end="", flush=True)


def _line(text: str) -> str:
    """On a terminal, a line breaks between words."""
    return (fill(text, get_terminal_size().columns) if sys.stdout.isatty() else text) + "\n"


def _with_entries(puzzle: Puzzle, entries: str) -> Puzzle:
    """The player's digits may come with the givens or without them."""
    marks = list(puzzle.entries or "." * len(puzzle.givens))
    if "=" in entries and "://" not in entries:
        for word in entries.replace(",", " ").split():
            cell, digit = _cell_and_digit(puzzle, word, "--entries")
            if digit is None:
                raise InputError(f"--entries: {word!r} lacks a digit, as in {word}=1")
            marks[cell] = puzzle.shape.symbols[digit - 1]
    else:
        played = Reader().one(entries)
        marks = list(played.filled)
        if len(marks) != len(puzzle.givens):
            raise InputError("--entries: the grid is not the size of the puzzle")
        puzzle = replace(puzzle, pencil_marks=played.pencil_marks or puzzle.pencil_marks)
    for cell, given in enumerate(puzzle.givens):
        if given != ".":
            if marks[cell] not in (given, "."):
                name = names_of(puzzle.shape).cells[cell]
                raise InputError(f"--entries: {name} is given as {given}, not {marks[cell]}")
            marks[cell] = "."
    return replace(puzzle, entries="".join(marks))


def _cell_and_digit(puzzle: Puzzle, text: str, option: str) -> tuple[int, int | None]:
    """Read `r2c7`, `3_72` or either with `=5`."""
    shape = puzzle.shape
    name, equals, digit = (part.strip() for part in text.lower().partition("="))
    known = names_of(shape, "rc").cells + names_of(shape, "acba").cells
    if name not in known:
        raise InputError(f"{option}: {name!r} is no cell of this grid; write it as r2c3")
    letters = dict(zip(shape.symbols.lower(), map(str, shape.digits), strict=True))
    digit = letters.get(digit, digit)
    if equals and digit not in map(str, shape.digits):
        raise InputError(f"{option}: {digit!r} is no digit from 1 to {shape.size}")
    return known.index(name) % shape.area, int(digit) if equals else None

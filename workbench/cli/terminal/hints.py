"""A hint in its three stages. A terminal gets the grid too, and waits between them."""

import sys
from shutil import get_terminal_size
from textwrap import fill

from workbench.api.hinting import Hint
from workbench.grid import NameStyle, Puzzle
from workbench.wording import hints
from workbench.wording.commands import MORE_OR_STOP


def print_hint(puzzle: Puzzle, found: Hint, stage: int | None, style: NameStyle) -> None:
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
            print(MORE_OR_STOP, end="", file=sys.stderr, flush=True)
            if sys.stdin.readline() != "\n":
                return
        print(text, end="", flush=True)


def _line(text: str) -> str:
    """On a terminal, a line breaks between words."""
    return (fill(text, get_terminal_size().columns) if sys.stdout.isatty() else text) + "\n"

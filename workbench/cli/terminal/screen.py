"""Explanations and hints for a terminal: the plain text's words, with colours and grids."""

from collections.abc import Collection, Iterator

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from workbench.api.explaining import family_of
from workbench.cli.terminal import styles
from workbench.cli.terminal.board import draw_board
from workbench.cli.terminal.moves import closing, details, heading, title
from workbench.grid import Cell, NameStyle, Puzzle
from workbench.report import Report, Scene, scenes
from workbench.report.board import board_of
from workbench.report.picture import picture
from workbench.wording.boards import TERMINAL_KEY, TOO_WIDE
from workbench.wording.sentences import sentence
from workbench.wording.words import Words, words_of

_INDENT = 5
_STYLES = {"single": styles.SOLVED, "assumption": styles.WARNING}


def drawn_explanation(report: Report, style: NameStyle, every_step: bool) -> str:
    """What `explain` shows: the puzzle, each move with its pencil marks if hard, and the end."""
    puzzle, log = report.puzzle, report.log
    words = words_of(puzzle.shape, style)
    clashing = puzzle.clashing_cells()
    parts: list[RenderableType] = [
        Text(heading(puzzle)),
        draw_board(board_of(puzzle, marked=clashing)),
    ]
    key_shown = False
    for scene in scenes(log):
        if every_step or not scene.routine:
            parts.append(_entry(words, scene))
        if every_step:
            parts += [_indented(Text(line, "dim")) for line in details(words, scene)]
        if _is_hard(scene):
            parts.append(_marks(puzzle, scene))
            parts += [] if key_shown else [_indented(Text(TERMINAL_KEY, "dim"))]
            key_shown = True
    parts += [draw_board(board_of(puzzle, each, log.differences)) for each in log.solutions]
    return _rendered(*parts, *map(Text, closing(report, style)))


def drawn_position(puzzle: Puzzle, marked: Collection[Cell]) -> str:
    """A player's grid."""
    return _rendered(draw_board(board_of(puzzle, puzzle.filled, marked)))


def drawn_moves(puzzle: Puzzle, moves: tuple[Scene, ...], style: NameStyle) -> str:
    """The answer to a hint."""
    words = words_of(puzzle.shape, style)

    def parts() -> Iterator[RenderableType]:
        for number, scene in enumerate(moves, 1):
            yield _entry(words, scene._replace(number=number))
            if _is_hard(scene):
                yield _marks(puzzle, scene)
        if any(map(_is_hard, moves)):
            yield _indented(Text(TERMINAL_KEY, "dim"))

    return _rendered(*parts())


def _is_hard(scene: Scene) -> bool:
    return family_of(scene.move) != "single"


def _entry(words: Words, scene: Scene) -> Table:
    move = scene.move
    family = "assumption" if move.refutes else family_of(move)
    name = Text(title(move), _STYLES.get(family, styles.PATTERN))
    entry = Table.grid(padding=(0, 1))
    entry.add_row(f"{scene.number:3}.", Text.assemble(name, ": ", sentence(words, move.steps)))
    return entry


def _marks(puzzle: Puzzle, scene: Scene) -> RenderableType:
    """A grid that is too wide for the screen is left out: wrapped, it would mislead."""
    grid, console = draw_board(picture(scene, board_of(puzzle).givens)), Console()
    width = console.measure(grid, options=console.options.update_width(1000)).maximum
    if width + _INDENT <= console.width:
        return _indented(grid)
    if width <= console.width:
        return grid
    return _indented(Text(TOO_WIDE(width=width), "dim"))


def _indented(part: RenderableType) -> Padding:
    return Padding.indent(part, _INDENT)


def _rendered(*parts: RenderableType) -> str:
    console = Console()
    if console.no_color or console.legacy_windows:  # The second would print the escape codes.
        console = Console(color_system=None)
    with console.capture() as captured:
        for part in parts:
            console.print(part)
    return captured.get()

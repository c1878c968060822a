"""The grids of a check, side by side on a terminal."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.console import Console

from workbench.cli.terminal.grids import draw_grid
from workbench.grid import Puzzle
from workbench.report.finding_grids import FindingGrid


def print_finding_grids(grids: Iterable[FindingGrid]) -> None:
    """Print each grid under its caption, as many abreast as fit."""
    tables = []
    for caption, grid, givens, marked, shape in grids:
        table = draw_grid(Puzzle(givens, shape=shape), grid, marked)
        table.title = caption
        tables.append(table)
    Console().print("", Columns(tables, padding=(0, 2)))

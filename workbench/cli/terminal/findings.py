"""The grids of the only puzzle of a check."""

from rich.columns import Columns
from rich.console import Console

from workbench.api.checking import Finding
from workbench.cli.terminal.board import draw_board
from workbench.grid import Puzzle
from workbench.report.finding_grids import finding_grids


def print_finding(finding: Finding) -> None:
    """Print each board under its heading, as many abreast as fit."""
    if isinstance(finding.puzzle, Puzzle):
        figures = finding_grids(finding, finding.puzzle)
        tables = [draw_board(each.board, each.heading) for each in figures]
        Console().print("", Columns(tables, padding=(0, 2)))

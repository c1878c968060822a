"""The grids of the only puzzle of a check."""

from workbench.api.checking import Finding
from workbench.cli.terminal.finding_grids import print_finding_grids
from workbench.grid import Puzzle
from workbench.report.finding_grids import finding_grids


def print_finding(finding: Finding) -> None:
    if isinstance(finding.puzzle, Puzzle):
        print_finding_grids(finding_grids(finding, finding.puzzle))

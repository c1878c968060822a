"""The boards that show a finding, for a workbook or a terminal to draw."""

from collections.abc import Iterator

from workbench.books.findings import Finding
from workbench.grid import Puzzle
from workbench.report.board import board_of
from workbench.report.leaflet import Figure
from workbench.wording import boards as say


def finding_grids(finding: Finding, puzzle: Puzzle) -> Iterator[Figure]:
    """The puzzle, and at most two more boards that show what is wrong, or else the solution."""
    suspects = set() if finding.suspect_clue is None else {finding.suspect_clue}
    marked = puzzle.clashing_cells() | suspects or finding.doubt
    yield Figure(board_of(puzzle, marked=marked), say.PUZZLE)
    if wrong := finding.wrong_cells:
        yield Figure(board_of(puzzle, puzzle.key, wrong), say.ANSWER_KEY)
        if finding.solution:
            yield Figure(board_of(puzzle, finding.solution, wrong), say.SOLUTION)
        elif finding.examples:
            yield Figure(board_of(puzzle, finding.examples[0], wrong), say.ONE_SOLUTION)
    elif finding.examples:
        one, other = finding.examples
        differing = [cell for cell, mark in enumerate(one) if mark != other[cell]]
        yield Figure(board_of(puzzle, one, differing), say.ONE_SOLUTION)
        yield Figure(board_of(puzzle, other, differing), say.ANOTHER_SOLUTION)
    elif earlier := finding.duplicate_of:
        yield Figure(board_of(Puzzle(earlier.givens, shape=earlier.shape)), say.EARLIER_PUZZLE)
    elif finding.solution:
        yield Figure(board_of(puzzle, finding.solution), say.SOLUTION)

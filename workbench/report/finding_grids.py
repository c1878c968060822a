"""The grids that show a finding, for a workbook or a terminal to draw."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from workbench.books.findings import Finding
from workbench.grid import Cell, Puzzle, Shape


class FindingGrid(NamedTuple):
    """A grid, those of its digits that are `givens`, and the cells to look at."""

    caption: str
    grid: str
    givens: str
    marked: Collection[Cell]
    shape: Shape


def finding_grids(finding: Finding, puzzle: Puzzle) -> Iterator[FindingGrid]:
    """The puzzle, and at most two more grids that show what is wrong, or else the solution."""

    def shown(caption: str, grid: str, marked: Collection[Cell] = ()) -> FindingGrid:
        pairs = zip(puzzle.givens, grid, strict=True)
        givens = "".join(clue if clue == mark else "." for clue, mark in pairs)
        return FindingGrid(caption, grid, givens, marked, puzzle.shape)

    clashing = puzzle.clashing_cells()
    suspects = set() if finding.suspect_clue is None else {finding.suspect_clue}
    yield shown("Puzzle", puzzle.givens, clashing | suspects or finding.doubt)
    if wrong := finding.wrong_cells:
        yield shown("Answer key", puzzle.key, wrong)
        if finding.solution:
            yield shown("Solution", finding.solution, wrong)
        elif finding.examples:
            yield shown("One solution", finding.examples[0], wrong)
    elif finding.examples:
        one, other = finding.examples
        differing = [cell for cell, mark in enumerate(one) if mark != other[cell]]
        yield shown("One solution", one, differing)
        yield shown("Another solution", other, differing)
    elif earlier := finding.duplicate_of:
        yield FindingGrid("The earlier puzzle", earlier.givens, earlier.givens, (), earlier.shape)
    elif finding.solution:
        yield shown("Solution", finding.solution)

"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator

from workbench.grid import Mask, Position, Shape, bits, union
from workbench.grid.caches import shape_lru_cache
from workbench.proof import Move
from workbench.techniques.cells import cell_digits, nested_cells
from workbench.techniques.matrix import Block, Family, blocks, digit_family, house_matrices
from workbench.techniques.prefilters import crowded_houses
from workbench.techniques.proposals import move_of, propose


def naked_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some cells of a house have only as many digits between them, and so use those up.

    Cells that share a line and a box use them up in both, in one move.
    """
    shape, undecided, marks = position.shape, position.undecided, cell_digits(position)
    for cells in _naked_cells(position, size):
        covers, reach = _covers(shape, cells, union([marks[cell] for cell in cells]))
        if undecided & reach:
            yield from move_of(propose(technique, position, cells, each) for each in covers)


def _naked_cells(position: Position, size: int) -> list[Family]:
    """Cells with fewer digits are a contradiction, which the smaller subsets in it bring out."""
    if size == 2:  # Pairs are sought at every stall, so they take a short way.
        return [(one, other) for _, one, other in nested_cells(position, 2)]
    return [base for base, _ in _in_houses(position, size, hidden=False)]


@shape_lru_cache(8192)
def _covers(shape: Shape, cells: Family, digits: int) -> tuple[list[Family], Mask]:
    """A naked subset's digits in each house that its cells share, and all that they remove."""
    taken = [offset + 1 for offset in bits(digits)]
    covers = [digit_family(shape, [house], taken) for house in shape.shared_houses(cells)]
    return covers, shape.held(sum(covers, ())) & ~shape.held(cells)


def hidden_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some digits of a house have only as many cells between them, and so fill those."""
    shape, undecided = position.shape, position.undecided
    for base, cover in _in_houses(position, size, hidden=True):
        if undecided & shape.held(cover) & ~shape.held(base):
            yield from move_of([propose(technique, position, base, cover)])


def _in_houses(position: Position, size: int, hidden: bool) -> Iterator[Block]:
    matrices, undecided = house_matrices(position.shape, hidden), position.undecided
    for matrix in map(matrices.__getitem__, crowded_houses(position)):
        for block in blocks(matrix, undecided & matrix.mask, size):
            if len(block.cover) == size:
                yield block

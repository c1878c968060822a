"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator

from workbench.grid import Mask, Position, Shape
from workbench.grid.caches import shape_lru_cache
from workbench.proof import Move
from workbench.techniques.matrix import Family, blocks, digit_family, house_matrices, narrow_cells
from workbench.techniques.proposals import move_of, propose


def naked_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some cells of a house have only as many digits between them, and so use those up.

    Cells that share a line and a box use them up in both, in one move.
    """
    shape, undecided = position.shape, position.undecided
    few = narrow_cells(shape, undecided, size)
    for matrix in house_matrices(shape):
        for base, cover in blocks(matrix, few & matrix.mask, size):
            if len(cover) < size:
                continue  # A contradiction, which the smaller subsets inside it bring out.
            covers, reach = _covers(shape, base, cover)
            if undecided & reach:
                yield from move_of(propose(technique, position, base, each) for each in covers)


@shape_lru_cache(8192)
def _covers(shape: Shape, cells: Family, digits: Family) -> tuple[list[Family], Mask]:
    """A naked subset's digits in each house that its cells share, and all that they remove."""
    taken = [shape.house_and_digit(constraint)[1] for constraint in digits]
    covers = [digit_family(shape, [house], taken) for house in shape.shared_houses(cells)]
    return covers, shape.held(sum(covers, ())) & ~shape.held(cells)


def hidden_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some digits of a house have only as many cells between them, and so fill those."""
    shape, undecided = position.shape, position.undecided
    for matrix in house_matrices(shape, hidden=True):
        for base, cover in blocks(matrix, undecided & matrix.mask, size):
            if len(cover) == size and undecided & shape.held(cover) & ~shape.held(base):
                yield from move_of([propose(technique, position, base, cover)])

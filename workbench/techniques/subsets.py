"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator
from functools import cache

from workbench.grid import Mask, Shape
from workbench.proof import Move
from workbench.techniques.matrix import Family, blocks, digit_family
from workbench.techniques.position import Position, move_of


def naked_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some cells of a house have only as many digits between them, and so use those up.

    Cells that share a line and a box use them up in both, in one move.
    """
    shape, undecided = position.shape, position.undecided
    for cells, digits, mask in house_matrices(shape):
        for base, cover in blocks(shape, cells, digits, undecided & mask, size):
            if len(cover) < size:
                continue  # A contradiction, which the smaller subsets inside it bring out.
            taken = [shape.house_and_digit(constraint)[1] for constraint in cover]
            covers = [digit_family(shape, [house], taken) for house in shape.shared_houses(base)]
            if undecided & shape.held(sum(covers, ())) & ~shape.held(base):
                yield from move_of(position.propose(technique, base, each) for each in covers)


def hidden_subsets(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some digits of a house have only as many cells between them, and so fill those."""
    shape, undecided = position.shape, position.undecided
    for cells, digits, mask in house_matrices(shape):
        for base, cover in blocks(shape, digits, cells, undecided & mask, size):
            if len(cover) == size and undecided & shape.held(cover) & ~shape.held(base):
                yield from move_of([position.propose(technique, base, cover)])


@cache
def house_matrices(shape: Shape) -> list[tuple[Family, Family, Mask]]:
    """For each house: its cells, its digits and its candidates."""
    return [
        (cells, digit_family(shape, [house], shape.digits), shape.house_masks[house])
        for house, cells in enumerate(shape.houses)
    ]

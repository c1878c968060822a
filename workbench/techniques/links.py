"""The strong links of a position, from which chains are built.

A *node* is one candidate, or a group of one digit's candidates in one house; it is true if any of
them is. A *strong link* says that if one node is false, another is true. Two nodes of one
constraint are *weakly* linked: if one is true, the other is false.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, bits
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.grid.shape import HouseKind
from workbench.proof import Link
from workbench.techniques.matrix import Family, Matrix, blocks, house_matrices, narrow_cells

# A cell or a kind of house means its constraints with two candidates left. `pivot` is the
# part of `set` (almost locked sets) that an XYZ-wing starts with.
LinkKind = Literal[HouseKind, "cell", "line-group", "box-group", "set", "pivot"]

LARGEST_SET = 4
_GROUPS = {"line-group": ("row", "column"), "box-group": ("box", "extra")}


class Node:
    """There is one of these for each mask, so they are compared and hashed by identity."""

    __slots__ = ("constraints", "mask", "places", "rivals")

    def __init__(self, shape: Shape, mask: Mask) -> None:
        members = bits(mask)
        self.mask = mask
        self.constraints = [
            ours for ours in shape.constraints_of[members[0]] if shape.masks[ours] & mask == mask
        ]
        # Each constraint with the node's places in it, as a small mask, which is quick to compare.
        self.places = [
            (ours, sum(map(_places(shape, ours).__getitem__, members))) for ours in self.constraints
        ]
        self.rivals = shape.everything  # The candidates that would make the whole node false.
        for candidate in members:
            self.rivals &= shape.rivals[candidate]


@shape_cache
def _places(shape: Shape, constraint: Constraint) -> dict[Candidate, int]:
    return {each: 1 << at for at, each in enumerate(bits(shape.masks[constraint]))}


@dataclass(slots=True)
class Edge:
    off: Node
    on: Node
    link: Link


@shape_cache
def node(shape: Shape, mask: Mask) -> Node:
    return Node(shape, mask)


@shape_lru_cache(16)
def edges(position: Position, kind: LinkKind) -> list[Edge]:
    """The position's strong links of one kind, in both directions."""
    shape, undecided = position.shape, position.undecided
    if kind in ("set", "pivot"):
        finder, most = (_set_edges, LARGEST_SET + 1) if kind == "set" else (_pivot_edges, 3)
        few = narrow_cells(shape, undecided, most)
        return [
            edge
            for matrix in house_matrices(shape)
            for edge in finder(shape, matrix, few & matrix.mask)
        ]
    grouped = kind in _GROUPS
    found: list[Edge] = []
    for constraint, mask in _constraints(shape, _GROUPS.get(kind, (kind,))):
        left = undecided & mask
        if left.bit_count() > 2 if grouped else left.bit_count() == 2:
            found += _halves(shape, constraint, left)
    return found


@shape_cache
def _constraints(shape: Shape, kinds: tuple[str, ...]) -> list[tuple[Constraint, Mask]]:
    """The constraints of cells, or of some kinds of house, with their candidates."""
    return [
        (at, mask)
        for at, mask in enumerate(shape.masks)
        if ("cell" if shape.is_cell(at) else shape.kind(shape.house_and_digit(at)[0])) in kinds
    ]


def _edge(shape: Shape, off: Mask, on: Mask, base: Family, rest: Mask = 0) -> Edge:
    return Edge(node(shape, off), node(shape, on), Link(off, on, base, rest))


@shape_lru_cache(4096)
def _halves(shape: Shape, constraint: Constraint, left: Mask) -> list[Edge]:
    """Each way to split what is left of a constraint into two nodes."""
    if left.bit_count() == 2:
        splits = {left & -left}
    else:  # Each half must fit a triad, where two houses cross.
        parts = {left & triad for triad in _triads(shape, constraint)} - {0, left}
        splits = {one for one, other in permutations(parts, 2) if one | other == left}
    halves = sorted(splits | {left ^ half for half in splits})
    return [_edge(shape, half, left ^ half, (constraint,)) for half in halves]


@shape_cache
def _triads(shape: Shape, constraint: Constraint) -> frozenset[Mask]:
    mask = shape.masks[constraint]
    crossings = (
        mask & shape.masks[other] for each in bits(mask) for other in shape.constraints_of[each]
    )
    return frozenset(part for part in crossings if part != mask and part.bit_count() > 1)


def _set_links(shape: Shape, held: Mask, base: Family, cover: Family) -> Iterator[Edge]:
    """Cells with one digit more than they can hold: without any one digit, they hold each other."""
    parts = [node(shape, held & shape.masks[digit]) for digit in cover]
    for off, on in permutations(parts, 2):
        yield Edge(off, on, Link(off.mask, on.mask, base, held ^ off.mask ^ on.mask))


@shape_lru_cache(256)
def _set_edges(shape: Shape, matrix: Matrix, live: Mask) -> list[Edge]:
    """The links of a house's almost locked sets, each through the smallest set that gives it.

    A set is needless if some of its cells, or one alone, link the same two digits.
    """
    found: dict[tuple[Node, Node], Edge] = {}
    smaller: list[Mask] = []  # The candidates of each set so far.
    for size in range(1, LARGEST_SET + 1):
        for base, cover in blocks(matrix, live, size, spare=1):
            if len(cover) > size:
                held = live & shape.held(base)
                within = [each for each in smaller if each & held == each]
                smaller.append(held)
                for edge in _set_links(shape, held, base, cover) if size > 1 else ():
                    if not any(each & edge.off.mask and each & edge.on.mask for each in within):
                        found.setdefault((edge.off, edge.on), edge)
    return list(found.values())


@shape_lru_cache(256)
def _pivot_edges(shape: Shape, matrix: Matrix, live: Mask) -> list[Edge]:
    """A cell of three digits and a cell of two of them: without one of those two, the third."""
    return [
        edge
        for base, cover in blocks(matrix, live, 2, spare=1)
        if len(cover) == 3
        for edge in _set_links(shape, live & shape.held(base), base, cover)
        if edge.off.mask.bit_count() == edge.link.rest.bit_count() == 2
        and edge.on.mask.bit_count() == 1
    ]

"""The strong links of a position, from which chains are built.

A *node* is one candidate, or a group of one digit's candidates in one house; it is true if any of
them is. A *strong link* says that if one node is false, another is true. Two nodes of one
constraint are *weakly* linked: if one is true, the other is false.
"""

from dataclasses import dataclass
from itertools import chain, filterfalse, permutations
from typing import Literal

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, bits
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.grid.tables import HouseKind
from workbench.proof import Link
from workbench.techniques.cells import narrow_cells, nested_cells
from workbench.techniques.matrix import Family, Matrix, blocks, house_matrices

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
    return {each: 1 << at for at, each in enumerate(shape.constraints[constraint].members)}


@dataclass(slots=True)
class Edge:
    """A strong link between nodes. `held` is all the candidates of its base."""

    off: Node
    on: Node
    base: Family
    held: Mask

    @property
    def link(self) -> Link:
        off, on = self.off.mask, self.on.mask
        return Link(off, on, self.base, self.held ^ off ^ on)


@shape_cache
def node(shape: Shape, mask: Mask) -> Node:
    return Node(shape, mask)


@shape_lru_cache(16)
def edges(position: Position, kind: LinkKind, within: Mask) -> list[Edge]:
    """The strong links of one kind, in both directions, among some whole digits or whole cells."""
    shape, undecided = position.shape, position.undecided & within
    masks = shape.masks
    if kind == "set":
        few = narrow_cells(position, LARGEST_SET + 1)
        lots = [_set_edges(shape, matrix, few & matrix.mask) for matrix in house_matrices(shape)]
    elif kind == "pivot":
        lots = [
            _pivot_edges(shape, (one, other), undecided & (masks[one] | masks[other]))
            for _, one, other in nested_cells(position, 3)
        ]
    else:
        counts = range(3, shape.size + 1) if kind in _GROUPS else (2,)
        lots = [
            _halves(shape, constraint, left)
            for constraint, mask in _constraints(shape, _GROUPS.get(kind, (kind,)))
            if (left := undecided & mask) and left.bit_count() in counts
        ]
    return list(chain.from_iterable(lots))


@shape_cache
def _constraints(shape: Shape, kinds: tuple[str, ...]) -> list[tuple[Constraint, Mask]]:
    """The constraints of cells, or of some kinds of house, with their candidates."""
    return [(at, row.mask) for at, row in enumerate(shape.constraints) if row.kind in kinds]


@shape_lru_cache(4096)
def _halves(shape: Shape, constraint: Constraint, left: Mask) -> list[Edge]:
    """Each way to split what is left of a constraint into two nodes."""
    if left.bit_count() == 2:
        splits = {left & -left}
    else:  # Each half must fit a triad, where two houses cross.
        parts = {left & triad for triad in _triads(shape, constraint)} - {0, left}
        splits = {one for one, other in permutations(parts, 2) if one | other == left}
    halves = sorted(splits | {left ^ half for half in splits})
    return [Edge(node(shape, off), node(shape, left ^ off), (constraint,), left) for off in halves]


@shape_cache
def _triads(shape: Shape, constraint: Constraint) -> frozenset[Mask]:
    mask = shape.masks[constraint]
    crossings = (
        mask & shape.masks[other] for each in bits(mask) for other in shape.constraints_of[each]
    )
    return frozenset(part for part in crossings if part != mask and part.bit_count() > 1)


@shape_lru_cache(256)
def _set_edges(shape: Shape, matrix: Matrix, live: Mask) -> list[Edge]:
    """The links of a house's almost locked sets, each through the smallest set that gives it.

    Such cells have one digit more than they can hold: without any one digit, they hold each other.
    A set is needless if some of its cells, or one alone, link the same two digits.
    """
    found: dict[tuple[Node, Node], Edge] = {}
    smaller: list[tuple[Mask, Family]] = []  # The candidates and the digits of each set so far.
    masks = shape.masks
    for size in range(1, LARGEST_SET + 1):
        for base, cover in blocks(matrix, live, size, spare=1):
            if len(cover) > size:
                held = live & shape.held(base)
                linked = [permutations(its, 2) for each, its in smaller if each & held == each]
                smaller.append((held, cover))
                if size > 1:
                    needless = set().union(*linked)
                    parts = {digit: node(shape, held & masks[digit]) for digit in cover}
                    for one, other in filterfalse(needless.__contains__, permutations(cover, 2)):
                        ends = parts[one], parts[other]
                        found.setdefault(ends, Edge(*ends, base, held))
    return list(found.values())


@shape_lru_cache(1024)
def _pivot_edges(shape: Shape, cells: Family, held: Mask) -> list[Edge]:
    """A cell of three digits and a cell of two of them: without one of those two, the third."""
    parts = [node(shape, part) for plane in shape.planes if (part := held & plane)]
    (third,) = [part for part in parts if part.mask.bit_count() == 1]
    return [Edge(off, third, cells, held) for off in parts if off is not third]

"""One shortest-first search for every kind of chain.

A chain alternates strong and weak links. If its first node is false then its last is true, so a
candidate that is a rival of both ends is false. The search supposes every candidate true at once:
each node carries the mask of the candidates that force it, and a candidate that forces one of its
own rivals has been refuted.

A named technique is a `Recipe`: the kinds of link that it may use at each place in the chain.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from workbench.grid import Constraint, Mask, Position, Shape
from workbench.grid.caches import shape_lru_cache
from workbench.proof import Link, Move
from workbench.techniques.chain_steps import chain_move
from workbench.techniques.links import Edge, LinkKind, Node, edges, node
from workbench.techniques.proposals import move_of

LONGEST = 8  # Strong links. Longer chains finish no more of the hard collections.

Strong = tuple[LinkKind, ...]
Weak = tuple[int, ...]  # Kinds of constraint: 0 for a cell, then row, column, box and extra.
Graph = dict[Node, list[Edge]]
Forced = dict[Node, Mask]

_ROW, _COLUMN, _BOX, _HOUSE, _ANY = (1,), (2,), (3,), (1, 2, 3, 4), (0, 1, 2, 3, 4)
_CELLS: Strong = ("cell",)
_SETS: Strong = ("cell", "set")
_PLACES: Strong = ("row", "column", "box", "extra")
_GROUPED: Strong = (*_CELLS, *_PLACES, "line-group", "box-group")


class Recipe(NamedTuple):
    """For each link of a chain: how it may be entered, and what it may be."""

    links: Sequence[tuple[Weak, Strong]]
    shortest: int


def _exactly(*links: tuple[Weak, Strong]) -> Recipe:
    return Recipe(links, len(links))


def _any_length(weak: Weak, strong: Strong) -> Recipe:
    return Recipe([(weak, strong)] * LONGEST, 2)


RECIPES = {
    "skyscraper": [
        _exactly((_HOUSE, ("row",)), (_COLUMN, ("row",))),
        _exactly((_HOUSE, ("column",)), (_ROW, ("column",))),
    ],
    "two-string-kite": [_exactly((_HOUSE, ("row",)), (_BOX, ("column",)))],
    "empty-rectangle": [
        _exactly((_COLUMN, ("box-group",)), (_ROW, ("column",))),
        _exactly((_ROW, ("box-group",)), (_COLUMN, ("row",))),
    ],
    "xy-wing": [_exactly(*[(_HOUSE, _CELLS)] * 3)],
    "xyz-wing": [_exactly((_HOUSE, ("pivot",)), (_HOUSE, _CELLS))],
    "w-wing": [_exactly((_HOUSE, _CELLS), (_HOUSE, _PLACES), (_HOUSE, _CELLS))],
    "x-chain": [_any_length(_HOUSE, _PLACES)],
    "xy-chain": [_any_length(_HOUSE, _CELLS)],
    "aic": [_any_length(_ANY, (*_CELLS, *_PLACES))],
    "grouped-aic": [_any_length(_ANY, _GROUPED)],
    "als-xz": [_exactly((_HOUSE, _SETS), (_HOUSE, _SETS))],
    "als-chain": [_any_length(_ANY, (*_GROUPED, "set"))],
}


def chains(technique: str, position: Position) -> Iterator[Move]:
    """The chains of one named kind, shortest first: one for each candidate that they remove."""
    for recipe in RECIPES[technique]:
        for chain in _search(position, recipe):
            yield from chain_move(technique, position, chain)


def remote_pairs(technique: str, position: Position) -> Iterator[Move]:
    """An XY-chain through cells that all have the same two digits, and so works for both."""
    shape = position.shape
    alike: defaultdict[int, Mask] = defaultdict(int)
    for edge in edges(position, "cell"):
        (cell,), both = edge.link.base, edge.off.mask | edge.on.mask
        alike[both >> cell * shape.size] |= both
    for pairs in alike.values():
        if pairs.bit_count() < 8:
            continue
        for chain in _search(position, Recipe([(_HOUSE, _CELLS)] * LONGEST, 4), pairs):
            mirror = [Link(link.on, link.off, link.base) for link in chain]
            moves = [
                *chain_move(technique, position, chain),
                *chain_move(technique, position, mirror),
            ]
            yield from move_of(step for move in moves for step in move.steps)


@shape_lru_cache(16)
def _graph(position: Position, strong: Strong, within: Mask) -> Graph:
    graph: Graph = defaultdict(list)
    for kind in strong:
        for edge in edges(position, kind):
            if edge.off.mask & within:
                graph[edge.off].append(edge)
    return graph


def _search(position: Position, recipe: Recipe, within: Mask = -1) -> Iterator[list[Link]]:
    shape, suspects = position.shape, position.undecided
    seen: Forced = {}
    trail: list[tuple[Weak, Graph, Forced, Forced]] = []
    true: Forced = {}
    sights: dict[tuple[Weak, Strong], _Sights] = {}
    for length, (weak, strong) in enumerate(recipe.links, 1):
        graph = _graph(position, strong, within)
        if length == 1:
            false = {off: suspects & _entries(shape, off, weak) for off in graph}
        else:
            if (weak, strong) not in sights:
                sights[weak, strong] = _Sights(shape, graph, weak)
            false = _across_weak_links(true, graph, sights[weak, strong])
        true = _across_strong_links(false, graph, seen)
        if not true:
            return
        trail.append((weak, graph, false, true))
        if length < recipe.shortest:
            continue
        for end, forcing in true.items():
            while refuted := forcing & end.rivals & suspects:
                chain = _trace(shape, trail, end, refuted & -refuted)
                yield chain
                suspects &= ~(end.rivals & node(shape, chain[0].off).rivals)


def _entries(shape: Shape, start: Node, weak: Weak) -> Mask:
    """The candidates that make a node false by way of these kinds of constraint."""
    if weak == _ANY:
        return start.rivals
    if weak == _HOUSE:
        return start.rivals & shape.planes[(start.mask.bit_length() - 1) % shape.size]
    return start.rivals & shape.held(
        ours for ours in start.constraints if ours // shape.area in weak
    )


class _Sights(dict[Node, list[int]]):
    """For a node, the places in a graph of the nodes that it is weakly linked to.

    They are worked out when first asked for, and serve each later link of the chain.
    """

    def __init__(self, shape: Shape, graph: Graph, weak: Weak) -> None:
        self._within: defaultdict[Constraint, list[tuple[int, int]]] = defaultdict(list)
        area = shape.area
        for at, off in enumerate(graph):
            for constraint, places in off.places:
                if constraint // area in weak:
                    self._within[constraint].append((at, places))

    def __missing__(self, on: Node) -> list[int]:
        within = self._within
        seen = self[on] = [
            at
            for constraint, places in on.places
            if constraint in within
            for at, others in within[constraint]
            if not others & places
        ]
        return seen


def _across_weak_links(true: Forced, graph: Graph, sights: _Sights) -> Forced:
    totals = [0] * len(graph)
    for on, forcing in true.items():
        for at in sights[on]:
            totals[at] |= forcing
    return dict(compress(zip(graph, totals, strict=True), totals))


def _across_strong_links(false: Forced, graph: Graph, seen: Forced) -> Forced:
    """What the false nodes make true, leaving out what a shorter chain has reached."""
    reached: Forced = {}
    for off, forcing in false.items():
        for edge in graph[off]:
            on = edge.on
            reached[on] = reached[on] | forcing if on in reached else forcing
    true = {}
    for on, forcing in reached.items():
        known = seen.get(on, 0)
        if (wider := known | forcing) != known:
            true[on] = wider ^ known
            seen[on] = wider
    return true


def _trace(
    shape: Shape, trail: list[tuple[Weak, Graph, Forced, Forced]], end: Node, suspect: Mask
) -> list[Link]:
    """Walk back from a true node to the candidate that forced it, by the simplest links."""
    chain: list[Link] = []
    ends = {end}
    for depth in reversed(range(len(trail))):
        weak, graph, false, _ = trail[depth]
        options = [
            edge
            for off, forcing in false.items()
            if forcing & suspect
            for edge in graph[off]
            if edge.on in ends
        ]
        simplest = min(options, key=_bulk)
        off = simplest.off
        chain.insert(0, simplest.link)
        shared = {ours for ours in off.constraints if ours // shape.area in weak}
        ends = {
            on
            for on, forcing in trail[depth - 1][3].items()
            if not shared.isdisjoint(on.constraints)
            and forcing & suspect
            and not on.mask & off.mask
        }
    return chain


def _bulk(edge: Edge) -> int:
    return (edge.link.off | edge.link.on | edge.link.rest).bit_count()

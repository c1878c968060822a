"""One shortest-first search for every kind of chain.

A chain alternates strong and weak links. If its first node is false then its last is true, so a
candidate that is a rival of both ends is false. The search supposes every candidate true at once:
each node carries the mask of the candidates that force it, and a candidate that forces one of its
own rivals has been refuted.

A named technique is a `Recipe`: the kinds of link that it may use at each place in the chain.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.grid import Mask, Position, union
from workbench.proof import Link, Move
from workbench.techniques.cells import cell_digits
from workbench.techniques.chain_steps import chain_move
from workbench.techniques.link_graph import Forced, Graph, Strong, Weak, graph_of
from workbench.techniques.links import Node, edges, node
from workbench.techniques.prefilters import unplaceable
from workbench.techniques.proposals import move_of

LONGEST = 8  # Strong links. Longer chains finish no more of the hard collections.

_Stage = tuple[Graph, Forced, Forced]  # A link's graph, what is false before it, and true after.

_ROW, _COLUMN, _BOX = ("row",), ("column",), ("box",)
_HOUSE = (*_ROW, *_COLUMN, *_BOX, "extra")
_ANY = ("cell", *_HOUSE)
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
_OF_ONE_DIGIT = {"skyscraper", "two-string-kite", "empty-rectangle", "x-chain"}


def chains(technique: str, position: Position) -> Iterator[Move]:
    """The chains of one named kind, shortest first: one for each candidate that they remove."""
    within = -1  # Every candidate.
    if technique in _OF_ONE_DIGIT:
        suspects = unplaceable(position)
        within = union([plane for plane in position.shape.planes if plane & suspects])
        if not within:
            return
    for recipe in RECIPES[technique]:
        for chain in _search(position, recipe, within):
            yield from chain_move(technique, position, chain)


def remote_pairs(technique: str, position: Position) -> Iterator[Move]:
    """An XY-chain through cells that all have the same two digits, and so works for both."""
    alike: defaultdict[int, Mask] = defaultdict(int)
    for edge in edges(position, "cell", -1):
        alike[cell_digits(position)[edge.base[0]]] |= edge.held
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


def _search(position: Position, recipe: Recipe, within: Mask = -1) -> Iterator[list[Link]]:
    shape, suspects = position.shape, position.undecided
    seen: Forced = {}
    trail: list[_Stage] = []
    true: Forced = {}
    for length, (weak, strong) in enumerate(recipe.links, 1):
        graph = graph_of(position, weak, strong, within)
        false = graph.across_weak_links(true) if trail else graph.entered_from(suspects)
        true = graph.across_strong_links(false, seen)
        if not true:
            return
        trail.append((graph, false, true))
        if length < recipe.shortest:
            continue
        for end, forcing in true.items():
            while refuted := forcing & end.rivals & suspects:
                chain = _trace(trail, end, refuted & -refuted)
                yield chain
                suspects &= ~(end.rivals & node(shape, chain[0].off).rivals)


def _trace(trail: list[_Stage], end: Node, suspect: Mask) -> list[Link]:
    """Walk back from a true node to the candidate that forced it, by the simplest links."""
    chain: list[Link] = []
    ends = {end}
    for depth in reversed(range(len(trail))):
        graph, false, _ = trail[depth]
        options = [
            edge
            for off, forcing in false.items()
            if forcing & suspect
            for edge in graph.edges[off]
            if edge.on in ends
        ]
        simplest = min(options, key=lambda edge: edge.held.bit_count())
        chain.insert(0, simplest.link)
        if depth:
            forced = [on for on, forcing in trail[depth - 1][2].items() if forcing & suspect]
            ends = graph.weakly_linked(forced, simplest.off)
    return chain

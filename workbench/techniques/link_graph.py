"""A position's links as a graph, and how a chain passes across them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import compress

from workbench.grid import Constraint, Mask, Position, Shape
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.techniques.links import Edge, LinkKind, Node, edges

Strong = tuple[LinkKind, ...]
Weak = tuple[str, ...]  # Kinds of constraint: one kind, all houses, or all.
Forced = dict[Node, Mask]  # Nodes, each with the candidates that would decide it.

_Entrance = tuple[Mask, list[tuple[Constraint, int]]]


class _Entrances(dict[Node, _Entrance]):
    """For a node: its `rivals` and its `places`, by way of some kinds of constraint only."""

    def __init__(self, shape: Shape, weak: Weak) -> None:
        self.shape = shape
        self.weak = weak

    def __missing__(self, node: Node) -> _Entrance:
        shape, weak = self.shape, self.weak
        places = [each for each in node.places if shape.constraints[each[0]].kind in weak]
        if len(weak) == 1:
            reach = shape.held([constraint for constraint, _ in places])
        elif "cell" in weak:
            reach = shape.everything
        else:  # All houses. A rival may see the members of a group by different ones.
            reach = shape.planes[shape.digit_of(node.mask.bit_length() - 1) - 1]
        self[node] = node.rivals & reach, places
        return self[node]


_entrances = shape_cache(_Entrances)


class Graph:
    """Some kinds of strong link, entered by some kinds of weak link.

    `edges` holds the strong links by the node that they suppose false.
    """

    def __init__(self, position: Position, weak: Weak, strong: Strong, within: Mask) -> None:
        self.edges: dict[Node, list[Edge]] = defaultdict(list)
        for kind in strong:
            for edge in edges(position, kind, within):
                self.edges[edge.off].append(edge)
        self._entrances = _entrances(position.shape, weak)
        self._sights: dict[Node, list[int]] = {}  # Where in `edges` a node's weak links lead.

    def entered_from(self, suspects: Mask) -> Forced:
        """The nodes that these candidates make false at once."""
        entrances = self._entrances
        return {off: some for off in self.edges if (some := suspects & entrances[off][0])}

    def across_weak_links(self, true: Forced) -> Forced:
        """What the true nodes make false."""
        within, sights, totals = self._by_constraint, self._sights, [0] * len(self.edges)
        for on, forcing in true.items():
            if (seen := sights.get(on)) is None:
                seen = sights[on] = []
                for constraint, places in on.places:
                    for at, others in within.get(constraint, ()):
                        if not others & places:
                            seen.append(at)
            for at in seen:
                totals[at] |= forcing
        return dict(compress(zip(self.edges, totals, strict=True), totals))

    def across_strong_links(self, false: Forced, seen: Forced) -> Forced:
        """What the false nodes make true. What shorter chains have `seen` is left out."""
        reached: Forced = {}
        for off, forcing in false.items():
            for edge in self.edges[off]:
                on = edge.on
                reached[on] = reached[on] | forcing if on in reached else forcing
        if not seen:
            seen |= reached
            return reached
        true = {}
        for on, forcing in reached.items():
            known = seen.get(on, 0)
            if (wider := known | forcing) != known:
                true[on] = wider ^ known
                seen[on] = wider
        return true

    def weakly_linked(self, nodes: Iterable[Node], off: Node) -> set[Node]:
        """Those of the nodes that make this one false."""
        shared = {constraint for constraint, _ in self._entrances[off][1]}
        near = [on for on in nodes if not shared.isdisjoint(on.constraints)]
        return {on for on in near if not on.mask & off.mask}

    @cached_property
    def _by_constraint(self) -> dict[Constraint, list[tuple[int, int]]]:
        """The nodes of `edges` in each constraint: their numbers, and their places in it."""
        within, entrances = defaultdict(list), self._entrances
        for at, off in enumerate(self.edges):
            for constraint, places in entrances[off][1]:
                within[constraint].append((at, places))
        return within


graph_of = shape_lru_cache(8)(Graph)

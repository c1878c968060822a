"""Singles, pointing and claiming for a whole grid at once. A sweep says what follows, never why."""

from collections.abc import Iterator
from functools import cached_property

from workbench.grid.shape import Shape, bits, lowest, union
from workbench.grid.tables import Mask


class Sweep:
    """The general sweep, which suits any shape."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape

    def singles(self, live: Mask) -> tuple[Mask, Mask] | None:
        """Candidates alone in their cell, and alone in a house. None if a constraint is empty."""
        found = []
        for offsets, starts, spread in self._patterns:
            once = twice = 0
            for offset in offsets:
                shifted = live >> offset & starts
                twice |= once & shifted
                once |= shifted
            if once != starts:
                return None
            found.append((once ^ twice) * spread & live)
        return found[0], union(found[1:])

    def singles_in_turn(self, live: Mask, solved: Mask) -> Iterator[Mask]:
        """The unsolved naked singles, then any hidden ones in lots, by box, row and column.

        For a caller that may not need them all. No constraint may be empty, and the rivals of
        `solved` must be dead.
        """
        naked, hidden = (each & ~solved for each in self.singles(live) or (0, 0))
        return iter((naked, hidden) if hidden else (naked,))

    def locked(self, live: Mask) -> tuple[Mask, Mask]:
        """The candidates that pointing removes, and those that claiming removes.

        In both, what is left of one house lies within another. Claiming starts from a line.
        """
        pointing, claiming = (
            union([goes for base, rest, goes in pairs if not live & rest and live & base]) & live
            for pairs in self._crossings
        )
        return pointing, claiming

    def settle(self, live: Mask, solved: Mask, hidden: bool = True) -> tuple[Mask, Mask] | None:
        """Place singles until none is left; give the new `live` and `solved`, or None on a clash.

        The rivals of the candidates in `solved` must be dead already.
        """
        spared = self.shape.spared
        while singles := self.singles(live):
            fresh = (singles[0] | singles[1] if hidden else singles[0]) & ~solved
            if not fresh:
                return live, solved
            solved |= fresh
            while fresh:
                candidate = fresh.bit_length() - 1
                fresh ^= 1 << candidate
                live &= spared[candidate]
            if solved & live != solved:
                break
        return None

    @cached_property
    def _patterns(self) -> list[tuple[list[int], Mask, Mask]]:
        """Constraints that are shifted copies of one another and do not overlap, cells first.

        Each pattern has its candidates' offsets, where its copies start, and the offsets as a mask.
        """
        size, area = self.shape.size, self.shape.area
        patterns = [(list(range(size)), self.shape.planes[0], (1 << size) - 1)]
        for mask in self.shape.masks[area::size]:  # One digit of each house stands for all.
            spread, ours = mask >> lowest(mask), (1 << size) - 1 << lowest(mask)
            offsets, starts, known = patterns[-1]
            if spread == known and not starts * spread & mask:
                patterns[-1] = offsets, starts | ours, spread
            else:
                patterns.append((bits(spread), ours, spread))
        return patterns

    @cached_property
    def _crossings(self) -> list[list[tuple[Mask, Mask, Mask]]]:
        """For pointing, then claiming: each base, its part outside a cover, and what goes."""
        shape = self.shape
        found: list[list[tuple[Mask, Mask, Mask]]] = [[], []]
        for one, other in shape.crossings:
            for plane in shape.planes:
                base, cover = plane & shape.house_masks[one], plane & shape.house_masks[other]
                found[shape.is_line(one)].append((base, base & ~cover, cover & ~base))
        return found

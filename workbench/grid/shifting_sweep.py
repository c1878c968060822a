"""The fast sweep for classic shapes, which shifts the whole mask instead of looping.

The candidates of a constraint lie at equal distances in the mask. Shifting by those distances
*folds* them all onto the first, which gives, for every constraint together, whether it has at least
one live candidate (`some`) and at least two (`many`). Multiplying *spreads* a result back.

A fold takes two stages of at most three pieces: three cells make a *triad*, where a line crosses a
box, and three triads make a house. Where a small grid has two pieces, the third shift is so long
that it yields nothing.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from workbench.grid.caches import shape_cache
from workbench.grid.shape import Shape, union
from workbench.grid.sweep import Sweep
from workbench.grid.tables import Mask


class _Stage(NamedTuple):
    second: int  # The shifts that bring the second and third pieces onto the first.
    third: int
    spread: int


class ShiftingSweep(Sweep):
    """A `Sweep` for classic shapes up to 9x9."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        size, area, tall, wide = shape.size, shape.area, shape.box_rows, shape.box_columns

        def stage(stride: int, pieces: int) -> _Stage:
            third = 2 * stride if pieces == 3 else size * area
            return _Stage(stride, third, union(1 << piece * stride for piece in range(pieces)))

        across, down = stage(size, wide), stage(area, tall)
        stacks, bands = stage(size * wide, tall), stage(area * tall, wide)
        stages = (
            (stage(1, wide), stage(wide, tall)),
            (across, stacks),
            (down, bands),
            (across, down),
        )
        firsts = [
            union(mask & -mask for mask in shape.masks[start : start + area])
            for start in range(0, 4 * area, area)
        ]
        cells, rows, columns, boxes = [
            ((*inner[:2], *outer[:2]), first, inner.spread * outer.spread)
            for (inner, outer), first in zip(stages, firsts, strict=True)
        ]
        # Each fold's shifts, the candidates that it folds onto, and what spreads its result back.
        self._folds = cells, boxes, rows, columns
        tops = firsts[0] << size - 1
        self._cell_parts = firsts[0], tops - firsts[0], tops, size - 1
        # For rows, then columns: cells to a triad, triads to a line, triads to a box.
        self._triads = (
            (across, (stacks, firsts[1]), (down, firsts[3])),
            (down, (bands, firsts[2]), (across, firsts[3])),
        )

    def singles(self, live: Mask) -> tuple[Mask, Mask] | None:
        alone = []
        for shifts, first, spread in self._folds:
            some, many = _fold(live, shifts)
            if some & first != first:
                return None
            alone.append((many & first ^ first) * spread)
        cell, box, row, column = alone
        return cell & live, (box | row | column) & live

    def singles_in_turn(self, live: Mask, solved: Mask) -> Iterator[Mask]:
        """A cell's candidates stand side by side, so a carry finds those that have several."""
        firsts, below_tops, tops, top = self._cell_parts
        undecided, others = live ^ solved, live & live - firsts  # All but the lowest of each cell.
        crowded = ((others & below_tops) + below_tops | others) & tops
        yield undecided ^ undecided & (crowded | crowded - (crowded >> top))
        for shifts, first, spread in self._folds[1:]:
            some, many = _fold(undecided, shifts)
            if lonely := (some ^ many) & first:
                yield lonely * spread & undecided

    def settle(self, live: Mask, solved: Mask, hidden: bool = True) -> tuple[Mask, Mask] | None:
        """The general result, in fewer folds: each sees what the one before it has placed."""
        if not hidden:
            return super().settle(live, solved, hidden)
        spared, folds, placed, idle = self.shape.spared, cycle(self._folds), solved.bit_count(), 0
        while idle < len(self._folds):
            shifts, first, spread = next(folds)
            some, many = _fold(live, shifts)
            if some & first != first:
                return None
            lonely, idle = many & first ^ first, idle + 1
            if lonely.bit_count() > placed:  # A solved candidate is alone once in every fold.
                fresh = (singles := lonely * spread & live) ^ solved
                while fresh:
                    candidate = fresh.bit_length() - 1
                    fresh ^= 1 << candidate
                    live &= spared[candidate]
                solved, placed, idle = singles, singles.bit_count(), 0
                if solved & live != solved:
                    return None
        return live, solved

    def locked(self, live: Mask) -> tuple[Mask, Mask]:
        pointing = claiming = 0
        for cells, line, box in self._triads:
            triads = live | live >> cells.second | live >> cells.third
            pointing |= _crowded_out(triads, box, line) * cells.spread
            claiming |= _crowded_out(triads, line, box) * cells.spread
        return pointing & live, claiming & live


def _fold(live: Mask, shifts: tuple[int, int, int, int]) -> tuple[Mask, Mask]:
    """`some` and `many` for one kind of constraint. Only the bit of each one's first counts."""
    near, far, next_near, next_far = shifts
    second, third = live >> near, live >> far
    some = live | second
    many = live & second | some & third
    some |= third
    second, third = some >> next_near, some >> next_far
    many |= many >> next_near | many >> next_far | some & second
    some |= second
    return some | third, many | some & third


def _crowded_out(triads: Mask, base: tuple[_Stage, Mask], cover: tuple[_Stage, Mask]) -> Mask:
    """Where a base house has a digit in one triad only: the other triads of the cover house."""
    stage, first = base
    second, third = triads >> stage.second, triads >> stage.third
    alone = (triads ^ second ^ third ^ triads & second & third) & first
    needed = alone * stage.spread & triads
    stage, first = cover
    second, third = needed >> stage.second, needed >> stage.third
    taken = (needed | second | third) & first
    contested = (needed & second | (needed | second) & third) & first  # Each crowds the other out.
    return taken * stage.spread ^ needed | contested * stage.spread


@shape_cache
def sweep_of(shape: Shape) -> Sweep:
    """The fastest sweep that suits a shape."""
    return ShiftingSweep(shape) if shape.classic else Sweep(shape)

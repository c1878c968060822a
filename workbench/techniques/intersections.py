"""Pointing and claiming: a digit that one house confines to where it crosses another."""

from collections.abc import Iterator

from workbench.grid import Cell, House, Mask, Position, Shape, lowest, sweep_of
from workbench.grid.caches import shape_cache
from workbench.proof import Move, Step


def pointing(position: Position) -> Iterator[Move]:
    """A box has a digit in one line only, so the rest of that line cannot have it."""
    return _confined("pointing", position, sweep_of(position.shape).locked(position.live)[0])


def claiming(position: Position) -> Iterator[Move]:
    """A line has a digit in one box only, so the rest of that box cannot have it."""
    return _confined("claiming", position, sweep_of(position.shape).locked(position.live)[1])


def _confined(technique: str, position: Position, doomed: Mask) -> Iterator[Move]:
    """Find the reasons for removals that the sweep has found without them."""
    shape, live, _ = position
    while doomed:
        candidate = lowest(doomed)
        for one, other in _crossings(shape, shape.cell_of(candidate), technique):
            base, cover = shape.in_house(candidate, one), shape.in_house(candidate, other)
            inside, outside = shape.masks[base], shape.masks[cover]
            if live & inside and not live & inside & ~outside:
                step = Step(technique, (base,), (cover,), live & outside & ~inside)
                doomed &= ~step.remove
                yield Move(technique, (step,))


@shape_cache
def _crossings(shape: Shape, cell: Cell, technique: str) -> list[tuple[House, House]]:
    """The houses of every base and cover by which the technique could remove from the cell."""
    ours = shape.houses_of[cell]
    return [
        (base, cover)
        for cover, base in shape.crossings
        if cover in ours and base not in ours and shape.is_line(base) == (technique == "claiming")
    ]

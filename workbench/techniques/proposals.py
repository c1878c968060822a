"""What every finder shares: it takes a position, and proposes moves."""

from collections.abc import Callable, Iterable, Iterator

from workbench.grid import Constraint, Position
from workbench.proof import Move, Step, weigh

Finder = Callable[[Position], Iterator[Move]]


def propose(
    technique: str, position: Position, base: tuple[Constraint, ...], cover: tuple[Constraint, ...]
) -> Step:
    """The step that removes all that this base and cover allow."""
    return Step(technique, base, cover, weigh(position.shape, base, cover)[1] & position.live)


def move_of(steps: Iterable[Step]) -> Iterator[Move]:
    """Yield the steps as one move, without repeated removals. Yield nothing if none removes any."""
    kept, gone = [], 0
    for step in steps:
        if fresh := step.remove & ~gone:
            kept.append(step._replace(remove=fresh))
            gone |= fresh
    if kept:
        yield Move(kept[0].technique, tuple(kept))

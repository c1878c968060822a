"""A move with its preconditions, so that it can be replayed in another position."""

from typing import NamedTuple

from workbench.grid import Mask, Position, Shape
from workbench.proof import Move, weigh
from workbench.proof.replay import Pencilled, replay
from workbench.techniques.chain_steps import chain_move


class Planned(NamedTuple):
    """A move whose steps remove all that they ever could.

    It is sound wherever `needs` is dead. To be told as it was found, it also needs its `pattern`,
    the candidates that its sentence treats as possible, to be undecided still.
    """

    move: Move
    needs: Mask
    pattern: Mask
    reach: Mask  # `move.removed`, which replays ask for very often.

    def applies(self, live: Mask, solved: Mask) -> bool:
        """Whether the move holds here, reads true, and would do something."""
        if live & self.needs or self.pattern & (solved | ~live):
            return False
        first = self.move.steps[0]
        return not first.witnesses & ~solved and bool(first.place or live & self.reach)

    def told(self, shape: Shape, live: Mask) -> Move:
        """The move as it goes in this position: each step removes only what is live by then."""
        steps = [
            taken.step._replace(remove=remove)
            for taken in replay(shape, Pencilled(live, 0), self.move.steps)
            if (remove := taken.step.remove & taken.before.live)
            or taken.step.place
            or taken.step.kind != "deduce"
        ]
        return self.move._replace(steps=tuple(steps))


def _at_full_reach(shape: Shape, move: Move, live: Mask) -> Move:
    """A chain as it would go if all were live but what its links need dead."""
    dead = shape.held(move.steps[0].base) & ~live
    open_grid = Position(shape, shape.everything ^ dead, 0)
    chains = dict.fromkeys(step.chain for step in move.steps)
    wide = [each for chain in chains for each in chain_move(move.technique, open_grid, chain)]
    return move._replace(steps=tuple(step for each in wide for step in each.steps))


def generalised(shape: Shape, move: Move, live: Mask) -> Planned:
    """Work out what a pattern relies on, and what more it would remove if more were live."""
    steps, needs, pattern = [], 0, move.placed
    if move.steps[0].chain:
        move = _at_full_reach(shape, move, live)
    for step in move.steps:
        negative, heavy = weigh(shape, step.base, step.cover)
        if step.chain or step.fins:
            # Its sentence lists the candidates of its base, and explains only these removals.
            needs |= shape.held(step.base) & ~live
            heavy = heavy if step.fins or len(step.base) == len(step.cover) else step.remove
        if step.place:
            needs |= shape.whole_cells(step.place) & ~step.place & ~heavy
        needs |= negative
        pattern |= shape.held(step.base) & live
        steps.append(step._replace(remove=heavy))
    wide = move._replace(steps=tuple(steps))
    return Planned(wide, needs, pattern, wide.removed)

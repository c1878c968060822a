"""A move set free of the position in which it was found, so that it can be replayed elsewhere."""

from typing import NamedTuple

from workbench.grid import Mask, Shape
from workbench.proof import Move, Step, weigh
from workbench.techniques import Position
from workbench.techniques.chain_steps import chain_move


class Planned(NamedTuple):
    """A move that holds wherever `needs` is dead. Its steps remove all that they ever could."""

    move: Move
    needs: Mask
    reach: Mask  # `move.removed`, which replays ask for very often.

    def applies(self, live: Mask, solved: Mask) -> bool:
        """Whether the move holds here, and would do something."""
        return not live & self.needs and bool(live & (self.move.placed & ~solved or self.reach))

    def told(self, shape: Shape, live: Mask) -> Move:
        """The move as it goes in this position: each step removes only what is live by then."""
        steps: list[Step] = []
        outer = []
        for step in self.move.steps:
            if step.kind == "assume" and step.candidate is not None:
                outer.append(live ^ 1 << step.candidate)
                live = live & ~shape.masks[shape.cell_of(step.candidate)] | 1 << step.candidate
            elif step.kind == "contradiction":
                live = outer.pop()
            elif not (step.remove & live or step.place):
                continue
            steps.append(step._replace(remove=step.remove & live))
            live &= ~step.remove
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
    steps, needs = [], 0
    if move.steps[0].chain:
        move = _at_full_reach(shape, move, live)
    for step in move.steps:
        negative, heavy = weigh(shape, step.base, step.cover)
        if step.chain or step.fins:
            # Its sentence lists the candidates of its base, and explains only these removals.
            needs |= shape.held(step.base) & ~live
            heavy = heavy if step.fins or len(step.base) == len(step.cover) else step.remove
        if step.place:
            needs |= shape.held(shape.cells_in(step.place)) & ~step.place & ~heavy
        needs |= negative
        steps.append(step._replace(remove=heavy))
    wide = move._replace(steps=tuple(steps))
    return Planned(wide, needs, wide.removed)

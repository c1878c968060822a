"""What to draw for a scene, whether on a sheet, a page or a terminal."""

from itertools import pairwise
from typing import NamedTuple

from workbench.grid import Candidate, Cell, House, Mask, bits, lowest, union
from workbench.proof import Step
from workbench.report.scenes import Scene


class Arrow(NamedTuple):
    """A link of a chain. Strong: if `tail` is false, `head` is true. Weak: the reverse."""

    tail: Mask
    head: Mask
    strong: bool


class Picture(NamedTuple):
    """The parts of a move. All are drawn on the scene's `before`.

    A sight is a filled cell's digit, and a cell from which the move needs it ruled out.
    """

    houses: tuple[House, ...] = ()  # Where to look.
    pattern: Mask = 0  # The candidates that make the pattern, fins included.
    fins: Mask = 0
    sights: tuple[tuple[Candidate, Cell], ...] = ()
    arrows: tuple[Arrow, ...] = ()
    removed: Mask = 0  # Without the routine exclusions that follow a placement.
    placed: Mask = 0
    assumed: Mask = 0
    dead_end: tuple[Cell, ...] = ()  # The cells of a contradiction.

    @property
    def witnesses(self) -> Mask:
        return union(1 << witness for witness, _ in self.sights)


def picture(scene: Scene) -> Picture:
    """The picture of a scene. A whole assumption shows only its outcome: see `Scene.inside`."""
    shape, move, first = scene.shape, scene.move, scene.move.steps[0]
    if move.assumes:
        return Picture(assumed=move.removed, removed=0 if scene.depth else move.removed)
    own = [step for step in move.steps if step.technique == first.technique]
    removed = union(step.remove for step in own)
    if scene.routine:
        return Picture(removed=removed)
    houses, sights = _houses(scene, own), _sights(scene, first)
    if move.refutes:
        cells = shape.cells_in(shape.held(first.base))
        filled = shape.cells_in(scene.before.solved) if not first.cover else []
        dead_end = tuple(cell for cell in cells if cell not in filled) or tuple(cells)
        return Picture(houses, sights=sights, dead_end=dead_end)
    if first.place:
        return Picture(houses, sights=sights, removed=removed, placed=first.place)
    pattern = scene.before.live & shape.held(first.base) & ~removed
    return Picture(houses, pattern, first.fins, (), _arrows(first), removed)


def _houses(scene: Scene, steps: list[Step]) -> tuple[House, ...]:
    """The houses of the base; or, where that is all cells, the houses that those share."""
    shape, first = scene.shape, steps[0]
    named = [each for each in first.base if not shape.is_cell(each)]
    if first.chain:
        return ()
    named = named or [each for step in steps for each in step.cover]
    return tuple(dict.fromkeys(shape.house_and_digit(each)[0] for each in named))


def _sights(scene: Scene, step: Step) -> tuple[tuple[Candidate, Cell], ...]:
    """Few filled cells that rule out the rest of a single's constraint, or all of an empty one."""
    if not (step.place or (step.kind == "contradiction" and not step.cover)):
        return ()
    shape, solved = scene.shape, scene.before.solved
    constraint = step.base[0] if step.base else shape.cell_of(lowest(step.place))
    wanted = shape.masks[constraint] & ~step.place & ~shape.held(shape.cells_in(solved))
    sights: list[tuple[Candidate, Cell]] = []
    # Witnesses from one house are quicker to take in, so the fullest house's come first.
    homes = shape.houses_of[constraint] if shape.is_cell(constraint) else ()
    fullest = max((solved & shape.house_masks[at] for at in homes), key=int.bit_count, default=0)
    chosen, others = bits(step.witnesses), bits(fullest) + bits(solved ^ fullest)
    while chosen or wanted:
        best = chosen.pop() if chosen else _best_witness(scene, others, wanted)
        if best is None:
            break
        sights += [(best, cell) for cell in shape.cells_in(wanted & shape.rivals[best])]
        wanted &= ~shape.rivals[best]
    return tuple(sights)


def _best_witness(scene: Scene, witnesses: list[Candidate], wanted: Mask) -> Candidate | None:
    counts = {each: (wanted & scene.shape.rivals[each]).bit_count() for each in witnesses}
    return max((each for each in counts if counts[each]), key=counts.__getitem__, default=None)


def _arrows(step: Step) -> tuple[Arrow, ...]:
    nodes = [node for link in step.chain for node in (link.off, link.on)]
    if step.is_loop:
        nodes += nodes[:1]
    return tuple(Arrow(*ends, at % 2 == 0) for at, ends in enumerate(pairwise(nodes)))

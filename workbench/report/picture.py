"""The board of a scene, whether for a sheet, a page or a terminal."""

from itertools import pairwise

from workbench.grid import Candidate, House, Mask, bits, lowest, union
from workbench.proof import Step
from workbench.report.board import Arrow, Board, Sight
from workbench.report.scenes import Scene


def picture(scene: Scene, givens: Mask = 0) -> Board:
    """A move, on the grid before it. A whole assumption shows only its outcome: see `inside`.

    Its removals leave out the routine exclusions that follow a placement.
    """
    shape, move, first = scene.shape, scene.move, scene.move.steps[0]
    board = Board(shape, givens).holding(scene.before.solved, scene.before.live)
    if move.assumes:
        return board._replace(assumed=move.removed, removed=0 if scene.depth else move.removed)
    own = [step for step in move.steps if step.technique == first.technique]
    removed = union(step.remove for step in own)
    if scene.routine:
        return board._replace(removed=removed)
    board = board._replace(houses=_houses(scene, own)).seeing(_sights(scene, first))
    if move.refutes:
        cells = shape.cells_in(shape.held(first.base))
        filled = shape.cells_in(scene.before.solved) if not first.cover else []
        return board._replace(dead_end=[cell for cell in cells if cell not in filled] or cells)
    if first.place:
        return board._replace(removed=removed, placed=first.place)
    pattern = scene.before.live & shape.held(first.base) & ~removed
    return board._replace(pattern=pattern, fins=first.fins, arrows=_arrows(first), removed=removed)


def _houses(scene: Scene, steps: list[Step]) -> tuple[House, ...]:
    """The houses of the base; or, where that is all cells, the houses that those share."""
    shape, first = scene.shape, steps[0]
    named = [each for each in first.base if not shape.is_cell(each)]
    if first.chain:
        return ()
    named = named or [each for step in steps for each in step.cover]
    return tuple(dict.fromkeys(shape.house_and_digit(each)[0] for each in named))


def _sights(scene: Scene, step: Step) -> tuple[Sight, ...]:
    """Few filled cells that rule out the rest of a single's constraint, or all of an empty one."""
    if not (step.place or (step.kind == "contradiction" and not step.cover)):
        return ()
    shape, solved = scene.shape, scene.before.solved
    constraint = step.base[0] if step.base else shape.cell_of(lowest(step.place))
    wanted = shape.masks[constraint] & ~step.place & ~shape.held(shape.cells_in(solved))
    sights: list[Sight] = []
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

"""What a screen draws over a scene's picture, and paper has no room for."""

from collections.abc import Iterator

from workbench.grid import Candidate, Cell, House, Mask, bits, lowest, union
from workbench.report.picture import Arrow, Picture
from workbench.report.scenes import Scene
from workbench.techniques import CATALOGUE


def focus(scene: Scene, drawn: Picture) -> tuple[tuple[House, ...], tuple[Cell, ...]]:
    """The houses, or else the cells, that `where_to_look` names."""
    shape, step = scene.shape, scene.move.steps[0]
    if step.kind == "assume" and step.candidate is not None:
        return (), (shape.cell_of(step.candidate),)
    if drawn.houses:
        return drawn.houses if CATALOGUE[step.technique].family == "fish" else drawn.houses[:1], ()
    if drawn.placed:
        return (shape.box_of(shape.cell_of(lowest(drawn.placed))),), ()
    return (), drawn.dead_end or tuple(shape.cells_in(drawn.pattern))


def covers(scene: Scene, drawn: Picture) -> list[House]:
    """The houses whose digit a pattern uses up, where they are not the ones to look at."""
    shape, step = scene.shape, scene.move.steps[0]
    if not drawn.pattern or step.chain:
        return []
    covers = [each for each in step.cover[: len(step.base)] if not shape.is_cell(each)]
    return sorted({shape.house_and_digit(each)[0] for each in covers} - {*drawn.houses})


def wing(scene: Scene, drawn: Picture) -> list[Arrow]:
    """An XY- or XYZ-wing's arrows as its sentence goes: out from the pivot, not end to end."""
    shape, arrows = scene.shape, drawn.arrows
    if scene.move.technique not in ("xy-wing", "xyz-wing") or not arrows[-1].strong:
        return []
    ends, pivot = arrows[0].tail | arrows[-1].head, shape.cell_of(lowest(arrows[-2].tail))
    if len(shape.digits_in(ends)) > 1:
        return []
    outwards = []
    for end in bits(ends & ~shape.masks[pivot]):
        other = drawn.pattern & shape.masks[shape.cell_of(end)] ^ 1 << end
        option = 1 << shape.candidate(pivot, shape.digit_of(lowest(other)))
        outwards += [Arrow(option, other, strong=False), Arrow(other, 1 << end, strong=True)]
    return outwards


def clashes(scene: Scene, drawn: Picture) -> Iterator[tuple[Candidate, Candidate]]:
    """Each removed candidate with those that rule it out: a fin, or a chain's ends or joint."""
    shape, arrows = scene.shape, drawn.arrows
    joints = [tail | head for tail, head, strong in arrows if not strong]
    ends = drawn.fins
    if arrows and arrows[-1].strong:
        ends, joints = arrows[0].tail | arrows[-1].head, []
    if scene.move.technique == "remote-pair":  # Its ends have either digit.
        ends = drawn.pattern & shape.held(shape.cells_in(ends))
    for target in bits(drawn.removed):
        rivals = shape.rivals[target]
        joint = next((each for each in joints if each & rivals == each), ends)
        elsewhere = joint & rivals & ~shape.masks[shape.cell_of(target)]
        yield from ((target, each) for each in bits(elsewhere))


def witnesses(scene: Scene, drawn: Picture) -> Mask:
    """The filled cells that a single, a dead end or the exclusions of one row rely on."""
    steps = scene.move.steps
    if scene.routine and scene.move.row is not None:
        return union(step.witnesses for step in steps)
    return drawn.witnesses | (steps[0].witnesses if drawn.placed else 0)


def unseen(scene: Scene, drawn: Picture) -> Mask:
    """What a single or a dead end needs to be gone, although no filled cell rules it out."""
    shape, step = scene.shape, scene.move.steps[0]
    if not (drawn.placed or drawn.dead_end):
        return 0
    needed = shape.held(step.base or shape.cells_in(drawn.placed)) & ~scene.before.live
    return needed & ~union(shape.rivals[filled] for filled in bits(scene.before.solved))

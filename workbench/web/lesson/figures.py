"""A scene's picture as lists of numbers, with the extras that only a page has room for."""

from collections.abc import Iterator, Mapping
from typing import Any

from workbench.grid import Candidate, House, Mask, bits, lowest, union
from workbench.report import Picture, Scene, picture
from workbench.report.picture import Arrow
from workbench.techniques import CATALOGUE

Data = dict[str, Any]


def sparse(data: Data) -> Data:
    """The entries that are not empty."""
    return {key: value for key, value in data.items() if value}


def figure(scene: Scene, removers: Mapping[Candidate, str]) -> Data:
    """All that is drawn for a move. `removers` names the move that removed each dead candidate."""
    drawn, move = picture(scene), scene.move
    refuted = move.removed if move.refutes else 0
    studied = (move.row,) if scene.routine and move.row is not None else drawn.houses
    wing = _wing(scene, drawn)
    return {
        "houses": studied,
        "covers": _covers(scene, drawn),
        "sets": [link.base for link in move.steps[0].chain if link.rest and not wing],
        "pattern": bits(drawn.pattern),
        "fins": bits(drawn.fins),
        "witnesses": scene.shape.cells_in(_witnesses(scene, drawn)),
        "sights": drawn.sights,
        "arrows": [(bits(tail), bits(head), strong) for tail, head, strong in wing or drawn.arrows],
        "clashes": list(_clashes(scene, drawn)),
        "removed": bits(0 if drawn.placed else drawn.removed | refuted),
        "placed": bits(drawn.placed),
        "assumed": bits(drawn.assumed),
        "deadEnd": drawn.dead_end,
        "earlier": [(each, removers[each]) for each in bits(_unseen(scene, drawn))],
    }


def focus(scene: Scene) -> Data:
    """The houses or the cells that `where_to_look` names."""
    shape, drawn, step = scene.shape, picture(scene), scene.move.steps[0]
    if step.candidate is not None:
        return {"hintCells": [shape.cell_of(step.candidate)]}
    if drawn.houses:
        fish = CATALOGUE[step.technique].family == "fish"
        return {"hintHouses": drawn.houses if fish else drawn.houses[:1]}
    if drawn.placed:
        return {"hintHouses": shape.houses_of[shape.cell_of(lowest(drawn.placed))][2:]}
    return {"hintCells": drawn.dead_end or shape.cells_in(drawn.pattern)}


def _covers(scene: Scene, drawn: Picture) -> list[House]:
    """The houses whose digit a pattern uses up, where they are not the ones to look at."""
    shape, step = scene.shape, scene.move.steps[0]
    if not drawn.pattern or step.chain:
        return []
    covers = [each for each in step.cover[: len(step.base)] if not shape.is_cell(each)]
    return sorted({shape.house_and_digit(each)[0] for each in covers} - {*drawn.houses})


def _wing(scene: Scene, drawn: Picture) -> list[Arrow]:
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


def _clashes(scene: Scene, drawn: Picture) -> Iterator[tuple[Candidate, Candidate]]:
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


def _witnesses(scene: Scene, drawn: Picture) -> Mask:
    """The filled cells that a single, a dead end or the exclusions of one row rely on."""
    steps = scene.move.steps
    if scene.routine and scene.move.row is not None:
        return union(step.witnesses for step in steps)
    return drawn.witnesses | (steps[0].witnesses if drawn.placed else 0)


def _unseen(scene: Scene, drawn: Picture) -> Mask:
    """What a single or a dead end needs to be gone, although no filled cell rules it out."""
    shape, step = scene.shape, scene.move.steps[0]
    if not (drawn.placed or drawn.dead_end):
        return 0
    needed = shape.held(step.base or shape.cells_in(drawn.placed)) & ~scene.before.live
    return needed & ~union(shape.rivals[filled] for filled in bits(scene.before.solved))

"""A scene's board as a screen has it, with more drawn in, and as paper has it, with less."""

from collections.abc import Iterator

from workbench.grid import Candidate, Cell, House, Mask, bits, lowest, union
from workbench.report.board import Arrow, Board
from workbench.report.picture import picture
from workbench.report.scenes import Scene
from workbench.techniques import CATALOGUE


def on_screen(scene: Scene) -> Board:
    """With all that a move relies on, and with what rules out each of its removals."""
    drawn, move = picture(scene), scene.move
    wing = _wing(scene, drawn)
    one_row = (move.row,) if scene.routine and move.row is not None else ()
    relied_on = move.steps if one_row else move.steps[:1] if drawn.placed else ()
    return drawn._replace(
        houses=one_row or drawn.houses,
        covers=_covers(scene, drawn),
        sets=tuple(link.base for link in move.steps[0].chain if link.rest and not wing),
        witnesses=drawn.witnesses | union(step.witnesses for step in relied_on),
        arrows=wing or drawn.arrows,
        clashes=tuple(_clashes(scene, drawn)),
        removed=0 if drawn.placed else drawn.removed | (move.removed if move.refutes else 0),
        blocked=_unseen(scene, drawn),
    )


def on_paper(scene: Scene, givens: Mask) -> Board:
    """With only the pencil marks that let a reader check the move. A single needs next to none."""
    shape, drawn = scene.shape, picture(scene, givens)
    if drawn.placed or drawn.dead_end:
        filled = drawn.holding(scene.before.solved | drawn.placed)
        return filled._replace(removed=_unseen(scene, drawn))
    digits = shape.digits_in(drawn.pattern | drawn.removed)
    shown = union(shape.house_masks[house] for house in drawn.houses) or shape.everything
    if drawn.pattern and len(digits) == 1:
        shown = shape.planes[digits[0] - 1]
    drawn = drawn._replace(marks=drawn.marks & shown)
    if scene.move.assumes and not scene.move.fallback:
        *follows, last = map(picture, scene.inside())
        would_fill = union(each.assumed | each.placed for each in follows)
        return drawn._replace(pattern=would_fill, dead_end=last.dead_end)
    return drawn._replace(arrows=_wing(scene, drawn) or drawn.arrows)


def focus(scene: Scene, drawn: Board) -> tuple[tuple[House, ...], tuple[Cell, ...]]:
    """The houses, or else the cells, that `where_to_look` names."""
    shape, step = scene.shape, scene.move.steps[0]
    if step.kind == "assume" and step.candidate is not None:
        return (), (shape.cell_of(step.candidate),)
    if drawn.houses:
        return drawn.houses if CATALOGUE[step.technique].family == "fish" else drawn.houses[:1], ()
    if drawn.placed:
        return (shape.box_of(shape.cell_of(lowest(drawn.placed))),), ()
    return (), tuple(drawn.dead_end or shape.cells_in(drawn.pattern))


def _covers(scene: Scene, drawn: Board) -> tuple[House, ...]:
    """The houses whose digit a pattern uses up, where they are not the ones to look at."""
    shape, step = scene.shape, scene.move.steps[0]
    if not drawn.pattern or step.chain:
        return ()
    covers = [each for each in step.cover[: len(step.base)] if not shape.is_cell(each)]
    return tuple(sorted({shape.house_and_digit(each)[0] for each in covers} - {*drawn.houses}))


def _wing(scene: Scene, drawn: Board) -> tuple[Arrow, ...]:
    """An XY- or XYZ-wing's arrows as its sentence goes: out from the pivot, not end to end."""
    shape, arrows = scene.shape, drawn.arrows
    if scene.move.technique not in ("xy-wing", "xyz-wing") or not arrows[-1].strong:
        return ()
    ends, pivot = arrows[0].tail | arrows[-1].head, shape.cell_of(lowest(arrows[-2].tail))
    if len(shape.digits_in(ends)) > 1:
        return ()
    outwards = []
    for end in bits(ends & ~shape.masks[pivot]):
        other = drawn.pattern & shape.masks[shape.cell_of(end)] ^ 1 << end
        option = 1 << shape.candidate(pivot, shape.digit_of(lowest(other)))
        outwards += [Arrow(option, other, strong=False), Arrow(other, 1 << end, strong=True)]
    return tuple(outwards)


def _clashes(scene: Scene, drawn: Board) -> Iterator[tuple[Candidate, Candidate]]:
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


def _unseen(scene: Scene, drawn: Board) -> Mask:
    """What a single or a dead end needs to be gone, although no filled cell rules it out."""
    shape, step = scene.shape, scene.move.steps[0]
    if not (drawn.placed or drawn.dead_end):
        return 0
    needed = shape.held(step.base or shape.cells_in(drawn.placed)) & ~scene.before.live
    return needed & ~union(shape.rivals[filled] for filled in bits(scene.before.solved))

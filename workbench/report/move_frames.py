"""What the frame of any move but a row analysis shows: one marked grid, and its reasoning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from workbench.grid import Cell, Mask, bits, union
from workbench.report.frames import Frame, FramedLog
from workbench.report.grids import Grid, grid_of
from workbench.report.picture import picture
from workbench.wording import FALLBACK_WARNING, lines, sentence, words_of
from workbench.wording import frames as say
from workbench.wording.frames import Role, Section
from workbench.wording.patterns import three_lines
from workbench.wording.rules import rules_in_words
from workbench.wording.summaries import summary_of


@dataclass(frozen=True)
class MoveFrame:
    """A candidate that has several `roles` is drawn in the first.

    The `grid` has the pencil marks that the move starts from, or else the digits that it ends with.
    """

    lead: str
    sections: Sequence[Section]
    grid: Grid
    roles: Mapping[Role, Mask] = field(default_factory=dict)
    captions: Mapping[Cell, str] = field(default_factory=dict)
    blocked: Mask = 0  # The dead candidates that a grid without pencil marks points out.
    studied: Mask = 0  # All the candidates of the houses to look at.
    pencilled: bool = True  # Whether open cells show their candidates.
    alarm: bool = False  # Whether the lead is a warning.


def move_frame(framed: FramedLog, frame: Frame) -> MoveFrame:
    usual = _single if frame.move.placed else _pattern
    make = _contradiction if frame.move.refutes else _SPECIAL.get(frame.move.technique, usual)
    first = []
    if due := frame.before.live & ~frame.main.before.live:  # The move is drawn once they are gone.
        first = [say.made_first(due)]
        own = frame.scenes[frame.scenes.index(frame.main) :]
        steps = range(frame.main.first_step, frame.steps.stop)
        frame = frame._replace(scenes=own, steps=steps, before=frame.main.before)
    shown = make(framed, frame)
    return replace(shown, sections=(*first, *shown.sections, *framed.ending(frame)))


def _pattern(framed: FramedLog, frame: Frame) -> MoveFrame:
    """Any move: the pencil marks, with its pattern and its removals."""
    shape, move, seen = framed.shape, frame.move, picture(frame.scenes[0])
    why = lines(words_of(shape, framed.words.names.style, gap="\n"), move.steps)
    result = say.result(framed.words, move, frame.removed, frame.placed, frame.after.live)
    return MoveFrame(
        lead=summary_of(move.technique, framed.shape),
        sections=[Section("Why", "\n".join(why)), Section("Result", result)],
        grid=grid_of(framed, frame.before),
        roles={
            Role.SOLVES: frame.placed,
            Role.FIN: seen.fins,
            Role.PATTERN: seen.pattern,
            Role.WITNESS: seen.witnesses,
            Role.REMOVED: frame.removed,
        },
        captions=_named(framed, seen.pattern | seen.removed | seen.assumed),
        studied=union(shape.house_masks[house] for house in seen.houses),
    )


def _exclusion(framed: FramedLog, frame: Frame) -> MoveFrame:
    """The opening exclusions are too many to strike out, so this shows what they leave."""
    why = Section("Why", sentence(framed.words, frame.move.steps))
    lead = summary_of("exclusion", framed.shape)
    if framed.withholds_marks(frame):
        shown = _blocking(framed, frame, frame.removed if frame.move.line else 0)
        return replace(shown, lead=lead, sections=[why, Section("Result", say.MARKS_WITHHELD)])
    return MoveFrame(lead, [why, Section("Result", say.PENCIL_MARKS)], grid_of(framed, frame.after))


def _naked_pair(framed: FramedLog, frame: Frame) -> MoveFrame:
    shape, live, steps = framed.shape, frame.before.live, frame.move.steps
    twos = live & shape.held(cell for cell in shape.cells if len(shape.digits_at(live, cell)) == 2)
    shown = _pattern(framed, frame)
    return replace(
        shown,
        sections=say.naked_pair(framed.words, steps, twos, shown.sections[-1].text),
        roles={
            Role.SOLVES: frame.placed,
            Role.MATCHING: live & shape.held(steps[0].base),
            Role.REMOVED: frame.removed,
            Role.TWO_LEFT: twos,
        },
    )


def _group_of_three(framed: FramedLog, frame: Frame) -> MoveFrame:
    shape, steps = framed.shape, frame.move.steps
    line, taken = three_lines(shape, steps[0])
    left = shape.masks[line] & shape.held(steps[0].base)
    return replace(
        _blocking(framed, frame, left ^ frame.placed, steps[0].witnesses),
        lead=summary_of("group-of-three", framed.shape),
        sections=say.group_of_three(framed.words, steps, left, _blockers(framed, frame, left)),
        studied=shape.held(shape.cells_in(shape.held([line, *taken]))),
    )


def _single(framed: FramedLog, frame: Frame) -> MoveFrame:
    """A placement, with what rules out each of its rivals."""
    placement = framed.solved_in(frame)[0]
    rivals = union(1 << ground.rival for ground in placement.grounds)
    told = _pattern(framed, frame)
    why, result = told.sections
    grounds = say.grounds(framed.words, placement.candidate, placement.grounds)
    blockers = Section("What blocks the others", grounds)
    return replace(
        _blocking(framed, frame, rivals),
        lead=told.lead,
        sections=[why, blockers, result],
        studied=told.studied,
    )


def _what_if(framed: FramedLog, frame: Frame) -> MoveFrame:
    """Each move within it has a numbered line, and the cell that it fills the same number."""
    *inner, last = frame.scenes[0].inside()
    shown, why = _pattern(framed, frame), lines(framed.words, frame.move.steps)
    empty = framed.shape.held(last.move.steps[0].base) & frame.before.live
    captions = _named(framed, empty)
    for at, scene in enumerate(inner):
        why[at] = f"({at + 1}) {why[at]}"
        for cell, name in _named(framed, scene.after.solved & ~scene.before.solved).items():
            captions[cell] = f"({at + 1}) {name}"
    follows = last.before.solved & ~frame.before.solved & ~frame.removed
    return replace(
        shown,
        sections=[Section("Why", "\n".join(why)), *shown.sections[1:]],
        roles={Role.SUPPOSED: frame.removed, Role.FOLLOWS: follows, Role.DEAD_END: empty},
        captions=captions,
    )


def _backtracking(framed: FramedLog, frame: Frame) -> MoveFrame:
    shown = _pattern(framed, frame)
    sections, roles = [*shown.sections, say.trial(len(frame.steps))], {Role.SUPPOSED: frame.removed}
    return replace(shown, lead=FALLBACK_WARNING, sections=sections, roles=roles, alarm=True)


def _contradiction(framed: FramedLog, frame: Frame) -> MoveFrame:
    shape, steps = framed.shape, frame.move.steps
    if cells := framed.log.puzzle.clashing_cells():
        roles = {Role.CLASH: shape.held(cells) & framed.givens}
        return MoveFrame(
            rules_in_words(framed.shape), [], grid_of(framed, frame.before), roles, pencilled=False
        )
    empty, why = shape.held(steps[0].base), Section("Why", sentence(framed.words, steps))
    return replace(
        _blocking(framed, frame, empty),
        lead=rules_in_words(framed.shape),
        sections=[why, Section("What blocks each", _blockers(framed, frame, empty))],
        studied=shape.held(shape.cells_in(empty)),
    )


_SPECIAL: dict[str, Callable[[FramedLog, Frame], MoveFrame]] = {
    "exclusion": _exclusion,
    "group-of-three": _group_of_three,
    "naked-pair": _naked_pair,
    "what-if": _what_if,
    "backtracking": _backtracking,
}


def _blocking(framed: FramedLog, frame: Frame, dead: Mask, witnesses: Mask = 0) -> MoveFrame:
    """A grid without pencil marks: some dead candidates, and the cells that ruled them out."""
    shape, dead = framed.shape, _in_open_cells(framed, dead, frame.before.solved)
    cells = [framed.causes[each].witness for each in bits(dead)]
    witnesses |= frame.before.solved & shape.held(cell for cell in cells if cell is not None)
    captions = _named(framed, dead | witnesses | frame.placed)
    grid = grid_of(framed, frame.before, frame.placed)
    return MoveFrame("", [], grid, {Role.WITNESS: witnesses}, captions, dead, pencilled=False)


def _blockers(framed: FramedLog, frame: Frame, candidates: Mask) -> str:
    """A line for each candidate: what had ruled it out before this frame, if anything."""
    live, solved = frame.before
    dead, told = _in_open_cells(framed, candidates & ~live, solved), []
    for each in bits(candidates):
        if dead >> each & 1:
            step, earlier, witness = framed.causes[each]
            told.append(say.blocked(framed.words, each, step, earlier.name, witness))
        else:
            told.append(say.standing(framed.words, each, solved & ~(1 << each)))
    return "\n".join(told)


def _in_open_cells(framed: FramedLog, candidates: Mask, solved: Mask) -> Mask:
    return candidates & ~framed.shape.held(framed.shape.cells_in(solved))


def _named(framed: FramedLog, candidates: Mask) -> dict[Cell, str]:
    return {cell: framed.words.names.cells[cell] for cell in framed.shape.cells_in(candidates)}

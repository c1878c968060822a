"""What a frame shows: one marked board or a row analysis, and the reasoning in words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, bits, union
from workbench.report.board import Board
from workbench.report.frames import Frame, FramedLog
from workbench.report.picture import picture
from workbench.report.row_table import Entry, entries
from workbench.wording import boards as label
from workbench.wording import frames as say
from workbench.wording.frames import Meaning, Section
from workbench.wording.patterns import three_lines
from workbench.wording.rules import rules_in_words
from workbench.wording.sentences import lines, sentence
from workbench.wording.summaries import FALLBACK_WARNING, summary_of
from workbench.wording.words import words_of


class FrameView(NamedTuple):
    """Boards and text. A row analysis has a board before, its `table`, and a board after.

    A move has one board: the pencil marks that it starts from, or the digits that it ends with.
    """

    boards: Sequence[Board]
    sections: Sequence[Section]
    table: Mapping[Candidate, Entry] = {}


Drawn = tuple[Board, list[Section]]


def frame_view(framed: FramedLog, frame: Frame) -> FrameView:
    if frame.move.row is not None:
        return _row_analysis(framed, frame, frame.move.row)
    usual = _single if frame.move.placed else _pattern
    make = _contradiction if frame.move.refutes else _SPECIAL.get(frame.move.technique, usual)
    first = []
    if due := frame.before.live & ~frame.main.before.live:  # The move is drawn once they are gone.
        first = [say.made_first(due)]
        own = frame.scenes[frame.scenes.index(frame.main) :]
        steps = range(frame.main.first_step, frame.steps.stop)
        frame = frame._replace(scenes=own, steps=steps, before=frame.main.before)
    board, sections = make(framed, frame)
    return FrameView([board], [_lead(framed, frame), *first, *sections, *framed.ending(frame)])


def _row_analysis(framed: FramedLog, frame: Frame, row: int) -> FrameView:
    shape, blank = framed.shape, Board(framed.shape, framed.givens, houses=(row,))

    def why(candidate: Candidate) -> Entry | None:
        cause, new = framed.causes[candidate], frame.removed >> candidate & 1
        if cause.witness is not None:
            name = framed.words.names.cells[cause.witness]
            return Entry(Meaning.NEW if new else Meaning.OLD, name, cause=cause)
        return None if new else Entry(Meaning.CITED, label.STEP(number=cause.step), cause=cause)

    before = blank.holding(frame.before.solved, frame.before.live)
    after = blank.holding(frame.after.solved, frame.after.live)._replace(placed=frame.placed)
    table = entries(after._replace(filled=before.filled, removed=frame.removed), why)
    causes = [at.cause for at in table.values() if at.cause and at.cause.witness is None]
    cited = sorted({(step, earlier.name, earlier.subject) for step, earlier, _ in causes})
    rivals = union(shape.rivals[each] for each in bits(frame.placed))
    stale = frame.after.live & shape.house_masks[row] & rivals
    notes = say.row_notes(framed.words, [scene.move for scene in frame.scenes], cited, stale)
    return FrameView([before, after], [*notes, *framed.ending(frame)], table)


def _lead(framed: FramedLog, frame: Frame) -> Section:
    move, shape = frame.move, framed.shape
    if move.fallback and not move.refutes:
        return Section(label.BEWARE, FALLBACK_WARNING)
    idea = rules_in_words(shape) if move.refutes else summary_of(move.technique, shape)
    return Section(label.IDEA, idea)


def _pattern(framed: FramedLog, frame: Frame) -> Drawn:
    """Any move: the pencil marks, with its pattern and its removals."""
    move, seen = frame.move, picture(frame.scenes[0], framed.givens)
    why = lines(words_of(framed.shape, framed.words.names.style, gap="\n"), move.steps)
    result = say.result(framed.words, move, frame.removed, frame.placed, frame.after.live)
    captions = _named(framed, seen.pattern | seen.removed | seen.assumed)
    board = seen._replace(placed=frame.placed, removed=frame.removed, assumed=0, captions=captions)
    return board, [Section(label.WHY, "\n".join(why)), Section(label.RESULT, result)]


def _exclusion(framed: FramedLog, frame: Frame) -> Drawn:
    """The opening exclusions are too many to strike out, so this shows what they leave."""
    why = Section(label.WHY, sentence(framed.words, frame.move.steps))
    if framed.withholds_marks(frame):
        board = _blocking(framed, frame, frame.removed if frame.move.line else 0)
        return board, [why, Section(label.RESULT, say.MARKS_WITHHELD)]
    board = Board(framed.shape, framed.givens).holding(frame.after.solved, frame.after.live)
    return board, [why, Section(label.RESULT, say.PENCIL_MARKS)]


def _naked_pair(framed: FramedLog, frame: Frame) -> Drawn:
    shape, live, steps = framed.shape, frame.before.live, frame.move.steps
    twos = live & shape.held(cell for cell in shape.cells if len(shape.digits_at(live, cell)) == 2)
    board, (_, result) = _pattern(framed, frame)
    board = board._replace(pattern=0, matching=live & shape.held(steps[0].base), two_left=twos)
    return board, say.naked_pair(framed.words, steps, twos, result.text)


def _group_of_three(framed: FramedLog, frame: Frame) -> Drawn:
    shape, steps = framed.shape, frame.move.steps
    line, taken = three_lines(shape, steps[0])
    left = shape.masks[line] & shape.held(steps[0].base)
    board = _blocking(framed, frame, left ^ frame.placed, steps[0].witnesses)
    sections = say.group_of_three(framed.words, steps, left, _blockers(framed, frame, left))
    return board._replace(cells=shape.cells_in(shape.held([line, *taken]))), sections


def _single(framed: FramedLog, frame: Frame) -> Drawn:
    """A placement, with what rules out each of its rivals."""
    placement = framed.solved_in(frame)[0]
    rivals = union(1 << ground.rival for ground in placement.grounds)
    seen, (why, result) = _pattern(framed, frame)
    grounds = say.grounds(framed.words, placement.candidate, placement.grounds)
    board = _blocking(framed, frame, rivals)._replace(houses=seen.houses)
    return board, [why, Section(label.BLOCKS_OTHERS, grounds), result]


def _what_if(framed: FramedLog, frame: Frame) -> Drawn:
    """Each move within it has a numbered line, and the cell that it fills the same number."""
    *inner, last = frame.scenes[0].inside()
    (board, (_, result)), why = _pattern(framed, frame), lines(framed.words, frame.move.steps)
    empty = framed.shape.held(last.move.steps[0].base) & frame.before.live
    captions = _named(framed, empty)
    for at, scene in enumerate(inner):
        why[at] = f"({at + 1}) {why[at]}"
        for cell, name in _named(framed, scene.after.solved & ~scene.before.solved).items():
            captions[cell] = f"({at + 1}) {name}"
    follows = last.before.solved & ~frame.before.solved & ~frame.removed
    board = _supposing(board)._replace(follows=follows, exhausted=empty, captions=captions)
    return board, [Section(label.WHY, "\n".join(why)), result]


def _backtracking(framed: FramedLog, frame: Frame) -> Drawn:
    board, sections = _pattern(framed, frame)
    return _supposing(board), [*sections, say.trial(len(frame.steps))]


def _contradiction(framed: FramedLog, frame: Frame) -> Drawn:
    shape, steps = framed.shape, frame.move.steps
    if cells := framed.log.puzzle.clashing_cells():
        return Board(shape, framed.givens, wrong=cells), []
    empty, why = shape.held(steps[0].base), Section(label.WHY, sentence(framed.words, steps))
    board = _blocking(framed, frame, empty)._replace(cells=shape.cells_in(empty))
    return board, [why, Section(label.BLOCKS_EACH, _blockers(framed, frame, empty))]


_SPECIAL: dict[str, Callable[[FramedLog, Frame], Drawn]] = {
    "exclusion": _exclusion,
    "group-of-three": _group_of_three,
    "naked-pair": _naked_pair,
    "what-if": _what_if,
    "backtracking": _backtracking,
}


def _supposing(board: Board) -> Board:
    return board._replace(assumed=board.removed, removed=0, placed=0)


def _blocking(framed: FramedLog, frame: Frame, dead: Mask, witnesses: Mask = 0) -> Board:
    """A board without pencil marks: some dead candidates, and the cells that ruled them out."""
    shape, dead = framed.shape, _in_open_cells(framed, dead, frame.before.solved)
    cells = [framed.causes[each].witness for each in bits(dead)]
    witnesses |= frame.before.solved & shape.held(cell for cell in cells if cell is not None)
    board = Board(shape, framed.givens, placed=frame.placed, blocked=dead, witnesses=witnesses)
    captions = _named(framed, dead | witnesses | frame.placed)
    return board.holding(frame.after.solved)._replace(captions=captions)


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

"""What worksheets show: the questions, the answers, and where the technique was."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.books.exercises import Exercise
from workbench.grid import NameStyle, Puzzle
from workbench.report.board import Board, board_of
from workbench.report.leaflet import Block, Figure, Paragraph
from workbench.report.overlays import on_paper
from workbench.report.scenes import scenes_from
from workbench.reviewing.hints import position_of
from workbench.wording import worksheets as say
from workbench.wording.scales import scales_line
from workbench.wording.sentences import name_of, sentence
from workbench.wording.words import words_of

_FEW_MOVES = 4  # An answer of no more than these is told in full.


class PrintedGrid(NamedTuple):
    """A grid, with its number, label and remark above it, and its notes below."""

    board: Board
    numbered: bool  # Its rows and columns.
    number: int
    label: str
    remark: str
    notes: Sequence[str]
    pupil: str = ""


def question(
    exercise: Exercise, number: int, label: str, *, rules: bool, numbers: bool, pencil_marks: bool
) -> PrintedGrid:
    """The grid that the pupil starts from. Rules other than the classic ones are always stated."""
    puzzle = exercise.puzzle
    board = board_of(puzzle, puzzle.filled)
    if pencil_marks:
        board = board._replace(marks=position_of(puzzle).live)
    notes = [*_rules(puzzle, rules), *filter(None, [exercise.task])]
    return PrintedGrid(
        board, numbers, number, label, exercise.level.capitalize(), notes, exercise.pupil
    )


def answer(exercise: Exercise, number: int, label: str, *, numbers: bool) -> PrintedGrid:
    """The solution or, if there is not exactly one, the fault."""
    board = board_of(exercise.puzzle, exercise.solution)
    remark = (exercise.fault or exercise.level).capitalize()
    return PrintedGrid(
        board, numbers, number, exercise.pupil or label, remark, _rules(exercise.puzzle)
    )


def scales(exercises: Iterable[Exercise]) -> str:
    """What the printed levels mean."""
    return scales_line(each.puzzle.shape for each in exercises if each.level)


def workings(exercises: Sequence[Exercise], labels: Sequence[str], names: NameStyle) -> list[Block]:
    """For each exercise on a technique, the move that first uses it, drawn with its reason."""
    figures, unused = [], []
    for number, (exercise, label) in enumerate(zip(exercises, labels, strict=True), 1):
        heading = f"{number}. {exercise.pupil or label}".strip()
        scenes = scenes_from(position_of(exercise.puzzle), exercise.moves)
        told = [scene for scene in scenes if not scene.routine]
        uses = [scene for scene in told if scene.move.technique == exercise.technique]
        if uses:
            shape = exercise.puzzle.shape
            lines = [
                f"{name_of(scene.move)}: {sentence(words_of(shape, names), scene.move.steps)}"
                for scene in (told if len(told) <= _FEW_MOVES else uses[:1])
            ]
            board = on_paper(uses[0], shape.mask_of(exercise.puzzle.givens))
            figures.append(Figure(board, heading, lines))
        elif exercise.technique and not exercise.fault:
            unused.append(Paragraph(say.technique_unused(exercise.technique), heading))
    key = [Paragraph(key_to(figures))] if figures else []
    return [*key, *figures, *unused]


def key_to(figures: Sequence[Figure]) -> str:
    """What the marks of these figures mean. `MARKS` names each by its part of a board."""
    used = (mark for mark in say.MARKS if any(getattr(each.board, mark) for each in figures))
    return " ".join(say.MARKS[mark] for mark in used)


def _rules(puzzle: Puzzle, asked: bool = False) -> list[str]:
    return [say.rules_on_paper(puzzle.shape)] if asked or not puzzle.shape.classic else []

"""What worksheets show: the questions, the answers, and where the technique was."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.books.exercises import Exercise
from workbench.grid import NameStyle, Puzzle
from workbench.report.diagrams import Diagram, diagram_of, move_diagram
from workbench.report.leaflet import Block, Figure, Paragraph
from workbench.report.scenes import scenes_from
from workbench.reviewing.hints import position_of
from workbench.wording import name_of, sentence, words_of
from workbench.wording import worksheets as say
from workbench.wording.scales import scales_line

_FEW_MOVES = 4  # An answer of no more than these is told in full.


class PrintedGrid(NamedTuple):
    """A grid, with its number, label and remark above it, and its notes below."""

    diagram: Diagram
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
    diagram = diagram_of(puzzle, puzzle.entries)._replace(numbered=numbers)
    if pencil_marks:
        _, live, solved = position_of(puzzle)
        diagram = diagram._replace(pencilled=live & ~solved)
    notes = [*_rules(puzzle, rules), *filter(None, [exercise.task])]
    return PrintedGrid(diagram, number, label, exercise.level.capitalize(), notes, exercise.pupil)


def answer(exercise: Exercise, number: int, label: str, *, numbers: bool) -> PrintedGrid:
    """The solution or, if there is not exactly one, the fault."""
    diagram = diagram_of(exercise.puzzle, exercise.solution)._replace(numbered=numbers)
    remark = (exercise.fault or exercise.level).capitalize()
    return PrintedGrid(diagram, number, exercise.pupil or label, remark, _rules(exercise.puzzle))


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
            diagram = move_diagram(uses[0], shape.mask_of(exercise.puzzle.givens))
            figures.append(Figure(diagram, heading, lines))
        elif exercise.technique and not exercise.fault:
            unused.append(Paragraph(say.technique_unused(exercise.technique), heading))
    key = [Paragraph(key_to(figures))] if figures else []
    return [*key, *figures, *unused]


def key_to(figures: Iterable[Figure]) -> str:
    """What the marks of these figures mean."""
    used = {
        mark
        for figure in figures
        for mark in say.MARKS
        if getattr(figure.diagram, mark, 0) or getattr(figure.diagram.move, mark, 0)
    }
    return " ".join(meaning for mark, meaning in say.MARKS.items() if mark in used)


def _rules(puzzle: Puzzle, asked: bool = False) -> list[str]:
    return [say.rules_on_paper(puzzle.shape)] if asked or not puzzle.shape.classic else []

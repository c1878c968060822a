"""A report's moves as text, one entry a move."""

from collections.abc import Iterator

from workbench.grid import NameStyle
from workbench.report import Report, Scene, scenes
from workbench.techniques import CATALOGUE
from workbench.terminal.summary import summary_lines
from workbench.text import printable
from workbench.wording import FALLBACK_WARNING, Words, reason, sentence, words_of


def explanation(report: Report, style: NameStyle, every_step: bool) -> Iterator[str]:
    """The lines that `explain` prints. An entry has its move's number in the log."""
    puzzle = report.puzzle
    words = words_of(puzzle.shape, style)
    yield f"{printable(puzzle.label or 'Puzzle')}: {puzzle.givens}"
    for scene in scenes(report.log):
        if every_step or not scene.routine:
            yield f"{scene.number:3}. {entry(words, scene)}"
        if every_step:
            yield from (f"       {line}" for line in _details(words, scene))
    yield from summary_lines(report, style)
    if "backtracking" in report.techniques:
        yield FALLBACK_WARNING


def entry(words: Words, scene: Scene) -> str:
    move = scene.move
    name = "Contradiction" if move.refutes else CATALOGUE[move.technique].name
    return f"{name.upper() if move.fallback else name}: {sentence(words, move.steps)}"


def _details(words: Words, scene: Scene) -> Iterator[str]:
    """The steps that a move's own sentence leaves out."""
    steps = scene.move.steps
    for inner in scene.inside():
        yield from ("  " * (inner.depth - 1) + reason(words, step) for step in inner.move.steps)
    if not scene.move.assumes and len(steps) > 1:
        yield from (reason(words, step) for step in steps if step.technique == "exclusion")

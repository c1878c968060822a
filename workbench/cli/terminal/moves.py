"""A report as plain text: an entry for each move, and a summary."""

import sys
from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import fill

from workbench.files.safe_text import printable
from workbench.grid import NameStyle, Puzzle
from workbench.proof import Move
from workbench.report import COUNT_LIMIT, Report, Scene, scenes
from workbench.wording import audits
from workbench.wording.notation import comment, notation_lines
from workbench.wording.rules import rules_line, unique_as_note
from workbench.wording.sentences import name_of, reason, sentence
from workbench.wording.summaries import FALLBACK_WARNING
from workbench.wording.words import Words, words_of


def explanation(report: Report, style: NameStyle, every_step: bool) -> str:
    """What `explain` prints in a pipe. An entry has its move's number in the log."""
    words = words_of(report.puzzle.shape, style)
    lines = [heading(report.puzzle)]
    for scene in scenes(report.log):
        move = scene.move
        if every_step or not scene.routine:
            lines.append(f"{scene.number:3}. {title(move)}: {sentence(words, move.steps)}")
        if every_step:
            lines += [f"       {line}" for line in details(words, scene)]
    return "\n".join([*lines, *closing(report, style), ""])


def in_notation(report: Report, style: NameStyle, every_step: bool) -> str:
    """What `--notation` prints. The puzzle and the verdict are comments around the moves."""
    moves = notation_lines(report.log, every_step)
    ending = map(comment, closing(report, style))
    return "\n".join([comment(heading(report.puzzle)), *moves, *ending, ""])


def heading(puzzle: Puzzle) -> str:
    return f"{printable(puzzle.label or 'Puzzle')}: {puzzle.givens}"


def title(move: Move) -> str:
    return name_of(move).upper() if move.fallback else name_of(move)


def details(words: Words, scene: Scene) -> Iterator[str]:
    """The steps that a move's own sentence leaves out."""
    steps = scene.move.steps
    for inner in scene.inside():
        yield from ("  " * (inner.depth - 1) + reason(words, step) for step in inner.move.steps)
    if not scene.move.assumes and len(steps) > 1:
        yield from (reason(words, step) for step in steps if step.technique == "exclusion")


def summary_lines(report: Report, style: NameStyle) -> list[str]:
    words = words_of(report.puzzle.shape, style)
    lines = audits.verdict_lines(words, report.log, report.count, COUNT_LIMIT)
    if not words.shape.classic:
        lines.insert(0, rules_line(words.shape))
    if report.rating:
        lines.append(audits.rating_line(words.shape, report.rating))
    if report.unique_as:
        lines.append(audits.NOTE(note=unique_as_note(report.unique_as)))
    if report.repairs:
        lines.append(audits.repairs_line(report.repairs))
    for answer in report.answers:
        from workbench.wording.reviews import answer_lines  # It would cost every command 4 ms.

        lines += answer_lines(words, answer)
    return lines


def closing(report: Report, style: NameStyle) -> list[str]:
    warnings = [FALLBACK_WARNING] if "backtracking" in report.techniques else []
    return summary_lines(report, style) + warnings


def wrapped(text: str, indent: int = 0) -> str:
    """On a terminal, a long line breaks between words and goes on further in."""
    text = " " * indent + text
    if not sys.stdout.isatty():
        return text
    width = get_terminal_size().columns
    return fill(
        text, width, subsequent_indent=" " * 5, break_long_words=False, break_on_hyphens=False
    )

"""What an output says about the person behind a report: their solve and their answer."""

from workbench.files.safe_text import printable
from workbench.grid import NameStyle
from workbench.report.judged import trail_rows
from workbench.report.report import Report
from workbench.report.review import Why
from workbench.reviewing.trail import TrailRow
from workbench.wording.reviews import NAME, Headed, answer_summary, solve_summary
from workbench.wording.why import why_summary
from workbench.wording.words import Words, words_of


def person_summary(report: Report, names: NameStyle = "rc") -> list[Headed]:
    """Headings with their texts: a learner's summary, and whether each answer holds. Often none."""
    if isinstance(report, Why):
        return list(why_summary(words_of(report.puzzle.shape, names), report._question, report.log))
    # A trail numbers the solver's moves too, so it calls the person's own "lines".
    solve = solve_summary(report.log, report.judgements, "line") if report.judgements else ()
    name = [(NAME, printable(report._pupil))] if report._pupil else []
    return [*name, *solve, *map(answer_summary, report.answers)]


def mistakes(report: Report, words: Words) -> list[TrailRow]:
    """The moves to list apart: wrong, guessed or unreadable ones, and those whose reason fails."""
    return trail_rows([each for each in report.judgements if each.is_mistake], words)


def hinted(report: Report, words: Words) -> list[TrailRow]:
    return trail_rows([each for each in report.judgements if each.stated.hinted], words)


def wrong_cells(report: Report, words: Words) -> list[TrailRow]:
    """Each wrong cell of the answer or the entries. Its `remark` names it and the broken rule."""
    return trail_rows([cell for answer in report.answers for cell in answer.wrong], words)

"""What an output says about the person behind a report: their solve and their answer."""

from workbench.report.judged import JudgedMove, judged_moves
from workbench.report.report import Report
from workbench.wording import Words
from workbench.wording.reviews import Headed, answer_summary, solve_summary


def person_summary(report: Report) -> list[Headed]:
    """Headings with their texts: a learner's summary, and whether each answer holds. Often none."""
    solve = solve_summary(report.log, report.judgements) if report.judgements else ()
    return [*solve, *map(answer_summary, report.answers)]


def mistakes(report: Report, words: Words) -> list[JudgedMove]:
    """The moves to list apart: wrong, guessed or unreadable ones, and those whose reason fails."""
    return judged_moves((each for each in report.judgements if each.is_mistake), words)


def wrong_cells(report: Report, words: Words) -> list[JudgedMove]:
    """Each wrong cell of the answer or the entries. Its `reason` names it and the broken rule."""
    return judged_moves((cell for answer in report.answers for cell in answer.wrong), words)

"""A report's verdict and figures, as a few lines of text."""

from workbench.grid import NameStyle
from workbench.report import COUNT_LIMIT, Report
from workbench.wording import conclusion, reasoning, words_of

_REPAIRS_SHOWN = 5


def summary_lines(report: Report, style: NameStyle) -> list[str]:
    log = report.log
    lines = [f"Verdict: {log.verdict}. {conclusion(words_of(log.puzzle.shape, style), log)}"]
    if log.verdict == "multiple":
        if report.count:
            lines.append(f"Solutions: {report.count:,}{' or more' * (report.count >= COUNT_LIMIT)}")
        lines += [f"  {solution}" for solution in log.solutions]
    if log.verdict != "invalid":
        lines.append(f"Reasoning: {reasoning(log)}")
    if report.rating:
        lines.append(f"Rating: {report.rating.level}, score {report.rating.score:g}")
    if report.repairs:
        more = len(report.repairs) - _REPAIRS_SHOWN
        shown = " ".join(map(str, report.repairs[:_REPAIRS_SHOWN])) + f" and {more} more" * (
            more > 0
        )
        lines.append(f"Any one of these edits makes it unique: {shown}")
    return lines

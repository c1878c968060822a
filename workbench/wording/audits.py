"""Sentences that sum up an audit."""

from collections.abc import Sequence

from workbench.grid import Repair, Shape
from workbench.proof import AuditLog
from workbench.rating import Rating
from workbench.wording.scales import NO_MINUTES, scale_of
from workbench.wording.verdicts import conclusion, reasoning
from workbench.wording.words import Words

REPAIRS_SHOWN = 5


def verdict_lines(words: Words, log: AuditLog, count: int | None, limit: int) -> list[str]:
    """The verdict, any two solutions and the reasoning. Solutions were counted up to `limit`."""
    lines = [f"Verdict: {log.verdict}. {conclusion(words, log)}"]
    if log.verdict == "multiple":
        if count:
            lines.append(f"Solutions: {solutions_found(count, limit)}")
        lines += [f"  {solution}" for solution in log.solutions]
    if log.verdict != "invalid":
        lines.append(f"Reasoning: {reasoning(log)}")
    return lines


def solutions_found(count: int, limit: int) -> str:
    return f"{count:,} or more" if count >= limit else f"{count:,}"


def rating_line(shape: Shape, rating: Rating) -> str:
    if rating.score is None:
        return f"Rating: {rating.level} {scale_of(shape)} ({rating.hardest}); {NO_MINUTES}"
    return f"Rating: {rating.level}, score {rating.score:g} (level {scale_of(shape)})"


def repairs_line(repairs: Sequence[Repair]) -> str:
    shown, more = repairs[:REPAIRS_SHOWN], len(repairs) - REPAIRS_SHOWN
    rest = f" and {more} more" if more > 0 else ""
    key = " (a dot empties the cell)" if any(each.kind == "remove" for each in shown) else ""
    return f"Any one of these edits makes it unique: {' '.join(map(str, shown))}{rest}{key}"

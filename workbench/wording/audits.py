"""Sentences that sum up an audit."""

from collections.abc import Sequence

from workbench.grid import Repair, Shape
from workbench.proof import AuditLog
from workbench.rating import Rating
from workbench.wording.messages import Text, say
from workbench.wording.scales import NO_MINUTES, scale_of
from workbench.wording.verdicts import conclusion, reasoning
from workbench.wording.words import Words

REPAIRS_SHOWN = 5
NOTE = Text("Note: {note}.")


def verdict_lines(words: Words, log: AuditLog, count: int | None, limit: int) -> list[str]:
    """The verdict, any two solutions and the reasoning. Solutions were counted up to `limit`."""
    lines = [" ".join([say("Verdict: {verdict}.", verdict=log.verdict), conclusion(words, log)])]
    if log.verdict == "multiple":
        if count:
            lines.append(say("Solutions: {found}", found=solutions_found(count, limit)))
        lines += [f"  {solution}" for solution in log.solutions]
    if log.verdict != "invalid":
        lines.append(say("Reasoning: {moves}", moves=reasoning(log)))
    return lines


def solutions_found(count: int, limit: int) -> str:
    return say("{count:,} or more", count=count) if count >= limit else f"{count:,}"


def rating_line(shape: Shape, rating: Rating) -> str:
    level, scale = rating.level, scale_of(shape)
    if rating.score is None:
        text = Text("Rating: {level} {scale} ({hardest})")
        return f"{text(level=level, scale=scale, hardest=rating.hardest)}; {NO_MINUTES}"
    scored = Text("Rating: {level}, score {score:g} (level {scale})")
    return scored(level=level, score=rating.score, scale=scale)


def repairs_line(repairs: Sequence[Repair]) -> str:
    shown, more = repairs[:REPAIRS_SHOWN], len(repairs) - REPAIRS_SHOWN
    edits = " ".join(map(str, shown))
    if more > 0:
        edits = say("{edits} and {count} more", edits=edits, count=more)
    text = Text("Any one of these edits makes it unique: {edits}")
    if any(each.kind == "remove" for each in shown):
        text = Text("Any one of these edits makes it unique: {edits} (a dot empties the cell)")
    return text(edits=edits)

"""Judge afresh the list of a person's moves that stands beside a proof."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.proof.checker import ProofError
from workbench.reviewing.judge import Solve, followed
from workbench.reviewing.trail import Listed, trail_of
from workbench.wording import trails as say


def in_log(log: Mapping[str, Any], puzzle: Puzzle) -> str:
    """What to say first of a log that the checker has accepted. Nothing if no move went amiss."""
    if "trail" in log:
        return _judged(lambda: trail_of(log, puzzle.shape), puzzle)
    return say.NO_LIST if any("line" in step for step in log.get("steps", ())) else ""


def in_workbook(data: bytes, name: str, puzzle: Puzzle) -> str:
    """The same of a workbook."""
    from workbench.excel import audit_format as spec
    from workbench.excel.review_reader import trail_in
    from workbench.reading.xlsx.workbook import Workbook

    book = Workbook(data, name)
    if spec.MOVES_SHEET in book.sheets:
        return _judged(lambda: trail_in(book, puzzle.shape), puzzle)
    head = islice(book.rows(spec.LOG_SHEET), spec.LOG_HEAD_ROWS)
    is_own = any(value == "By" for _, cells in head for _, value, _ in cells)
    return say.NO_LIST if is_own else ""


def _judged(read: Callable[[], Listed], puzzle: Puzzle) -> str:
    try:
        moves, grades, sealed = read()
    except InputError as error:
        raise ProofError(str(error)) from error
    start = Solve.of(puzzle)
    if not start.solvable:
        raise ProofError(say.UNSOLVABLE)
    judged = [each for each, _, _ in followed(start, moves)]
    for each, shown in zip(judged, grades, strict=True):
        # A list with no seal graded the move alone, whatever its witness.
        is_wrong = each.fault or (sealed and each.outcome == "wrong witness")
        if is_wrong and shown in ("forced", "leap", ""):
            raise ProofError(say.misgraded(each, shown))
    return " ".join(filter(None, [say.tally(judged), "" if sealed else say.NO_SEAL]))

"""Make the full report on one puzzle."""

from collections.abc import Iterable

from workbench.books.repairs import repairs
from workbench.engine import explain
from workbench.errors import SolverError
from workbench.grid import Puzzle
from workbench.proof import Order
from workbench.proof.checker import ProofError, check
from workbench.report import COUNT_LIMIT, Report
from workbench.report.rating import rate
from workbench.search import solutions


def audit(puzzle: Puzzle, techniques: str | Iterable[str] = "all", order: Order = "rows") -> Report:
    """The log, once the checker has accepted it, with a count and a rating or repairs."""
    log = explain(puzzle, techniques, order)
    try:
        check(Report(log).to_dict())
    except ProofError as error:
        raise SolverError(puzzle.source) from error
    if log.verdict == "unique":
        return Report(log, 1, rate(puzzle))
    count = len(solutions(puzzle, COUNT_LIMIT)) if log.solutions else 0
    return Report(log, count, repairs=tuple(repairs(puzzle)))

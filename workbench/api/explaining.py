"""Explain many puzzles, and list the techniques that explanations use."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from workbench.engine import explain
from workbench.errors import SolverError, WorkLimitError
from workbench.grid import Puzzle, Unreadable
from workbench.proof import Move, Order
from workbench.report import Report
from workbench.techniques import CATALOGUE, choose
from workbench.wording.summaries import SUMMARIES
from workbench.workers.batch import Workers, streamed

__all__ = ["Order", "Report", "explanations", "technique_rows"]

Explained = tuple[Puzzle | Unreadable, str]
Render = Callable[[Report], str]

TECHNIQUE_COLUMNS = ("id", "name", "family", "set", "summary")


def explanations(
    puzzles: Iterable[Puzzle | Unreadable],
    render: Render,
    techniques: str,
    order: Order,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Explained, None, None]:
    """Each puzzle with the text that `render` makes of its log. The workers render it too."""
    work = partial(_explained, choose(techniques), order, render)
    return streamed(work, puzzles, Workers(jobs, scheduler), size=8)


def _explained(
    techniques: frozenset[str], order: Order, render: Render, puzzle: Puzzle | Unreadable
) -> Explained:
    if isinstance(puzzle, Unreadable):
        return puzzle, ""
    try:
        return puzzle, render(Report(explain(puzzle, techniques, order)))
    except SolverError as error:  # The other puzzles are still explained.
        return Unreadable(puzzle.source, error.cause), ""
    except WorkLimitError as error:
        return Unreadable(puzzle.source, str(error)), ""


def family_of(move: Move) -> str:
    """The family of a move's technique, such as "single"."""
    return CATALOGUE[move.technique].family


def technique_rows() -> Iterator[tuple[str, ...]]:
    """A row of `TECHNIQUE_COLUMNS` for each technique, easiest first."""
    for key, technique in CATALOGUE.items():
        smallest = next(name for name in ("singles", "classic", "all") if key in choose(name))
        yield key, technique.name, technique.family, smallest, SUMMARIES[key]

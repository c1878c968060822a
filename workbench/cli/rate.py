"""`workbench rate`: one row a puzzle, with its level, score and hardest technique."""

from collections.abc import Iterable, Iterator

from typer import Exit

from workbench.api.rating import Rated, rate_all
from workbench.api.values import Shape, Unreadable
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import UNUSABLE, remark, warn
from workbench.cli.options import flag
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import print_rows
from workbench.wording.columns import RATINGS, table_of
from workbench.wording.scales import scales_line


def command(
    sources: options.Inputs = None,
    why: bool = flag("--why", "Say in a sentence why each puzzle has its rating."),
    form: options.Formatted = "table",
    *,
    reader: Reader,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say of each puzzle how hard it is.

    The level is the grade that Web Sudoku would print; the score is roughly the minutes that a
    person needs. Variants and large grids get a level from their hardest technique, and no score.
    A puzzle that is not unique gets no rating. Exits with 2 if one cannot be read.
    """
    table = table_of(RATINGS, "screen" if form == "table" else "data", why=why)
    unreadable = False
    scales: dict[bool, Shape] = {}

    def rows(results: Iterable[Rated]) -> Iterator[list[str | int | float]]:
        nonlocal unreadable
        for rated in results:
            if isinstance(rated.puzzle, Unreadable):
                unreadable = True
                warn(str(rated.puzzle), "error")
            elif rated.rating:
                scales[rated.puzzle.shape.classic] = rated.puzzle.shape
            yield table.row(rated)

    with progress(rate_all(reader.each(sources), jobs=jobs, scheduler=scheduler)) as results:
        print_rows(table.names, rows(results), form)
    if scales:
        remark(scales_line(scales.values()))
    if unreadable:
        raise Exit(UNUSABLE)

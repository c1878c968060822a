"""`check --format csv` on a plain list, with no object for a puzzle that is unique.

Workers are sent text and send back text. The rows are those of the general way, which spends as
long on reading and writing as on the search.
"""

from collections.abc import Generator
from functools import partial
from itertools import count, groupby

from workbench.books.checking import RULES_TRIED, batch_sizes, judged
from workbench.books.findings import Finding
from workbench.csv_rows import csv_field
from workbench.grid import Puzzle
from workbench.reading.text.plain_lists import PlainList, Stretch, plain_list
from workbench.reading.variants import with_boxes_noted
from workbench.search import tally
from workbench.search.many import Answer
from workbench.workers.batch import Workers, crew_of

__all__ = ["PlainList", "check_plain", "plain_list"]

_Faulty = tuple[Puzzle, Answer]


def check_plain(
    puzzles: PlainList, count_to: int, jobs: int, scheduler: str | None
) -> Generator[str | Finding, None, None]:
    """In order, the lines of CSV for each run of unique puzzles, and a finding for any other."""
    tries = iter(range(RULES_TRIED))
    with crew_of(Workers(jobs, scheduler)) as crew:
        for runs in crew.tasks(partial(_runs, count_to), puzzles.stretches(batch_sizes(crew))):
            for run in runs:
                if isinstance(run, str):
                    yield run
                else:
                    faulty, answers = zip(*run, strict=True)
                    yield from judged(faulty, iter(answers), count_to, tries)


def _runs(limit: int, stretch: Stretch) -> list[str | list[_Faulty]]:
    grids = stretch.grids()
    answered = zip(count(stretch.first), grids, tally(stretch.shape, grids, limit))
    before, _, after = csv_field(f"{stretch.name}:0").rpartition("0")
    runs: list[str | list[_Faulty]] = []
    for is_unique, run in groupby(answered, lambda each: each[2][0] == 1):
        if is_unique:
            rows = [f"{before}{n}{after},,{grid},unique,1,{its[1]},\n" for n, grid, its in run]
            runs.append("".join(rows))
        else:
            runs.append([(with_boxes_noted(stretch.puzzle(n, grid)), its) for n, grid, its in run])
    return runs

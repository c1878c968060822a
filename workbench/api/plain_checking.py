"""`check --format csv` on a plain list, with no object for a puzzle that is unique.

Workers are sent text and send back text. The rows are those of the general way, which spends as
long on reading and writing as on the search.
"""

from collections.abc import Generator
from functools import partial
from itertools import repeat

from workbench.books.checking import BATCH, RULES_TRIED, findings_from
from workbench.books.findings import Finding
from workbench.files.csv_rows import Lines
from workbench.grid import Puzzle
from workbench.reading.sources.text import plain_lists
from workbench.reading.sources.text.plain_lists import PlainList, Stretch
from workbench.search.many import Answer, suits_bulk
from workbench.workers.batch import Workers, crew_of

__all__ = ["PlainList", "check_plain", "plain_list"]


def plain_list(path: str) -> PlainList | None:
    """A file as a plain list, if it is one and the bulk search is the way to check it."""
    found = plain_lists.plain_list(path)
    return found if found and suits_bulk(found.shape, found.length) else None


def check_plain(
    puzzles: PlainList, count_to: int, jobs: int, scheduler: str | None
) -> Generator[Lines | Finding, None, None]:
    """In order, the lines of CSV for each run of unique puzzles, and a finding for any other."""
    tries = iter(range(RULES_TRIED))
    with crew_of(Workers(jobs, scheduler)) as crew:
        stretches = puzzles.stretches(repeat(crew.even_size(puzzles.length, BATCH)))
        for runs in crew.tasks(partial(_runs, count_to), stretches):
            for run in runs:
                if isinstance(run, Lines):
                    yield run
                else:
                    faulty, answers = zip(*run, strict=True)
                    yield from findings_from(faulty, iter(answers), count_to, tries)


def _runs(limit: int, stretch: Stretch) -> list[Lines | list[tuple[Puzzle, Answer]]]:
    from workbench.api.plain_rows import runs  # It loads NumPy, which only a worker needs.

    return runs(stretch, limit)

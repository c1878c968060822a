"""The short way of `check --format csv` on a plain list, with no object for a unique puzzle.

Workers are sent text and send back text. The rows are those of the general way, which spends as
long on reading and writing as on the search.
"""

from collections.abc import Generator
from functools import partial
from itertools import repeat

from workbench.books.checking import BATCH, RULES_TRIED, findings_from
from workbench.books.findings import Tally
from workbench.files.csv_rows import Lines, row_lines
from workbench.grid import Puzzle
from workbench.reading.sources.text import plain_lists
from workbench.reading.sources.text.plain_lists import PlainList, Stretch
from workbench.search.many import Answer, suits_bulk
from workbench.wording.columns import Table
from workbench.workers.batch import Workers, crew_of

# What `plain_rows` writes. Any other table goes the general way.
_COLUMNS = ["source", "label", "puzzle", "verdict", "solutions", "solution", "note"]


def plain_list(path: str, table: Table) -> PlainList | None:
    """A file as a plain list, if it is one and the short way suits it and the table."""
    found = plain_lists.plain_list(path) if table.names == _COLUMNS else None
    return found if found and suits_bulk(found.shape, found.length) else None


def plain_csv(
    puzzles: PlainList, table: Table, tally: Tally, count_to: int, jobs: int, scheduler: str | None
) -> Generator[Lines, None, None]:
    """The header and the rows, a run at a time. Only those that are not unique are tallied."""
    tries, lines = iter(range(RULES_TRIED)), partial(row_lines, len(_COLUMNS))
    with crew_of(Workers(jobs, scheduler)) as crew:
        stretches = puzzles.stretches(repeat(crew.even_size(puzzles.length, BATCH)))
        for at, runs in enumerate(crew.tasks(partial(_runs, count_to), stretches)):
            if not at:
                yield Lines(next(lines([_COLUMNS])), 0)
            for run in runs:
                if isinstance(run, Lines):
                    yield run
                else:
                    faulty, answers = zip(*run, strict=True)
                    findings = tally.of(findings_from(faulty, iter(answers), count_to, tries))
                    yield Lines("".join(lines(map(table.row, findings))), len(run))


def _runs(limit: int, stretch: Stretch) -> list[Lines | list[tuple[Puzzle, Answer]]]:
    from workbench.api.plain_rows import runs  # It loads NumPy, which only a worker needs.

    return runs(stretch, limit)

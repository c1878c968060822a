"""What the summary of an audit shows: the verdict with its grids, and how it was reached."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from workbench.grid import Cell
from workbench.report.frames import FramedLog
from workbench.report.grids import Grid, GridCell, State, grid_of
from workbench.report.picture import picture
from workbench.report.report import COUNT_LIMIT, Report
from workbench.report.scenes import Pencilled, start_of
from workbench.techniques import CATALOGUE
from workbench.wording import GRADES, SUMMARIES, conclusion
from workbench.wording import workbook as say
from workbench.wording.audits import solutions_found
from workbench.wording.frames import Section, outcome


class Usage(NamedTuple):
    """How much a technique, or a grade of them, is used. An assumption owns the steps within it."""

    name: str
    moves: int
    steps: int
    meaning: str


@dataclass(frozen=True)
class Summary:
    """`grids` has the keys of `wording.workbook.GRID_HEADINGS`. The `findings` are not proved."""

    conclusion: str
    grids: Mapping[str, Grid]
    findings: tuple[Section, ...]
    grades: tuple[Usage, ...]
    techniques: tuple[Usage, ...]
    outcomes: tuple[str, ...]  # What happens in each frame.


def summary(report: Report, framed: FramedLog) -> Summary:
    words, moves = framed.words, report.techniques
    steps = Counter(
        move.technique for move in report.log.moves if not move.refutes for _ in move.steps
    )

    def usage(name: str, keys: list[str], meaning: str) -> Usage:
        counts = sum(moves[key] for key in keys), sum(steps[key] for key in keys)
        return Usage(name, *counts, meaning)

    by_grade = {grade: [key for key in moves if CATALOGUE[key].grade == grade] for grade in GRADES}
    return Summary(
        say.UNIQUE if report.verdict == "unique" else conclusion(words, report.log),
        dict(_grids(framed)),
        tuple(_findings(report, framed)),
        tuple(usage(GRADES[key], by_grade[key], say.GRADE_MEANINGS[key]) for key in GRADES),
        tuple(usage(CATALOGUE[key].name, [key], SUMMARIES[key]) for key in moves),
        tuple(f"{at.subject}: {outcome(words, at.placed, at.removed)}" for at in framed.frames),
    )


def _findings(report: Report, framed: FramedLog) -> Iterator[Section]:
    if report.rating:
        yield Section("Rating", say.rated(report.rating))
    if report.verdict == "multiple" and report.count:
        yield Section("Solutions", solutions_found(report.count, COUNT_LIMIT))
    if report.repairs:
        yield Section("Repairs", say.repaired(framed.words, report.puzzle, report.repairs))


def _grids(framed: FramedLog) -> Iterator[tuple[str, Grid]]:
    log = framed.log
    yield "puzzle", _marked(framed, log.puzzle.givens, log.puzzle.clashing_cells(), "clash")
    if log.verdict in ("multiple", "none"):
        yield "reached", _reached(framed)
    keys = ["first", "second"] if log.differences else ["solution"]
    for key, solution in zip(keys, log.solutions, strict=False):
        yield key, _marked(framed, solution, log.differences, "differs")


def _marked(framed: FramedLog, digits: str, marked: Collection[Cell], state: State) -> Grid:
    grid = grid_of(framed, Pencilled(framed.shape.start(digits), framed.shape.mask_of(digits)))
    return tuple(
        GridCell(state if at in marked else was, held) for at, (was, held) in enumerate(grid)
    )


def _reached(framed: FramedLog) -> Grid:
    """The grid after the last step, with the cells of a contradiction marked."""
    if not framed.frames:
        return grid_of(framed, start_of(framed.log).marks)
    last = framed.frames[-1].scenes[-1]
    grid = list(grid_of(framed, last.after))
    for at in picture(last).dead_end:
        grid[at] = GridCell("dead-end", () if grid[at].state == "open" else grid[at].digits)
    return tuple(grid)

"""What the summary of an audit shows: the verdict with its grids, and how it was reached."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from workbench.grid import Cell, digit_for
from workbench.report.frames import Frame, FramedLog
from workbench.report.grids import Grid, GridCell, State, grid_of
from workbench.report.person import mistakes, person_summary, wrong_cells
from workbench.report.picture import picture
from workbench.report.report import COUNT_LIMIT, Report
from workbench.report.scenes import Pencilled
from workbench.reviewing.trail import TrailRow
from workbench.techniques import CATALOGUE, RANKS
from workbench.wording import conclusion, reasoning
from workbench.wording import workbook as say
from workbench.wording.audits import solutions_found
from workbench.wording.claims import UNIQUE
from workbench.wording.frames import Section, outcome


@dataclass(frozen=True)
class Summary:
    """`grids` has the keys of `wording.claims.GRID_HEADINGS`. What follows them is not proved."""

    conclusion: str
    grids: Mapping[str, Grid]
    findings: tuple[Section, ...]
    wrong_cells: tuple[TrailRow, ...]
    mistakes: tuple[TrailRow, ...]


def summary(report: Report, framed: FramedLog) -> Summary:
    words = framed.words
    return Summary(
        UNIQUE if report.verdict == "unique" else conclusion(words, report.log),
        dict(_grids(framed)) | dict(_own_grids(report, framed)),
        tuple(_findings(report, framed)),
        tuple(wrong_cells(report, words)),
        tuple(mistakes(report, words)),
    )


def key_moves(framed: FramedLog, most: int) -> list[Frame]:
    """The frames with the hardest techniques, or else those that solve most, in their order."""

    def weight(frame: Frame) -> tuple[bool, int, int]:
        rank = RANKS[frame.move.technique] if frame.move.row is None else 0
        return frame.move.refutes, rank, frame.placed.bit_count()

    chosen = sorted(framed.frames, key=weight, reverse=True)[:most]
    return sorted(chosen, key=lambda frame: frame.number)


def what_happens(framed: FramedLog, frame: Frame) -> str:
    """What a frame achieves, in a line. The exclusions that its move needs go without saying."""
    removed = frame.move.removed
    if frame.placed or frame.main.routine or not 0 < removed.bit_count() <= framed.shape.size:
        return outcome(framed.words, frame.placed, removed)
    return framed.words.ruled_out([frame.move.steps[0]._replace(remove=removed)])


def _findings(report: Report, framed: FramedLog) -> Iterator[Section]:
    yield from (Section(*each) for each in person_summary(report, framed.words.names.style))
    if report.rating:
        yield Section("Rating", say.rated(report.rating))
    if report.verdict == "multiple" and report.count:
        yield Section("Solutions", solutions_found(report.count, COUNT_LIMIT))
    if report.repairs:
        yield Section("Repairs", say.repaired(framed.words, report.puzzle, report.repairs))
    if used := [f"{CATALOGUE[key].name}: {count}." for key, count in report.techniques.items()]:
        yield Section("Reasoning", " ".join([reasoning(report.log), *used]))


def _grids(framed: FramedLog) -> Iterator[tuple[str, Grid]]:
    log = framed.log
    yield "puzzle", _marked(framed, log.puzzle.givens, log.puzzle.clashing_cells(), "clash")
    if log.verdict in ("multiple", "none", "open"):
        yield "so far" if log.verdict == "open" else "reached", _reached(framed)
    keys = ["first", "second"] if log.differences else ["solution"]
    for key, solution in zip(keys, log.solutions, strict=False):
        yield key, _marked(framed, solution, log.differences, "differs")


def _own_grids(report: Report, framed: FramedLog) -> Iterator[tuple[str, Grid]]:
    """A person's answer and entries, as they wrote them, with each wrong cell marked."""
    shape, puzzle = framed.shape, report.puzzle
    for answer in report.answers:
        digits = puzzle.key if answer.kind == "answer" else puzzle.filled
        wrong = {shape.cell_of(cell.stated.claims[0].candidate) for cell in answer.wrong}
        grid = list(_marked(framed, digits, wrong, "clash"))
        for cell, mark in enumerate(digits):
            if mark != ".":
                grid[cell] = grid[cell]._replace(digits=(digit_for(mark),))
        yield answer.kind, tuple(grid)


def _marked(framed: FramedLog, digits: str, marked: Collection[Cell], state: State) -> Grid:
    grid = grid_of(framed, Pencilled(framed.shape.start(digits), framed.shape.mask_of(digits)))
    return tuple(
        GridCell(state if at in marked else was, held) for at, (was, held) in enumerate(grid)
    )


def _reached(framed: FramedLog) -> Grid:
    """The grid after the last step, with the cells of a contradiction marked."""
    if not framed.frames:
        return grid_of(framed, Pencilled.of(framed.log.puzzle))
    last = framed.frames[-1].scenes[-1]
    grid = list(grid_of(framed, last.after))
    for at in picture(last).dead_end:
        grid[at] = grid[at]._replace(state="dead-end" if grid[at].state == "open" else "clash")
    return tuple(grid)

"""What the summary of an audit shows: the verdict with its grids, and how it was reached."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from workbench.report.board import Board, board_of
from workbench.report.frames import Frame, FramedLog
from workbench.report.person import mistakes, person_summary, wrong_cells
from workbench.report.picture import picture
from workbench.report.report import COUNT_LIMIT, Report
from workbench.report.scenes import marks_after
from workbench.reviewing.trail import TrailRow
from workbench.techniques import CATALOGUE, RANKS
from workbench.wording import sheets
from workbench.wording import workbook as say
from workbench.wording.audits import solutions_found
from workbench.wording.claims import UNIQUE
from workbench.wording.frames import Section, outcome
from workbench.wording.verdicts import conclusion, reasoning


@dataclass(frozen=True)
class Summary:
    """`boards` has the keys of `wording.claims.GRID_HEADINGS`. What follows them is not proved."""

    conclusion: str
    boards: Mapping[str, Board]
    findings: tuple[Section, ...]
    wrong_cells: tuple[TrailRow, ...]
    mistakes: tuple[TrailRow, ...]


def summary(report: Report, framed: FramedLog) -> Summary:
    words = framed.words
    return Summary(
        UNIQUE if report.verdict == "unique" else conclusion(words, report.log),
        dict(_boards(report, framed)),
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
        yield Section(sheets.RATING, say.rated(report.rating))
    if report.verdict == "multiple" and report.count:
        yield Section(sheets.SOLUTIONS, solutions_found(report.count, COUNT_LIMIT))
    if report.repairs:
        yield Section(sheets.REPAIRS, say.repaired(framed.words, report.puzzle, report.repairs))
    if used := [f"{CATALOGUE[key].name}: {count}." for key, count in report.techniques.items()]:
        yield Section(sheets.REASONING, " ".join([reasoning(report.log), *used]))


def _boards(report: Report, framed: FramedLog) -> Iterator[tuple[str, Board]]:
    """Last come a person's answer and entries, as they wrote them, with each wrong cell marked."""
    log, puzzle = framed.log, report.puzzle
    board = board_of(puzzle)
    yield "puzzle", board._replace(wrong=puzzle.clashing_cells())
    live, solved = marks_after(log)
    if log.verdict == "open":  # Its pencil marks would give cells away.
        yield "so far", board.holding(solved)
    elif log.verdict in ("multiple", "none"):
        dead_end = picture(framed.frames[-1].scenes[-1]).dead_end if framed.frames else ()
        yield "reached", board.holding(solved, live)._replace(dead_end=dead_end)
    keys = ["first", "second"] if log.differences else ["solution"]
    for key, solution in zip(keys, log.solutions, strict=False):
        yield key, board_of(puzzle, solution, log.differences)
    for answer in report.answers:
        written = zip(
            puzzle.key if answer.kind == "answer" else puzzle.filled, puzzle.givens, strict=True
        )
        grid = "".join(given if mark == "." else mark for mark, given in written)
        wrong = {puzzle.shape.cell_of(cell.stated.claims[0].candidate) for cell in answer.wrong}
        yield answer.kind, board_of(puzzle, grid)._replace(wrong=wrong)

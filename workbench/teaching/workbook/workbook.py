"""Choose what a practice workbook sets, and put it together."""

from dataclasses import replace

from workbench.engine import explain
from workbench.errors import InputError
from workbench.excel.writer import Book
from workbench.files.writing import Paper
from workbench.grid import NameStyle, Puzzle
from workbench.grid.variants import rules_of
from workbench.proof import AuditLog
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.work import ANALYSES, OFFERS, Entries, Offer, Work
from workbench.teaching.workbook import layout
from workbench.teaching.workbook.frames_sheet import write_frames
from workbench.teaching.workbook.instructions_sheet import write_instructions
from workbench.teaching.workbook.lookup_sheet import write_lookup
from workbench.teaching.workbook.start_sheet import StartSheet, givens_range
from workbench.wording.causes import teaching as causes
from workbench.wording.practice import CAUTIONS, MARKS_DROPPED
from workbench.wording.practice_instructions import TITLE

FRAMES = {4: 12, 6: 30, 9: 60}  # By size of grid: in a template, and otherwise the least.
MOST_FRAMES = 200


def blank_workbook(work: Work, paper: Paper = "a4", label: str = "", caution: str = "") -> bytes:
    """The content of a workbook that sets the work. It has as many frames, with nothing typed."""
    book, board = Book(TITLE, paper), PracticeBoard.of(work.shape, work.givens, work.pencil_marks)
    places = [layout.PracticeFrame(work, index) for index in range(len(work.frames))]
    start = book.sheet(layout.START_SHEET, landscape=False)
    instructions = book.sheet(layout.INSTRUCTIONS_SHEET, landscape=False)
    frames, lookup = book.sheet(layout.FRAMES_SHEET), book.sheet(layout.LOOKUP_SHEET)
    StartSheet(start, places, board).write_all(label, caution)
    write_instructions(instructions, work)
    write_frames(frames, places, board, givens_range(work.shape))
    write_lookup(lookup, work)
    lookup.raw.hide()
    for sheet in (start, instructions, frames, lookup):
        sheet.raw.protect()  # Against slips, so with no password.
    return book.close()


def work_on(puzzle: Puzzle, names: NameStyle, frames: int | None = None) -> tuple[Work, str]:
    """The work on a puzzle's givens and pencil marks, and any caution for teacher and pupil."""
    shape, givens = puzzle.shape, puzzle.givens
    if not shape.classic:
        kind = " ".join([f"{puzzle.size}x{puzzle.size}", *rules_of(shape)])
        raise InputError(causes.NOT_CLASSIC(kind=kind), puzzle.source)
    if frames is not None and not 1 <= frames <= MOST_FRAMES:
        raise InputError(causes.FRAME_COUNT(most=MOST_FRAMES, frames=frames))
    log = explain(puzzle, "classic", "rows")
    unused, record = (Entries(),) * (frames or frames_for(log)), givens if givens.strip(".") else ""
    work = Work(shape, givens, unused, style=names, offered=analyses_for(log), set_givens=record)
    if any(puzzle.erased & shape.mask_of(each) for each in log.solutions):
        return work, caution_for(log) or MARKS_DROPPED
    marks = tuple("".join(sorted(set(each))) for each in puzzle.pencil_marks)
    return replace(work, pencil_marks=marks if any(marks) else ()), caution_for(log)


def frames_for(log: AuditLog) -> int:
    """Enough for a pupil who follows the log, with some to spare.

    A pupil takes one row a frame, so each row that a move's exclusions touch needs its own.
    """
    shape = log.puzzle.shape
    taken = max((move.frame or 0 for move in log.moves), default=0)
    for move in log.moves:
        if move.technique == "exclusion" and move.row is None:
            taken += len({shape.row_of(cell) for cell in shape.cells_in(move.removed)})
    return max(FRAMES[log.puzzle.size], min(taken + taken // 10, MOST_FRAMES))


def analyses_for(log: AuditLog) -> tuple[Offer, ...]:
    """The analyses that a pupil who follows the log needs. All, if it does not finish a puzzle."""
    if caution_for(log) or log.verdict != "unique":
        return OFFERS
    needed = {"row", *(ANALYSES.get(move.technique) for move in log.moves if move.row is None)}
    return tuple(each for each in OFFERS if each in needed)


def caution_for(log: AuditLog) -> str:
    """Why the workbook cannot finish a puzzle, if so, from its log by the `classic` techniques."""
    if not log.puzzle.givens.strip("."):
        return ""  # A template, whose puzzle is yet to come.
    finished = log.verdict == "unique" and not any(move.fallback for move in log.moves)
    return "" if finished else CAUTIONS[log.verdict]

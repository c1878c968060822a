"""The marks of a reviewed solve, in the columns of a practice workbook's."""

from workbench.grid import Mask, union
from workbench.report.board import Board
from workbench.report.leaflet import Figure
from workbench.report.review import Review
from workbench.reviewing.judgements import Judgement
from workbench.teaching.marks.marks import Marked, Marks
from workbench.teaching.marks.mistakes import DrawnMistake
from workbench.wording import feedback as say
from workbench.wording.judgements import remark
from workbench.wording.messages import plainly
from workbench.wording.reviews import marks_note, status
from workbench.wording.words import words_of


def mark_review(found: Review, file: str, pupil: str) -> Marked:
    """Mark the moves, or without any the cells. A leap lacks reasons.

    A mistake counts although it was corrected. A true move that was taken back earns nothing.
    """
    puzzle, shape = found.puzzle, found.puzzle.shape
    judged = found.judgements or [cell for answer in found.answers for cell in answer.cells]
    labels = [
        say.FIRST_IN_MOVE(line=each.line) if found.judgements else each.stated.text
        for each in judged
    ]
    faulty = [(at, each) for at, each in zip(labels, judged, strict=True) if each.is_mistake]
    reasons = [plainly(remark(words_of(shape), each)) for _, each in faulty]
    standing = [each for each in judged if not each.stated.until]
    placed = union(
        1 << claim.candidate
        for each in standing
        for claim in each.stated.claims
        if claim.places and each.grade in ("right", "forced", "leap")
    )
    givens, blanks = shape.mask_of(puzzle.givens), puzzle.givens.count(".")
    solved = (placed & ~givens).bit_count()
    leaps = sum(each.outcome == "leap" for each in standing)
    marks = Marks(
        file,
        pupil,
        "solved" if solved == blanks else "unfinished" if judged else "no solution",
        solved,
        blanks,
        right=sum(not each.is_mistake for each in standing) - leaps,
        wrong=len(faulty),
        missing=leaps,
        first_mistake=f"{faulty[0][0]}: {reasons[0]}" if faulty else "",
        note=marks_note(judged),
        puzzle=puzzle.givens,
    )
    mistakes = [
        _mistake(say.IN_MOVE(line=each.line) if found.judgements else label, each, why, givens)
        for (label, each), why in zip(faulty, reasons, strict=True)
    ]
    used = {each.technique for each in standing if each.outcome == "forced"}
    return Marked(marks, used=used, mistakes=mistakes)


def _mistake(heading: str, judged: Judgement, why: str, givens: Mask) -> DrawnMistake:
    shape, _, solved = judged.before
    cells = sorted({shape.cell_of(claim.candidate) for claim in judged.stated.claims})
    board = Board(shape, givens, marked=cells).holding(solved)
    heading += f" ({later})" if (later := status(judged)) else ""
    figure = Figure(board, heading, [say.typed([judged.stated.text]), why])
    return DrawnMistake(say.GRADES.get(judged.outcome, say.FAILED_REASON), figure)

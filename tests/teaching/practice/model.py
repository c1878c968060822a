"""Two pupils who make no mistakes. One finds its own way, and the other follows an audit."""

from dataclasses import replace
from functools import cache
from itertools import groupby

from workbench.grid import Names, NameStyle, Puzzle, names_of
from workbench.proof import AuditLog, Move
from workbench.teaching.practice.answers import likely_lines, row_entries
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.line_rules import judge_line
from workbench.teaching.practice.row_rules import analyse_row
from workbench.teaching.practice.rules import judge_frame
from workbench.teaching.practice.work import Analysis, Entries, Line, Work


@cache
def worked(puzzle: Puzzle, style: NameStyle = "acba") -> Work:
    """Work the puzzle until it is solved or no analysis gets further."""
    board, names = PracticeBoard.of(puzzle.shape, puzzle.givens), names_of(puzzle.shape, style)
    frames = []
    while True:
        entries, after = _best_row(board, names)
        entries = replace(entries, lines=_useful_lines(board, after, names))
        if entries == Entries():
            return Work(puzzle.shape, puzzle.givens, tuple(frames), "Worked example", style)
        frames.append(entries)
        board = judge_frame(board, entries).board


def followed(log: AuditLog) -> Work:
    """Copy an audit, with a frame for each row that a move's exclusions touch."""
    shape = log.puzzle.shape
    board, names, frames = PracticeBoard.of(shape, log.puzzle.givens), names_of(shape, "acba"), []
    for _, (move, *others) in groupby(log.moves, lambda move: move.frame):
        rows = [] if move.row is None else [move.row]
        if not rows and move.technique == "exclusion":
            rows, move = sorted({*map(shape.row_of, shape.cells_in(move.removed))}), others[0]
        for row in rows:
            frames.append(row_entries(board, names, row))
            board = judge_frame(board, frames[-1]).board
        if move.row is None:
            frames.append(_line(move, names))
            board = judge_frame(board, frames[-1]).board
    return Work(shape, log.puzzle.givens, tuple(frames), "Follower")


def _line(move: Move, names: Names) -> Entries:
    shape, step = names.shape, move.steps[0]
    if move.technique == "naked-pair":
        return Entries(lines={"pair": Line("", *(names.cells[cell] for cell in step.base))})
    house, digit = shape.house_and_digit(step.base[0])
    if move.technique in ("pointing", "claiming"):
        target, _ = shape.house_and_digit(step.cover[0])
        return Entries(lines={"locked": Line(str(digit), names.house(house), names.house(target))})
    cell = names.cells[step.cover[0]]
    return Entries(lines={"single": Line(str(digit), names.house(house), cell)})


def _best_row(board: PracticeBoard, names: Names) -> tuple[Entries, PracticeBoard]:
    """The row analysis that leaves fewest cells open, then fewest digits; or none."""
    choices = [(Entries(), board)]
    for row in board.shape.rows:
        entries = row_entries(board, names, row)
        choices.append((entries, board.changed(analyse_row(board, entries).results)))
    return min(choices, key=lambda pair: (pair[1].unsolved, len("".join(pair[1].left))))


def _useful_lines(board: PracticeBoard, after: PracticeBoard, names: Names) -> dict[Analysis, Line]:
    """Lines that add to the row analysis: singles, or else what can be ruled out."""
    lines: dict[Analysis, Line] = {}
    for analysis, line in likely_lines(board, names):
        if analysis in ("locked", "pair") and after.unsolved < board.unsolved:
            break
        if analysis in lines:
            continue
        ruling = judge_line(board, analysis, line)
        if any(after.grid[cell] == "." for cell in ruling.places) or any(
            after.allows(cell, int(digit))
            for cell, digits in ruling.removes.items()
            for digit in digits
        ):
            lines[analysis] = line
            after = after.changed(ruling.places)
    return lines


def solving(work: Work) -> Entries:
    """One frame that finishes a short exercise, with only what its workbook offers."""
    board, names = (
        PracticeBoard.of(work.shape, work.givens, work.pencil_marks),
        names_of(work.shape),
    )
    tries = [row_entries(board, names, row) for row in work.shape.rows if "row" in work.offered]
    for kind, line in likely_lines(board, names):
        if kind == work.offered[0]:
            tries.append(Entries(lines={kind: line}))
            after = board.without(judge_line(board, kind, line).removes)
            singles = [each for other, each in likely_lines(after, names) if other == "single"]
            if singles and "single" in work.offered[1:]:
                tries.append(Entries(lines={kind: line, "single": singles[0]}))
    done = [each for each in tries if judge_frame(board, each).board.unsolved < board.unsolved]
    return min(done, key=lambda each: len(each.reasons) + len(each.lines))

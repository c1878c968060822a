"""What a pupil did in a practice workbook, as moves."""

from collections.abc import Iterator

from workbench.grid import names_of
from workbench.reviewing.judgements import Stated
from workbench.reviewing.moves.text import read_move
from workbench.teaching.practice.line_rules import Ruling
from workbench.teaching.practice.remarks import Outcome
from workbench.teaching.practice.rules import REMOVING, JudgedFrame, judge
from workbench.teaching.practice.work import Analysis, Work, plain, spellings_of


def practice_moves(work: Work) -> Iterator[Stated]:
    """For each frame: the reasons of its row, its lines (removals first), and its results."""
    shape, cells = work.shape, names_of(work.shape, work.style).cells
    for number, frame in enumerate(judge(work), 1):
        row = frame.analysis.row
        for (digit, column), typed in sorted(frame.entries.reasons.items()):
            if row is None:
                yield Stated(typed, error=f"frame {number} has a reason but no row")
                continue
            cell = shape.houses[row][column]
            if plain(typed) and frame.before.grid[cell] != str(digit):
                move = read_move(f"{cells[cell]}<>{digit} because {_cited(work, typed)}", shape)
                said = move.reason.houses or move.reason.statements
                if not (move.reason.cells or (said and work.version > 1)):
                    move = Stated(move.text, error=f"in frame {number}, the reason names no cell")
                yield move
        placed: set[int] = set()
        for kind, ruling in sorted(frame.rulings.items(), key=lambda each: each[0] not in REMOVING):
            if ruling.remark.answer in (Outcome.RIGHT, Outcome.WRONG):
                placed |= ruling.places.keys()
                typed = " ".join(filter(None, frame.entries.lines[kind]))
                if text := _line(work, frame, kind, ruling):
                    yield read_move(text, shape)
                elif ruling.remark.answer == Outcome.WRONG:
                    yield Stated(typed, error=f"in frame {number}, this line makes no move")
        for cell, (was, now) in enumerate(zip(frame.before.grid, frame.board.grid, strict=True)):
            if was != now and cell not in placed:
                yield read_move(f"{cells[cell]}={now}", shape)


def _cited(work: Work, typed: str) -> str:
    """A reason in any of the workbook's spellings, as a move gives it."""
    names, spellings = names_of(work.shape, work.style), spellings_of(work.shape, work.version)
    if (word := plain(typed)) in spellings["house"]:
        return names.house(spellings["house"][word])
    return word if word not in spellings["cell"] else names.cells[spellings["cell"][word]]


def _line(work: Work, frame: JudgedFrame, kind: Analysis, ruling: Ruling) -> str:
    """What a line claims, whether or not the workbook accepts it. "" if it claims nothing."""
    names, fields, board = names_of(work.shape, work.style), ruling.remark.fields, frame.before
    if kind in ("group", "single") and "digit" in fields:
        reason = "group of three" if kind == "group" else names.house(fields["house"])
        return f"{names.cells[fields['cell']]}={fields['digit']} because {reason}"
    removes, reason = ruling.removes, ""
    if kind == "locked" and "digit" in fields and ruling.remark.kind != "no crossing":
        inside, others = (work.shape.houses[fields[key]] for key in ("house", "target"))
        removes = {cell: str(fields["digit"]) for cell in others if cell not in inside}
        reason = f" because {names.house(fields['house'])}" if ruling.strays else ""
    claims = [
        f"{names.cells[cell]}<>{digit}"
        for cell, digits in sorted(removes.items())
        for digit in digits
        if digit in board.left[cell] and board.grid[cell] == "."
    ]
    return ", ".join(claims) + reason if claims else ""

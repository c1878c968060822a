"""What a pupil did in a practice workbook, as moves."""

from collections.abc import Iterator
from contextlib import suppress

from workbench.errors import InputError
from workbench.grid import Cell, House, Names, names_of
from workbench.reviewing.judgements import NO_REASON, Claim, Reason, Stated
from workbench.reviewing.moves.reasons import read_reason
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.line_rules import Ruling
from workbench.teaching.practice.remarks import Outcome
from workbench.teaching.practice.rules import REMOVING, judge
from workbench.teaching.practice.work import Analysis, Work, plain, spellings_of
from workbench.wording import practice as say
from workbench.wording.causes import teaching as causes

_LONGEST = 200  # Characters of a reason that are read.


def practice_moves(work: Work) -> Iterator[Stated]:
    """For each frame: the reasons of its row, its lines (removals first), and its results."""
    names = names_of(work.shape, work.style)
    for number, frame in enumerate(judge(work), 1):
        row, before = frame.analysis.row, frame.before
        for (digit, column), typed in sorted(frame.entries.reasons.items()):
            if row is None:
                yield Stated(typed, error=causes.REASON_WITHOUT_ROW(frame=number))
            elif plain(typed) and before.grid[cell := work.shape.houses[row][column]] != str(digit):
                yield _ruled_out(names, number, cell, digit, plain(typed)[:_LONGEST])
        placed: set[int] = set()
        for kind, ruling in sorted(frame.rulings.items(), key=lambda each: each[0] not in REMOVING):
            if ruling.remark.answer in (Outcome.RIGHT, Outcome.WRONG):
                placed |= ruling.places.keys()
                if move := _line(names, before, kind, ruling):
                    yield move
                elif ruling.remark.answer == Outcome.WRONG:
                    typed = " ".join(filter(None, frame.entries.lines[kind]))
                    yield Stated(typed, error=causes.LINE_WITHOUT_MOVE(frame=number))
        for cell, (was, now) in enumerate(zip(before.grid, frame.board.grid, strict=True)):
            if was != now and cell not in placed:
                yield _move(names, [(cell, int(now))], places=True)


def _ruled_out(names: Names, frame: int, cell: Cell, digit: int, typed: str) -> Stated:
    """A reason in the table. What is none of the workbook's spellings is the pupil's own words."""
    spellings, claim = spellings_of(names.shape), [(cell, digit)]
    if typed in spellings["house"]:
        return _move(names, claim, *_house(names, spellings["house"][typed]))
    if (witness := spellings["cell"].get(typed)) is not None:
        return _move(names, claim, names.cells[witness], Reason(cells=(witness,)))
    move = _move(names, claim, typed)
    with suppress(InputError):
        reason = read_reason(typed, names.shape, move.claims)
        if reason.cells or reason.houses or reason.statements:
            return move._replace(reason=reason)
    return Stated(move.text, error=causes.REASON_WITHOUT_CELL(frame=frame))


def _line(names: Names, board: PracticeBoard, kind: Analysis, ruling: Ruling) -> Stated | None:
    """What a line claims, whether or not the workbook accepts it."""
    fields, removes, why = ruling.remark.fields, ruling.removes, ("", NO_REASON)
    if kind not in REMOVING and "digit" in fields:
        group = say.BY_GROUP, Reason(techniques=("group-of-three",))
        why = group if kind == "group" else _house(names, fields["house"])
        return _move(names, [(fields["cell"], fields["digit"])], *why, places=True)
    if kind == "locked" and "digit" in fields and ruling.remark.kind != "no crossing":
        inside, others = (names.shape.houses[fields[key]] for key in ("house", "target"))
        removes = {cell: str(fields["digit"]) for cell in others if cell not in inside}
        why = _house(names, fields["house"]) if ruling.strays else why
    gone = [
        (cell, int(digit))
        for cell, digits in sorted(removes.items())
        for digit in digits
        if digit in board.left[cell] and board.grid[cell] == "."
    ]
    return _move(names, gone, *why) if gone else None


def _house(names: Names, house: House) -> tuple[str, Reason]:
    return names.house(house), Reason(houses=(house,))


def _move(
    names: Names,
    candidates: list[tuple[Cell, int]],
    cited: str = "",
    reason: Reason = NO_REASON,
    *,
    places: bool = False,
) -> Stated:
    sign = "=" if places else "<>"
    text = ", ".join(f"{names.cells[cell]}{sign}{digit}" for cell, digit in candidates)
    claims = tuple(Claim(names.shape.candidate(*each), places) for each in candidates)
    return Stated(say.BECAUSE(move=text, reason=cited) if cited else text, claims, reason)

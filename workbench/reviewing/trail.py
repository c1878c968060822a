"""A person's moves as a table that files keep: every move, with its grade and what became of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.grid import Shape
from workbench.reviewing.judgements import Stated
from workbench.reviewing.moves.text import read_move
from workbench.wording.causes import excess
from workbench.wording.causes import moves as causes

MOST_MOVES = 10_000


class TrailRow(NamedTuple):
    """One move. `status` says that it was taken back, which was after the line `until`."""

    line: int
    move: str
    grade: str
    status: str
    help: str
    remark: str
    until: int | None
    seal: str

    @property
    def label(self) -> str:
        """Such as "wrong, corrected"."""
        return ", ".join(filter(None, [self.grade, self.status, self.help]))


class Listed(NamedTuple):
    """The moves of a file, and the grades that it shows. Only a `sealed` list is known whole."""

    moves: list[Stated]
    grades: list[str]
    sealed: bool


class ChangedTrailError(InputError):
    """A list of moves is not as it was written."""


def seal(move: Stated, line: int, lines: int) -> str:
    """A check value that shows an edit, or a row too few. It is no signature: it has no secret."""
    text = re.sub("[^0-9A-Za-z=<>!≠-]", "", printable(move.text))
    content = f"{line} {lines} {move.until} {move.hinted} {text}"
    return "#" + sha256(content.encode()).hexdigest()[:8]


def listed(rows: Iterable[Mapping[str, object]], shape: Shape) -> Listed:
    """Read rows with the fields of a `TrailRow`. They may have been sorted."""
    texts = [{key: str(row.get(key) or "") for key in TrailRow._fields} for row in rows]
    if len(texts) > MOST_MOVES:
        raise InputError(excess.MOVES(limit=MOST_MOVES))
    texts.sort(key=lambda row: _number(row["line"]))
    moves = [
        read_move(row["move"], shape)._replace(
            until=_number(row["until"]), hinted=bool(row["help"])
        )
        for row in texts
    ]
    sealed = any(row["seal"] for row in texts)
    _vet([_number(row["line"]) for row in texts])
    for line, (row, move) in enumerate(zip(texts, moves, strict=True), 1):
        if sealed and row["seal"] != seal(move._replace(text=row["move"]), line, len(texts)):
            raise ChangedTrailError(causes.EDITED_LINE(line=line))
    return Listed(moves, [row["grade"] for row in texts], sealed)


def trail_of(log: Mapping[str, object], shape: Shape) -> Listed:
    """The list of moves in a log, as parsed from JSON."""
    rows = log["trail"]
    if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
        raise ChangedTrailError(causes.NOT_A_TRAIL())
    return listed(rows, shape)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _vet(lines: Sequence[int]) -> None:
    for wanted, line in enumerate(lines or [0], 1):
        if line != wanted:
            raise ChangedTrailError(causes.MISSING_LINE(wanted=wanted))

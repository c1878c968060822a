"""Split the rows of a drawing into cells. What a space or a dash is shows only from all of them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from workbench.grid import SHAPES
from workbench.reading.limits import LINE_CHARS
from workbench.reading.marks import BLANKS, is_mark
from workbench.reading.rows import Row

Value = TypeVar("Value", bound=Hashable)

_NOWHERE = LINE_CHARS  # The place of a column that has no digit: past the end of any line.


class Split(NamedTuple):
    """A row's cells. `bars` and `gaps` count the cells before each "|" and each wide space."""

    cells: Sequence[str]
    bars: frozenset[int] = frozenset()
    gaps: frozenset[int] = frozenset()


def commonest(values: Iterable[Value]) -> Value:
    """The value that most rows agree on."""
    return Counter(values).most_common(1)[0][0]


def tokens_of(row: Row) -> list[str]:
    """What stands between a row's spaces and bars."""
    return row.text.replace("|", " ").split()


def shows_blanks(rows: Iterable[Row]) -> bool:
    """Whether blanks have a mark of their own, rather than a space."""
    return any(row.fields or not set(BLANKS).isdisjoint(row.text) for row in rows)


def split(rows: Sequence[Row]) -> list[Split]:
    """Each row's cells, by the first way of splitting that suits the whole drawing."""
    if cells := _between_bars(rows) or (None if shows_blanks(rows) else _by_position(rows)):
        return [Split(row) for row in cells]
    tokens = [token for row in rows for token in tokens_of(row)]
    pencilled = (
        commonest(len(tokens_of(row)) for row in rows) in SHAPES
        and len(set(map(len, tokens))) > 1
        and not shows_blanks(rows)
    )
    spaced = pencilled or sum(map(is_mark, tokens)) * 2 > len(tokens)
    return [Split(row.fields) if row.fields else _by_marks(row.text, spaced) for row in rows]


def _by_marks(text: str, spaced: bool) -> Split:
    cells: list[str] = []
    bars, gaps = set(), set()
    for gap, cell in re.findall(
        r"([\s|]*)([^\s|]+)" if spaced else r"([\s|]*)([^\s|])", text.rstrip("| \t")
    ):
        if "|" in gap:
            bars.add(len(cells))
        if len(gap.expandtabs()) > spaced:
            gaps.add(len(cells))
        cells.append(cell)
    return Split(cells, frozenset(bars), frozenset(gaps))


def _parts(rows: Sequence[Row]) -> list[list[str]]:
    """What stands between the bars of each row, without the margins outside a closed frame."""
    parts = [row.text.split("|") for row in rows]
    closed = all(len(row) > 2 and not row[0].strip() and not row[-1].strip() for row in parts)
    return [row[1:-1] for row in parts] if closed else parts


def _between_bars(rows: Sequence[Row]) -> list[list[str]] | None:
    """A bar after every cell, as in Markdown."""
    parts = [[part.strip() for part in row] for row in _parts(rows)]
    cells = [cell for row in parts for cell in row]
    crowded = sum(" " in cell or (len(cell) > 1 and not cell.isdigit()) for cell in cells)
    return parts if commonest(map(len, parts)) in SHAPES and crowded * 8 < len(cells) else None


def _by_position(rows: Sequence[Row]) -> list[list[str]] | None:
    """Spaces for blanks. Digits must line up in columns, which bars or other digits tell apart."""
    bars, *others = {tuple(at for at, mark in enumerate(row.text) if mark == "|") for row in rows}
    if others or any("\t" in row.text for row in rows):
        return None
    used = sorted({at for row in rows for at, mark in enumerate(row.text) if mark not in " |"})
    for size in SHAPES:
        columns = _columns(used, bars, size) if bars else used
        if len(columns) == size and len(rows) % size == 0:
            cells = [[row.text[at : at + 1].strip() for at in columns] for row in rows]
            # With no bars, and no gap before any digit, the rows may as well be short.
            gapped = any("" in row[: len("".join(row))] for row in cells)
            return cells if gapped or bars else None
    return None


def _columns(used: list[int], bars: Sequence[int], size: int) -> list[int]:
    """Where each cell's digit stands in the line, if the cells of a box share its width evenly."""
    across = SHAPES[size].box_columns
    boxes = size // across
    if len(bars) == boxes - 1 == 2:  # Open at the sides: the middle box gives the width.
        bars = [2 * bars[0] - bars[1], *bars, 2 * bars[1] - bars[0]]
    if len(bars) != boxes + 1:
        return []
    places = {
        box * across + (at - left - 1) * across // (right - left - 1): at
        for box, (left, right) in enumerate(pairwise(bars))
        for at in used
        if left < at < right
    }
    return [places.get(cell, _NOWHERE) for cell in range(size)] if len(places) == len(used) else []

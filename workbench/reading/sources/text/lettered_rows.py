"""Rows with letters or with numbers above 9: those of a large grid, or of a map of regions.

One such line may as well be a word or a whole 4x4 puzzle, so lines are judged as a block.
"""

import re
from collections.abc import Sequence

from workbench.grid import SIZES
from workbench.reading.cells.alphabets import CHOSEN, is_symbol, symbol_of
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import LARGE, is_mark
from workbench.reading.sources.text.drawn_rows import commonest, undecorated
from workbench.regexes import regex

_AROUND = regex(r"""^[\w .]{1,40}=|(?:#|//).*|(?<=[\]}"']),\s*$|[\]})];|[\[\]{}()"']""")
_REMARK = regex(r"\s(?:[(\[<]-? ?[^\W\d_]{3}|(?:-- )?(?ai:(?=[a-z]*[q-wyz])[a-z]{2})).*")
_MAY_BE = regex(r"(?=(?:[ |]*+[^ |]){10}|.*[^\W\d_])(?!.*[\d.]{30}).{4,200}")
_PADDED = regex(r"(?<!\S)(?:0(?=\d)|([._-])(?=\1))(?=\S(?!\S))")  # As wide as 16: 07 or "..".


def cells_on(line: str) -> list[str]:
    """The cells of a line, if it may be such a row."""
    if not _MAY_BE.fullmatch(line) or ("+" in line and not line.strip("-+| ")):
        return []
    text = undecorated(line) if CHOSEN.get() else _REMARK.sub("", undecorated(line))
    text = _AROUND.sub("", text).strip(" ")
    text = _PADDED.sub("", text) if len(text.split()) > 11 else text
    delimiter = max(",;\t&|", key=text.count)
    if text.count(delimiter) >= (11 if delimiter == "|" else 3):
        cells = [cell.strip() for cell in re.sub(r"^\|(.*)\|$", r"\1", text).split(delimiter)]
        if not cells[-1] and all(cells[:-1]):
            cells.pop()
    else:
        cells = text.replace("|", " ").split()
        cells = cells if len(cells) > 9 else list("".join(cells))
    is_lettered = any(cell.isalpha() and not is_mark(cell) for cell in cells)
    if not (4 if is_lettered else 11) <= len(cells) <= max(LARGE) + 1:
        return []
    if re.fullmatch("[A-Za-z]{9}|[A-Z.0-9]{25}", "".join(cells)):  # Cages, and 25x25, go past P.
        return cells
    return cells if sum(not (is_mark(cell) or is_symbol(cell)) for cell in cells) <= 1 else []


def rows_among(lines: Sequence[list[str]], continued: bool) -> list[bool]:
    """Which of some lines' cells are rows. If a grid is `continued`, a few rows will do."""
    written = [cells for cells in lines if any(map(str.isalnum, cells))]
    width = commonest(map(len, written)) if written else 0
    rows = [cells for cells in written if len(cells) == width]
    if width <= max(SIZES[:4]):
        cells = [cell for row in rows[:width] for cell in row]
        is_block = bool(map_in(cells)) or 0 < width == len(CHOSEN.get())
    else:  # Small grids, side by side or each on a line, have no digit as high.
        low = "0123456" if width < 15 else "01234"
        high = [row for row in rows if any(is_symbol(c) and symbol_of(c) not in low for c in row)]
        is_block = (
            (width in LARGE or width - 1 in LARGE or width == len(rows))
            and (continued or len(rows) >= width - 3)
            and len(high) * 2 >= len(rows)
        )
    marks = {cell for row in rows for cell in row}
    slack = 2 if width > 9 else 0
    return [
        is_block
        and (abs(len(cells) - width) <= slack if cells in written else len(cells) == width)
        and (cells in written or marks.issuperset(cells))
        for cells in lines
    ]

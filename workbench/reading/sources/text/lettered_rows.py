"""Rows with letters or with numbers above 9: those of a large grid, or of a map of regions.

One such line may as well be a word or a whole 4x4 puzzle, so lines are judged as a block.
"""

import re
from collections.abc import Sequence

from workbench.reading.cells.alphabets import CHOSEN, is_symbol, symbol_of
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import LARGE, is_mark
from workbench.reading.sources.text.drawn_rows import commonest, rows_on


def cells_on(line: str) -> Sequence[str]:
    """The cells of a line, if it may be such a row."""
    if len(line) > 200 or re.search(r"[\d.]{30}", line):
        return ()
    row, *others = rows_on(line, 0)
    is_lettered = any(cell.isalpha() and not is_mark(cell) for cell in row.cells)
    if others or not (4 if is_lettered else 11) <= len(row.cells) <= max(LARGE) + 1:
        return ()
    strays = sum(not (is_mark(cell) or is_symbol(cell)) for cell in row.cells)
    goes_past_p = re.fullmatch("[A-Za-z]{9}|[A-Z.0-9]{25}", "".join(row.cells))  # Cages, or 25x25.
    return row.cells if strays <= 1 or goes_past_p else ()


def rows_among(lines: Sequence[Sequence[str]], continued: bool) -> list[bool]:
    """Which of some lines' cells are rows. If a grid is `continued`, a few rows will do."""
    width = commonest(len(cells) for cells in lines if any(map(str.isalnum, cells)))
    rows = [cells for cells in lines if len(cells) == width and any(map(str.isalnum, cells))]
    if width <= 9:
        cells = [cell for row in rows[:width] for cell in row]
        is_block = bool(map_in(cells)) or 0 < width == len(CHOSEN.get())
    else:  # Small grids, side by side or each on a line, have no digit as high.
        low = "0123456" if width < 15 else "01234"
        high = [row for row in rows if any(is_symbol(c) and symbol_of(c) not in low for c in row)]
        fits = width in LARGE or width - 1 in LARGE or width == len(rows)
        is_block = fits and (continued or len(rows) >= width - 3) and len(high) * 2 >= len(rows)
    return [is_block and abs(len(cells) - width) <= (2 if width > 9 else 0) for cells in lines]

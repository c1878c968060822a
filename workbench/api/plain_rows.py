"""Check a stretch of a plain list as an array of characters, from its lines to its rows of CSV."""

from itertools import pairwise

import numpy as np

from workbench.files.csv_rows import Lines, csv_field
from workbench.grid import Puzzle
from workbench.reading.assemble.puzzles import with_boxes_noted
from workbench.reading.sources.text.plain_lists import Stretch
from workbench.search.bulk import as_rows, search_rows
from workbench.search.many import Answer, tally_alone
from workbench.search.planes import Bytes

_PAD = b"\0"  # Before a line's number, to make rows of one length. No file's name has it.
_ANY_NAME = "surrogatepass"  # A file's name need not be valid Unicode.


def runs(stretch: Stretch, limit: int) -> list[Lines | list[tuple[Puzzle, Answer]]]:
    """In order: the rows of each run of unique puzzles, and the answers for each run of others."""
    shape, width = stretch.shape, stretch.shape.area + 1
    text = stretch.text.replace("0", ".") + "\n"
    grids = as_rows(text, width)[:, :-1]
    counts, solutions, given_up = search_rows(shape, grids, limit)
    rows, is_unique, unsettled = _rows(stretch, grids, solutions), counts == 1, set(given_up)
    is_unique[given_up] = False

    def answered(at: int) -> tuple[Puzzle, Answer]:
        grid = text[at * width : (at + 1) * width - 1]
        answer = tally_alone(shape, grid, limit) if at in unsettled else (int(counts[at]), "")
        return with_boxes_noted(stretch.puzzle(stretch.first + at, grid)), answer

    changes = np.flatnonzero(np.diff(is_unique)) + 1
    return [
        Lines(rows[start:end].tobytes().replace(_PAD, b"").decode(errors=_ANY_NAME), end - start)
        if is_unique[start]
        else list(map(answered, range(start, end)))
        for start, end in pairwise([0, *changes.tolist(), len(grids)])
    ]


def _rows(stretch: Stretch, grids: Bytes, solutions: Bytes) -> Bytes:
    """The row of CSV that each grid has if it is unique."""

    def repeated(text: str) -> Bytes:
        marks = np.frombuffer(text.encode(errors=_ANY_NAME), np.uint8)
        return np.broadcast_to(marks, (len(grids), len(marks)))

    before, _, after = csv_field(f"{stretch.name}:0").rpartition("0")
    source = repeated(before), _numerals(stretch.first, len(grids)), repeated(f"{after},,")
    return np.hstack([*source, grids, repeated(",unique,1,"), solutions, repeated(",\n")])


def _numerals(first: int, count: int) -> Bytes:
    """So many numbers in turn, each as a row of characters."""
    powers = 10 ** np.arange(len(str(first + count - 1)))[::-1, None]
    leading = np.arange(first, first + count) // powers
    digits = leading - leading // 10 * 10  # NumPy is far slower at remainders.
    return np.where(leading, digits + ord("0"), ord(_PAD)).astype(np.uint8).T

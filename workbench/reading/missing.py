"""Tell a row of a list that has lost its puzzle from a footer, a comment or a section's heading."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from workbench.reading.marks import MARKS, UNCALCULATED, is_blank, is_mark
from workbench.reading.ranges import Cells
from workbench.reading.words import cells_meant

NumberedRow = tuple[int, Cells]

_REMARK = re.compile(
    r"""[^\w"'#(¿¡]|\#(?!\d)|\(?\d+\ (?:rows?|records?|puzzles|sudokus)\b
    |\(.*\)$|.{61}|.*\ .*\ .*\.$
    |(?:(?:sub|grand\ )?totals?|sum|average|mean|count|notes?|source|page|copyright|end\ of|end$
    |(?:last\ )?(?:exported|generated|printed|created|compiled|updated|prepared|checked))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_SECTION = re.compile(
    r"(?:week|chapter|section|part|level) \w+|(?:easy|medium|hard|expert|evil)(?: puzzles)?|.*:",
    re.IGNORECASE,
)


def lost_rows(
    rows: Sequence[NumberedRow], before: NumberedRow | None, after: NumberedRow | None, step: int
) -> Iterator[NumberedRow]:
    """Those of some rows without a grid that belong to the list.

    They stand between the rows `before` and `after`, which hold puzzles. A list ends where rows are
    further apart than its usual `step`, unless a puzzle follows.
    """
    neighbours = [row[1] for row in (before, after) if row]
    last = before[0] if before else 0
    for number, cells in rows:
        if (after or number - last <= step) and is_lost(cells, neighbours):
            last = number
            yield number, cells


def is_lost(cells: Cells, neighbours: Sequence[Cells]) -> bool:
    """Whether a row without a puzzle is filled in as its neighbours are, which have one."""
    texts = {at: text.strip() for at, text in cells.items() if not is_blank(text)}
    if not texts or sum(map(is_mark, texts.values())) > 3:  # It may be a row of a drawn grid.
        return False
    column, text = min(texts.items())
    models = [row[column].strip() for row in neighbours if column in row]
    if stem(text) in map(stem, models):
        return True
    if not models or _REMARK.match(text):
        return False
    if len(texts) > 1:
        return True
    has_titles = any(column == min(row) for row in neighbours) and any(map(_is_title, models))
    return has_titles and _is_title(text) and not _SECTION.fullmatch(text)


def _is_title(text: str) -> bool:
    """Whether a cell has words, and is no number, grid or row of a drawing."""
    return bool(text.strip(f"{MARKS} |+")) and not cells_meant(text) and text != UNCALCULATED


def is_lost_line(line: str, previous: str) -> bool:
    """Whether a line has the fields of the one before it, but that for the puzzle is empty."""
    delimiter = max(",;\t", key=previous.count)
    if not 0 < line.count(delimiter) == previous.count(delimiter):
        return False
    cells, model = (
        {at: text for at, field in enumerate(each.split(delimiter)) if (text := field.strip('" '))}
        for each in (line, previous)
    )
    puzzles = [at for at, text in model.items() if cells_meant(text) and set(text) & set(".0_")]
    is_empty = all(is_blank(cells.get(at, "")) for at in puzzles)
    return bool(puzzles) and is_empty and is_lost(cells, [model])


@lru_cache(maxsize=256)
def stem(name: str) -> str:
    """What "Puzzle 7" shares with "Puzzle 12"."""
    return re.sub(r"\d+", "0", name).casefold()

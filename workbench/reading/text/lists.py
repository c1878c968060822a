"""Text, a batch of lines at a time. A list of bare puzzles needs no more than this module."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from workbench.grid import Puzzle
from workbench.reading.pairing import Found, paired
from workbench.reading.text.decoding import batches_of, pieces_of

if TYPE_CHECKING:
    from workbench.reading.text.free_text import Scanner


def in_lines(pieces: Iterable[str], name: str) -> Iterator[Found]:
    """The grids of free text, in order."""
    page: Scanner | None = None
    first = 1
    for lines in batches_of(pieces):
        if (not page or page.is_clear) and (grids := _bare(lines)):
            yield [Puzzle(grid, "", f"{name}:{line}") for line, grid in enumerate(grids, first)]
            if page:
                page.idle.reset()
        else:
            page = page or _first_page(name, lines)
            yield from page.scan(lines, first)
        first += len(lines)
    if page:
        yield from page.flush()


def only_grid(text: str) -> Puzzle | str | None:
    """The grid that a cell or a string holds among other things, or why it cannot be read."""
    found = list(islice(paired(in_lines(pieces_of(text), "")), 2))
    if len(found) > 1:
        return "the text holds several grids, where one is expected"
    return next((item if isinstance(item, Puzzle) else item.cause for item in found), None)


def _bare(lines: list[str]) -> list[str]:
    """The lines with dots for blanks, if each is an unfinished 9x9 grid and nothing else."""
    if set(map(len, lines)) != {81}:
        return []
    text = "\n".join(lines).replace("0", ".")
    if not text.isascii() or text.encode().translate(None, b".123456789\n"):
        return []
    grids = text.split("\n")
    return [] if any(map(str.isdigit, grids)) else grids


def _first_page(name: str, lines: list[str]) -> "Scanner":
    from workbench.reading.text.free_text import Scanner, refuse_large_grid

    refuse_large_grid(lines[:60])
    return Scanner(name)

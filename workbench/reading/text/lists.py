"""The entry to the text reader. It reads a list of bare puzzles, and passes on any other text."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading.alphabets import CHOSEN
from workbench.reading.pairing import Found, Item, paired
from workbench.reading.text.decoding import batches_of, pieces_of
from workbench.reading.text.plain_lists import Stretch, plain_shape

if TYPE_CHECKING:
    from workbench.reading.text.free_text import Scanner


def in_lines(pieces: Iterable[str], name: str, first: int = 1) -> Iterator[Found]:
    """The grids of free text, in order. `first` is the number of its first line."""
    scanner: Scanner | None = None
    for lines in batches_of(pieces):
        is_clear = (not scanner or scanner.is_clear) and not CHOSEN.get()
        if is_clear and (shape := plain_shape(text := "\n".join(lines))):
            stretch = Stretch(name, shape, first, text)  # The scanner need not even be imported.
            yield list(map(stretch.puzzle, count(first), stretch.grids()))
            if scanner:
                scanner.idle.reset()
        else:
            scanner = scanner or _new_scanner(name)
            yield from scanner.scan(lines, first)
        first += len(lines)
    if scanner:
        yield from scanner.finish()


def grids_in_text(text: str) -> list[Item]:
    """The grids that a cell or a string holds among other things. A fault ends only this text."""
    try:
        return list(paired(in_lines(pieces_of(text.replace("\r\n", "\n")), "")))
    except InputError as error:
        return [Unreadable("", str(error))]


def only_grid(text: str) -> Puzzle | str | None:
    """The one grid of such a text, or why it cannot be read."""
    found = grids_in_text(text)
    if len(found) > 1:
        return "the text holds several grids, where one is expected"
    return next((item if isinstance(item, Puzzle) else item.cause for item in found), None)


def _new_scanner(name: str) -> "Scanner":
    from workbench.reading.text.free_text import Scanner

    return Scanner(name)

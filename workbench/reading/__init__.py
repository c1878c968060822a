"""Text, tables, workbooks and structured files to puzzles."""

from collections.abc import Iterator
from pathlib import Path

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable


def read(
    source: str, *, sheet: str | None = None, cells: str | None = None
) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a file of lines, or the puzzle typed as `source`."""
    lines = Path(source).read_text("utf-8").split() if Path(source).is_file() else [source]
    for number, line in enumerate(lines, 1):
        try:
            yield Puzzle(line.replace("0", "."), source=f"{source}:{number}")
        except InputError as error:
            yield Unreadable(f"{source}:{number}", str(error))

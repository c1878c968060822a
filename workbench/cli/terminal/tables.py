"""Stream rows to standard output as a table, as CSV, or as JSON with an object to a line.

A row has one value for each column: text, a number, or "" for nothing. Text stays text: it can
neither steer a terminal nor run as a formula.
"""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from typing import Literal

from workbench.cli.terminal.lines import print_lines
from workbench.files.csv_rows import Row, csv_lines, json_lines
from workbench.files.safe_text import printable

Tone = Literal["good", "doubtful", "bad", "plain"]
Tones = Mapping[str, Mapping[str, Tone]]  # For a column's name, the tones of some of its values.

TONES: Tones = {
    "verdict": {
        "unique": "good",
        **dict.fromkeys(("multiple", "undecided"), "doubtful"),
        **dict.fromkeys(("none", "invalid", "unreadable", "no puzzle"), "bad"),
    },
    "level": {
        "easy": "good",
        "medium": "plain",
        "hard": "doubtful",
        "evil": "bad",
        "extreme": "bad",
    },
}
_ROWS_TO_MEASURE = 500
_SECONDS_TO_MEASURE = 2.0  # On a terminal only: what a pipe gets must not depend on the clock.
_WIDEST = 81  # A longer value pushes its own row out of line, and no other.
_NARROWEST = 30  # With less room than this, the last column goes on lines of its own.


def print_rows(
    columns: Sequence[str], rows: Iterable[Row], form: str = "table", tones: Tones = TONES
) -> None:
    """Print the rows as they come. `form` is a value of `--format`; `tones` colour a table."""
    if form == "csv":
        lines = csv_lines(columns, rows)
    elif form == "json":
        lines = json_lines(columns, rows)
    else:
        lines = _table_lines(columns, rows, tones)
    print_lines(lines)


def _table_lines(columns: Sequence[str], rows: Iterable[Row], tones: Tones) -> Iterator[str]:
    """Columns take their widths from the first rows, and grow if later ones need more.

    In a pipe a row is one line. On a terminal its last value wraps, and a short table has no empty
    columns.
    """
    texts = ([printable(str(value)) for value in row] for row in rows)
    screen = shutil.get_terminal_size().columns if sys.stdout.isatty() else 0
    first: list[list[str]] = []
    deadline = time.monotonic() + _SECONDS_TO_MEASURE
    for row in texts:
        first.append(row)
        if len(first) >= _ROWS_TO_MEASURE or (screen and time.monotonic() > deadline):
            break
    else:
        if screen and first:
            filled = list(map(any, zip(*first, strict=True)))
            columns, *first = (list(compress(row, filled)) for row in [columns, *first])
    widths = [
        max(width for width in map(_width, column) if width <= _WIDEST)
        for column in zip(columns, *first, strict=True)
    ]
    paint = _painter()

    def line(row: Sequence[str], looks: Iterable[str | None]) -> str:
        cells = []
        for at, (text, style) in enumerate(zip(row, looks, strict=True)):
            width = _width(text)
            if widths[at] < width <= _WIDEST:
                widths[at] = width
            cells.append((paint(text, style) if style else text) + " " * (widths[at] - width))
        indent = sum(widths[:-1]) + 2 * len(widths[:-1])
        if screen and " " in row[-1] and indent + _width(row[-1]) >= screen:
            cells[-1] = _wrapped(row[-1], indent, screen)
        return "  ".join(cells).rstrip(" ") + "\n"

    yield line(columns, ["bold underline"] * len(columns))
    lookups = [tones.get(column, {}) for column in columns]
    for row in chain(first, texts):
        yield line(row, [lookup.get(text) for lookup, text in zip(lookups, row, strict=True)])


def _wrapped(text: str, indent: int, screen: int) -> str:
    """Text that starts `indent` characters from the left, as lines that fit the screen."""
    start = ""
    if screen - indent < _NARROWEST:
        start, indent = "\n    ", 4
    lines = textwrap.wrap(text, max(screen - indent - 1, _NARROWEST - 1), break_on_hyphens=False)
    return start + ("\n" + " " * indent).join(lines)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _painter() -> Callable[[str, str], str]:
    """A function that gives text one of the styles, as far as standard output can show it."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return lambda text, _: text
    from rich.console import COLOR_SYSTEMS, Console
    from rich.style import Style

    from workbench.cli.terminal.styles import PATTERN, PRESET, SOLVED, WARNING

    looks = {"good": SOLVED, "doubtful": WARNING, "bad": PRESET, "plain": PATTERN}
    console = Console()
    system = None if console.legacy_windows else COLOR_SYSTEMS.get(console.color_system or "")
    return lambda text, style: Style.parse(looks.get(style, style)).render(
        text, color_system=system
    )

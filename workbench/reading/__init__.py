"""Text, tables, workbooks and structured files to puzzles. `docs/input.md` lists the forms.

1. `forms` tells what kind of file it is, and picks a reader. A new input form is added there.
2. A reader finds the grids: in `text`, `tables` (CSV and workbooks), `pdf` or `structured`.
3. `marks` and `grid_strings` turn a grid's cells into a `Puzzle`, whatever the form.
4. `records` joins the puzzle, key and label of one line, row or object, and `pairing` those that
   stand apart. `labels` knows the words for them, and `missing` reports a record without a puzzle.
5. `variants` gives each puzzle its houses, from what `rule_names` and `maps` have found.
"""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import IO, Any

from workbench.errors import InputError, without_place
from workbench.files import StrPath
from workbench.grid import Puzzle, Unreadable
from workbench.reading import forms, limits
from workbench.reading.alphabets import alphabet_named, in_alphabet
from workbench.reading.forms import ReadOptions
from workbench.reading.pairing import Found, paired
from workbench.reading.rule_names import StatedRules
from workbench.reading.variants import chosen_rules, with_shapes

Readable = StrPath | bytes | IO[bytes] | IO[str]


def read(
    source: Readable,
    *,
    sheet: str | None = None,
    cells: str | None = None,
    encoding: str | None = None,
    rules: str | Iterable[str] | None = None,
    regions: StrPath | None = None,
    alphabet: str | None = None,
    name: str | None = None,
) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a path, standard input ("-"), an open file, a file's bytes, or a typed puzzle.

    `sheet` picks a sheet of a workbook, and `cells` a range such as "B2:J10" of a sheet or table.
    `encoding` is that of a text file, and is detected if not given. `rules` and `regions` add to
    what the file says, and `alphabet` has a grid's symbols. `name` starts each puzzle's `source`.
    An open file is read from where it stands, and left open.
    Bad input raises nothing: it comes as an `Unreadable`, in its place among the puzzles.
    """
    if source == "-":
        if sys.stdin is None:
            return iter([Unreadable("<stdin>", "it is closed; name a file or a puzzle")])
        source, name = sys.stdin.buffer, name or "<stdin>"
    if isinstance(source, str) and (is_typed(source) or (alphabet and _is_spelt(source))):
        options = ReadOptions(name or "<argument>", sheet, cells)
        found = forms.in_string(source, options)
    else:
        options = ReadOptions(name or _name_of(source), sheet, cells, encoding)
        found = _in_file(source, options)
    try:
        chosen = chosen_rules(rules, regions)
        found = in_alphabet(alphabet_named(alphabet), found) if alphabet else found
    except InputError as error:
        return iter([Unreadable(options.name, str(error))])
    return _items(found, options.name, chosen)


def read_text(text: str, name: str = "<text>") -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of text in memory. `name` starts each puzzle's `source`."""
    return _items(forms.in_string(text, ReadOptions(name)), name, StatedRules())


def is_typed(source: str) -> bool:
    """Whether an argument is meant as a puzzle, and not as a file that may be missing."""
    if os.path.exists(source):  # noqa: PTH110 (`Path.exists` raises on a name that is too long)
        return False
    if not source.strip() or re.fullmatch(
        r"[\w.*?-]{130,}|(?:https?://)?[\w.-]+\.(?:com|app)/.+", source
    ):
        return True
    letters = len(re.findall(r"[^\W\d_xX]", source))
    if len(source) - letters < 12:
        return False
    is_path = re.search(r"\.[a-wyzA-WYZ]\w*$|\.(?i:xls.?|xml)$|^[~.]{0,2}[/\\][^/]", source)
    return "\n" in source or "://" in source or letters < 2 or (len(source) > 36 and not is_path)


def _is_spelt(source: str) -> bool:
    """Whether an argument may be a small grid in letters, which look like a file's name."""
    is_grid = (
        len(source) in (16, 36) and source.replace(".", "").isalnum() and source.count(".") != 1
    )
    return is_grid and not os.path.exists(source)  # noqa: PTH110


def _name_of(source: Any) -> str:
    if isinstance(source, str | os.PathLike):
        return str(os.fspath(source))
    name = getattr(source, "name", None)
    return name if isinstance(name, str) else "<file>"


def _in_file(source: Readable, options: ReadOptions) -> Iterator[Found]:
    if isinstance(source, str | os.PathLike):
        with limits.open_binary(source) as stream:
            yield from forms.in_stream(stream, options)
    elif isinstance(source, bytes | bytearray):
        yield from forms.in_stream(io.BytesIO(source), options)
    else:
        yield from forms.in_stream(source, options)


def _items(found: Iterable[Found], name: str, chosen: StatedRules) -> Iterator[Puzzle | Unreadable]:
    items = with_shapes(paired(_guarded(found, name)), chosen)
    yield next(items, Unreadable(name, "no puzzle found"))
    yield from items


def _guarded(found: Iterable[Found], name: str) -> Iterator[Found]:
    """A fault that ends the reading of a file is its last item."""
    try:
        yield from found
    except InputError as error:
        yield Unreadable(name, without_place(name, error))
    except (OSError, UnicodeError) as error:
        yield Unreadable(name, f"cannot be read: {getattr(error, 'strerror', None) or error}")

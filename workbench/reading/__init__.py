"""Text, tables, workbooks, PDFs and Python values to puzzles. The manual lists the forms.

```text
sources/    each form of input -> `Record`s, the one shape in which all forms travel
grids/      a table of cells -> the records of the grids that are drawn in it
cells/      marks and an alphabet -> a `Grid`
assemble/   the records of all the inputs -> puzzles, with their labels, keys and progress
rules.py    the rules that a record states, and the words that may name one
```

Every record ends in the `Account`: as a puzzle, a key, progress, unreadable or passed over.
A key in its puzzle's record is paired in `assemble/entries.py`, and any other in
`assemble/keys.py`. A new form is one reader in `sources/`, and a call in `sources/forms.py`.
"""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import IO, Any

from workbench.errors import InputError
from workbench.files.writing import StrPath
from workbench.grid import Puzzle, Unreadable
from workbench.grid.variants import RULES
from workbench.reading import limits
from workbench.reading.account import Account
from workbench.reading.assemble import Input, assembled
from workbench.reading.cells.alphabets import alphabet_named, in_alphabet
from workbench.reading.cells.maps import map_written
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.rules import CLASSIC, NO_RULES, Rules, rules_listed
from workbench.reading.sources import forms
from workbench.reading.sources.decoding import text_of
from workbench.reading.sources.forms import Found, ReadOptions
from workbench.reading.sources.objects import fields_beside, fields_of, grid_from
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import reading as causes

Readable = StrPath | bytes | IO[bytes] | IO[str]
Source = Puzzle | StrPath | Sequence[Sequence[int | str | None]]
Item = Puzzle | Unreadable


def read(source: Readable, *, name: str | None = None, **options: Any) -> Iterator[Item]:
    """Each puzzle of one source, with the `options` of `read_all`. `name` starts each `source`."""
    return read_all([source], names=[name], **options)


def read_all(
    sources: Sequence[Readable],
    *,
    sheet: str | None = None,
    cells: str | None = None,
    encoding: str | None = None,
    rules: str | Iterable[str] | None = None,
    regions: StrPath | None = None,
    alphabet: str | None = None,
    names: Sequence[str | None] = (),
    account: Account | None = None,
) -> Iterator[Item]:
    """Each puzzle of some paths, open files, files' bytes or typed puzzles. "-" is standard input.

    A file of answers gives its keys to the puzzles of the others. `sheet` picks a sheet of a
    workbook, and `cells` a range such as "B2:J10" of a sheet or table. `rules` and `regions` add to
    what the files say, and `alphabet` has a grid's symbols. An open file is read from where it
    stands, and left open.
    Bad input raises nothing: it comes as an `Unreadable`, in its place among the puzzles.
    """
    inputs: list[Input] = []
    for source, name in zip(sources, names or [None] * len(sources), strict=True):
        is_text = isinstance(source, str) and (
            is_typed(source) or bool(alphabet and _is_spelt(source))
        )
        options = ReadOptions(
            name or ("<argument>" if is_text else _name_of(source)), sheet, cells, encoding
        )
        found = forms.in_string(str(source), options) if is_text else _in_file(source, options)
        inputs.append((options.name, _guarded(found, options.name)))
    try:
        chosen = chosen_rules(rules, regions)
        if alphabet:
            inputs = [
                (name, in_alphabet(alphabet_named(alphabet), iter(each))) for name, each in inputs
            ]
    except InputError as error:
        return iter([Unreadable(inputs[0][0], error.message)])
    return assembled(inputs, chosen, account or Account())


def read_text(text: str, name: str = "<text>") -> Iterator[Item]:
    """Each puzzle of text in memory. `name` starts each puzzle's `source`."""
    return _assembled(name, _guarded(forms.in_string(text, ReadOptions(name)), name))


def read_value(source: object, name: str = "<argument>") -> Iterator[Item]:
    """The puzzles of a Python value. `name` stands for it, if it is no file."""
    if isinstance(source, Puzzle):
        return iter([source])
    if isinstance(source, str) and re.fullmatch(r"(?=.*\.)[1-9.]{81}", source):
        return iter([Puzzle(source, source=name)])
    if isinstance(source, str) and is_typed(source):
        is_word = re.fullmatch(r"[\d.]{16,81}", source)
        return (is_word and _in_cell(name, source, [])) or read_text(source, name)
    if isinstance(source, str | os.PathLike):
        return read(source)
    return _assembled(name, [Record(Place(name), "block", [Field("", grid=grid_from(source))])])


def read_row(name: str, source: object, others: Iterable[tuple[str, object]]) -> Iterator[Item]:
    """The puzzles of a row of a pandas table: its `source`, and its `others` by their columns."""
    place = Place(name)
    beside = fields_beside(others, place)
    source = None if isinstance(source, str) and source.strip() in ("", "-") else source
    if isinstance(source, str) and (items := _in_cell(name, source, beside)):
        yield from items
        return
    for item in read_value(source, name):
        fields = [*fields_of(item), *beside, Field("name", item.label)]
        for joined in _assembled(name, [Record(place, "row", fields)]) if beside else [item]:
            yield replace(joined, source=item.source, file=item.file)


def _in_cell(name: str, text: str, beside: list[Field]) -> Iterator[Item] | None:
    """The puzzles of a text that stands in a row with other fields, if it holds a grid."""
    fields = fields_in("puzzle", text, place := Place(name))
    has_grid = any(field.grid for field in fields)
    return _assembled(name, [Record(place, "row", [*fields, *beside])]) if has_grid else None


def chosen_rules(rules: str | Iterable[str] | None, regions: StrPath | None) -> Rules:
    """The rules that a user asks for. `regions` is a map, or the path of one."""
    names = rules_listed(rules if isinstance(rules, str) else ",".join(rules or ()))
    if unknown := [name for name in names if name not in (*RULES, CLASSIC)]:
        raise InputError(causes.UNKNOWN_RULE(rule=unknown[0], rules=RULES))
    if not regions:
        return Rules(names)
    text = os.fspath(regions)
    if os.path.exists(text) or len(set(text)) ** 2 > len(text) * 4:  # noqa: PTH110 (may be long)
        text = text_of(limits.load_bytes(text))
    return Rules(names, regions=map_written(text) or "?")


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
    if source == "-":
        return "<stdin>"
    if isinstance(source, str | os.PathLike):
        return str(os.fspath(source))
    name = getattr(source, "name", None)
    return name if isinstance(name, str) else "<file>"


def _in_file(source: Readable, options: ReadOptions) -> Iterator[Found]:
    if source == "-":
        if sys.stdin is None:
            raise InputError(causes.INPUT_CLOSED())
        source = sys.stdin.buffer
    if isinstance(source, str | os.PathLike):
        with limits.open_binary(source) as stream:
            yield from forms.in_stream(stream, options)
    elif isinstance(source, bytes | bytearray):
        yield from forms.in_stream(io.BytesIO(source), options)
    else:
        yield from forms.in_stream(source, options)


def _assembled(name: str, found: Iterable[Found]) -> Iterator[Item]:
    return assembled([(name, found)], NO_RULES, Account())


def _guarded(found: Iterable[Found], name: str) -> Iterator[Found]:
    """A fault that ends the reading of a file is its last record."""
    try:
        yield from found
    except InputError as error:
        yield refusal(Place(name), error.cause)
    except (OSError, UnicodeError) as error:
        yield refusal(
            Place(name), causes.CANNOT_READ(cause=str(getattr(error, "strerror", None) or error))
        )

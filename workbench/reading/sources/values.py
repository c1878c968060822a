"""The fields of one value of a table or a document: a word, or a text that may hold grids."""

import re

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.cells.maps import map_written
from workbench.reading.cells.marks import Grid
from workbench.reading.cells.words import grid_in, is_grid, word_of
from workbench.reading.records import Field, Place
from workbench.reading.roles import role_of
from workbench.wording.causes import excess

_SHORTEST = 5  # Of a grid in scientific notation.


def fields_in(name: str, text: str, place: Place) -> list[Field]:
    """Most values are one field. A text gives one for each grid in it, and for its other lines."""
    role = role_of(name)
    if len(text) < (81 if role in ("label", "number", "level") else _SHORTEST):
        return [Field(name, text)]
    if name.lower() == "regions" and len(marks := map_written(text)) > 10:
        is_map = len(set(marks)) ** 2 <= len(marks) * 2
        return [Field(name, text, Grid(regions=marks) if is_map else None, place)]
    word, is_expected = word_of(text), role in ("puzzle", "key")
    is_word = is_grid(word, is_expected)
    if not is_word or " " in word or "/" in word or "\n" in word:
        found = _in_text(name, text, place, is_expected)
        is_read = any(field.grid and field.grid.givens for field in found)
        if is_read or (found and (not is_word or text.count("\n") >= 3)):
            return found
    return [Field(name, text, grid_in(word, place.subject) if is_word else None, place)]


def _in_text(name: str, text: str, place: Place, is_expected: bool) -> list[Field]:
    """The fields of a text that has grids. A flaw counts only where a grid is surely meant."""
    is_link, lines = "://" in text, text.replace("\r\n", "\n").split("\n")
    if not is_link and len(lines) == 1 and len(re.findall(r"[\d._]", text[:999])) < 12:
        return []
    if max(map(len, lines)) > limits.LINE_CHARS:
        cause = excess.LONG_TEXT_LINE(limit=limits.LINE_CHARS)
        return [Field(name, "", Grid(flaw=cause), place)]
    from workbench.reading.sources.text.scanner import in_lines

    try:
        records = list(in_lines(lines, lambda number: Place("", number)))
    except InputError as error:
        return [Field(name, "", Grid(flaw=error.cause), place)]
    is_meant = is_link or is_expected or text.strip().count("\n") >= 3 or text.count("[") > 3
    fields = [field for record in records for field in record.fields]
    grids = [f.grid for f in fields if f.grid and (is_meant or len(f.grid.givens) > 16)]
    name = name if sum(not grid.is_map for grid in grids) == 1 else ""
    words = [Field(field.name or "text", field.text) for field in fields if not field.grid]
    return [*(Field(name, "", grid, place) for grid in grids), *words] if grids else []

"""JSON and XML between the fences of a Markdown text."""

import re
from collections.abc import Iterator

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.reading.pairing import Found, grid_of
from workbench.reading.structured.json_xml import in_json, in_xml
from workbench.reading.text.decoding import pieces_of
from workbench.reading.text.lists import in_lines

# An object, a tag, or a list with a value on each line. Rows in brackets are read as text.
FENCED = re.compile(r'(?m)^(```|~~~)\w*+ *+\n(?=[\s\[]{0,40}(?:\{\s*"|<[?a-zA-Z]|(?:\d|null),\n))')
_MOST_IDLE = 1000  # After so many documents without a puzzle, the rest is read as plain text.


def in_markdown(text: str, name: str) -> Iterator[Found]:
    """The grids of the fenced documents, and of the text around them."""
    line, done, idle = 1, 0, 0
    while (fence := FENCED.search(text, done)) and (
        end := text.find(f"\n{fence[1]}", fence.end())
    ) > 0:
        if idle == _MOST_IDLE:
            break
        start = line + text.count("\n", done, fence.end())
        if found := _in_document(text[fence.end() : end].strip(), f"{name}:{start}"):
            yield from in_lines(pieces_of(text[done : fence.end()]), name, line)
            yield from found
            idle = 0
        else:  # A sketch of JSON, with comments or gaps, may still show a puzzle.
            yield from in_lines(pieces_of(text[done:end]), name, line)
            idle += 1
        line, done = line + text.count("\n", done, end), end
    yield from in_lines(pieces_of(text[done:]), name, line)


def _in_document(text: str, name: str) -> list[Found]:
    try:
        found = list(in_xml(text, name) if text[0] == "<" else in_json(text, pieces_of(text), name))
    except InputError:
        return []
    return found if any(isinstance(grid_of(each), Puzzle) for each in found) else []

"""Tell a file's form from its content, never from its name. Each reader is imported when needed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.decoding import decoded, refuse_foreign
from workbench.reading.lists import in_lines
from workbench.reading.pairing import Found


def in_bytes(
    head: bytes, rest: Iterable[bytes], name: str, sheet: str | None, cells: str | None
) -> Iterator[Found]:
    """The grids of a file, given as its first bytes and the pieces that follow."""
    refuse_foreign(head)
    if not head.startswith(b"PK\x03\x04"):
        return in_text(decoded(head, rest), name, sheet, cells)
    from workbench.reading.workbooks import in_workbook

    return in_workbook(b"".join(limits.whole(chain([head], rest))), name, sheet, cells)


def in_text(
    pieces: Iterator[str], name: str, sheet: str | None, cells: str | None
) -> Iterator[Found]:
    """The grids of a text, given in pieces."""
    if sheet is not None:
        raise InputError("--sheet is for workbooks, and this is text")
    head = next(pieces, "")
    pieces = chain([head], pieces)
    start = head.lstrip()
    if re.match(r"<(?!pre\b|code\b)[?!A-Za-z]", start) and cells is None:
        from workbench.reading.documents import in_xml

        return in_xml("".join(limits.whole(pieces)), name)
    if start.startswith(("{", "[")) and cells is None:
        from workbench.reading.documents import in_json

        return in_json(start, pieces, name)
    if cells is not None or re.search(r"[,;\t]|\|\W*[\d._]{16}", head):
        from workbench.reading.delimited import in_delimited

        return in_delimited(head, pieces, name, cells)
    return in_lines(pieces, name)

"""Measure a PDF first: PDFium parses a page whole, whatever its size, and overlooks damage."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from typing import Any

import pypdf

from workbench.errors import InputError
from workbench.reading import limits
from workbench.wording.causes import excess

logging.getLogger("pypdf").addHandler(logging.NullHandler())


def refuse_outsized(data: bytes) -> None:
    pages = pypdf.PdfReader(io.BytesIO(data)).pages
    if len(pages) > limits.PAGES:
        raise InputError(excess.PAGES(limit=limits.PAGES))
    total, fonts = 0, set[int]()
    for number, page in enumerate(pages, 1):
        contents: Any = page.get("/Contents", pypdf.generic.ArrayObject()).get_object()
        streams = contents if isinstance(contents, list) else [contents]
        waiting: list[tuple[Any, Any]] = [(stream.get_object(), page) for stream in streams]
        size = 0
        while waiting:  # A form counts each time that it is drawn.
            stream, owner = waiting.pop()
            content = _unpacked(stream)
            size += len(content) + 100
            if size > limits.PAGE_BYTES:
                raise InputError(excess.PAGE(page=number, megabytes=limits.PAGE_BYTES // limits.MB))
            owner = stream if "/Resources" in stream else owner
            total += sum(map(len, _font_parts(owner, fonts)))
            for name in re.findall(rb"(/[^\s/]+)\s+Do\b", content):
                form = owner["/Resources"]["/XObject"][name.decode()]
                waiting += [(form, owner)] if form["/Subtype"] == "/Form" else []
        if (total := total + size) > limits.FILE_BYTES:
            raise InputError(excess.PDF(megabytes=limits.FILE_BYTES // limits.MB))


def _font_parts(owner: Any, seen: set[int]) -> Iterator[bytes]:
    """The streams of the fonts that are new. If one is damaged, digits go missing in silence."""
    resources = owner["/Resources"] if "/Resources" in owner else {}  # noqa: SIM401
    waiting = [resources["/Font"]] if "/Font" in resources else []
    while waiting:
        if id(part := waiting.pop().get_object()) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, pypdf.generic.StreamObject):
            yield _unpacked(part)
        elif isinstance(part, dict | list):
            waiting += part.values() if isinstance(part, dict) else part


def _unpacked(stream: Any) -> bytes:
    """Both libraries make do with the start of a damaged stream, which may lack some digits."""
    data = stream._data
    filters = stream["/Filter"] if "/Filter" in stream else []  # noqa: SIM401 (follows references)
    filters = filters if isinstance(filters, list) else [filters]
    if filters == ["/ASCII85Decode", "/FlateDecode"]:
        data = pypdf.filters.ASCII85Decode.decode(data)
    elif filters != ["/FlateDecode"] or not data:
        return bytes(stream.get_data())
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(data, limits.PAGE_BYTES)
    if not unpacker.eof and len(content) < limits.PAGE_BYTES:
        raise zlib.error("the stream is cut short")
    return content

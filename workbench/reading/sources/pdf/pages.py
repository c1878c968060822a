"""A PDF's pages as words, lines and other drawings.

PDFium reads them. It unpacks and parses a page whole, so pypdf first measures each one.
"""

import ctypes
import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from math import atan2, degrees, hypot
from statistics import mode
from typing import Any

import pypdf
import pypdfium2 as pdfium
from pypdfium2 import raw

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.sources.pdf.shapes import Box, Colour, Page, Point, Stroke, Word

_THICKEST = 6  # A filled shape that is no wider than this is a line.
_FEWEST_TURNED = 16  # Digits. Fewer may be a date or a number along the margin.
_MARKS = "characters and shapes"
_WHITE = (255, 255, 255)

logging.getLogger("pypdf").addHandler(logging.NullHandler())


def pages_of(data: bytes) -> Iterator[Page]:
    """Each page, once for each way in which it must be turned to read its digits.

    Raises `InputError` for a limit, and almost any class for damage.
    """
    _refuse_outsized(data)
    document, marks = pdfium.PdfDocument(data), 0
    try:
        creator = document.get_metadata_value("Creator")
        for at in range(min(len(document), limits.PAGES)):
            stored = document[at]
            text = stored.get_textpage()
            shapes = stored.get_objects(max_depth=limits.NESTING)
            objects = list(islice(shapes, limits.PAGE_MARKS + 1))
            marks += (count := len(objects) + text.count_chars())
            if count > limits.PAGE_MARKS:
                raise InputError(limits.too_many(f"page {at + 1}", limits.PAGE_MARKS, _MARKS))
            if marks > limits.PDF_MARKS:
                raise InputError(limits.too_many("the PDF", limits.PDF_MARKS, _MARKS))
            for angle, characters in _by_angle(text, stored.get_rotation()).items():
                upright = pdfium.PdfMatrix().rotate(angle).scale(1, -1)
                page = Page(at + 1, creator, Box(*upright.on_rect(*stored.get_bbox())))
                for each in objects:
                    _add_object(page, each, upright)
                words = _words(text, characters, upright)
                page.words += (word for word in words if _shows(word, page))
                yield page
            stored.close()
    finally:
        document.close()


def _refuse_outsized(data: bytes) -> None:
    pages = pypdf.PdfReader(io.BytesIO(data)).pages
    if len(pages) > limits.PAGES:
        raise InputError(limits.too_many("the PDF", limits.PAGES, "pages"))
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
                raise InputError(limits.too_large(f"unpacked, page {number}", limits.PAGE_BYTES))
            owner = stream if "/Resources" in stream else owner
            total += sum(map(len, _font_parts(owner, fonts)))
            for name in re.findall(rb"(/[^\s/]+)\s+Do\b", content):
                form = owner["/Resources"]["/XObject"][name.decode()]
                waiting += [(form, owner)] if form["/Subtype"] == "/Form" else []
        if (total := total + size) > limits.FILE_BYTES:
            raise InputError(limits.too_large("unpacked, the PDF", limits.FILE_BYTES))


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


def _by_angle(text: Any, usual: int) -> dict[int, list[int]]:
    """A page's characters, by the turn that sets them upright: answers may be upside down.

    A few digits at an angle of their own stay with the others, so that no grid loses them.
    """
    matrix, angles, digits = raw.FS_MATRIX(), list[int](), Counter[int]()
    for at in range(text.count_chars()):
        raw.FPDFText_GetMatrix(text, at, matrix)
        angle = round(degrees(atan2(matrix.b, matrix.a)) / 90) * 90 % 360
        angles.append(angles[-1] if at and raw.FPDFText_IsGenerated(text, at) else angle)
        digits[angle] += ord("0") <= raw.FPDFText_GetUnicode(text, at) <= ord("9")
    turns = [angle for angle in (usual, 0, 90, 270, 180) if digits[angle] >= _FEWEST_TURNED]
    characters: dict[int, list[int]] = {angle: [] for angle in turns or [mode([usual, *angles])]}
    for at, angle in enumerate(angles):
        characters.get(angle, next(iter(characters.values()))).append(at)
    return characters


def _words(text: Any, characters: list[int], upright: Any) -> list[Word]:
    """Characters that follow each other closely, on a line and in one size, make a word."""
    words: list[Word] = []
    edges, matrix, joins = raw.FS_RECTF(), raw.FS_MATRIX(), False
    for at in characters:
        character = chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF))
        is_unknown = raw.FPDFText_HasUnicodeMapError(text, at)
        if character.isspace() and (character == " " or not is_unknown):
            joins = joins and bool(raw.FPDFText_IsGenerated(text, at))
            continue
        raw.FPDFText_GetLooseCharBox(text, at, edges)
        raw.FPDFText_GetMatrix(text, at, matrix)
        size = raw.FPDFText_GetFontSize(text, at) * hypot(matrix.c, matrix.d)
        box = Box(*upright.on_rect(edges.left, edges.bottom, edges.right, edges.top))
        left, bottom, right, top = text.get_charbox(at)
        centre = upright.on_point((left + right) / 2, (bottom + top) / 2)
        if not character.isprintable() or is_unknown:
            character = "\ufffd"
        if joins and (last := words[-1]).size == size:
            gap, drop = box.left - last.box.right, box.bottom - last.box.bottom
            if -size < gap < size / 6 and abs(drop) < size / 4:
                wider, centres = last.box._replace(right=box.right), (*last.centres, centre)
                words[-1] = Word(last.text + character, wider, size, last.ink, centres)
                continue
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at))
        if joins := mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE:  # As what a scanner has guessed is.
            ink = _colour(raw.FPDFText_GetFillColor, text, at)
            words.append(Word(character, box, size, ink, (centre,)))
    return words


def _shows(word: Word, page: Page) -> bool:
    """White on white does not. Some books hide their answers so."""
    return word.ink != _WHITE or any(box.holds(word.box.centre) for box, _ in page.fills[:2000])


def _colour(getter: Any, *of: Any) -> Colour:
    *parts, alpha = (ctypes.c_uint() for _ in range(4))
    getter(*of, *parts, alpha)
    return tuple(part.value for part in parts) if alpha else _WHITE


def _add_object(page: Page, shape: Any, upright: Any) -> None:
    if shape.type not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
        return
    matrix, form = shape.get_matrix(), shape.container
    while form:
        matrix, form = matrix.multiply(form.get_matrix()), form.container
    matrix = matrix.multiply(upright)
    if shape.type == raw.FPDF_PAGEOBJ_IMAGE:
        page.pictures.append(Box(*matrix.on_rect(0, 0, 1, 1)))
        return
    filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(shape, filled, stroked)
    raw.FPDFPageObj_GetStrokeWidth(shape, width)
    colour = _colour(raw.FPDFPageObj_GetFillColor, shape)
    thickness = max(width.value * hypot(matrix.a, matrix.b), 0.1)
    is_dashed = raw.FPDFPageObj_GetDashCount(shape) > 0
    for points, is_curved in _outlines(shape, matrix):
        box = Box.around(points)
        left, top, right, bottom = box
        across, down = right - left, bottom - top
        sides = [Box.around(list(ends)) for ends in pairwise(points)]
        slants = [s for s in sides if min(s.right - s.left, s.bottom - s.top) > 0.3]
        if not stroked and not is_curved and min(across, down) <= _THICKEST:
            _add_line(page, box, max(min(across, down), 0.1))
        elif is_curved:
            page.drawings.append(box)
        elif slants:
            page.slants += slants
        else:
            if filled and colour != _WHITE:
                page.fills.append((box, colour))
            for side in sides:
                _add_line(page, side, 0.05 if is_dashed or not stroked else thickness)


def _add_line(page: Page, box: Box, width: float) -> None:
    (left, top, right, bottom), (x, y) = box, box.centre
    if right - left > max(bottom - top, 1):
        page.level.append(Stroke(y, left, right, round(width, 1)))
    elif bottom - top > 1:
        page.upright.append(Stroke(x, top, bottom, round(width, 1)))


def _outlines(path: Any, matrix: Any) -> Iterator[tuple[list[Point], bool]]:
    """The points of each stretch that is drawn without lifting the pen, and whether it curves."""
    points: list[Point] = []
    x, y, is_curved = ctypes.c_float(), ctypes.c_float(), False
    for at in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            if len(points) > 1:
                yield points, is_curved
            points, is_curved = [], False
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        is_curved |= kind == raw.FPDF_SEGMENT_BEZIERTO
    if len(points) > 1:
        yield points, is_curved

"""A PDF's pages as characters, lines and other drawings, as PDFium reads them."""

import ctypes
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice, pairwise
from math import atan2, degrees, hypot
from statistics import mode
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.sources.pdf.guard import refuse_outsized
from workbench.reading.sources.pdf.shapes import Box, Colour, Page, Point, Text
from workbench.wording.causes import excess

_THICKEST = 6  # A filled shape that is no wider than this is a line.
_FEWEST_TURNED = 16  # Digits. Fewer may be a date or a number along the margin.
_WHITE = (255, 255, 255)


def pages_of(data: bytes) -> Iterator[Page]:
    """Each page, once for each way up of its digits. Damage may raise almost any class."""
    refuse_outsized(data)
    with closing(pdfium.PdfDocument(data)) as document:
        creator, marks = document.get_metadata_value("Creator"), 0
        for number, stored in enumerate(islice(document, limits.PAGES), 1):
            text = stored.get_textpage()
            shapes = [*islice(stored.get_objects(max_depth=limits.NESTING), limits.PAGE_MARKS + 1)]
            marks += (count := len(shapes) + text.count_chars())
            if count > limits.PAGE_MARKS:
                raise InputError(excess.PAGE_MARKS(page=number, limit=limits.PAGE_MARKS))
            if marks > limits.PDF_MARKS:
                raise InputError(excess.PDF_MARKS(limit=limits.PDF_MARKS))
            for angle, characters in _by_angle(text, stored.get_rotation()).items():
                upright = pdfium.PdfMatrix().rotate(angle).scale(1, -1)
                page = Page(number, creator, Box(*upright.on_rect(*stored.get_bbox())))
                for shape in shapes:
                    _add_shape(page, shape, upright)
                for at in characters:
                    _add_character(page, text, at, upright)
                yield page
            stored.close()


def _by_angle(text: Any, usual: int) -> dict[int, list[int]]:
    """A page's characters, by the turn that sets them upright: answers may be upside down.

    A few digits at an angle of their own stay with the others, so that no grid loses them.
    """
    matrix, angles, digits = raw.FS_MATRIX(), dict[int, int](), Counter[int]()
    for at in range(text.count_chars()):
        if not raw.FPDFText_IsGenerated(text, at):
            raw.FPDFText_GetMatrix(text, at, matrix)
            angles[at] = round(degrees(atan2(matrix.b, matrix.a)) / 90) * 90 % 360
            digits[angles[at]] += ord("0") <= raw.FPDFText_GetUnicode(text, at) <= ord("9")
    turns = [angle for angle in (usual, 0, 90, 270, 180) if digits[angle] >= _FEWEST_TURNED]
    turns = turns or [mode([usual, *angles.values()])]
    turn_of = {at: angle if angle in turns else turns[0] for at, angle in angles.items()}
    return {turn: [at for at in angles if turn_of[at] == turn] for turn in turns}


def _add_character(page: Page, text: Any, at: int, upright: Any) -> None:
    """Unless it does not show: a scanner's guess is invisible, and white on white hides answers."""
    character = chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF))
    is_unknown = raw.FPDFText_HasUnicodeMapError(text, at)
    style = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at))
    is_space = character == " " or (character.isspace() and not is_unknown)
    if is_space or style == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return
    character = character if character.isprintable() and not is_unknown else "\ufffd"
    if raw.FPDFText_GetUnicode(text, at + 1) == 32 and not raw.FPDFText_IsGenerated(text, at + 1):
        character += " "
    raw.FPDFText_GetMatrix(text, at, matrix := raw.FS_MATRIX())
    size = raw.FPDFText_GetFontSize(text, at) * hypot(matrix.c, matrix.d)
    box = Box(*upright.on_rect(*text.get_charbox(at, loose=True)))
    centre = upright.on_point(*Box(*text.get_charbox(at)).centre)
    ink = _colour(raw.FPDFText_GetFillColor, text, at)
    if ink != _WHITE or any(shade.holds(centre) for shade, _ in page.fills[:2000]):
        page.characters.append(Text(character, box, centre, size, ink))


def _colour(getter: Any, *of: Any) -> Colour:
    *parts, alpha = (ctypes.c_uint() for _ in range(4))
    getter(*of, *parts, alpha)
    return tuple(part.value for part in parts) if alpha else _WHITE


def _add_shape(page: Page, shape: Any, upright: Any) -> None:
    if shape.type not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
        return
    matrix, form = shape.get_matrix(), shape.container
    while form:
        matrix, form = matrix.multiply(form.get_matrix()), form.container
    matrix = matrix.multiply(upright)
    if shape.type == raw.FPDF_PAGEOBJ_IMAGE:
        page.pictures.append(Box(*matrix.on_rect(0, 0, 1, 1)))
        return
    raw.FPDFPath_GetDrawMode(shape, filled := ctypes.c_int(), stroked := ctypes.c_int())
    raw.FPDFPageObj_GetStrokeWidth(shape, pen := ctypes.c_float())
    is_solid = stroked and raw.FPDFPageObj_GetDashCount(shape) <= 0
    width = _rounded(pen.value * hypot(matrix.a, matrix.b)) if is_solid else 0.1
    colour = _colour(raw.FPDFPageObj_GetFillColor, shape)
    for points, kinds in _outlines(shape, matrix):
        box, sides = _around(*points), [_around(*ends) for ends in pairwise(points)]
        if raw.FPDF_SEGMENT_BEZIERTO in kinds:
            page.curves.append(box)
        elif not stroked and min(box.sides) <= _THICKEST:
            page.strokes.append((_rounded(min(box.sides)), box))
        elif slants := [side for side in sides if min(side.sides) > 0.3]:
            page.slants += slants
        else:
            page.fills += [(box, colour)] if filled and colour != _WHITE else []
            page.strokes += ((width, side) for side in sides)


def _rounded(width: float) -> float:
    return max(round(width, 1), 0.1)


def _around(*points: Point) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _outlines(path: Any, matrix: Any) -> list[tuple[list[Point], set[int]]]:
    """The points and the kinds of segment of each stretch that is drawn without lifting the pen."""
    outlines: list[tuple[list[Point], set[int]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for at in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(segment := raw.FPDFPath_GetPathSegment(path, at), x, y)
        if (kind := raw.FPDFPathSegment_GetType(segment)) == raw.FPDF_SEGMENT_MOVETO or not at:
            outlines.append(([], set()))
        outlines[-1][0].append(matrix.on_point(x.value, y.value))
        outlines[-1][1].add(kind)
    return outlines

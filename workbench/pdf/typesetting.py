"""Draw a line of text in embedded fonts, or say why that cannot be done.

Characters are drawn one by one from left to right. That is right for Latin, Greek, Cyrillic,
Chinese, Japanese and Korean. Scripts that join, stack or reorder their letters would come out wrong
with no sign of it, so they are refused.
"""

import re
import unicodedata
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from itertools import accumulate, groupby
from pathlib import Path
from typing import Final, cast

from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import StrPath
from workbench.wording.causes import printing as causes
from workbench.wording.messages import Sentence

# Soft hyphens, zero-width spaces, direction marks and variation selectors leave no ink.
_INKLESS = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe00-\ufe0f\ufeff]")
_JOINING = ("MONGOLIAN", "PHAGS-PA", "HANGUL CHOSEONG", "HANGUL JUNGSEONG", "HANGUL JONGSEONG")
_BOLD_STROKE = 0.035  # Of the type's size. An outline makes any font bold.
_FILL: Final = 0
_FILL_AND_STROKE: Final = 2


class Typesetter:
    """Measures and draws text in the user's font, if any, and in ours for what that lacks."""

    def __init__(self, font: StrPath | None = None) -> None:
        self._fonts = [_own_font()] if font is None else [_font_at(Path(font)), _own_font()]
        self.font_name: str = self._fonts[-1].fontName

    def drawable(self, text: str, subject: str) -> str:
        """The text as one line that can be drawn. Raises `InputError`, naming it, if not."""
        line = _one_line(text)
        for character in line:
            if cause := _why_unsupported(character):
                raise InputError(cause(subject=subject, character=_named(character)))
        for character in line:
            if self._font_for(character) is None:
                raise InputError(causes.NOT_IN_FONT(subject=subject, character=_named(character)))
        return line

    def drawable_or_empty(self, text: str) -> str:
        """The text as one line that can be drawn, or else nothing."""
        line = _one_line(text)
        return line if all(map(self._can_draw, line)) else ""

    def wrapped(self, text: str, size: float, room: float, indent: float = 0) -> list[str]:
        """The text as lines that fit, the first after `indent`. A box stands for what cannot."""
        shown = "".join(each if self._can_draw(each) else "□" for each in _one_line(text))
        lines: list[str] = []
        left = 0.0
        for word in shown.split():
            if lines and (needed := self.width(f" {word}", size)) <= left:
                lines[-1] += f" {word}"
                left -= needed
                continue
            while word:  # One that is longer than a line is broken.
                left = room if lines else room - indent
                lines.append(self._start_of(word, size, left) or word[0])
                word, left = word[len(lines[-1]) :], left - self.width(lines[-1], size)
        return lines

    def width(self, line: str, size: float) -> float:
        return sum(font.stringWidth(run, size) for font, run in self._runs(line))

    def shortened(self, line: str, size: float, room: float) -> str:
        """The line, or as much of it as fits before an ellipsis."""
        if self.width(line, size) <= room:
            return line
        return self._start_of(line, size, room - self.width("…", size)).rstrip() + "…"

    def draw(
        self,
        canvas: Canvas,
        line: str,
        x: float,
        y: float,
        size: float,
        *,
        anchor: float = 0,
        bold: bool = False,
    ) -> None:
        """Draw on the baseline `y`. An `anchor` of 0 starts at `x`, 0.5 centres, 1 ends there."""
        canvas.saveState()
        canvas.setLineWidth(size * _BOLD_STROKE)
        canvas.setDash([])
        text = canvas.beginText(x - anchor * self.width(line, size), y)
        text.setTextRenderMode(_FILL_AND_STROKE if bold else _FILL)
        for font, run in self._runs(line):
            text.setFont(font.fontName, size)
            text.textOut(run)
        canvas.drawText(text)
        canvas.restoreState()

    def _start_of(self, line: str, size: float, room: float) -> str:
        """As much of the line as fits."""
        for at, width in enumerate(accumulate(self.width(each, size) for each in line)):
            if width > room:
                return line[:at]
        return line

    def _can_draw(self, character: str) -> bool:
        return not _why_unsupported(character) and self._font_for(character) is not None

    def _runs(self, line: str) -> list[tuple[TTFont, str]]:
        return [(font, "".join(run)) for font, run in groupby(line, self._font_for) if font]

    def _font_for(self, character: str) -> TTFont | None:
        return next((f for f in self._fonts if f.face.charToGlyph.get(ord(character))), None)


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", printable(" ".join(_INKLESS.sub("", text).split())))


@cache
def _why_unsupported(character: str) -> Sentence | None:
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return causes.RIGHT_TO_LEFT
    is_mark = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
    if is_mark or unicodedata.name(character, "").startswith(_JOINING):
        return causes.SHAPED
    return None


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    return f"{character!r} ({code})"


@cache
def _own_font() -> TTFont:
    return _registered((files(__package__) / "fonts" / "DejaVuSans.ttf").read_bytes())


def _font_at(path: Path) -> TTFont:
    try:
        return _registered(path.read_bytes())
    except OSError as error:
        cause = causes.FONT_UNREAD(cause=(error.strerror or str(error)).lower())
    except Exception as error:  # ReportLab's parser fails in many ways on a damaged file.
        cause = (
            causes.FONT_POSTSCRIPT if "postscript" in str(error).lower() else causes.FONT_DAMAGED
        )()
    raise InputError(cause, path)


def _registered(content: bytes) -> TTFont:
    """ReportLab keeps one font of each name for the whole process, so names go by content."""
    name = sha256(content).hexdigest()[:12]
    font = TTFont(name, BytesIO(content))
    font.face.makeSubset(list(font.face.charToGlyph)[-200:])  # Fail now if it is cut short.
    font.face.name += f"-{name}".encode()
    registerFont(font)
    return cast(TTFont, getFont(name))

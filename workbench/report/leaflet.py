"""Text and grids to print, such as a handout or a pupil's slip, before they are laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.report.board import Board


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    """Running text. Its `lead` comes first, in bold."""

    text: str
    lead: str = ""


class Figure(NamedTuple):
    """A board with a heading and paragraphs. Figures share a row, unless the text is `beside`."""

    board: Board
    heading: str
    lines: Sequence[str] = ()
    beside: bool = False


class Listing(NamedTuple):
    """Short entries, set small and in columns."""

    entries: Sequence[str]


Block = Heading | Paragraph | Figure | Listing


class Leaflet(NamedTuple):
    title: str
    blocks: Sequence[Block]

"""A log as a run of pages, and what removed each candidate along the way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from workbench.excel.audit.move_frame import PlateFrame
from workbench.excel.frame_layout import Frame
from workbench.grid import Candidate, Cell, Mask, NameStyle, Shape, bits, lowest
from workbench.proof import AuditLog
from workbench.report import Pencilled, Scene, scenes
from workbench.wording import Words, name_of, words_of

MOVES_SHEET = "Moves"


class Page(NamedTuple):
    """A frame of the `rows` order, or a move of the `easiest` order, and where it is drawn."""

    noun: str
    number: int
    scenes: tuple[Scene, ...]
    sheet: str
    frame: Frame
    skipped: tuple[int, ...] = ()  # The rows passed over since the last analysis, from 0.

    @property
    def name(self) -> str:
        return f"{self.noun} {self.number}"

    @property
    def subject(self) -> str:
        move = self.scenes[0].move
        return name_of(move) if move.row is None else f"Row {move.row + 1}"

    @property
    def target(self) -> str:
        return self.frame.target(self.sheet)

    @property
    def fallback(self) -> bool:
        return self.scenes[0].move.fallback

    @property
    def steps(self) -> range:
        last = self.scenes[-1]
        return range(self.scenes[0].first_step, last.first_step + len(last.move.steps))

    @property
    def before(self) -> Pencilled:
        return self.scenes[0].before

    @property
    def after(self) -> Pencilled:
        return self.scenes[-1].after

    @property
    def placed(self) -> Mask:
        return self.after.solved & ~self.before.solved

    @property
    def removed(self) -> Mask:
        return self.before.live & ~self.after.live


class Cause(NamedTuple):
    """The step that removed a candidate for good. Only an exclusion has a `witness`."""

    step: int
    page: Page
    witness: Cell | None


@dataclass(frozen=True)
class PagedTrail:
    """A log cut into pages, with each removal's cause: what every sheet of an audit draws on."""

    log: AuditLog
    words: Words
    givens: Mask
    pages: tuple[Page, ...]
    causes: Mapping[Candidate, Cause]

    @property
    def shape(self) -> Shape:
        return self.words.shape


def trail_of(log: AuditLog, style: NameStyle) -> PagedTrail:
    shape, pages = log.puzzle.shape, tuple(_pages(log))
    causes = dict(pair for page in pages for pair in _causes(shape, page))
    return PagedTrail(log, words_of(shape, style), shape.mask_of(log.puzzle.givens), pages, causes)


def _pages(log: AuditLog) -> Iterator[Page]:
    """A round, and so a sheet, ends when the row under study wraps round to the top."""
    shape, rounds, last_row, top = log.puzzle.shape, 1, -1, 0
    for number, group in groupby(scenes(log), lambda scene: scene.move.frame or scene.number):
        shown, skipped = tuple(group), []
        if (row := shown[0].move.row) is not None:
            if wraps := row <= last_row:
                rounds, top = rounds + 1, 0
            skipped = [at % shape.size for at in range(last_row + 1, row + wraps * shape.size)]
            last_row = row
        frame = (PlateFrame if row is None else Frame)(shape, top=top)
        top += frame.page.rows
        noun, sheet = ("Frame", f"Round {rounds}") if log.order == "rows" else ("Move", MOVES_SHEET)
        yield Page(noun, number, shown, sheet, frame, tuple(skipped))


def _causes(shape: Shape, page: Page) -> Iterator[tuple[Candidate, Cause]]:
    for scene in page.scenes:
        if scene.move.assumes:
            yield lowest(scene.move.removed), Cause(page.steps[-1], page, None)
            continue
        for number, step in enumerate(scene.move.steps, scene.first_step):
            excludes = step.technique == "exclusion" and step.witnesses
            cause = Cause(number, page, shape.cell_of(lowest(step.witnesses)) if excludes else None)
            yield from ((candidate, cause) for candidate in bits(step.remove))

"""A log cut into frames, with the step that removed each candidate."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, NameStyle, Shape
from workbench.proof import AuditLog, Move
from workbench.proof.replay import Pencilled, Placement
from workbench.report.scenes import Scene, scenes, steps_taken
from workbench.wording.frames import NOUNS, Section, subject, whose
from workbench.wording.words import Words, words_of
from workbench.wording.workbook import LAST_FRAME


class Frame(NamedTuple):
    """The moves that are shown together: a frame of the `rows` order, or else a single move."""

    number: int
    name: str
    scenes: tuple[Scene, ...]
    steps: range
    before: Pencilled
    after: Pencilled

    @property
    def main(self) -> Scene:
        """The first scene that is more than the exclusions that it needs, if there is one."""
        return next((scene for scene in self.scenes if not scene.routine), self.scenes[0])

    @property
    def move(self) -> Move:
        """The main move. It has a `row` if the frame is a row analysis."""
        return self.main.move

    @property
    def subject(self) -> str:
        return subject(self.move)

    @property
    def placed(self) -> Mask:
        return self.after.solved & ~self.before.solved

    @property
    def removed(self) -> Mask:
        return self.before.live & ~self.after.live


class Cause(NamedTuple):
    """The step that removed a candidate for good. Only an exclusion has a `witness`."""

    step: int
    frame: Frame
    witness: Cell | None


@dataclass(frozen=True)
class FramedLog:
    """A log with its frames and the cause of each removal, in one style of cell names."""

    log: AuditLog
    shape: Shape
    words: Words
    givens: Mask
    frames: tuple[Frame, ...]
    causes: Mapping[Candidate, Cause]
    placements: Mapping[int, Placement]  # By step.

    def solved_in(self, frame: Frame) -> list[Placement]:
        """What a frame places for good, in order."""
        found = (self.placements.get(step) for step in frame.steps)
        return [each for each in found if each and not each.depth]

    def withholds_marks(self, frame: Frame) -> bool:
        """Whether these are an unfinished solve's exclusions, whose marks give cells away."""
        return self.log.verdict == "open" and frame.main.routine

    def title(self, frame: Frame) -> str:
        return f"{frame.name}: {self.subject(frame)}"

    def subject(self, frame: Frame) -> str:
        """What a frame is about. In a person's solve it also says whose move it is."""
        by = f" ({whose(frame.move)})" if self.log.order == "person" else ""
        return frame.subject + by

    def ending(self, frame: Frame) -> list[Section]:
        """A last frame gives no verdict: its own check does not cover the steps before it."""
        last = frame.number == self.frames[-1].number
        return [Section(*LAST_FRAME)] if last else []


def framed_log(log: AuditLog, style: NameStyle) -> FramedLog:
    shape, frames = log.puzzle.shape, tuple(_frames(log))
    taken, frame_of = list(steps_taken(log)), {at: each for each in frames for at in each.steps}
    causes = {
        candidate: Cause(step, frame_of[step], witness)
        for last in taken[-1:]
        for candidate, (witness, step) in last.causes.items()
    }
    givens = shape.mask_of(log.puzzle.givens)
    placed = {each.step: each for step in taken for each in step.placements()}
    return FramedLog(log, shape, words_of(shape, style), givens, frames, causes, placed)


def _frames(log: AuditLog) -> Iterator[Frame]:
    for number, group in groupby(scenes(log), lambda scene: scene.move.frame or scene.number):
        shown = tuple(group)
        first, last, name = shown[0], shown[-1], f"{NOUNS[log.order]} {number}"
        steps = range(first.first_step, last.first_step + len(last.move.steps))
        yield Frame(number, name, shown, steps, first.before, last.after)

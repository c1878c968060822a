"""Follow an assumption to a contradiction, and keep only what the contradiction relies on."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.engine.planned import Planned
from workbench.engine.rules import Rules
from workbench.grid import Candidate, Constraint, Mask, Position, Shape, bits
from workbench.proof import Move, Step
from workbench.techniques.singles import hidden_step


class Beat(NamedTuple):
    """One event of a story: once `needs` is dead, so is `kills`.

    It is the assumption itself, a single with its exclusions, a pointing or claiming (`step`), or
    an assumption within the assumption (`inner`).
    """

    needs: Mask
    kills: Mask
    candidate: Candidate = -1
    base: Constraint | None = None
    step: Step | None = None
    inner: "Story | None" = None
    places: Mask = 0  # Where the digit of `step` can still go.

    @property
    def pattern(self) -> Mask:
        """The candidates that the beat treats as possible."""
        if self.inner:
            return self.inner.pattern
        return self.places if self.step else 1 << self.candidate


class Story(NamedTuple):
    """Why a candidate is false wherever `needs` is dead: its beats leave `empty` with nothing.

    `pattern` holds the candidates that the beats place, confine or rule out.
    """

    candidate: Candidate
    beats: list[Beat]
    empty: Constraint
    needs: Mask
    pattern: Mask

    @property
    def length(self) -> int:
        return sum(beat.inner.length if beat.inner else 1 for beat in self.beats) + 1

    @property
    def uses_assumption(self) -> bool:
        return bool(self.beats) and self.beats[0].candidate == self.candidate

    def planned(self, shape: Shape, technique: str) -> Planned:
        move = Move(technique, tuple(self._steps(shape, technique)))
        return Planned(move, self.needs, self.pattern, 1 << self.candidate)

    def _steps(self, shape: Shape, technique: str) -> Iterator[Step]:
        yield Step(technique, kind="assume", candidate=self.candidate)
        for beat in self.beats:
            if beat.inner:
                yield from beat.inner._steps(shape, technique)
            elif beat.step:
                yield beat.step._replace(remove=beat.kills)
            else:
                yield from _placement(shape, beat)
        yield Step(technique, (self.empty,), kind="contradiction", candidate=self.candidate)


def _placement(shape: Shape, beat: Beat) -> Iterator[Step]:
    cell, *houses = shape.constraints_of[beat.candidate]
    bit = 1 << beat.candidate
    if beat.base == cell:
        yield Step("naked-single", place=bit)
    elif beat.base is not None:
        yield hidden_step(shape, beat.candidate, beat.base, shape.everything)
    remove = rest = beat.kills & ~shape.masks[cell]
    cover = []
    for house in houses:
        if rest & shape.masks[house]:
            cover.append(house)
            rest &= ~shape.masks[house]
    yield Step("exclusion", (cell,) * len(cover), tuple(cover), remove, witnesses=bit)


class Trail:
    """The beats that follow an assumption, with the fewest that each dead candidate relies on."""

    def __init__(self, rules: Rules, position: Position, candidate: Candidate) -> None:
        self.rules = rules
        self.shape, self.live, self.solved = position
        self.start = position.live
        self.candidate = candidate
        self.beats: list[Beat] = []
        self.blame: dict[Candidate, int] = {}  # Sets of beats, one to a bit.
        self.add(Beat(0, self.shape.rivals[candidate], candidate))

    @property
    def position(self) -> Position:
        return Position(self.shape, self.live, self.solved)

    def add(self, beat: Beat) -> None:
        support = self._support(beat.needs) | 1 << len(self.beats)
        size = support.bit_count()
        for victim in bits(beat.kills & self.start):
            if victim not in self.blame or size < self.blame[victim].bit_count():
                self.blame[victim] = support
        self.beats.append(beat)
        self.live &= ~beat.kills
        if beat.candidate >= 0:
            self.solved |= 1 << beat.candidate

    def follow(self) -> Story | None:
        """Go on until the simple techniques stall, or give the story if they reach a dead end."""
        masks = self.shape.masks
        while singles := self.rules.sweep.singles(self.live):
            naked, hidden = singles
            if fresh := (naked | hidden if self.rules.hidden else naked) & ~self.solved:
                for candidate in bits(fresh):
                    self._place(candidate)
            elif not self._confine():
                return None
        empty = [constraint for constraint, mask in enumerate(masks) if not self.live & mask]
        return self.story(min(empty, key=lambda each: self._support(masks[each]).bit_count()))

    def story(self, empty: Constraint) -> Story:
        """Pass backwards from the contradiction, keeping each beat for what is needed of it."""
        wanted, gone, firsts = self.shape.masks[empty], 0, []
        for index in bits(self._support(wanted)):
            beat = self.beats[index]
            firsts.append((beat, beat.kills & ~gone))
            gone |= beat.kills
        kept, pattern = [], 1 << self.candidate
        for beat, kills in reversed(firsts):
            if kills & wanted & self.start:
                kept.append(beat._replace(kills=kills & wanted))
                pattern |= kills & wanted | beat.pattern
                wanted = wanted & ~kills | beat.needs
        return Story(self.candidate, kept[::-1], empty, wanted, pattern & self.start)

    def _support(self, needs: Mask) -> int:
        support = 0
        for candidate in bits(needs & self.start):
            support |= self.blame[candidate]
        return support

    def _place(self, candidate: Candidate) -> None:
        shape, bit = self.shape, 1 << candidate
        bases = shape.constraints_of[candidate][: None if self.rules.hidden else 1]
        costs = {
            base: self._support(shape.masks[base] ^ bit).bit_count()
            for base in bases
            if self.live & shape.masks[base] == bit
        }
        if costs:  # Otherwise another single has just removed it.
            base = min(costs, key=costs.__getitem__)
            self.add(Beat(shape.masks[base] ^ bit, shape.rivals[candidate], candidate, base))

    def _confine(self) -> bool:
        steps = [move.steps[0] for find in self.rules.intersections for move in find(self.position)]
        for step in steps:
            inside, outside = self.shape.held(step.base), self.shape.held(step.cover)
            if places := self.live & inside:  # Otherwise an earlier one has just emptied it.
                self.add(Beat(inside & ~outside, outside & ~inside, step=step, places=places))
        return bool(steps)

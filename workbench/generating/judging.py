"""How near a puzzle comes to needing one technique and nothing harder, by the rating's ladder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.generating.request import Request
from workbench.grid import Position, Puzzle, Shape, sweep_of
from workbench.rating.stalls import BEYOND_SINGLES, Stall, find_stalls, hardest
from workbench.techniques import CATALOGUE, RANKS, Technique

_SINGLES = [row.find for row in CATALOGUE.values() if row.family == "single" and row.find]


class Faults(NamedTuple):
    """What keeps a puzzle from being the one wanted, the gravest first. Less is better."""

    short_by: int = 0  # The rungs between the technique and an easier one that serves as well.
    left_open: int = 0  # The candidates that are undecided when even the technique stalls.
    late_by: int = 0  # The easier moves that come first, where none should.
    levels_off: int = 0  # How far the level is from the one asked for, either way.


class Appraisal(NamedTuple):
    """A grid's faults, and the puzzle that it offers, which may start further on."""

    faults: Faults
    grid: str
    offer: str


class Judge:
    """The judge for a request that names a technique."""

    def __init__(self, request: Request, shape: Shape | None = None) -> None:
        self.shape = shape or request.shape
        self.request = request
        self.technique = CATALOGUE[request.technique or ""]
        self.at_technique = request.at_technique
        self._recall = lru_cache(maxsize=4096)(self.appraise)  # Relatives share many grids.

    def best_of(self, path: Sequence[str]) -> Appraisal:
        """The best of ever sparser grids, going back from the last while they are too hard."""
        return min(self._backwards(path))

    def _backwards(self, path: Sequence[str]) -> Iterator[Appraisal]:
        for grid in reversed(path):
            appraisal, too_hard = self._recall(grid)
            yield appraisal
            if not too_hard:
                return

    def appraise(self, grid: str) -> tuple[Appraisal, bool]:
        """The appraisal of a unique grid, and whether the grid is too hard."""
        start = Position.of(self.shape, grid)
        by_family = self._single if self.technique.family == "single" else self._pattern
        faults, needed_at = by_family(start)
        if needed_at is None:
            return Appraisal(faults, grid, ""), bool(faults.left_open)
        offer = start.shape.spell(needed_at.solved) if self.at_technique else grid
        late_by = self._moves_before(Position.of(start.shape, offer)) if self.at_technique else 0
        above = self.request.levels_above(Puzzle(offer, shape=start.shape))
        return Appraisal(Faults(0, 0, late_by, abs(above)), grid, offer), above > 0

    def _single(self, start: Position) -> tuple[Faults, Position | None]:
        """The faults so far and, if there is none, the position where the technique is needed."""
        live, solved = sweep_of(start.shape).settle(start.live, start.solved) or (0, 0)
        if live != solved:
            return Faults(1, (live ^ solved).bit_count()), None
        if gap := RANKS[hardest(start, []).id] - RANKS[self.technique.id]:
            return Faults(1, int(gap > 0)), None
        easier = _SINGLES[: RANKS[self.technique.id] - 1]
        while self.at_technique and (
            move := next((move for find in easier for move in find(start)), None)
        ):
            start = Position.of(start.shape, start.shape.spell(start.solved | move.placed))
        return Faults(), start

    def _pattern(self, start: Position) -> tuple[Faults, Position | None]:
        """A technique that has a move is nearer to being needed, the more others have none."""
        technique, stalls = self.technique, list(self._climb(start))
        useful = [stall for stall in stalls if stall.removed and _has_move(technique, stall)]
        short_by = RANKS[technique.id] - max(
            (RANKS[stall.technique.id] for stall in useful), default=0
        )
        left_open = sum(
            stall.position.undecided.bit_count() for stall in stalls if not stall.removed
        )
        if short_by or left_open:
            return Faults(short_by, left_open), None
        return Faults(), next(stall.position for stall in useful if stall.technique is technique)

    def _moves_before(self, start: Position) -> int:
        """A grid has no pencil marks, so it loses the removals that led up to the technique."""
        if self.technique.family == "single":
            return 0
        used = [stall.technique for stall in self._climb(start)]
        return [*used, self.technique].index(self.technique)

    def _climb(self, start: Position) -> Iterator[Stall]:
        return find_stalls(start, BEYOND_SINGLES[: BEYOND_SINGLES.index(self.technique) + 1])


def _has_move(technique: Technique, stall: Stall) -> bool:
    """A what-if has no finder: every step up the ladder brings it nearer."""
    return stall.technique is technique or not technique.find or any(technique.find(stall.position))

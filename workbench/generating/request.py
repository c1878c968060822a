"""What is asked for, and why some requests cannot be met."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import get_args

from workbench.errors import InputError, WorkLimitError
from workbench.grid import SIZES, Puzzle, Shape
from workbench.grid.symmetry import Symmetry
from workbench.grid.variants import rules_of, variant_shape
from workbench.rating import LEVELS, Level
from workbench.rating.level import level_by_technique, level_of
from workbench.search import random_solution
from workbench.techniques import CATALOGUE, RANKS, techniques_near
from workbench.wording.causes import generating as causes
from workbench.wording.messages import listing

# A pattern on k of a house's n cells, or of a digit's n lines, has a twin on the other n - k that
# removes the same. It is never needed where its twin comes earlier in the catalogue.
_TWINS_IN_SIX = ("hidden-triple", "quad", "jellyfish")


class ShortfallError(InputError):
    """Fewer puzzles were found than were asked for. `made` holds them.

    >>> from workbench import generate
    >>> try:
    ...     puzzles = list(generate(1000, size=4))
    ... except ShortfallError as error:
    ...     puzzles = error.made
    >>> 0 < len(puzzles) < 1000
    True
    """

    def __init__(self, message: str, made: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.made = made


@dataclass(frozen=True, slots=True)
class Request:
    """The kind of puzzle that is wanted. One that is plainly impossible raises `InputError`."""

    size: int = 9
    level: Level | None = None
    technique: str | None = None
    symmetry: Symmetry = "rotate180"
    at_technique: bool = False
    rules: tuple[str, ...] = ()
    regions: str = ""

    def __post_init__(self) -> None:
        _vet("size", self.size, SIZES)
        _vet("symmetry", self.symmetry, get_args(Symmetry))
        if self.level is not None:
            _vet("level", self.level, LEVELS)
        if self.technique is not None:
            _vet_technique(self.technique)
        elif self.at_technique:
            raise InputError(causes.NO_TECHNIQUE_TO_START_AT())
        if obstacle := self._obstacle():
            raise InputError(causes.IMPOSSIBLE(kind=str(self), obstacle=obstacle))

    @property
    def shape(self) -> Shape:
        """The houses; for a jigsaw that `needs_map`, with the usual boxes so far."""
        rules = [rule for rule in self.rules if rule != "jigsaw"]
        return variant_shape(self.size, rules, self.regions)

    @property
    def needs_map(self) -> bool:
        return "jigsaw" in self.rules and not self.regions

    def __str__(self) -> str:
        """The kind in words, such as "hard 9x9 puzzle"."""
        rules = (*rules_of(self.shape), "jigsaw") if self.needs_map else rules_of(self.shape)
        kind = " ".join([self.level or "", f"{self.size}x{self.size}", *rules]).lstrip()
        if self.technique:
            return causes.KIND_BY_TECHNIQUE(kind=kind, technique=self.technique)
        return causes.KIND(kind=kind)

    def levels_above(self, puzzle: Puzzle) -> int:
        """How far a unique puzzle is above the level asked for, or below it if negative."""
        return LEVELS.index(level_of(puzzle)) - LEVELS.index(self.level) if self.level else 0

    def sparsest(self, shape: Shape, path: Sequence[str]) -> Iterator[Puzzle]:
        """The sparsest of a dig's grids that is not too hard, if that is hard enough."""
        for grid in reversed(path):
            puzzle = Puzzle(grid, key=path[0], shape=shape)
            if (above := self.levels_above(puzzle)) <= 0:
                break
        if not above:
            yield puzzle

    @property
    def is_classic(self) -> bool:
        return self.shape.classic and not self.needs_map

    def shortfall(self, made: int, wanted: int) -> str:
        """Why the search ended early. Only that of the 4x4 grid leaves nothing untried."""
        symmetric = self.symmetry != "none"
        kind = str(self)
        if symmetric:
            kind = causes.WITH_SYMMETRY(kind=kind, symmetry=self.symmetry)
        if self.at_technique:
            kind = causes.AT_TECHNIQUE(kind=kind)
        if self.size == 4 and self.is_classic:
            cause = causes.NO_OTHER_EXISTS if made else causes.NONE_EXISTS
        else:
            cause = causes.SEARCH_FOUND_NO_OTHER if made else causes.SEARCH_FOUND_NONE
        told = causes.SYMMETRIC_SHORTFALL if symmetric else causes.SHORTFALL
        return told(made=made, count=wanted, cause=cause(kind=kind))

    def _obstacle(self) -> str:
        level, technique = self.level, self.technique
        if not self.is_classic and (obstacle := self._variant_obstacle()):
            return obstacle
        if (
            self.size == 4
            and self.is_classic
            and (
                level not in (None, "easy", "medium")
                or (technique and CATALOGUE[technique].family != "single")
            )
        ):
            return causes.EASY_4X4()
        if not technique:
            return ""
        if technique == "exclusion":
            return causes.EXCLUSION_ALONE()
        if not self.is_classic:
            return ""
        if self.size == 6 and technique.endswith(_TWINS_IN_SIX):
            return causes.ALWAYS_EASIER()
        if level and level not in levels_with(technique):
            return causes.OTHER_LEVELS(
                technique=technique, levels=listing(levels_with(technique), "or")
            )
        return ""

    def _variant_obstacle(self) -> str:
        shape, technique = self.shape, self.technique
        in_threes = 3 in (shape.box_rows, shape.box_columns) and not shape.jigsaw
        if technique == "group-of-three" and (self.needs_map or not in_threes):
            return causes.NO_THREE_BOXES()
        if technique and self.level not in (None, level_by_technique(technique)):
            return causes.OTHER_LEVEL(technique=technique, level=level_by_technique(technique))
        try:
            return "" if random_solution(shape, Random(0)) else causes.NO_FULL_GRID()
        except WorkLimitError as error:
            raise InputError(causes.NO_GRID_FOUND(error=error.cause)) from None


def levels_with(technique: str) -> Sequence[Level]:
    """The levels that a puzzle may have if this is the hardest technique that it needs."""
    if CATALOGUE[technique].family == "single":
        return "easy", "medium", "hard"
    return ("hard", "evil") if RANKS[technique] < RANKS["x-wing"] else ("extreme",)


def _vet(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise InputError(causes.NOT_A_CHOICE(name=name, choices=choices, value=value))


def _vet_technique(technique: str) -> None:
    if technique == "backtracking":
        raise InputError(causes.BACKTRACKING())
    if technique not in CATALOGUE:
        near = techniques_near(technique)
        cause = causes.NEAR_A_TECHNIQUE if near else causes.NOT_ONE_TECHNIQUE
        raise InputError(cause(technique=technique, near=near))

"""What is asked for, and the requests that can be seen at once to be impossible."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle, Shape
from workbench.report.rating import Level
from workbench.setting.generating.digging import SYMMETRIES, Symmetry
from workbench.setting.rating import LEVELS, level_of
from workbench.techniques import CATALOGUE, choose
from workbench.text import counted, listing

# A pattern on k of a house's n cells, or of a digit's n lines, has a twin on the other n - k that
# removes the same. It is never needed where its twin comes earlier in the catalogue.
_TWINS_IN_SIX = ("hidden-triple", "quad", "jellyfish")


class ShortfallError(InputError):
    """A request that cannot be met in full. `made` holds the puzzles that were made."""

    def __init__(self, message: str, made: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.made = made


@dataclass(frozen=True, slots=True)
class Request:
    """The kind of puzzle that is wanted. As text it is a noun: "hard 9x9 puzzle"."""

    size: int = 9
    level: Level | None = None
    technique: str | None = None
    symmetry: Symmetry = "rotate180"
    at_technique: bool = False

    def __post_init__(self) -> None:
        _choose("size", self.size, SHAPES)
        _choose("symmetry", self.symmetry, SYMMETRIES)
        if self.level is not None:
            _choose("level", self.level, LEVELS)
        if self.technique is None:
            if self.at_technique:
                raise InputError("--at-technique needs a --technique to start at")
        elif self.technique not in CATALOGUE:
            choose(self.technique)  # It suggests a spelling.
            raise InputError(f"{self.technique!r} is not the id of one technique, such as x-wing")
        elif obstacle := self._obstacle(self.technique):
            raise ShortfallError(f"there is no {self}: {obstacle}")

    def __str__(self) -> str:
        return self._named("puzzle")

    @property
    def shape(self) -> Shape:
        return SHAPES[self.size]

    def levels_above(self, puzzle: Puzzle) -> int:
        """How far a unique puzzle is above the level asked for, or below it if negative."""
        return LEVELS.index(level_of(puzzle)) - LEVELS.index(self.level) if self.level else 0

    def shortfall(self, made: int, wanted: int) -> str:
        """Why the search ended early. Only that of the 4x4 grid leaves nothing untried."""
        clues = "" if self.symmetry == "none" else f" with {self.symmetry} symmetry"
        one, many = (self._named(noun) + clues for noun in ("puzzle", "puzzles"))
        if self.size == 4:
            cause = f"there is no {'other ' * bool(made)}{one}, except in disguise"
        else:
            cause = f"{many} are too rare, if there are any {'more' * bool(made)}".rstrip()
        advice = "; --symmetry none allows more" * bool(clues)
        return f"made {made:,} of {counted(wanted, 'puzzle')}: {cause}{advice}"

    def _named(self, noun: str) -> str:
        kind = f"{self.level or ''} {self.size}x{self.size} {noun}".lstrip()
        return f"{kind} whose hardest technique is {self.technique}" if self.technique else kind

    def _obstacle(self, technique: str) -> str:
        if technique == "exclusion":
            return "exclusion alone fills no cell. The simplest puzzles need naked-single"
        if self.size == 4 and CATALOGUE[technique].family != "single":
            return "singles finish every 4x4 puzzle"
        if self.size == 6 and technique.endswith(_TWINS_IN_SIX):
            return "in so small a grid, an easier pattern always removes the same candidates"
        if self.level and self.level not in (levels := levels_with(technique)):
            return f"such puzzles are {listing(levels, 'or')}"
        return ""


def levels_with(technique: str) -> Sequence[Level]:
    """The levels that a puzzle may have if this is the hardest technique that it needs."""
    if CATALOGUE[technique].family == "single":
        return "easy", "medium", "hard"
    ids = list(CATALOGUE)
    return ("hard", "evil") if ids.index(technique) < ids.index("x-wing") else ("extreme",)


def _choose(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise InputError(f"the {name} is {listing(choices, 'or')}, not {value!r}")

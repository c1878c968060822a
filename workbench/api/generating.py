"""Make puzzles to order."""

from collections.abc import Generator, Iterable
from random import Random

from workbench.errors import InputError
from workbench.files.writing import StrPath
from workbench.generating.generator import new_puzzles
from workbench.generating.request import Request, ShortfallError
from workbench.grid import SIZES, Puzzle
from workbench.grid.symmetry import Symmetry
from workbench.rating import Level
from workbench.reading import chosen_rules
from workbench.reading.rules import CLASSIC
from workbench.wording.causes import jobs as causes
from workbench.workers.batch import Workers

__all__ = ["Level", "ShortfallError", "Symmetry"]  # Passed on to the command.


def generate(
    count: int = 1,
    *,
    level: Level | None = None,
    technique: str | None = None,
    at_technique: bool = False,
    size: int = 9,
    rules: str | Iterable[str] | None = None,
    regions: StrPath | None = None,
    symmetry: Symmetry = "rotate180",
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Puzzle, None, None]:
    """Make puzzles that have one solution each, which is their `key`. No two are alike in disguise.

    A `technique` is one that each puzzle needs, with nothing harder; `at_technique` fills in the
    cells that come before it. If too few puzzles can be found, `ShortfallError` follows the last.
    `rules` and `regions` are as in `read`; without a map, each jigsaw gets one of its own. The
    `size` is 9, or that of the map.

    >>> [puzzle.size for puzzle in generate(3, level="easy", size=6)]
    [6, 6, 6]
    """
    names, _, region_map = chosen_rules(rules, regions)
    if count < 1:
        raise InputError(causes.TOO_FEW_TO_MAKE(number=count))
    if size == 9:
        size = next((each for each in SIZES if each**2 == len(region_map)), size)
    variant = tuple(name for name in names if name != CLASSIC)
    technique = technique and technique.lower()
    request = Request(size, level, technique, symmetry, at_technique, variant, region_map)
    seed = Random().getrandbits(64) if seed is None else seed
    return new_puzzles(request, count, seed, Workers(jobs, scheduler))

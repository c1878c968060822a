"""Stored puzzles for lessons on the techniques whose puzzles take seconds each to breed.

They are the founders, and those of `stock.json`, each of which has a short exercise. Its 9x9 ones
are from `workbench generate --technique ID --seed 1`. Its 6x6 ones are from 45,000 random digs, for
the techniques that at most ten of those needed.
"""

import json
from pathlib import Path

from workbench.generating.breeding import founders
from workbench.generating.request import Request
from workbench.grid import Puzzle
from workbench.search import solutions

STOCK = Path(__file__).with_name("stock.json")

# For these no small puzzle is to be had. The 4x4 puzzles have all been listed. Of the 6x6 digs,
# none had an exercise on these: along a row, for one, claiming is pointing from the other box.
_UNFOUND = {
    4: ("group-of-three", "hidden-single"),
    6: (
        "claiming",
        "naked-triple",
        "remote-pair",
        "sashimi-x-wing",
        "finned-swordfish",
        "sashimi-swordfish",
        "als-xz",
        "als-chain",
        "what-if",
    ),
}


def is_unfound(technique: str, size: int) -> bool:
    """Whether a search for puzzles of this size that need the technique would be in vain."""
    return technique in _UNFOUND.get(size, ())


def stock(request: Request) -> list[Puzzle]:
    """The stored puzzles of the request's technique, size and level, with their keys."""
    stored = json.loads(STOCK.read_text("utf-8")).get(request.technique, [])
    grids = [grid for grid in [*founders(request), *stored] if len(grid) == request.shape.area]
    puzzles = (Puzzle(grid, key=solutions(Puzzle(grid))[0]) for grid in grids)
    return [puzzle for puzzle in puzzles if not request.levels_above(puzzle)]

"""Shapes, cells, houses, constraints and their names; the `Puzzle`."""

from workbench.grid.names import Names, NameStyle, names_of
from workbench.grid.puzzle import Clash, Puzzle, Unreadable
from workbench.grid.repair import Repair
from workbench.grid.shape import (
    SHAPES,
    Candidate,
    Cell,
    Constraint,
    House,
    Mask,
    Shape,
    bits,
    lowest,
    union,
)
from workbench.grid.sweep import Sweep, sweep_of

__all__ = [
    "SHAPES",
    "Candidate",
    "Cell",
    "Clash",
    "Constraint",
    "House",
    "Mask",
    "NameStyle",
    "Names",
    "Puzzle",
    "Repair",
    "Shape",
    "Sweep",
    "Unreadable",
    "bits",
    "lowest",
    "names_of",
    "sweep_of",
    "union",
]

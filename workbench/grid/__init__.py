"""Shapes, cells, houses, constraints and their names; `Puzzle` and `Position`."""

from workbench.grid.names import Names, NameStyle, names_of
from workbench.grid.position import Position
from workbench.grid.puzzle import Puzzle, Unreadable
from workbench.grid.repair import Repair
from workbench.grid.shape import SHAPES, SIZES, Shape, bits, digit_for, lowest, shape_of, union
from workbench.grid.shifting_sweep import sweep_of
from workbench.grid.sweep import Sweep
from workbench.grid.tables import Candidate, Cell, Constraint, House, Mask

__all__ = [
    "SHAPES",
    "SIZES",
    "Candidate",
    "Cell",
    "Constraint",
    "House",
    "Mask",
    "NameStyle",
    "Names",
    "Position",
    "Puzzle",
    "Repair",
    "Shape",
    "Sweep",
    "Unreadable",
    "bits",
    "digit_for",
    "lowest",
    "names_of",
    "shape_of",
    "sweep_of",
    "union",
]

"""Make puzzles to order: unique, all different, and the same for a seed whoever does the work."""

from workbench.generating.generator import generate
from workbench.generating.request import ShortfallError
from workbench.grid.symmetry import Symmetry

__all__ = ["ShortfallError", "Symmetry", "generate"]

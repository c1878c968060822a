"""Make puzzles to order: unique, all different, and the same for a seed whoever does the work."""

from workbench.generating.digging import Symmetry
from workbench.generating.generator import generate
from workbench.generating.request import ShortfallError

__all__ = ["ShortfallError", "Symmetry", "generate"]

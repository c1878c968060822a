"""Make puzzles to order: unique, all different, and the same for a seed whoever does the work."""

from workbench.setting.generating.digging import Symmetry
from workbench.setting.generating.generator import generate
from workbench.setting.generating.request import ShortfallError

__all__ = ["ShortfallError", "Symmetry", "generate"]

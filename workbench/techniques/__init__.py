"""The techniques: pure functions from a position to moves, and the catalogue that orders them."""

from workbench.techniques.catalogue import CATALOGUE, Grade, Technique, choose
from workbench.techniques.position import Position

__all__ = ["CATALOGUE", "Grade", "Position", "Technique", "choose"]

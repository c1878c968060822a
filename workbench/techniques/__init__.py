"""The techniques: pure functions from a position to moves, and the catalogue that orders them."""

from workbench.techniques.catalogue import (
    CATALOGUE,
    RANKS,
    Grade,
    Technique,
    choose,
    techniques_near,
)

__all__ = ["CATALOGUE", "RANKS", "Grade", "Technique", "choose", "techniques_near"]

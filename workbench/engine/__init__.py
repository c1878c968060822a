"""From a puzzle to its audit log: plan the hard moves, trim them, and tell the solve in order."""

from workbench.engine.explain import explain

__all__ = ["explain"]

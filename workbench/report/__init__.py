"""All that passes from solving to showing: the report, and views of its log."""

from workbench.rating import Rating
from workbench.report.report import COUNT_LIMIT, Report
from workbench.report.scenes import Pencilled, Scene, scenes

__all__ = ["COUNT_LIMIT", "Pencilled", "Rating", "Report", "Scene", "scenes"]

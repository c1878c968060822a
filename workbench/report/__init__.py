"""All that passes from solving to showing: the report, and views of its log."""

from workbench.report.events import Event, events
from workbench.report.picture import Picture, picture
from workbench.report.rating import Level, Rating
from workbench.report.report import COUNT_LIMIT, Report
from workbench.report.scenes import Pencilled, Scene, scenes

__all__ = [
    "COUNT_LIMIT",
    "Event",
    "Level",
    "Pencilled",
    "Picture",
    "Rating",
    "Report",
    "Scene",
    "events",
    "picture",
    "scenes",
]

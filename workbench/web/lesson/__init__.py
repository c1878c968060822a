"""The lesson page: one HTML file that shows a report move by move."""

from workbench.web.lesson.document import lesson_page

__all__ = ["lesson_page"]

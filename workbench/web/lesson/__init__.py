"""The lesson page: one HTML file that shows a report move by move."""

from workbench.web.lesson.page import lesson_page

__all__ = ["lesson_page"]

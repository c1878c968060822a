"""Worksheets as a PDF. Importing this package loads ReportLab."""

from workbench.pages.worksheets.document import worksheets

__all__ = ["worksheets"]

"""Worksheets as a PDF. Importing this package loads ReportLab."""

from workbench.pdf.document import worksheets

__all__ = ["worksheets"]

"""Worksheets, handouts and slips as PDF. Importing this package loads ReportLab."""

from workbench.pdf.document import can_print, handout, leaflets, worksheets

__all__ = ["can_print", "handout", "leaflets", "worksheets"]

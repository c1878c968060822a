"""Worksheets, handouts and slips as PDF. Importing this package loads ReportLab."""

from workbench.pdf.document import handout, leaflets, printable_names, worksheets

__all__ = ["handout", "leaflets", "printable_names", "worksheets"]

"""Worksheets, handouts and slips as PDF. Importing this package loads ReportLab."""

from workbench.pdf.document import can_print, fitted_leaflet, leaflets, worksheets

__all__ = ["can_print", "fitted_leaflet", "leaflets", "worksheets"]

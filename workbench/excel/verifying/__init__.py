"""Check a saved audit workbook from outside, trusting none of its formulas or stored results."""

from workbench.excel.verifying.workbook import check_workbook

__all__ = ["check_workbook"]

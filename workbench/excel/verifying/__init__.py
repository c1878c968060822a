"""Check a saved audit workbook from outside, trusting none of its formulas or stored results."""

from workbench.excel.verifying.workbook import Checked, check_workbook

__all__ = ["Checked", "check_workbook"]

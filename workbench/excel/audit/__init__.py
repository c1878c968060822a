"""The audit workbook: a report as a summary, a page for each frame, the log and its proof."""

from workbench.excel.audit.workbook import audit_workbook

__all__ = ["audit_workbook"]

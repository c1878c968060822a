"""The audit workbook: a report as a summary, the frames, the log and its proof."""

from workbench.excel.audit.workbook import audit_workbook

__all__ = ["audit_workbook"]

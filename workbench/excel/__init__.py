"""Workbooks. They show a report and never solve."""

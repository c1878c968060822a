"""The lesson page and printed worksheets. They show a report and never solve."""

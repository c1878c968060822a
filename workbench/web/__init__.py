"""Pages for a browser. They show a report and never solve."""

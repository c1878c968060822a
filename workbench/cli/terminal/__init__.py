"""Grids, tables and progress on a terminal, and plain text in a pipe."""

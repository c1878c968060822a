"""Rows of cells, from CSV or a workbook: columns of puzzles, and grids laid out in cells."""

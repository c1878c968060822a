"""A table of cells, from a sheet, a page or delimited text, to the grids that are drawn in it."""

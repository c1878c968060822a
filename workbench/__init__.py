"""An auditable Sudoku workbench."""

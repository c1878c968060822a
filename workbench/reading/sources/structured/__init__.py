"""JSON and XML: grids at any depth, with their labels and keys beside them."""

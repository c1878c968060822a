"""Plain text: lists with a puzzle on each line, and grids drawn in rows."""

"""PDF files with a text layer. `pages` takes a page apart, `grids` finds its grids in `lattices`,
and `book` makes records of them, with their `captions`."""

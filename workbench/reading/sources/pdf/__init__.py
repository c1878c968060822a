"""PDF files with a text layer: `pages` takes each page apart, and `book` reads its grids."""

"""A grid's cells, as marks in some alphabet, to a `Grid`. Every form of file ends here."""

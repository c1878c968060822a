"""Read a person's moves: from text, from a table or a log, or from a practice workbook."""

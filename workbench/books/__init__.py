"""A book of puzzles: checking each one, finding duplicates, and repairing faulty ones."""

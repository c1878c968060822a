"""Make puzzles to order: unique, all different, and the same for a seed whoever does the work."""

"""What a setter or a teacher asks of puzzles: audits, hints, checks, ratings, and new ones."""

"""Check a list of puzzles: `run` makes the `findings`, which `remarks` tell and `exhibits` draw."""

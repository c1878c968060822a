"""What the commands say of their work, beside its result."""

from workbench.wording.messages import Text

TYPE_A_PUZZLE = Text("type or paste a puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
WROTE = Text("Wrote {path}")
WROTE_PUZZLES = Text("Wrote {count:,} puzzle to {path}", "Wrote {count:,} puzzles to {path}")
PUZZLES = Text("{count:,} puzzle", "{count:,} puzzles")
NEW_PUZZLES_TITLE = Text("Sudoku puzzles")

# app
PORT_IN_USE = Text(
    "Port {usual} is in use, perhaps by another workbench. A browser keeps work by port: to come "
    "back to what you do here, use --port {port}."
)
SERVING = Text("The workbench is at that address. Press Ctrl-C here to stop it.")
WROTE_APP = Text("Wrote {path} ({megabytes:.1f} MB). Open it in a browser.")

# audit --into
WROTE_AUDITS = Text("Wrote {count:,} audit and {index}", "Wrote {count:,} audits and {index}")
WROTE_FAULTY_AUDITS = Text(
    "Wrote {count:,} audit, {faulty:,} with a fault, and {index}",
    "Wrote {count:,} audits, {faulty:,} with a fault, and {index}",
)

# verify
PASS = Text("{source}: PASS: {proof}")
FAIL = Text("{source}: FAIL: {cause}")
LOGS = Text("{count:,} log: {tally}", "{count:,} logs: {tally}")
LOGS_BY_CODE = Text("{count:,} passed"), Text("{count:,} failed"), Text("{count:,} unreadable")

# hint and review
MORE_OR_STOP = Text("(Enter for more, q to stop) ")
UNREADABLE_MOVE = Text("move {line} ({move}): {reason}")

# solve
GIVENS_CLASH = Text("invalid puzzle: the givens clash. {clashes}")
NO_SOLUTION = Text("the puzzle has no solution; `workbench explain` shows why")
OTHER_SOLUTIONS = Text("the puzzle has other solutions")
OTHER_SOLUTIONS_UNRATED = Text("the puzzle has other solutions, and it gets no rating")
IS_SMALLEST = Text("this is the smallest")
IS_ONE_OF_THEM = Text("this is one of them, since the limit on work came before the smallest")
LEVEL = Text("Level: {level} (score {score:g}, hardest technique {hardest}), {scale}")
LEVEL_WITH_NO_SCORE = Text("Level: {level} (hardest technique {hardest}), {scale}; {why}")

# print
GETS_NO_ANSWER = Text("{fault}, so it gets no answer")
NOTHING_PRINTED = (
    Text("nothing was written. `workbench check --repairs` suggests repairs"),
    Text("--force prints the puzzles as they are"),
)

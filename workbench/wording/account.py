"""A class's marks: what became of each file that was given, and who is missing."""

from collections import Counter
from collections.abc import Sequence

from workbench.wording.messages import Text, say, say_counted

# Notes in the marks.
NOT_STARTED = Text("not started")
TYPED_OVER = Text("digits were typed over the puzzle on the Start sheet")
NOT_SET = Text("not the puzzle that this pupil was set")
NOT_OF_PACK = Text("not from the pack that most of the files are from")
NOT_COMMON = Text("not the puzzle that most of the files have")
SHARED = Text("another pupil handed in this same workbook of the pack")
FIRST_MISTAKE = Text("frame {frame}: {remark}")
CELLS = Text("{solved} of {blanks}")

# Files that are not counted.
NO_WORKBOOK = Text("{file} is not counted: it is not a pupil's workbook.")
COPY = Text("{file} is not counted: it is a copy of {other}.")
OUTDONE = Text("{file} is not counted: the same pupil got at least as far in {other}.")
ORIGINALS = Text("Untouched originals in the pack's workbooks folder are not counted: {count}.")

# The class.
STRANGERS = Text("Not in the class list: {names:and}.")
OTHER_CLASS = Text("The class list may be another class's. It does not have {names:and}.")
ABSENT = Text("Not handed in: {names:and}.")
UNNAMED = Text("pupil {number}")

# The sheets of the workbook of marks, and their columns.
MARKS = Text("Marks")
MISTAKES = Text("Mistakes")
COMMONEST = Text("Commonest mistakes")
NOT_HANDED_IN = Text("Not handed in")
NOTES = Text("Notes")
HEADINGS = {
    "file": Text("File"),
    "pupil": Text("Pupil"),
    "result": Text("Result"),
    "solved": Text("Cells solved"),
    "blanks": Text("Out of"),
    "right": Text("Right reasons"),
    "wrong": Text("Wrong"),
    "missing": Text("Missing"),
    "frames": Text("Frames used"),
    "first_mistake": Text("First mistake"),
    "note": Text("Note"),
    "puzzle": Text("Puzzle"),
    "mistake": Text("Mistake"),
    "pupils": Text("Pupils"),
    "times": Text("Times"),
    "who": Text("Who"),
    "number": Text("Number"),
}


def marks_summary(results: Sequence[str]) -> str:
    """A class's results in one sentence."""
    counts = Counter(results).most_common()
    parts = ", ".join(say("{count} {result}", count=count, result=each) for each, count in counts)
    return say_counted(
        "{count} file: {parts}.", "{count:,} files: {parts}.", len(results), parts=parts
    )

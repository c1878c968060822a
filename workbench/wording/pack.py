"""The words of a lesson's pack, and of its page for the teacher."""

from workbench.techniques import CATALOGUE
from workbench.wording.messages import Text, say

GUIDE = "read-me.pdf"
LESSON = "lesson.html"
HANDOUT = "handout.pdf"
WORKSHEETS = "worksheets.pdf"
ANSWERS = "answers.pdf"
CLASS_LIST = "class.csv"
WORKBOOKS = "workbooks"
HANDED_IN = "handed-in"
OWN_FILES = (GUIDE, LESSON, HANDOUT, WORKSHEETS, ANSWERS, CLASS_LIST)

# What to do with each file, in the order of a lesson.
USES = {
    LESSON: Text(
        "Project it: it opens in any browser, with no network. The arrow keys step through "
        'an example that no pupil has. Press A to "Ask the class" before each move shows.'
    ),
    HANDOUT: Text("Print one for each pupil. It has the same example, to keep."),
    WORKSHEETS: Text(
        "Print it once, on one side. Each pupil has a page, with their name and number."
    ),
    f"{WORKBOOKS}/": Text(
        "Or work on a computer: send each pupil the workbook with their name. It has "
        "the exercise of their worksheet, and judges each reason as it is typed."
    ),
    ANSWERS: Text(
        "Keep it to yourself. It shows where the technique was in each pupil's exercise. A pupil "
        "who used it elsewhere in the grid may be right too. No other file holds the answers."
    ),
    CLASS_LIST: Text("Keep it in this folder. It has the name that goes with each pupil's number."),
}
MARKING_HEAD = Text("Afterwards")
MARKING = Text(
    'Collect the workbooks in a folder "handed-in" beside this page. For the marks, who has not '
    "handed in, and a slip for each pupil, drop a zip of this whole folder on the Class part of "
    "the app, or run this command here:"
)
MARKING_COMMAND = "workbench mark handed-in -o marks.xlsx --feedback slips.pdf"
FILES_HEAD = Text("What to do with each file")
NOTES_HEAD = Text("Please note")
CLASS_HEAD = Text("The class")
DISGUISES = Text(
    "Puzzles of this kind are scarce, so some exercises may be others in disguise, with their "
    "digits renamed and their rows and columns moved. No two look alike."
)
CANNOT_FINISH = Text(
    "Some puzzles need more than the classic techniques, so they have no practice workbook."
)
NO_WORKBOOKS = Text(
    "There are no practice workbooks: {technique} is beyond the classic techniques, which are all "
    "that a workbook can judge. The pupils work on paper."
)
SHARED = Text(
    "There are {pupils} pupils and only {count} puzzle, so some share one.",
    "There are {pupils} pupils and only {count} puzzles, so some share one.",
)
SHORT_EXERCISES = Text(
    "{count} pupil, with a short exercise, which ends with the first cell solved, on a "
    "{size}x{size} grid.",
    "{count:,} pupils, each with a short exercise, which ends with the first cell solved, on a "
    "{size}x{size} grid.",
)
WHOLE_PUZZLES = Text(
    "{count} pupil, with a whole puzzle, on a {size}x{size} grid.",
    "{count:,} pupils, each with a whole puzzle, on a {size}x{size} grid.",
)
SEE_LIST = Text("{name} (see {file})")  # For a name that cannot be printed whole.

# How a class list was read.
THE_LIST = Text("the class list")
TYPED_LIST = Text("The list of names")
PUPILS = Text(
    "The class list has {count} pupil: {names}.", "The class list has {count:,} pupils: {names}."
)
HEADINGS = Text('Row {row} was taken for headings: "{text}".')
NO_HEADINGS = Text("No row was taken for headings.")
NO_PUPIL = Text('Row {row} was not taken for a pupil: "{text}".')

# What was made.
WROTE_FILE = Text("Wrote {file}")
WROTE_WORKBOOKS = Text(
    "Wrote {count} workbook to {folder}", "Wrote {count:,} workbooks to {folder}"
)
WROTE_PACK = Text(
    "Wrote a pack for {count} pupil to {folder}. Start with {guide}",
    "Wrote a pack for {count:,} pupils to {folder}. Start with {guide}",
)
A_PACK = Text("A pack for {count} pupil", "A pack for {count:,} pupils")
UNZIP = Text("Unzip it, and start with {guide}.")


def title(technique: str) -> str:
    return say("Sudoku: {technique}", technique=CATALOGUE[technique].name)

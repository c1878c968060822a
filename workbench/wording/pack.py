"""The words of a lesson's pack, and of its page for the teacher."""

from collections.abc import Sequence

from workbench.techniques import CATALOGUE
from workbench.wording.messages import counted, listing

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
    LESSON: "Project it: it opens in any browser, with no network. The arrow keys step through "
    'an example that no pupil has. Press A to "Ask the class" before each move shows.',
    HANDOUT: "Print one for each pupil. It has the same example, to keep.",
    WORKSHEETS: "Print it once, on one side. Each pupil has a page, with their name and number.",
    f"{WORKBOOKS}/": "Or work on a computer: send each pupil the workbook with their name. It has "
    "the exercise of their worksheet, and judges each reason as it is typed.",
    ANSWERS: "Keep it to yourself. It shows where the technique was in each pupil's exercise. "
    "A pupil who used it elsewhere in the grid may be right too. No other file holds the answers.",
    CLASS_LIST: "Keep it in this folder. It has the name that goes with each pupil's number.",
}
MARKING_HEAD = "Afterwards"
MARKING = (
    'Collect the workbooks in a folder "handed-in" beside this page. For the marks, who has not '
    "handed in, and a slip for each pupil, drop a zip of this whole folder on the Class part of "
    "the app, or run this command here:"
)
MARKING_COMMAND = "workbench mark handed-in -o marks.xlsx --feedback slips.pdf"
FILES_HEAD = "What to do with each file"
NOTES_HEAD = "Please note"
CLASS_HEAD = "The class"
DISGUISES = (
    "Puzzles of this kind are scarce, so some exercises may be others in disguise, with their "
    "digits renamed and their rows and columns moved. No two look alike."
)
CANNOT_FINISH = (
    "Some puzzles need more than the classic techniques, so they have no practice workbook."
)


def class_notes(
    names: Sequence[str], headings: tuple[int, str] | None, passed_over: Sequence[tuple[int, str]]
) -> list[str]:
    """Who was read from a class list, and what became of its other rows."""
    notes = [f"The class list has {counted(len(names), 'pupil')}: {'; '.join(names)}."]
    if headings:
        notes.append(f'Row {headings[0]} was taken for headings: "{_start(headings[1])}".')
    else:
        notes.append("No row was taken for headings.")
    return notes + [
        f'Row {row} was not taken for a pupil: "{_start(text)}".' for row, text in passed_over
    ]


def _start(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def title(technique: str) -> str:
    return f"Sudoku: {CATALOGUE[technique].name}"


def about(pupils: int, size: int, short: bool) -> str:
    """What the class is set."""
    kind = "a short exercise, which ends with the first cell solved" if short else "a whole puzzle"
    return f"{counted(pupils, 'pupil')}, each with {kind}, on a {size}x{size} grid."


def no_workbooks(technique: str) -> str:
    return (
        f"There are no practice workbooks: {technique} is beyond the classic techniques, which "
        "are all that a workbook can judge. The pupils work on paper."
    )


def unprinted(sheets: Sequence[str], kind: str = "worksheet") -> str:
    return (
        f"The font cannot print the whole name on {kind} {listing(sheets)}, so write it in by "
        "hand. --font FILE.ttf can add Chinese, Japanese or Korean, but no script that runs from "
        "right to left or joins its letters."
    )


def see_list(printed: str) -> str:
    """In the list of the class, for a name that cannot be printed whole."""
    return f"{printed} (see {CLASS_LIST})".lstrip()


def shared(puzzles: int, pupils: int) -> str:
    return f"There are {pupils} pupils and only {counted(puzzles, 'puzzle')}, so some share one."

"""What became of each file that was given to be marked, and who is missing."""

from collections.abc import Sequence

from workbench.wording.messages import listing

# Notes in the marks.
TYPED_OVER = "digits were typed over the puzzle on the Start sheet"
NOT_SET = "not the puzzle that this pupil was set"
NOT_OF_PACK = "not from the pack that most of the files are from"
NOT_COMMON = "not the puzzle that most of the files have"
SHARED = "another pupil handed in this same workbook of the pack"
NO_WORKBOOK = "it is not a pupil's workbook"


def copy(file: str) -> str:
    return f"it is a copy of {file}"


def outdone(file: str) -> str:
    return f"the same pupil got at least as far in {file}"


def not_counted(file: str, why: str) -> str:
    return f"{file} is not counted: {why}."


def originals(count: int) -> str:
    return f"Untouched originals in the pack's workbooks folder are not counted: {count}."


def strangers(names: Sequence[str]) -> str:
    return f"Not in the class list: {listing(names)}."


def other_class(names: Sequence[str]) -> str:
    return f"The class list may be another class's. It does not have {listing(names)}."


def absent_summary(absent: Sequence[str]) -> str:
    return f"Not handed in: {listing(absent)}."


def unnamed(number: int) -> str:
    return f"pupil {number}"


def in_lesson(pupil: str, lesson: str) -> str:
    return f"{pupil} ({lesson})" if lesson else pupil

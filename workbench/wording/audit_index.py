"""The words of the index to a book's audits."""

TITLE = "Audits of a book"
HOW_TO_VERIFY = "Each audit proves its verdict. To check them all, run: workbench verify FOLDER"
NOT_AUDITED = "not audited"

NOT_LISTED = "the index of this folder does not list this workbook"
MISSING = "the index of this folder lists this workbook, but it is missing"
OTHER_PUZZLE = "this workbook is of another puzzle than the index of this folder says"
EMPTY = "this index lists no workbook"
NO_PUZZLES = (
    "the index of this folder is an old one that has no puzzles, so only its labels and verdicts "
    "are compared"
)


def other_verdict(listed: str, proved: str) -> str:
    return f'the index of this folder says "{listed}", but this workbook proves "{proved}"'

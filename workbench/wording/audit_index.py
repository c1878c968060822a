"""The words of the index to a book's audits."""

from workbench.wording.messages import Text

TITLE = Text("Audits of a book")
HOW_TO_VERIFY = Text(
    "Each audit proves its verdict. To check them all, run: workbench verify FOLDER"
)
NOT_AUDITED = Text("not audited")

NOT_LISTED = Text("the index of this folder does not list this workbook")
MISSING = Text("the index of this folder lists this workbook, but it is missing")
OTHER_PUZZLE = Text("this workbook is of another puzzle than the index of this folder says")
EMPTY = Text("this index lists no workbook")
NO_PUZZLES = Text(
    "the index of this folder is an old one that has no puzzles, so only its labels and verdicts "
    "are compared"
)


def other_verdict(listed: str, proved: str) -> str:
    text = Text('the index of this folder says "{listed}", but this workbook proves "{proved}"')
    return text(listed=listed, proved=proved)

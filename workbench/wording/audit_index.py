"""The words of the index to a book's audits."""

TITLE = "Audits of a book"
HOW_TO_VERIFY = "Each audit proves its verdict. To check them all, run: workbench verify FOLDER"
NOT_AUDITED = "not audited"

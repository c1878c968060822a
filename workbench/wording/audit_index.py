"""The words of the index to a book's audits."""

TITLE = "Audits of a book"
HOW_TO_VERIFY = "Each file beside this one proves its verdict. `workbench verify` checks them all."
NOT_AUDITED = "not audited"

"""Keep users' text as text, in a terminal and in a spreadsheet."""

import re

# Control codes, lone surrogates, line separators and the marks that reverse a line's direction.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
_FORMULA = re.compile(r'(^|;)(?=[\s"]*+[=+\-@])')


def printable(text: str) -> str:
    """Show control characters as escapes, so that a label cannot steer a terminal."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def csv_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    One that splits lines at semicolons heeds no quotes around them, so each piece is guarded.
    """
    return _FORMULA.sub(r"\1'", printable(text))

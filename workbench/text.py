"""Small helpers that keep users' text as text, and join words as English does."""

from collections.abc import Iterable

from workbench.regexes import regex

# Control codes, lone surrogates, line separators and the marks that reverse a line's direction.
_UNPRINTABLE = regex(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
_FORMULA = regex(r'(^|;)(?=[\s"]*+[=+\-@])')


def printable(text: str) -> str:
    """Show control characters as escapes, so that a label cannot steer a terminal."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def csv_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    One that splits lines at semicolons heeds no quotes around them, so each piece is guarded.
    """
    return _FORMULA.sub(r"\1'", printable(text))


def listing(words: Iterable[object], last: str = "and") -> str:
    """Join words as in "1, 2 and 3"."""
    texts = [f"{word}" for word in words]
    if len(texts) < 3:
        return f" {last} ".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun, as in "1 step" and "1,200 steps"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"

"""Tell the rows of a drawn grid from prose, one line at a time."""

import re
from typing import NamedTuple

from workbench.reading.marks import MARKS, is_mark, plain


class Row(NamedTuple):
    """A line of a drawing, without its comment. Commas, semicolons or tabs also give `fields`."""

    line: int
    text: str
    fields: tuple[str, ...] = ()
    commented: bool = False


_DRESSING = re.compile(r"^(?:\s*>)+|\[/?code\]|</?(?:pre|code|br)\s*/?>", re.IGNORECASE)
_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]{4,})[\]})]")
_NUMBERED = re.compile(r"^\s*(?:(?:row ?|r)[0-9]\b[:.)]?|[0-9A-J][:)])", re.IGNORECASE)
_COMMENT = re.compile(r"#|//|<|\(|(?<![^\s|])(?:[^\W\d_] )?(?![xX]+(?![^\W\d_]))[^\W\d_]{2}")
_RULE = re.compile(r"[-=+*~_.:'|\s]+")
_DATE_OR_NUMBER = re.compile(
    r"\s*(?:20\d\d[-./]\d\d?[-./]\d|\d\d?[-./]\d\d?[-./]20\d\d|\d{1,3}\.?$)"
)
_NO_MARKS = str.maketrans("", "", MARKS)


def rows_on(line: str, number: int) -> list[Row]:
    """The rows of a drawing that a line holds: none for prose, and perhaps several in source code."""
    text = _DRESSING.sub(lambda found: " " * len(found[0]), plain(line))
    if rows := [row for group in _BRACKETED.findall(text) for row in _listed(group, number)]:
        return rows
    row = _delimited(text, number) or _spaced(text, number)
    return [row] if row else []


def _listed(group: str, number: int) -> list[Row]:
    """Between brackets stand the cells of one row, or whole rows as strings."""
    if group.count(";") >= 3:
        return [row for part in group.split(";")[:99] for row in _listed(part, number)]
    items = group.strip().removesuffix(",").split("," if "," in group else None)
    cells = tuple(map(_unquoted, items))
    if all(len(cell) >= 4 and not cell.strip(MARKS) for cell in cells) and group.strip(
        MARKS + ", "
    ):
        return [Row(number, cell) for cell in cells]
    if 4 <= len(cells) <= 25 and sum(map(is_mark, cells)) * 3 >= len(cells) * 2:
        return [Row(number, " ".join(cells), cells)]
    return []


def _delimited(text: str, number: int) -> Row | None:
    delimiter = max(",;\t", key=text.count)
    if text.count(delimiter) < 3:
        return None
    cells = [_unquoted(field) for field in re.split("#|//", text)[0].split(delimiter)]
    if len(cells) in (5, 7, 10) and not cells[-1] and all(cells[:-1]):
        cells.pop()  # A comma that ends the line, as in source code.
    while len(cells) > 9 and _COMMENT.match(cells[-1]):
        cells.pop()
    if len(cells) < 4 or sum(map(is_mark, cells)) * 3 < len(cells) * 2:
        return None
    if not any(map(is_mark, filter(None, cells))) and any(cells):
        return None  # A title that a spreadsheet has padded.
    return Row(number, " ".join(cells), tuple(cells))


def _spaced(text: str, number: int) -> Row | None:
    if _RULE.fullmatch(text):
        return Row(number, text.rstrip()) if len(text.strip()) >= 4 else None
    if _DATE_OR_NUMBER.match(text) and len(text) != 9:
        return None
    text = _NUMBERED.sub(lambda found: "A".ljust(len(found[0])), text).replace("!", "|")
    text = re.sub(r"""["']|,\s*$""", " ", text)
    tokens = text.replace("|", " ").split()
    one_slip = len(tokens) == 9 and sum(map(is_mark, tokens)) == 8
    comment = None if one_slip else _COMMENT.search(text)
    if comment:
        text = text[: comment.start()]
        tokens = text.replace("|", " ").split()
    strays = len("".join(tokens).replace("+", "").translate(_NO_MARKS))
    marks = sum(map(len, tokens)) - strays
    if comment and len(tokens) < 4 and marks < 9 and (marks < 4 or "".join(tokens).isdigit()):
        return None  # Prose that starts with a number.
    if one_slip or (text.count("|") >= 2 and strays <= 1) or marks >= max(2, strays * 3 - 1):
        return Row(number, text.rstrip(), commented=bool(comment))
    return None


def _unquoted(item: str) -> str:
    return item.strip().strip("\"'").strip()

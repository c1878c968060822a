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


# What forums, source code, R and LaTeX put around a row.
_DRESSING = re.compile(
    r"""^(?:\s*>)+ | \[/?code\] | </?(?:pre|code|br)\s*/?>
    | ^\s*[-*]\s(?=["']|[\d.]{9}\s*$) | (?<=["'])\s*\+\s*$ | \\n(?=["']) | \\\\.*
    | ^\s*\[\d,\] | (?:\s*\[,\d\])+ | ^[\w .]{1,40}=\s*[\[{(](?=[^\[\]{}()]*$)""",
    re.IGNORECASE | re.VERBOSE,
)
_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]{4,})[\]})]")
_NUMBERED = re.compile(r"^\s*(?:(?:row ?|r)[0-9]\b[:.)]?|[0-9A-J][:)])", re.IGNORECASE)
_COMMENT = re.compile(r"#|//|<|\(|(?<![^\s|])(?:[^\W\d_] )?(?![xX]+(?![^\W\d_]))[^\W\d_]{2}")
_RULE = re.compile(r"[-=+*~_.:'|\s]+")
_BOXES_PARTED = re.compile(r"[-\d._ ]{3,9}(?:[,;][-\d._ ]{3,9}){2}")
_NO_ROW = re.compile(  # A date, a time, a page number or a size.
    r"\s*(?:20\d\d[-./]\d\d?[-./]\d|\d\d?[-./]\d\d?[-./]20\d\d|\d\d?:\d\d\b"
    r"|\d{1,3}\.?\s*$|([469]) ?[x ] ?\1\s*$)"
)
_NAS = re.compile(r"(?:\s++(?:NA|[1-9])){4,9}\s*")  # A row of a matrix, as R prints it.
_NO_MARKS = str.maketrans("", "", MARKS)


def rows_on(line: str, number: int) -> list[Row]:
    """The rows of a drawing on a line: none for prose, and perhaps several in source code."""
    text = _DRESSING.sub(lambda found: " " * len(found[0]), plain(line))
    if text.count("][") >= 3 and re.fullmatch(r"\s*(?:\[.?\]\s*)+", text):
        text = re.sub(r"\]\s*\[|[\[\]]", "|", text)  # Brackets around each cell.
    elif re.fullmatch(r"\s*(?:\|[ \d]?){9}\|\.\s*", text):
        text = text.replace(".", "")  # LaTeX's sudoku package.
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
    if all(re.fullmatch(r"\d\.", cell) for cell in cells):  # NumPy's floats.
        cells = tuple(cell[0] for cell in cells)
    if all(len(cell) >= 4 and not cell.strip(MARKS) for cell in cells) and group.strip(
        MARKS + ", "
    ):
        return [Row(number, cell) for cell in cells]
    if 4 <= len(cells) <= 25 and sum(map(is_mark, cells)) * 3 >= len(cells) * 2:
        return [Row(number, " ".join(cells), cells)]
    return []


def _delimited(text: str, number: int) -> Row | None:
    delimiter = max(",;\t&", key=text.count)
    if text.count(delimiter) < 3:
        return None
    cells = [
        _unquoted(field) for field in re.split("#(?![A-Z/0]+[!?]|N/A)|//", text)[0].split(delimiter)
    ]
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
    if _BOXES_PARTED.fullmatch(text):
        text = re.sub("[,;]", "|", text)
    if _RULE.fullmatch(text):
        return Row(number, text.rstrip()) if len(text.strip()) >= 4 else None
    text = re.sub(r"\bNA\b(?=\s|$)", " .", text) if _NAS.fullmatch(text) else text
    if _NO_ROW.match(text) and len(text) != 9:
        return None
    text = _NUMBERED.sub(lambda found: "A".ljust(len(found[0])), text).replace("!", "|")
    text = re.sub(r"""["']|[\]}]?[,;]\s*$""", " ", text)
    tokens = text.replace("|", " ").split()
    odd = _is_odd_row(tokens)
    comment = None if odd else _COMMENT.search(text)
    if comment:
        text = text[: comment.start()]
        tokens = text.replace("|", " ").split()
    strays = len("".join(tokens).replace("+", "").translate(_NO_MARKS))
    marks = sum(map(len, tokens)) - strays
    if comment and len(tokens) < 4 and marks < 9 and (marks < 4 or "".join(tokens).isdigit()):
        return None  # Prose that starts with a number.
    if odd or (text.count("|") >= 2 and strays <= 1) or marks >= max(2, strays * 3 - 1):
        return Row(number, text.rstrip(), commented=bool(comment))
    return None


def _is_odd_row(tokens: list[str]) -> bool:
    """Whether nine cells would be a row but for one slip, or for a blank that is not known."""
    if len(tokens) == 9 and sum(map(is_mark, tokens)) == 8:
        return True
    cells = "".join(tokens)
    blanks = re.sub("[1-9]", "", cells)
    return len(cells) == 9 > len(blanks) > 1 == len(set(blanks))


def _unquoted(item: str) -> str:
    return item.strip().strip("\"'").strip()

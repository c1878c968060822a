"""The rows of a drawn grid: tell them from other lines, and split them into cells."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from workbench.grid import SHAPES, SIZES, shape_of
from workbench.reading.cells.marks import BLANKS, MARKS, is_mark, mostly_marks, plain
from workbench.reading.limits import LINE_CHARS
from workbench.regexes import regex

Value = TypeVar("Value", bound=Hashable)

_NOWHERE = LINE_CHARS  # The place of a column that has no digit: past the end of any line.


class Row(NamedTuple):
    """A line of a drawing, without its comment. Commas, semicolons or tabs also give `fields`."""

    line: int
    text: str
    fields: tuple[str, ...] = ()
    commented: bool = False


# What forums, source code, R and LaTeX put around a row.
_DECORATION = regex(
    r"""^(?:\s*>)+ | (?ai: \[/?code\] | </?(?:pre|code|br)\s*/?> )
    | ^\s*[-*]\s(?=["']|[\d.]{9}\s*$) | (?<=["'])\s*\+\s*$ | \\n(?=["']) | \\\\.*
    | ^\s*\[\d,\] | \[,\d\] | ^[\w .]{1,40}=\s*[\[{(](?=[^\[\]{}()]*$)""",
    re.VERBOSE,
)
_STRESS = regex(
    r"(?<![^\s|,])(\*\*|`|__(?=\d__))(\w\d?|[\d.|][-\d. |]{2,60}[\d.|](?<=.{9}))\1(?![^\s|,])"
    r"|</?(?:b|i|em|strong)>|\[/?[biu]\]"
)
_LAYOUT = str.maketrans(dict.fromkeys(MARKS, "o"))
_BRACKETED = regex(r"[\[{(]([^\[\]{}()]{4,})[\]})]")
# In source code, a bar or a bracket may open or close a row whose cells commas part.
_ROW_ENDS = regex(r"^(?:.{0,80}[\[{]|\s*+(?=\|))\|?(?=[^\[{]{7})|[|\]}][|\]});\s]{0,9}$")
_NUMBERED = regex(r"^\s*(?:(?ai:row ?|r)[0-9]\b[:.)]?|[0-9A-Ja-j][:)])")
_COMMENT = regex(
    r"#|//|<|\(|\[(?=[^\W\d_]{2})|(?<![^\s|])(?:[^\W\d_] )?(?![xX]+(?![^\W\d_]))[^\W\d_]{2}"
    r"|(?:(?<=\s)\d|(?<=\s\s))\d (?i:clue|given|hint|digit|cell|blank)"
)
_RULE = regex(r"[-=+*~_.:'|\s]+")
_BOXES_PARTED = regex(r"[-\d._ ]{3,9}(?:[,;][-\d._ ]{3,9}){2}")
_NO_ROW = regex(  # A date, a time, a page number or a size.
    r"\s*(?:20\d\d[-./]\d\d?[-./]\d|\d\d?[-./]\d\d?[-./]20\d\d|\d\d?:\d\d\b"
    r"|\d{1,3}\.?\s*$|([4689]|1[26]) ?[x ] ?\1\s*$)"
)
_NAS = regex(r"(?:\s++(?:NA|[1-9])){4,9}\s*")  # A row of a matrix, as R prints it.
_CANDIDATES = regex("(?=.)1?2?3?4?5?6?7?8?9?")
_NO_MARKS = str.maketrans("", "", MARKS)


def unstressed(line: str) -> str:
    """A line without bold type or code marks. Stars that may be blanks stay."""
    if not re.search(r"[*_`<\[]", line):
        return line
    line = _STRESS.sub(r"\2", line)
    if sum(map(is_mark, line.split()[:30])) > 3:  # Among whole boxes, "*7*" has two blanks.
        line = re.sub(r"(?<![^\s|])([*_])(\d)\1(?![^\s|])", r"\2", line)
    return re.sub(r"\*\*(\d+)\*\*", r"\1", line) if line.count(".") > 1 else line


def layout_of(line: str) -> str:
    """A line with "o" for each digit and blank."""
    return plain(line).translate(_LAYOUT).rstrip()


def undecorated(line: str) -> str:
    """A line with spaces for what stands around its cells."""
    return _DECORATION.sub(lambda found: " " * len(found[0]), plain(line))


def rows_on(line: str, number: int) -> list[Row]:
    """The rows of a drawing on a line: none for prose, and perhaps several in source code."""
    text = undecorated(line)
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
    if group.count(";") >= 3 or ("," in group and group.count("|") >= 3):
        return [row for part in re.split("[;|]", group)[:99] for row in _listed(part, number)]
    items = group.strip().removesuffix(",").split("," if "," in group else None)
    cells = tuple(map(_unquoted, items))
    if all(re.fullmatch(r"\d\.", cell) for cell in cells):  # NumPy's floats.
        cells = tuple(cell[0] for cell in cells)
    if all(len(cell) >= 4 and not cell.strip(MARKS) for cell in cells) and group.strip(
        MARKS + ", "
    ):
        return [Row(number, cell) for cell in cells]
    if 4 <= len(cells) <= 25 and mostly_marks(cells):
        return [Row(number, " ".join(cells), cells)]
    return []


def _delimited(text: str, number: int) -> Row | None:
    delimiter = max(",;\t&", key=text.count)
    if text.count(delimiter) < 3:
        return None
    text = re.split("#(?![A-Z/0]+[!?]|N/A)|//", text)[0]
    if delimiter == ",":
        text = _ROW_ENDS.sub("", text)
    cells = list(map(_unquoted, text.split(delimiter)))
    if len(cells) in (5, 7, 10) and not cells[-1] and all(cells[:-1]):
        cells.pop()  # A comma that ends the line, as in source code.
    while len(cells) > 9 and _COMMENT.match(cells[-1]):
        cells.pop()
    is_title = any(cells) and not any(map(is_mark, filter(None, cells)))  # Padded by a sheet.
    is_row = len(cells) >= 4 and sum(map(is_mark, cells)) * 3 >= len(cells) * 2 and not is_title
    is_pencilled = len(cells) == 9 and all(map(_CANDIDATES.fullmatch, cells))
    return Row(number, " ".join(cells), tuple(cells)) if is_row or is_pencilled else None


def _spaced(text: str, number: int) -> Row | None:
    if _BOXES_PARTED.fullmatch(text):
        text = re.sub("[,;]", "|", text)
    if _RULE.fullmatch(text):
        return Row(number, text.rstrip()) if len(text.strip()) >= 4 else None
    text = text.replace("NA", " .") if "NA" in text and _NAS.fullmatch(text) else text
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


class Split(NamedTuple):
    """A row's cells. `bars` and `gaps` count the cells before each "|" and each wide space."""

    cells: Sequence[str]
    bars: frozenset[int] = frozenset()
    gaps: frozenset[int] = frozenset()


def commonest(values: Iterable[Value]) -> Value:
    """The value that most rows agree on."""
    return Counter(values).most_common(1)[0][0]


def tokens_of(row: Row) -> list[str]:
    """What stands between a row's spaces and bars."""
    return row.text.replace("|", " ").split()


def shows_blanks(rows: Iterable[Row]) -> bool:
    """Whether blanks have a mark of their own, rather than a space."""
    return any(row.fields or not set(BLANKS).isdisjoint(row.text) for row in rows)


def split(rows: Sequence[Row]) -> list[Split]:
    """Each row's cells, by the first way of splitting that suits the whole drawing."""
    if all(row.fields for row in rows):
        return [Split(row.fields) for row in rows]
    if cells := _between_bars(rows) or (None if shows_blanks(rows) else _by_position(rows)):
        return [Split(row) for row in cells]
    tokens = [token for row in rows for token in tokens_of(row)]
    lengths, count = set(map(len, tokens)), commonest(len(tokens_of(row)) for row in rows)
    are_pencilled = count in SHAPES and len(lengths) > 1 and not shows_blanks(rows)
    are_short = lengths <= {1, 2} or all(map(_CANDIDATES.fullmatch, tokens))
    are_cells = are_pencilled or (count == 9 and are_short)
    spaced = are_cells or sum(map(is_mark, tokens)) * 2 > len(tokens)
    return [Split(row.fields) if row.fields else _by_marks(row.text, spaced) for row in rows]


def _by_marks(text: str, spaced: bool) -> Split:
    cells: list[str] = []
    bars, gaps = set(), set()
    for gap, cell in re.findall(
        r"([\s|]*)([^\s|]+)" if spaced else r"([\s|]*)([^\s|])", text.rstrip("| \t")
    ):
        if "|" in gap:
            bars.add(len(cells))
        if len(gap.expandtabs()) > spaced:
            gaps.add(len(cells))
        cells.append(cell)
    return Split(cells, frozenset(bars), frozenset(gaps))


def _parts(rows: Sequence[Row]) -> list[list[str]]:
    """What stands between the bars of each row, without the margins outside a closed frame."""
    parts = [row.text.split("|") for row in rows]
    closed = all(len(row) > 2 and not row[0].strip() and not row[-1].strip() for row in parts)
    return [row[1:-1] for row in parts] if closed else parts


def _between_bars(rows: Sequence[Row]) -> list[list[str]] | None:
    """A bar after every cell, as in Markdown."""
    parts = [[part.strip() for part in row] for row in _parts(rows)]
    cells = [cell for row in parts for cell in row]
    crowded = sum(" " in cell or (len(cell) > 1 and not cell.isdigit()) for cell in cells)
    return parts if commonest(map(len, parts)) in SIZES and crowded * 8 < len(cells) else None


def _by_position(rows: Sequence[Row]) -> list[list[str]] | None:
    """Spaces for blanks. Digits must line up in columns, which bars or other digits tell apart."""
    bars, *others = {tuple(at for at, mark in enumerate(row.text) if mark == "|") for row in rows}
    if others or any("\t" in row.text for row in rows):
        return None
    used = sorted({at for row in rows for at, mark in enumerate(row.text) if mark not in " |"})
    for size in (*SHAPES, 8):
        columns = _columns(used, bars, size) if bars else used
        if len(columns) == size and len(rows) % size == 0:
            cells = [[row.text[at : at + 1].strip() for at in columns] for row in rows]
            # With no bars, and no gap before any digit, the rows may as well be short.
            gapped = any("" in row[: len("".join(row))] for row in cells)
            return cells if gapped or bars else None
    return None


def _columns(used: list[int], bars: Sequence[int], size: int) -> list[int]:
    """Where each cell's digit stands in the line, if the cells of a box share its width evenly."""
    across = shape_of(size).box_columns
    boxes = size // across
    if len(bars) == boxes - 1 == 2:  # Open at the sides: the middle box gives the width.
        bars = [2 * bars[0] - bars[1], *bars, 2 * bars[1] - bars[0]]
    if len(bars) != boxes + 1:
        return []
    places = {
        box * across + (at - left - 1) * across // (right - left - 1): at
        for box, (left, right) in enumerate(pairwise(bars))
        for at in used
        if left < at < right
    }
    return [places.get(cell, _NOWHERE) for cell in range(size)] if len(places) == len(used) else []

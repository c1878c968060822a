"""One line of a drawing to its cells, whatever their alphabet and whatever stands around them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.grid import SHAPES, SIZES
from workbench.reading.cells.alphabets import is_symbol
from workbench.reading.cells.marks import MARKS, is_mark, mostly_marks, plain

_STRESS = re.compile(  # Bold type and code marks. Stars that may be blanks stay.
    r"(?<![^\s|,])(\*\*|`|__(?=\d__))(\w\d?|[\d.|][-\d. |]{2,60}[\d.|](?<=.{9}))\1(?![^\s|,])"
    r"|</?(?:b|i|em|strong)>|\[/?[biu]\]"
)
_DECORATION = re.compile(
    r"""^(?:\s*>)+ | (?ai: \[/?code\] | </?(?:pre|code|br)\s*/?> )       # Forums
    | ^\s*[-*]\s(?=["']|[\d.]{9}\s*$)                                    # Bullets
    | ^\s*(?:(?ai:row\ ?|r)\d\d?\b[:.)]?|[0-9A-Ja-j][:)]) | \[\d,\] | \[,\d\]  # Labels
    | ^[\w .]{1,40}=\s*[\[{(](?=[^\[\]{}()]*$)                           # Source code
    | (?<=["'])\s*\+\s*$ | \\n(?=["']) | (?<=["'\]}]),\s*$
    | \\\\.* | (?<=\|[ \d]\|)\.\s*$(?<=^.{20})                           # LaTeX
    """,
    re.VERBOSE,
)
_REMARK = re.compile(  # It starts with a sign or a word. Letters as in "AB.C" or "xx3" are cells.
    r"#(?![A-Z/0]+[!?]|N/A)|//|(?<=\s)(?:<|[(\[](?=[^])]*[^\W\d_]{2})|[✓✔←]"
    r"|(?:-- |\d\d? (?=clue|given|hint|digit|cell|blank)|[^\W\d_] (?=[^\W\d_]{3}))?"
    r"(?!(?i:x+|na|nan|null|none|nil)\b|(?<=\d )or \d)[^\W\d_]{2,}+(?![\d_]|\.\S))"
)
_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]{4,})[\]})]")
_ENDS = r"^(?:.{0,80}[\[{]|\s*+(?=\|))\|?(?=[^\[{]{7})|[|\]}][|\]});\s]{0,9}$"
_PADDED = r"^(?:0(?=\d)|([._-])(?=\1))(?=.$)"  # As wide as 16: "07" or "..".
_CANDIDATES = re.compile("(?=.)1?2?3?4?5?6?7?8?9?")
_RULE = re.compile(r"[-=+*~_.:'|\s]+")
_PROSE = re.compile(  # A word, a date, a time, a page number or a size.
    r"\s*(?:(?!NA|[xX]{2})[^\W\d_]{2}|20\d\d[-./]\d\d?[-./]\d|\d\d?[-./]\d\d?[-./]20\d\d"
    r"|\d\d?:\d\d\b|\d{1,3}\.?\s*$|([4689]|1[26]) ?[x ] ?\1\s*$)"
)


class Row(NamedTuple):
    """A line's cells. Unless commas or the like part them, `starts` has their places."""

    line: int
    text: str
    cells: tuple[str, ...]
    starts: tuple[int, ...] = ()
    written: str = ""  # The line as it was, with its thick and thin strokes.
    remark: str = ""

    @property
    def is_ruled(self) -> bool:
        """Whether it may be a ruled line. Dots and dashes may also be a row of blanks."""
        return bool(self.starts and _RULE.fullmatch(self.text))


def commonest(counts: Iterable[int]) -> int:
    """The count that most rows agree on."""
    return max(Counter(counts).items(), key=lambda pair: pair[1], default=(0, 0))[0]


def unstressed(line: str) -> str:
    """A line without bold type or code marks."""
    line = _STRESS.sub(r"\2", line)
    if sum(map(is_mark, line.split()[:30])) > 3:  # Among whole boxes, "*7*" has two blanks.
        line = re.sub(r"(?<![^\s|])([*_])(\d)\1(?![^\s|])", r"\2", line)
    return re.sub(r"\*\*(\d+)\*\*", r"\1", line) if line.count(".") > 1 else line


def undecorated(line: str) -> str:
    """A line with spaces for what stands around its cells."""
    return _DECORATION.sub(lambda found: " " * len(found[0]), plain(line))


def rows_on(line: str, number: int) -> list[Row]:
    """A line as cells, though it may be prose. Source code may have several rows on it."""
    text = undecorated(line)
    if re.fullmatch(r"\s*(?:\[.?\]\s*){4,}", text):
        text = re.sub(r"\]\s*\[|[\[\]]", "|", text)  # Brackets around each cell.
    elif re.fullmatch(r"[-\d._ ]{3,9}(?:[,;][-\d._ ]{3,9}){2}", text):
        text = re.sub("[,;]", "|", text)  # Commas between the boxes.
    groups = [group for group in _BRACKETED.findall(text) if _remark_at(group) == len(group)]
    listed = [_row(part, number) for group in groups for part in _parts(group)]
    if rows := [row for row in listed if 4 <= len(row.cells) <= 25 and mostly_marks(row.cells)]:
        return rows
    end = _remark_at(text)
    return [_row(text[:end], number)._replace(written=line, remark=text[end:])]


def is_row(row: Row) -> bool:
    """Whether a line is surely of a drawing: ruled, or digits and blanks but for a few slips."""
    if row.is_ruled:
        return len(row.text.strip()) >= 4
    cells = [cell for cell in row.cells if cell != "+"]
    strays = [cell for cell in cells if not (is_mark(cell) or cell.replace(" or ", "").isdigit())]
    marks = len(cells) - len(strays)
    if not row.starts:  # A sheet pads a title with empty cells.
        is_title = bool(strays) and not any(map(is_mark, filter(None, cells)))
        return len(cells) >= 4 and marks >= len(strays) * 2 and not is_title
    if len(cells) == 9 > len(strays) and len(set(strays)) == 1:  # A blank that is not known.
        return True
    fewest = 9 if row.remark and row.text.strip().isdigit() else 4 if row.remark else 2
    is_framed = row.text.count("|") >= 2 and len(strays) <= 1
    is_prose = _PROSE.match(row.text) and len(row.text) != 9
    return is_framed or (marks >= max(fewest, len(strays) * 3 - 1) and not is_prose)


def _remark_at(text: str) -> int:
    """Where a remark starts. Capitals are none if they are as many as the first box has cells."""
    first = re.search(r"""[^\s|"']+""", text)
    for found in _REMARK.finditer(text, first.start() + 1) if first else ():
        if not (first and found[0].isupper() and len(found[0]) == len(first[0])):
            return found.start()
    return len(text)


def _parts(group: str) -> list[str]:
    """Between brackets stand the cells of one row, or whole rows: parted, or as strings."""
    if group.count(";") >= 3 or ("," in group and group.count("|") >= 3):
        return re.split("[;|]", group)[:99]
    strings = re.findall(f"""["']([{re.escape(MARKS)}]{{4,}})["']""", group)
    if strings or not re.search(r"\S[\s,]+\S", group):
        return strings
    is_floats = re.fullmatch(r"(?:\s*\d\.,?)+", group)  # As NumPy prints them.
    return [(group.replace(".", "") if is_floats else group).strip().removesuffix(",")]


def _row(text: str, number: int) -> Row:
    delimiter = max(",;\t&", key=text.count)
    if text.count(delimiter) >= 3:
        items = (re.sub(_ENDS, "", text) if delimiter == "," else text).split(delimiter)
        cells = [item.strip().strip("\"'").strip() for item in items]
        if not cells[-1] and all(cells[:-1]) and len(cells) - 1 in SIZES and len(cells) != 9:
            cells.pop()  # A comma that ends the line, as in source code.
        while len(cells) > 9 and re.match(r"[^\W\d_]{2}", cells[-1]) and not is_mark(cells[-1]):
            cells.pop()
        return Row(number, " ".join(cells), tuple(cells))
    text = re.sub(r"""["']|[\]})]*[,;]\s*$|[\]}]\s*$""", " ", text.replace("!", "|")).rstrip()
    found = _between_bars(text) or list(re.finditer(r"[^\s|]+", text))
    cells = [
        re.sub(_PADDED, "", it[0].strip()) if len(found) > 11 else it[0].strip() for it in found
    ]
    if all(cells) and not _are_cells(cells):
        found = list(re.finditer(r"[^\s|]", text))
        cells = [it[0] for it in found]
    starts = tuple((it.start() + it.end() - 1) // 2 for it in found)
    return Row(number, text, tuple(cells), starts or (0,))


def _between_bars(text: str) -> list[re.Match[str]]:
    """The cells, if a bar follows each of them, as in Markdown."""
    found = list(re.finditer(r"(?:^|(?<=\|))[^|]*", text))
    is_open = len(found) == 9 and text[0] != "|"  # What seems a margin is a blank.
    if not (is_open or found[0][0].strip() or found[-1][0].strip()):
        found = found[1:-1]
    cells = [it[0].strip() for it in found]
    crowded = sum(len(cell) > 1 and not (cell.isdigit() or is_mark(cell)) for cell in cells)
    return found if len(cells) >= 4 and crowded * 8 < len(cells) else []


def _are_cells(words: Sequence[str]) -> bool:
    """Whether each word is one cell, and not a box of them: most are digits, or they list some."""
    if sum(is_mark(word) or is_symbol(word) for word in words) * 2 > len(words):
        return True
    if len(words) == 9 and (len(set(map(len, words))) > 1 or len(words[0]) == 2):
        return "." not in "".join(words)
    return len(words) in SHAPES and all(map(_CANDIDATES.fullmatch, words))

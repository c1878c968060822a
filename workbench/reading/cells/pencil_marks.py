"""The forms in which solvers' programs pass on a 9x9 grid with its pencil marks."""

import re

from workbench.grid import bits
from workbench.reading.cells.marks import Grid, grid_of
from workbench.wording.causes import reading as causes

_DIGITS = "123456789"
_CELL = "".join(f"[.0{digit}]" for digit in _DIGITS)  # Each digit has its place among nine.
_SPELT_OUT = f"(?:{_CELL}){{81}}"
_SPELT_ROW = rf"[\s|]*(?:(?![.0]{{9}}){_CELL}(?:[\s|]+|$)){{9}}"
_PACKED = "(?i)S9B((?:[0-9a-z]{2}){81})"
# HoDoKu: `:technique:digits:grid:removed:...`, or the grid and its list alone.
_REMOVALS = r"(:[\w-]*:\w*:)?[0-9.+]{81,162}:((?:[1-9]{3} *)+)(:.*)?\s*"
# A cell with its tags, as on a forum: `a23`, `23*`, `2-3`, `(2)3`, `{23}`, `<5>`.
_TAG = r"[a-zA-Z*#@^%()\[\]{}<>]{0,3}"
_TAGGED = re.compile(rf"{_TAG}-?[1-9](?:[-+,*()\[\]{{}}]{{0,2}}[1-9]){{0,8}}{_TAG}")
_SURE_TAG = r"<\d>|\d[()\[\]{}]\d|[(\[{]\d\d+[)\]}]"  # Stars and dashes may be blanks.
_ENTRY = re.compile(r"(?<![^\s|])u(?=[1-9](?![^\s|]))")  # As SudoCue saves a player's digit.


def is_pencilled(word: str) -> bool:
    """Whether a word is 729 candidates, or SudokuWiki's packed form."""
    return bool(re.fullmatch(_SPELT_OUT, word) or re.fullmatch(_PACKED, word))


def spelt_row(line: str) -> tuple[str, ...]:
    """The cells of a line that has nine such as `.2..5...9`. Otherwise nothing."""
    return _cells(line) if re.fullmatch(_SPELT_ROW, line) else ()


def untagged(line: str) -> str:
    """A drawn row of pencil marks without the tags on its cells. Any other line is unchanged."""
    if len(line.replace("|", " ").split(maxsplit=9)) != 9:
        return line
    line = _ENTRY.sub("+", line)
    words = line.replace("|", " ").split()
    if not all(_TAGGED.fullmatch(word.removeprefix("+")) for word in words):
        return line
    lists = sum(len(re.sub(r"\D", "", word)) > 1 for word in words)
    if not ((lists > 1 and len(set(map(len, words))) > 1) or re.search(_SURE_TAG, line)):
        return line
    return _TAGGED.sub(lambda found: re.sub(r"\D", "", found[0]).ljust(len(found[0])), line)


def pencilled_grid(word: str) -> Grid:
    """Read a word that `is_pencilled`."""
    if packed := re.fullmatch(_PACKED, word):
        return _unpacked([int(pair, 36) for pair in re.findall("..", packed[1])])
    return grid_of(_cells(word))


def with_removals(grid: Grid, line: str) -> Grid:
    """The grid less the candidates that HoDoKu lists after it, as digit, row and column.

    One bare number is likelier to be the puzzle's, and stays its label.
    """
    found = re.fullmatch(_REMOVALS, line)
    is_list = found and (found[1] or found[3] or len(found[2].strip()) > 3)
    if not (found and is_list and len(grid.givens) == 81):
        return grid
    marks = [""] * 81
    for digit, row, column in re.findall("(.)(.)(.) *", found[2]):
        cell = 9 * (int(row) - 1) + int(column) - 1
        marks[cell] = (marks[cell] or _DIGITS).replace(digit, "")
    return grid._replace(pencil_marks=tuple(marks))


def _cells(text: str) -> tuple[str, ...]:
    """Each cell of nine characters as a list, such as "2,5,9". One with no digit says nothing."""
    cells = re.findall("[.0-9]{9}", text)
    return tuple(",".join(re.findall("[1-9]", cell) or _DIGITS) for cell in cells)


def _unpacked(values: list[int]) -> Grid:
    """1 to 9 is a given, 10 to 18 an entry, and any more is 18 plus a mask of candidates."""
    if max(values) >= 18 + (1 << 9):
        return Grid(flaw=causes.BAD_PACKED_CELL())
    givens = "".join(str(value) if 1 <= value <= 9 else "." for value in values)
    entries = "".join(str(value - 9) if 10 <= value <= 18 else "." for value in values)
    marks = tuple("".join(_DIGITS[at] for at in bits(max(value - 18, 0))) for value in values)
    return Grid(givens, entries if entries.strip(".") else "", marks if any(marks) else ())

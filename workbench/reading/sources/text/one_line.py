"""The fields of one line of text: its grids, and the words or the link around them."""

import re

from workbench.grid import SIZES
from workbench.reading.cells.marks import AREAS, Grid, plain
from workbench.reading.cells.pencil_marks import is_pencilled, with_removals
from workbench.reading.cells.words import (
    KILLER_CODE,
    LONG,
    cells_meant,
    grid_in,
    is_small_grid,
    is_spaced_out,
    word_of,
)
from workbench.reading.records import Field, Place
from workbench.reading.sources.text.drawn_grids import grids_in
from workbench.reading.sources.text.drawn_rows import rows_on
from workbench.wording.causes import reading as causes

_SLASHED = "|".join(rf"(?:[\w.]{{{size}}}/){{{size - 1}}}[\w.]{{{size}}}" for size in SIZES)
# Rows with slashes between them, a key that is so written but damaged, or a word.
_TOKEN = (
    rf"(?<![\w.])(?:{_SLASHED}|(?:[1-9A-G]{{3,17}}/){{3,16}}[1-9A-G]{{1,17}})(?![\w./])"
    r"""|[^\s,;:|=&/#"'`()\[\]{}<>“”‘’，：；]{7,}"""
)
_LINK = r"(?:://|\bwww\.)\S+"
_VARIANT_LINK = (
    r"(?i)f-puzzles\.com/?\?\w|\bfpuzzles(?=N4Ig)|(?:sudokupad\.\w+|crackingthecryptic\.com/sudoku"
    r"|cracking-the-cryptic\.web\.app/sudoku|sudokupad\.svencodes\.com)/(?!\S*[\d.]{81})\S"
)
# Marks that touch a grid and are no blanks: a full stop among zeros, a list's number, and emphasis.
_PUNCTUATION = r"(?<=[^\W\d] )(\d{60,})\.(?!\S)|^(\d{1,6})\.(?=\d{81}(?!\S))|\*\*([\d.]{81})\*\*"
# A name, if it has one, and a list of rows or of cells, or else any other value.
_MEMBER = (
    r"""(?:['"]?(\w{1,40})['"]?\s?[:=]\s?(?:[\w.]{1,20}\()?)?"""
    r"(?:([\[{(](?:\s*+[\[{(][^\[\]{}()]*+[\]})][\s,]*+){4,25}+[\]})]|\[[^\[\]{}()]{16,}+\])"
    r"""|('[^']*+'|"[^"]*+"|[\w./+*-]++))"""
)
# A line that ends in a record of source code: values in brackets, of which one is a quoted grid.
CODE_RECORD = re.compile(
    r"""^\t*+((?:[^",;|\t\n()\[\]{}]|\([\w ,"`]*\))*)"""  # What leads to it, in the first column.
    r"""[(\[{](?=[^()\[\]{}\n]*['"][\w.]{16})([^()\[\]{}\n]*+)[)\]}][,;]?[ \t]*$""",
    re.MULTILINE,
)
_ONE_ROW = r"[ |]*(?:[\d.][ |]*){,9}"
_EDGES = " \t,;:|=&/#\"'`[]{}<>"


def fields_on(line: str, place: Place) -> list[Field]:
    """A line's fields, if it has a whole grid, sound or damaged."""
    if not line.strip("-+=| ") or (len(line) < 60 and re.fullmatch(_ONE_ROW, line)):
        return []
    return _members(line, place) or _record(line, place) or _among_words(line, place.subject)


def _record(line: str, place: Place) -> list[Field]:
    """The values of a row of SQL, a tuple or an object, if they are grids and something more."""
    if not (record := line[-1] in ")]},;" and CODE_RECORD.match(line)):
        return []
    fields = []
    for name, _, value in re.findall(_MEMBER, record[2]):
        grids = [each.grid for each in _among_words(value, place.subject) if each.grid]
        fields += [Field(name, grid=grid) for grid in grids] or [Field(name, value.strip("'\""))]
    has_both = 0 < sum(bool(field.grid) for field in fields) < len(fields)
    return [*fields, Field("comment", record[1])] if has_both else []


def _members(line: str, place: Place) -> list[Field]:
    """The values of a line of source code, if it has a matrix and another grid."""
    fields, matrices = [], 0
    for name, matrix, value in re.findall(_MEMBER, line) if re.search(r"[\]})]", line) else ():
        rows = rows_on(matrix, place.line)
        grids = [grid for _, found in grids_in([rows]) for grid in found] if rows[3:] else []
        grids = grids or [f.grid for f in _among_words(matrix or value, place.subject) if f.grid]
        matrices += bool(matrix and grids)
        fields += [Field(name, grid=grid) for grid in grids]
        fields += [Field(name, value.strip("'\""))] if name and value and not grids else []
    return fields if matrices and sum(bool(field.grid) for field in fields) > 1 else []


def _among_words(line: str, subject: str) -> list[Field]:
    is_link = ("://" in line or "www." in line) and bool(re.search(_LINK, line))
    if cause := _why_refused(line, subject):
        return [Field("", grid=Grid(flaw=cause))]
    text = _unlinked(line) if is_link else line
    words, rest = _words(re.sub(_PUNCTUATION, r" \1\2\3 ", text) if len(text) > 81 else text)
    if not words:
        words, rest = _gapped_word(line)
    grids = [grid_in(word, subject) for word in words]
    if ":" in line and grids and (marked := with_removals(grids[0], line)) is not grids[0]:
        return [Field("", grid=marked)]
    fields = [Field("", grid=grid) for grid in grids]
    if is_link and grids and (page := re.search(r"://\S+/([\w-]+)(?:\.\w+)?/?\?", line)):
        return [*fields, Field("type", page[1])]  # Such as "/jigsaw.aspx?".
    is_said = rest and not (is_link or line.startswith(":"))  # HoDoKu's codes say nothing.
    return [*fields, Field("", rest)] if is_said else fields


def _why_refused(line: str, subject: str) -> str:
    if len(line) != 81 and is_spaced_out(line):
        return causes.SPACED_OUT(subject=subject, width=len(line))
    if ("k" in line or "^" in line or "SumoCue" in line) and KILLER_CODE.search(line):
        return causes.KILLER()
    if ("/" in line or "N4Ig" in line) and (link := re.search(_VARIANT_LINK, line)):
        return causes.F_PUZZLES_LINK() if "puzzles" in link[0].lower() else causes.SUDOKUPAD_LINK()
    return ""


def _unlinked(line: str) -> str:
    from urllib.parse import unquote

    return re.sub(_LINK, lambda link: unquote(link[0]).replace("?", " "), line)


def _words(line: str) -> tuple[list[str], str]:
    """The words of a line that are meant as grids, and the rest of it."""
    words = [(token, plain(token[0]).replace("/", "")) for token in re.finditer(_TOKEN, line)]
    sized = [(token, word, cells) for token, word in words if (cells := cells_meant(word))]
    found = [(token, word) for token, word, cells in sized if cells >= LONG] or [
        (token, word)
        for token, word, cells in sized
        if (token[0] == line.strip() and (cells == 16 or re.fullmatch("[1-4]{15,17}", word)))
        or (cells < 20 and word.strip(".") and is_small_grid(word))
    ]
    cuts = [0, *(cut for token, _ in found for cut in token.span()), len(line)]
    rest = [line[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return [word for _, word in found], _joined(rest) if found else ""


def _gapped_word(line: str) -> tuple[list[str], str]:
    """A grid with gaps in it takes all of its line but a name before it and a comment after it."""
    body, _, comment = line.partition("#")
    name, _, body = body.rpartition(":" if ":" in body else "=")
    word = word_of(re.sub(r"""^\s*[\[{(]|[\]})][\s,;]*$|["']""", "", body))
    if (
        (len(word) in AREAS or is_pencilled(word))
        and word != body.strip()
        and not re.search(r"[\s,;|/]", word)
        and cells_meant(word)
    ):
        return [word], _joined([name, comment])
    return [], ""


def _joined(parts: list[str]) -> str:
    text = " ".join([text for part in parts if (text := part.strip(_EDGES))])
    return text[:-1] if text[:-1].isdigit() and text[-1] in ".)" else text

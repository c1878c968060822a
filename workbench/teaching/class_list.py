"""The names of a class: a line each, or a column of a CSV file or a sheet."""

import csv
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from workbench.errors import InputError
from workbench.files.writing import StrPath
from workbench.reading import limits
from workbench.reading.sources.decoding import lines_of, pieces_of, text_of
from workbench.reading.sources.forms import WORKBOOK_STARTS
from workbench.wording import pack as say
from workbench.wording.causes import teaching as causes
from workbench.wording.messages import Text

Pupils = StrPath | bytes | Iterable[str]

MOST_PUPILS = 1000
_LONGEST_NAME = 200
_MOST_ROWS = 10 * MOST_PUPILS
_TOP = 20  # The rows among which a table's headings are sought.

_PERSON = "(pupil|student|child|learner)(s|'s)?"
_WHOSE = f"({_PERSON} ?)?((legal|preferred) )?"
_HEADINGS = {  # What a column holds, and the headings that say so.
    "first": f"{_WHOSE}((first|given|fore) ?names?|first)|vorname|prénom",
    "whole": f"{_WHOSE}((full|display) ?)?names?( of {_PERSON})?|nombre|nome|naam|имя"
    "|姓名|氏名|名前|(last|sur) ?name,? (first|fore) ?name",
    "last": f"{_WHOSE}((last|family|sur) ?name|last)|nachname|nom|apellidos?|фамилия",
    "person": f"{_PERSON}|schüler(in)?|élève|alumn[oa]",
    "other": f"({_PERSON} ?)?(id|number|no|nr|e ?mail( address)?)|class|form|group|year|klasse",
}
_NO_PUPIL = re.compile(  # What titles a list, sums it up or ends its page.
    r"((class|grand|group|overall|section) )?((sub)?totals?|averages?)\b.*"
    r"|(class )?(avg|mean|median|sum|count|minimum|maximum|summe|durchschnitt|moyenne)[\W\d]*"
    r"|(points|marks) (possible|available)|(max|min)\w*\.? (points|marks?|score)|out of|due date"
    rf"|(number of {_PERSON}|printed|generated|exported|report|class (list|roster|register))\b.*"
    rf"|\d+ {_PERSON}|page \d.*|student, test|test student|(teacher|class|date|school):.*"
    r"|(class|year|grade|period|room) \d\w*( .*)?|#.*|.*:"
)
_FENCE = re.compile(r"\s*(```|~~~)")
_RULE = re.compile(r"[-=_*~:|+ ]*|sep=.?")  # A row that only lays the others out.
_NUMBERING = re.compile(r"^([0-9]{1,4}[.)]|[-*•]) ")  # As a word processor's list has.
_GUARD = re.compile(r"""(^|;)'(?=[ "]*[-=+@])""")  # As `csv_text` puts it before a formula.


class ClassList(NamedTuple):
    """Who is in a class, and `notes` on how its file was read."""

    names: list[str]
    notes: Sequence[str] = ()


class _Row(NamedTuple):
    number: int
    cells: list[str]

    def text(self, columns: Iterable[int]) -> str:
        return " ".join(self.cells[at] for at in columns if at < len(self.cells)).strip()

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def noted(self, sentence: Text) -> str:
        text = ", ".join(self.filled)
        return sentence(row=self.number, text=text if len(text) <= 60 else f"{text[:57]}...")


def class_of(pupils: Pupils, encoding: str | None = None) -> ClassList:
    """The class in a list of names, in a file's bytes or at a path."""
    if isinstance(pupils, str | os.PathLike):
        return read_class(limits.load_bytes(pupils), os.fspath(pupils), encoding)
    if isinstance(pupils, bytes):
        return read_class(pupils, say.THE_LIST, encoding)
    return ClassList(_vetted(map(str, pupils), say.THE_LIST))


def read_class(data: bytes, source: str, encoding: str | None = None) -> ClassList:
    """The class in a file's content, in order. Raises `InputError`, naming the source."""
    try:
        if data.startswith(WORKBOOK_STARTS):
            rows = list(islice(_sheet_rows(data, source), _MOST_ROWS))
        elif data.startswith((b"%PDF-", b"{\\rtf")):
            raise InputError(causes.CLASS_IS_DOCUMENT())
        else:
            rows = _text_rows(_lines(text_of(data, encoding)))
    except InputError as error:
        raise InputError(error.cause, error.place or source) from error
    except csv.Error as error:
        raise InputError(str(error), source) from error
    found, notes = _class_in([row for row in rows if not _RULE.fullmatch("".join(row.cells))])
    names = _vetted(found, source)
    return ClassList(names, [say.PUPILS(count=len(names), names="; ".join(names)), *notes])


def _vetted(names: Iterable[str], source: str) -> list[str]:
    """The names that are not blank, tidied, if they are a class."""
    kept = _row(0, names).filled
    if not kept:
        raise InputError(causes.NO_NAMES(), source)
    if len(kept) > MOST_PUPILS:
        raise InputError(causes.TOO_MANY_PUPILS(limit=MOST_PUPILS), source)
    for number, name in enumerate(kept, 1):
        if len(name) > _LONGEST_NAME:
            raise InputError(causes.LONG_NAME(number=number, limit=_LONGEST_NAME), source)
    return kept


def _class_in(table: Sequence[_Row]) -> ClassList:
    """The headings, if there are any, say which columns hold the names."""
    heads = _headings(table)
    below = [row for row in table if not heads or row.number > heads.number]
    columns = (heads and _name_columns(heads)) or _worded_columns(below)
    pupils = {row.number: row.text(columns) for row in below if _is_pupil(row, columns)}
    if len(table) == 1 and pupils and len(table[0].filled) > 2:
        return ClassList(table[0].filled, [say.NO_HEADINGS])  # All on one line.
    others = [
        row.noted(say.NO_PUPIL) for row in table if row.number not in pupils and row is not heads
    ]
    return ClassList(
        [_NUMBERING.sub("", _GUARD.sub(r"\1", name)) for name in pupils.values()],
        [heads.noted(say.HEADINGS) if heads else say.NO_HEADINGS, *others],
    )


def _headings(table: Sequence[_Row]) -> _Row | None:
    """A title may say "Students" too, so the row that heads the most columns is taken."""
    headed = [row for row in table[:_TOP] if _name_columns(row)]
    headed = headed or [row for row in table[:1] if any(map(_kind, row.cells))]
    return max(headed, key=lambda row: (len(_name_columns(row)), len(row.filled)), default=None)


def _kind(heading: str) -> str:
    plain = re.sub(r"\(.*\)|[-_.:*#]", " ", heading[:_LONGEST_NAME].casefold().replace("’", "'"))
    plain = " ".join(plain.split())
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, plain)), "")


def _name_columns(heads: _Row) -> list[int]:
    """The columns whose headings say that they hold a name: first and last, or else whole."""
    kinds = list(map(_kind, heads.cells))
    first, whole, last, person = (
        [kinds.index(kind)] if kind in kinds else []
        for kind in ("first", "whole", "last", "person")
    )
    return first + last if first and last else first + (whole or person) + last


def _worded_columns(table: Sequence[_Row]) -> list[int]:
    """Without headings, the first two columns that hold no number, class or address."""
    filled = sorted({at for row in table for at, text in enumerate(row.cells) if text})
    worded = (
        at
        for at in filled
        if 2 * sum(bool(re.search("[0-9@]", row.text([at]))) for row in table) < len(table)
    )
    return list(islice(worded, 2)) or filled[:1]


def _is_pupil(row: _Row, columns: Sequence[int]) -> bool:
    """Whether a row has a name, and is neither a title, more headings nor a total."""
    name, start = row.text(columns), row.filled[0]
    if not name or start.isdecimal():
        return bool(name)
    is_heading = all(_kind(row.text([at])) for at in columns if row.text([at]))
    labels = [name] if start in name else [name, start]
    return not (is_heading or any(_NO_PUPIL.fullmatch(label.casefold()) for label in labels))


def _row(number: int, cells: Iterable[str]) -> _Row:
    return _Row(number, [unicodedata.normalize("NFC", " ".join(text.split())) for text in cells])


def _lines(text: str) -> list[str]:
    """The lines of a list. Where there are fences, they and all outside them are left blank."""
    lines = list(islice(lines_of(pieces_of(text.replace("\ufeff", ""))), _MOST_ROWS))
    inside = sum(bool(_FENCE.match(line)) for line in lines) < 2
    paired = not inside
    for at, line in enumerate(lines):
        is_fence = bool(_FENCE.match(line))
        inside ^= is_fence and paired
        lines[at] = line if inside and not is_fence else ""
    return lines


def _text_rows(lines: Sequence[str]) -> list[_Row]:
    """A comma before a space is part of a name, as in "Lee, Ann", unless it parts headings."""
    tables = {delimiter: _split(lines, delimiter) for delimiter in "\t;,|"}
    headed = (
        rows
        for rows in tables.values()
        if any(len(row.cells) > 1 and _name_columns(row) for row in rows[:_TOP])
    )
    parted = (
        rows
        for delimiter, rows in tables.items()
        if (len(rows) == 1 and len(rows[0].cells) > 2)
        or 2 * sum(_is_parted(row, lines[row.number - 1], delimiter) for row in rows) > len(rows)
    )
    rows = next(headed, None) or next(parted, None) or _split(lines, "\x1f")
    if rows and rows[-1].cells[-1].endswith("\0"):
        raise InputError(causes.OPEN_QUOTATION(line=rows[-1].number))
    return rows


def _is_parted(row: _Row, line: str, delimiter: str) -> bool:
    return len(row.cells) > 1 and (delimiter != "," or bool(re.search(r",(?! [^\W\d])", line)))


def _split(lines: Sequence[str], delimiter: str) -> list[_Row]:
    """The rows that hold anything. A quotation that is left open ends in a NUL."""
    ended = [*(f"{line}\n" for line in lines), "\0"]
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 1
    for cells in reader:
        if start <= len(lines) and (row := _row(start, cells)).filled:
            rows.append(row)
        start = reader.line_num + 1
    return rows


def _sheet_rows(data: bytes, source: str) -> Iterator[_Row]:
    from workbench.reading.sources.workbooks.sheets import open_book
    from workbench.reading.xlsx.workbook import Workbook, cell_text

    book = open_book(data, source)
    hidden = book.hidden if isinstance(book, Workbook) else ()
    for title in [title for title in book.sheets if title not in hidden][:1]:
        book.limit_tags([title], limits.SHEET_TAGS)
        for number, cells in book.styled_rows(title):
            texts = {column: cell_text(value) for column, value, _ in cells}
            yield _row(number, (texts.get(column, "") for column in range(1, 27)))

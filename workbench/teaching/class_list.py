"""The names of a class: a line each, or a column of a CSV file or a sheet."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from workbench.errors import InputError, without_place
from workbench.reading import limits
from workbench.reading.sources.decoding import lines_of, pieces_of, text_of
from workbench.reading.sources.forms import WORKBOOK_STARTS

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
    """Who is in a class, and what else its file held: rows as their numbers and their text."""

    names: list[str]
    headings: tuple[int, str] | None = None
    passed_over: Sequence[tuple[int, str]] = ()


class _Row(NamedTuple):
    number: int
    cells: list[str]

    def text(self, columns: Iterable[int]) -> str:
        return " ".join(self.cells[at] for at in columns if at < len(self.cells)).strip()

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def shown(self) -> tuple[int, str]:
        return self.number, ", ".join(self.filled)


def read_class(data: bytes, source: str, encoding: str | None = None) -> ClassList:
    """The class in a file's content, in order. Raises `InputError`, naming the source."""
    try:
        if data.startswith(WORKBOOK_STARTS):
            rows = list(islice(_sheet_rows(data, source), _MOST_ROWS))
        elif data.startswith((b"%PDF-", b"{\\rtf")):
            raise InputError("this is a document; copy the names into a text file, one to a line")
        else:
            rows = _text_rows(_lines(text_of(data, encoding)))
    except (InputError, csv.Error) as error:
        raise InputError(f"{source}: {without_place(source, InputError(str(error)))}") from error
    found = _class_in([row for row in rows if not _RULE.fullmatch("".join(row.cells))])
    return found._replace(names=vetted(found.names, source))


def vetted(names: Iterable[str], source: str) -> list[str]:
    """The names that are not blank, tidied, if they are a class."""
    kept = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names if name.strip()]
    if not kept:
        advice = "list the pupils one to a line, on the first sheet if it is a workbook"
        raise InputError(f"{source}: there is no name in it; {advice}")
    if len(kept) > MOST_PUPILS:
        raise InputError(f"{source}: {limits.too_many('the class', MOST_PUPILS, 'pupils')}")
    for number, name in enumerate(kept, 1):
        if len(name) > _LONGEST_NAME:
            cause = limits.too_many(f"name {number}", _LONGEST_NAME, "characters")
            raise InputError(f"{source}: {cause}")
    return kept


def _class_in(table: Sequence[_Row]) -> ClassList:
    """The headings, if there are any, say which columns hold the names."""
    heads = _headings(table)
    below = [row for row in table if not heads or row.number > heads.number]
    columns = (heads and _name_columns(heads)) or _worded_columns(below)
    pupils = {row.number: row.text(columns) for row in below if _is_pupil(row, columns)}
    if len(table) == 1 and pupils and len(table[0].filled) > 2:
        return ClassList(table[0].filled)  # All on one line.
    return ClassList(
        [_NUMBERING.sub("", _GUARD.sub(r"\1", name)) for name in pupils.values()],
        heads.shown if heads else None,
        [row.shown for row in table if row.number not in pupils and row is not heads],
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
        raise InputError(f'line {rows[-1].number} opens a quotation mark (") that is never closed')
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

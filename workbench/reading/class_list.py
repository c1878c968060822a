"""The names of a class: a line each, or a column of a CSV file or a sheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from workbench.errors import InputError, without_place
from workbench.reading import limits
from workbench.reading.sources.decoding import Peeked, decoded, lines_of
from workbench.reading.sources.forms import WORKBOOK_STARTS

MOST_PUPILS = 1000
_LONGEST_NAME = 200
_MOST_ROWS = 10 * MOST_PUPILS

_NUMBERING = re.compile(r"^([0-9]{1,4}[.)]|[-*•]) ")  # As a word processor's list has.
_PERSON = "(pupil|student|child|learner)(s|'s)?"
_WHOLE_NAME = re.compile(
    f"({_PERSON} ?)?(full ?)?names?|{_PERSON}|nombre|nome|naam|имя|姓名|氏名|名前"
)
_FIRST_NAME = re.compile(f"({_PERSON} ?)?((first|given|fore) ?name|first)|vorname|prénom")
_LAST_NAME = re.compile(
    f"({_PERSON} ?)?((last|family|sur) ?name|last)|nachname|nom|apellidos?|фамилия"
)


def read_names(data: bytes, source: str, encoding: str | None = None) -> list[str]:
    """The names in a file's content, in order. Raises `InputError`, naming the source."""
    try:
        if data.startswith(WORKBOOK_STARTS):
            rows = list(islice(_sheet_rows(data, source), _MOST_ROWS))
        elif data.startswith((b"%PDF-", b"{\\rtf")):
            raise InputError("this is a document; copy the names into a text file, one to a line")
        else:
            lines = islice(lines_of(decoded(Peeked(io.BytesIO(data)), encoding)), _MOST_ROWS)
            rows = _text_rows([line.lstrip("\ufeff") for line in lines if line.strip()])
    except InputError as error:
        raise InputError(f"{source}: {without_place(source, error)}") from error
    return names_in(rows, source)


def names_in(rows: Iterable[Sequence[str]], source: str) -> list[str]:
    """The names in a table. Its headings, if it has any, say which columns hold them."""
    table = [[" ".join(text.split()) for text in row] for row in rows]
    table = [row for row in table if any(row)]
    for top, row in enumerate(table[:5]):
        if columns := _name_columns(row):
            table = table[top + 1 :]
            break
    else:
        columns = _worded_columns(table)
    joined = (" ".join(row[at] for at in columns if at < len(row)) for row in table)
    # A CSV file keeps an apostrophe before text that looks like a formula.
    names = (re.sub("^'(?=[-=+@])", "", name) for name in joined)
    return vetted([_NUMBERING.sub("", name) for name in names], source)


def vetted(names: Iterable[str], source: str) -> list[str]:
    """The names that are not blank, tidied, if they are a class."""
    kept = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names if name.strip()]
    if not kept:
        raise InputError(f"{source}: there is no name in it; list the pupils, one to a line")
    if len(kept) > MOST_PUPILS:
        raise InputError(f"{source}: {limits.too_many('the class', MOST_PUPILS, 'pupils')}")
    for number, name in enumerate(kept, 1):
        if len(name) > _LONGEST_NAME:
            cause = limits.too_many(f"name {number}", _LONGEST_NAME, "characters")
            raise InputError(f"{source}: {cause}")
    return kept


def _text_rows(lines: Sequence[str]) -> list[list[str]]:
    """A comma before a space is part of a name, as in "Lee, Ann", unless it parts headings."""
    for delimiter in "\t;,":
        rows = [next(csv.reader([line], delimiter=delimiter)) for line in lines]
        if len(rows) == 1 and len(rows[0]) > 2:
            return [[name] for name in rows[0]]
        if any(len(row) > 1 and _name_columns(row) for row in rows[:5]):
            return rows
        parted = [
            re.search(delimiter + ("(?! )" if delimiter == "," else ""), line) for line in lines
        ]
        if 2 * sum(map(bool, parted)) > len(lines):
            return rows
    return [
        [line[1:-1].replace('""', '"') if re.fullmatch('".*"', line) else line] for line in lines
    ]


def _sheet_rows(data: bytes, source: str) -> Iterator[list[str]]:
    from workbench.reading.sources.workbooks.sheets import open_book
    from workbench.reading.xlsx.workbook import Workbook, cell_text

    book = open_book(data, source)
    hidden = book.hidden if isinstance(book, Workbook) else ()
    for title in [title for title in book.sheets if title not in hidden][:1]:
        if book.tags([title]) > limits.SHEET_TAGS:
            raise InputError(limits.too_many("the sheet", limits.SHEET_TAGS, "XML tags"))
        for _, cells in book.styled_rows(title):
            texts = {column: cell_text(value) for column, value, _ in cells}
            yield [texts.get(column, "") for column in range(1, 27)]


def _name_columns(heads: Sequence[str]) -> list[int]:
    """The columns whose headings say that they hold a name: first and last, or else whole."""
    plain = [re.sub("[ _]+", " ", head.casefold()).strip(" :") for head in heads]
    first, last, whole = (
        [at for at, head in enumerate(plain) if kind.fullmatch(head)][:1]
        for kind in (_FIRST_NAME, _LAST_NAME, _WHOLE_NAME)
    )
    if first and last:
        return first + last
    return first + whole + last


def _worded_columns(table: Sequence[Sequence[str]]) -> list[int]:
    """Without headings, the first two columns that hold no number, class or address."""
    filled = {at for row in table for at, text in enumerate(row) if text}
    worded = [
        at
        for at in sorted(filled)
        if 2 * sum(bool(re.search("[0-9@]", "".join(row[at : at + 1]))) for row in table)
        < len(table)
    ]
    return worded[:2] or sorted(filled)[:1]

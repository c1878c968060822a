"""Where a person's moves come from: text, a file, a list of lines, or a table."""

import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from workbench.errors import InputError, without_place
from workbench.files import StrPath
from workbench.grid import Puzzle, names_of
from workbench.proof import checker
from workbench.reading import limits
from workbench.reading.text.decoding import Peeked, decoded, lines_of, pieces_of
from workbench.report.events import effects
from workbench.reviewing.judgements import Stated
from workbench.reviewing.moves.tables import Row, headed_rows, table_moves
from workbench.reviewing.moves.text import read_moves

if TYPE_CHECKING:
    from workbench.reading.xlsx.workbook import Workbook

Moves = StrPath | bytes | Iterable[str]

MOST_MOVES = 10_000

_ZIP = b"PK\x03\x04"
_HEADINGS_NEEDED = 'name them "cell" and "digit", or "row", "column" and "digit", or "move"'
_FILE_NAME = re.compile(r"[^\n=<>≠;]*(?:\.[a-zA-Z]\w{1,4}|[/\\][\w.-]+)")


def moves_in(source: Moves, puzzle: Puzzle, encoding: str | None = None) -> list[Stated]:
    """The moves of one solve. Lines in a list, and bytes, are never taken for a path."""
    name, content = _content(source)
    try:
        if isinstance(content, str):
            found = _in_text(content, puzzle)
        elif content.startswith(_ZIP):
            found = _in_workbook(content, name, puzzle)
        else:
            found = _in_text("".join(decoded(Peeked(io.BytesIO(content)), encoding)), puzzle)
        moves = list(islice(found, MOST_MOVES + 1))
    except (InputError, csv.Error) as error:
        raise InputError(f"{name}: {without_place(name, error)}") from error
    if len(moves) > MOST_MOVES:
        raise InputError(f"{name}: {limits.too_many('the solve', MOST_MOVES, 'moves')}")
    if _is_unheaded(source) and moves and all(move.error for move in moves):
        raise InputError(f"{name}: no column holds moves; {_HEADINGS_NEEDED}")
    return moves


def _is_unheaded(source: Any) -> bool:
    """Whether this is a DataFrame without the headings of a table of moves."""
    return hasattr(source, "columns") and not headed_rows([list(map(str, source.columns))])


def is_practice(source: object) -> bool:
    """Whether this is the path of a practice workbook, which has a solve as well as a puzzle."""
    if not (isinstance(source, str | os.PathLike) and os.path.isfile(source)):  # noqa: PTH113
        return False
    try:
        with limits.open_binary(source) as file:
            zipped = file.read(len(_ZIP)) == _ZIP
        return zipped and _is_practice(_workbook(limits.load_bytes(source), os.fspath(source)))
    except InputError:
        return False


def _content(source: Any) -> tuple[str, str | bytes]:
    if isinstance(source, bytes):
        return "<moves>", source
    if isinstance(source, str | os.PathLike):
        if source == "-":
            return "<stdin>", sys.stdin.buffer.read(limits.FILE_BYTES) if sys.stdin else b""
        exists = os.path.exists(source)  # noqa: PTH110 (`Path.exists` raises on a long name)
        if isinstance(source, str) and not exists and not _FILE_NAME.fullmatch(source[:4096]):
            return "<moves>", source
        return os.fspath(source), limits.load_bytes(source)
    if hasattr(source, "columns"):
        return "<moves>", source.to_csv(index=False)
    if hasattr(source, "dropna"):  # A Series.
        source = source.dropna()
    if hasattr(source, "read"):
        return "<moves>", source.read(limits.FILE_BYTES)
    if not isinstance(source, Iterable):
        raise InputError(f"moves are text, a path, a list or a table, not {type(source).__name__}")
    return "<moves>", "\n".join(map(str, source))


def _in_text(text: str, puzzle: Puzzle) -> Iterator[Stated]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if text.lstrip().startswith("{"):
        return table_moves(_log_rows(text, puzzle), puzzle.shape)
    for delimiter in ",;\t":
        if rows := headed_rows(csv.reader(io.StringIO(text), delimiter=delimiter)):
            return table_moves(rows, puzzle.shape)
    return read_moves(lines_of(pieces_of(text)), puzzle)


def _log_rows(text: str, puzzle: Puzzle) -> Iterator[Row]:
    """A log as JSON, in the rows of its table. It need not hold: its moves are judged anew."""
    try:
        log = json.loads(text)
        if log["format"] not in (checker.FORMAT, checker.FORMAT_2):
            raise ValueError(log["format"])
        _require_same(log["puzzle"], puzzle)
        for effect in effects(log["steps"], names_of(puzzle.shape)):
            technique = log["steps"][effect.step - 1].get("technique", "")
            row = effect._asdict() | {"technique": technique, "witness": ""}
            yield {key: str(value) for key, value in row.items()}
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("this is JSON, but not the log of one audit") from error


def _require_same(givens: str, puzzle: Puzzle) -> None:
    if givens != puzzle.givens:
        raise InputError("these moves are for another puzzle")


def _workbook(data: bytes, name: str) -> "Workbook":
    from workbench.reading.xlsx.workbook import Workbook

    return Workbook(data, name)


def _is_practice(book: "Workbook") -> bool:
    from workbench.excel.practice.practice_format import ALL_FRAMES

    return ALL_FRAMES in book.defined_names


def _in_workbook(data: bytes, name: str, puzzle: Puzzle) -> Iterator[Stated]:
    from workbench.excel.practice.reader import read_work
    from workbench.reviewing.moves.practice import practice_moves

    book = _workbook(data, name)
    if _is_practice(book):
        work = read_work(data, name)
        _require_same(work.givens, puzzle)
        return practice_moves(work)
    for title in (
        ["Log"] if "Ledger" in book.defined_names and "Log" in book.sheets else book.sheets
    ):
        book.limit_tags([title], limits.SHEET_TAGS)
        if rows := headed_rows(_texts(book, title)):
            return table_moves(rows, puzzle.shape)
    raise InputError('no sheet has a table of moves, with the headings "cell" and "digit"')


def _texts(book: "Workbook", title: str) -> Iterator[list[str]]:
    from workbench.reading.xlsx.workbook import cell_text

    for _, cells in book.rows(title):
        found = {column: cell_text(value) for column, value, _ in cells if value is not None}
        yield [found.get(column, "") for column in range(1, max(found, default=0) + 1)]

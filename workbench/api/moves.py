"""What a person hands over: moves and a grid, as text, a file, a list of lines, or a table."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import TYPE_CHECKING, Any

from workbench.api.reading import readable
from workbench.errors import InputError
from workbench.files.writing import STDIN, StrPath, standard_input
from workbench.grid import Puzzle, Unreadable, names_of
from workbench.proof import checker
from workbench.reading import Source, limits, read, read_text, read_value
from workbench.reading.sources.decoding import lines_of, pieces_of, text_of
from workbench.report.events import effects
from workbench.reviewing.answers import with_answer
from workbench.reviewing.judgements import Stated
from workbench.reviewing.moves.grids import BROKEN_GRID, parts_of, seems_to_claim
from workbench.reviewing.moves.tables import Row, headed_rows, table_moves
from workbench.reviewing.moves.text import read_moves
from workbench.reviewing.trail import MOST_MOVES, TrailRow, listed, trail_of
from workbench.wording.causes import excess
from workbench.wording.causes import moves as causes

if TYPE_CHECKING:
    from workbench.reading.xlsx.workbook import Workbook

Moves = StrPath | bytes | Iterable[str]

_ZIP = b"PK\x03\x04"
_PDF = b"%PDF"
_FILE_NAME = re.compile(r"(?![\d./]{16,}$)[^\n=<>≠;]*(?:\.[a-zA-Z]\w{1,4}|[/\\][\w.-]+)")


def handed_over(
    puzzle: Puzzle, moves: Any, answer: Source | None, encoding: str | None = None
) -> tuple[Puzzle, list[Stated] | None]:
    """The puzzle with the person's own grid as its answer, and their moves if they gave any.

    `moves` are `Moves`, or `Stated` ones that have been read.
    """
    if moves is None and answer is None:
        return puzzle, None
    if isinstance(moves, list | tuple) and moves and isinstance(moves[0], Stated):
        return puzzle, list(moves)
    found = [] if moves is None else _contents(moves, puzzle, encoding)
    stated = [each for each in found if isinstance(each, Stated)]
    grids = [each for each in found if isinstance(each, Puzzle)]
    if answer is not None:
        is_file = isinstance(answer, str | os.PathLike | bytes)
        items = read(answer, encoding=encoding) if is_file else read_value(answer)  # type: ignore[arg-type]
        grids += _grids(items, puzzle)
    theirs = {with_answer(puzzle, grid): grid for grid in grids if _adds_to(grid, puzzle)}
    if len(theirs) > 1:
        second = list(theirs.values())[1]
        raise InputError(causes.SECOND_GRID(), second.source)
    if grids and (theirs or answer is not None or not stated):
        return with_answer(puzzle, next(iter(theirs.values()), grids[0])), stated or None
    return with_answer(puzzle, None), stated


def _adds_to(grid: Puzzle, puzzle: Puzzle) -> bool:
    """Whether a grid is more than the puzzle, written out again."""
    pairs = zip(grid.givens, puzzle.givens, strict=True)
    return bool(grid.pencil_marks) or any(mark not in (".", given) for mark, given in pairs)


def _as_grid(item: Puzzle | Unreadable) -> Puzzle | Unreadable:
    """An answer needs no puzzle in its own file here, for the puzzle is given."""
    if isinstance(item, Unreadable) and item.answer:
        return Puzzle(item.answer, label=item.label, source=item.source)
    return item


def _grids(items: Iterable[Puzzle | Unreadable], puzzle: Puzzle) -> Iterator[Puzzle]:
    """Every grid that the reader found, whatever it took it for, with its digits as `givens`."""
    for item in map(readable, map(_as_grid, islice(items, MOST_MOVES))):
        if item.key_error:
            raise InputError(item.key_error, item.source)
        if BROKEN_GRID.search(item.label):
            raise InputError(causes.PART_OF_GRID(text=item.label[:90]), item.source)
        if item.size != puzzle.size:
            raise InputError(causes.OTHER_SIZE(size=item.size, wanted=puzzle.size), item.source)
        yield Puzzle(item.filled, source=item.source, pencil_marks=item.pencil_marks)
        if item.key:
            yield Puzzle(item.key, source=item.source)


def _contents(source: Moves, puzzle: Puzzle, encoding: str | None) -> list[Stated | Puzzle]:
    """The moves and grids of one solve. Lines in a list, and bytes, are never taken for a path."""
    name, content = _content(source)
    try:
        if isinstance(content, str):
            found = _in_text(content, name, puzzle)
        elif content.startswith(_ZIP):
            found = _in_workbook(content, name, puzzle)
        elif content.startswith(_PDF):
            found = _grids(read(content, name=name), puzzle)
        else:
            found = _in_text(text_of(content, encoding), name, puzzle)
        items = list(islice(found, MOST_MOVES + 1))
    except InputError as error:
        raise InputError(error.cause, error.place or name) from error
    except csv.Error as error:
        raise InputError(str(error), name) from error
    if len(items) > MOST_MOVES:
        raise InputError(excess.MOVES(limit=MOST_MOVES), name)
    if _is_unheaded(source) and not any(isinstance(it, Stated) and it.claims for it in items):
        raise InputError(causes.NO_COLUMN(), name)
    return items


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
            return STDIN, standard_input().read(limits.FILE_BYTES)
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
        raise InputError(causes.NOT_MOVES(kind=type(source).__name__))
    return "<moves>", "\n".join(map(str, source))


def _in_text(text: str, name: str, puzzle: Puzzle) -> Iterator[Stated | Puzzle]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if "trail_seal" in text.partition("\n")[0].split(","):
        return _in_own_csv(text, puzzle)
    for delimiter in ",;\t":
        if rows := headed_rows(table := csv.reader(io.StringIO(text), delimiter=delimiter)):
            above = _in_lines(text.split("\n", table.line_num)[: table.line_num - 1], name, puzzle)
            untitled = (each for each in above if isinstance(each, Puzzle) or each.claims)
            return chain(untitled, table_moves(rows, puzzle.shape))
    if not seems_to_claim(text) and (grids := _all_grids(read_text(text, name))):
        moves = read_moves(text.split("\n"), puzzle.shape)
        if not any(move.claims for move in moves):
            return _grids(grids, puzzle)
    if text.lstrip().startswith("{"):
        return _in_log(text, puzzle)
    return _in_lines(lines_of(pieces_of(text)), name, puzzle)


def _all_grids(items: Iterable[Puzzle | Unreadable]) -> list[Puzzle | Unreadable]:
    """What the reader made of a whole file, unless it found no grid there."""
    found = list(map(_as_grid, islice(items, MOST_MOVES)))
    return found if any(isinstance(item, Puzzle) for item in found) else []


def _in_lines(lines: Iterable[str], name: str, puzzle: Puzzle) -> Iterator[Stated | Puzzle]:
    """Moves, and the grids among them. The puzzle may stand before its moves, but no other."""
    started = False
    for is_grid, parts in groupby(parts_of(lines, puzzle.shape), lambda part: part.is_grid):
        if not is_grid:
            for move in read_moves((part.text for part in parts), puzzle.shape):
                started = True
                yield move
        for line, text, _ in parts:
            for grid in _grids(read_text("\n" * (line - 1) + text, name), puzzle):
                pairs = zip(grid.givens, puzzle.givens, strict=True)
                if "." in grid.givens and any("." != one != other != "." for one, other in pairs):
                    raise InputError(causes.OTHER_PUZZLE_ON_LINE(line=line))
                if started and not _adds_to(grid, puzzle):
                    raise InputError(causes.SECOND_SOLVE(line=line))
                yield grid


def _in_own_csv(text: str, puzzle: Puzzle) -> Iterator[Stated]:
    """The person's own moves, which follow the log's table."""
    rows = (
        {key: (row.get(f"trail_{key}") or "").removeprefix("'") for key in TrailRow._fields}
        for row in csv.DictReader(io.StringIO(text))
    )
    return iter(listed((row for row in rows if row["line"]), puzzle.shape).moves)


def _in_log(text: str, puzzle: Puzzle) -> Iterator[Stated]:
    """A log as JSON: the person's own moves, or else its steps. All are judged anew."""
    try:
        log = json.loads(text)
        if log["format"] not in (checker.FORMAT, checker.FORMAT_2):
            raise ValueError(log["format"])
        _require_same(log["puzzle"], puzzle)
        if "trail" in log:
            return iter(trail_of(log, puzzle.shape).moves)
        rows: list[Row] = []
        for effect in effects(log["steps"], names_of(puzzle.shape)):
            technique = log["steps"][effect.step - 1].get("technique", "")
            row = effect._asdict() | {"technique": technique, "witness": ""}
            rows.append({key: str(value) for key, value in row.items()})
        return table_moves(rows, puzzle.shape)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(causes.NOT_A_LOG()) from error


def _require_same(givens: str, puzzle: Puzzle) -> None:
    if givens != puzzle.givens:
        raise InputError(causes.OTHER_PUZZLE())


def _workbook(data: bytes, name: str) -> "Workbook":
    from workbench.reading.xlsx.workbook import Workbook

    return Workbook(data, name)


def _is_practice(book: "Workbook") -> bool:
    from workbench.excel.practice_format import ALL_FRAMES

    return ALL_FRAMES in book.defined_names


def _in_workbook(data: bytes, name: str, puzzle: Puzzle) -> Iterator[Stated | Puzzle]:
    from workbench.excel.audit_format import MOVES_SHEET
    from workbench.excel.review_reader import trail_in
    from workbench.teaching.practice.moves import practice_moves
    from workbench.teaching.workbook.reader import read_work

    book = _workbook(data, name)
    if _is_practice(book):
        work = read_work(data, name)
        _require_same(work.givens, puzzle)
        return practice_moves(work)
    if "Ledger" in book.defined_names and MOVES_SHEET in book.sheets:
        return iter(trail_in(book, puzzle.shape).moves)
    for title in (
        ["Log"] if "Ledger" in book.defined_names and "Log" in book.sheets else book.sheets
    ):
        book.limit_tags([title], limits.SHEET_TAGS)
        if rows := headed_rows(_texts(book, title)):
            return table_moves(rows, puzzle.shape)
    if grids := _all_grids(read(data, name=name)):
        return _grids(grids, puzzle)
    raise InputError(causes.NO_TABLE())


def _texts(book: "Workbook", title: str) -> Iterator[list[str]]:
    from workbench.reading.xlsx.workbook import cell_text

    for _, cells in book.rows(title):
        found = {column: cell_text(value) for column, value, _ in cells if value is not None}
        yield [found.get(column, "") for column in range(1, max(found, default=0) + 1)]

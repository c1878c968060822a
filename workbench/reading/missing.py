"""Find the records that have lost their puzzle: rows of a table, lines of a list, and objects.

A record is compared with its neighbours, to tell it from a footer, a comment or a heading.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.grid import Puzzle, Unreadable
from workbench.reading.grid_strings import cells_meant
from workbench.reading.labels import role_of
from workbench.reading.marks import MARKS, UNCALCULATED, is_blank, is_mark
from workbench.reading.pairing import Found, grid_of
from workbench.reading.tables.ranges import Cells
from workbench.regexes import regex

NumberedRow = tuple[int, Cells]

_REMARK = regex(
    r"""[^\w"'#(¿¡]|\#(?!\d)|\(?\d+\ (?:rows?|records?|puzzles|sudokus)\b
    |\(.*\)$|.{61}|.*\ .*\ .*\.$
    |(?:(?:sub|grand\ )?totals?|sum|average|mean|count|notes?|source|page|copyright|end\ of|end$
    |(?:last\ )?(?:exported|generated|printed|created|compiled|updated|prepared|checked))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_SECTION = regex(
    r"(?:week|chapter|section|part|level) \w+|(?:easy|medium|hard|expert|evil)(?: puzzles)?|.*:",
    re.IGNORECASE,
)
_SHORT_WORD = regex(r"[A-Za-z#/!?0]{1,8}")

MISSING = "the puzzle is missing"


def lost_rows(
    rows: Sequence[NumberedRow], before: NumberedRow | None, after: NumberedRow | None, step: int
) -> Iterator[NumberedRow]:
    """Those of some rows without a grid that belong to the list.

    They stand between the rows `before` and `after`, which hold puzzles. A list ends where rows are
    further apart than its usual `step`, unless a puzzle follows.
    """
    neighbours = [row[1] for row in (before, after) if row]
    last = before[0] if before else 0
    for number, cells in rows:
        if (after or number - last <= step) and is_lost(cells, neighbours):
            last = number
            yield number, cells


def is_lost(cells: Cells, neighbours: Sequence[Cells]) -> bool:
    """Whether a row without a puzzle is filled in as its neighbours are, which have one."""
    texts = {at: text.strip() for at, text in cells.items() if not is_blank(text)}
    if not texts or sum(map(is_mark, texts.values())) > 3:  # It may be a row of a drawn grid.
        return False
    column, text = min(texts.items())
    examples = [row[column].strip() for row in neighbours if column in row]
    if stem(text) in map(stem, examples):
        return True
    if not examples or _REMARK.match(text):
        return False
    if len(texts) > 1:
        return True
    has_titles = any(column == min(row) for row in neighbours) and any(map(_is_title, examples))
    return has_titles and _is_title(text) and not _SECTION.fullmatch(text)


def _is_title(text: str) -> bool:
    """Whether a cell has words, and is no number, grid or row of a drawing."""
    return bool(text.strip(f"{MARKS} |+")) and not cells_meant(text) and text != UNCALCULATED


def is_lost_line(line: str, previous: str) -> bool:
    """Whether a line has the fields of the one before it, but no grid in that for the puzzle."""
    delimiter = max(",;\t", key=previous.count)
    if not 0 < line.count(delimiter) == previous.count(delimiter):
        return False
    cells, example = (
        {at: text for at, field in enumerate(each.split(delimiter)) if (text := field.strip('" '))}
        for each in (line, previous)
    )
    puzzles = [at for at, text in example.items() if _is_unfinished(text)]
    if not puzzles or not all(_is_stand_in(cells.get(at, "")) for at in puzzles):
        return False
    return not any(map(_is_unfinished, cells.values())) and is_lost(cells, [example])


def _is_unfinished(text: str) -> bool:
    return bool(cells_meant(text) and set(text) & set(".0_"))


def _is_stand_in(text: str) -> bool:
    """Whether a field is empty, or has a short word that is no heading, such as TBD or #REF!."""
    return is_blank(text) or bool(_SHORT_WORD.fullmatch(text) and role_of(text) != "puzzle")


@lru_cache(maxsize=256)
def stem(name: str) -> str:
    """What "Puzzle 7" shares with "Puzzle 12"."""
    return re.sub(r"\d+", "0", name).casefold()


class ObjectRecord(NamedTuple):
    """The grids found in a value and, of an object, its place, label and members' names."""

    found: Iterable[Found]
    place: str = ""
    label: str = ""
    names: frozenset[str] = frozenset()


class _Example(NamedTuple):
    """The members of a record that has a puzzle, and the one of them that holds it."""

    names: frozenset[str]
    holder: str

    def share(self, record: ObjectRecord) -> float:
        """The part of a record's members that the example has. 0 if it holds something else."""
        if self.holder in record.names and role_of(self.holder) != "puzzle":
            return 0
        return len(record.names & self.names) / max(len(record.names), 1)

    def has_key_alone(self, record: ObjectRecord) -> bool:
        """Whether a record has a key where the example has, and nothing where it has its puzzle."""
        is_part = self.holder not in record.names and record.names < self.names
        return is_part and "key" in map(role_of, record.names)


def with_missing(records: Iterable[ObjectRecord]) -> Iterator[Found]:
    """What was found in objects that stand side by side, and an `Unreadable` for each gap."""
    example = None
    early: list[ObjectRecord] = []
    for record in records:
        is_empty = True
        for found in record.found:
            is_empty = False
            grid = grid_of(found)
            if isinstance(grid, Puzzle) and "." in grid.givens:
                path = grid.source.removeprefix(record.place)[1:]
                example = _Example(record.names, path.partition("/")[0])
                # What comes first may describe the whole book, so it must be more like a record.
                yield from (_missing(each) for each in early if example.share(each) > 1 / 2)
                early = []
            yield _missing(record) if example and example.has_key_alone(record) else found
        if is_empty and not example:
            early.append(record)
        elif is_empty and example and example.share(record) >= 1 / 2:
            yield _missing(record)


def _missing(record: ObjectRecord) -> Unreadable:
    return Unreadable(record.place, MISSING, record.label)

"""Hold a folder of audits to its index."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import StrPath, refuse_overwrite, set_aside
from workbench.grid import Puzzle
from workbench.reading import limits
from workbench.wording import audit_index as say

if TYPE_CHECKING:
    from workbench.excel.audit_index import Listed

INDEX_FILE = "index.xlsx"


def listed_in(path: Path) -> "list[Listed] | None":
    """The workbooks that an index lists, or None if the file is no index."""
    if path.name != INDEX_FILE or not path.is_file():
        return None
    from workbench.excel.audit_index import read_index

    try:
        return read_index(limits.load_bytes(path))
    except InputError:
        return None


def missing(folder: Path, index: "Iterable[Listed]") -> list[Path]:
    """The workbooks that the index lists, and the folder lacks."""
    present = _workbooks(folder)
    return [folder / row.file for row in index if row.file not in present]


def disagreement(path: Path, puzzle: Puzzle, verdict: str, index: "Iterable[Listed]") -> str:
    """How a workbook, which proves this verdict of this puzzle, differs from what is listed."""
    rows = [row for row in index if row.file == normalize("NFC", path.name)]
    for row in rows:
        if not (_is_of(row, puzzle) if row.puzzle is not None else _has_label(path, row.label)):
            return say.OTHER_PUZZLE
        if row.verdict not in (verdict, "undecided"):  # A solve may succeed where a search gave up.
            return say.other_verdict(row.verdict, verdict)
    return "" if rows else say.NOT_LISTED


def outdated(folder: Path, inputs: Collection[StrPath]) -> "dict[Path, Listed]":
    """The workbooks of an earlier run in a folder. It is refused if one of them is an input."""
    if not (index := listed_in(folder / INDEX_FILE)):
        return {}
    present = _workbooks(folder)
    found = {present[row.file]: row for row in index if row.file in present}
    for path in found:
        refuse_overwrite(path, inputs)
    return found


def retire(path: Path, row: "Listed", audited: Collection[tuple[str, ...]]) -> None:
    """Take an outdated workbook away. It is deleted only if it is about to be made again."""
    set_aside(path, remade=(row.puzzle, row.variant, row.regions) in audited)


def identity(puzzle: Puzzle) -> tuple[str, ...]:
    """A puzzle and its rules, as an index has them."""
    from workbench.wording.columns import variant_fields

    return puzzle.givens, *variant_fields(puzzle).values()


def _is_of(row: "Listed", puzzle: Puzzle) -> bool:
    return (row.puzzle, row.variant, row.regions) == identity(puzzle)


def _has_label(path: Path, label: str) -> bool:
    """An audit's title is its puzzle's label, unless a program that saved it has dropped that."""
    from workbench.reading.xlsx.workbook import Workbook
    from workbench.wording.workbook import TITLE

    title = Workbook(limits.load_bytes(path), os.fspath(path)).title
    return not title or title.strip() == printable(label or TITLE)[:255].strip()


def _workbooks(folder: Path) -> dict[str, Path]:
    """By name, with accents as an index spells them; some file systems take them apart."""
    return {normalize("NFC", path.name): path for path in folder.glob("*.xlsx") if path.is_file()}

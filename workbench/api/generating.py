"""Make puzzles to order, and lay them out as text or as a workbook."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from random import Random
from typing import Literal

from workbench.csv_rows import csv_lines, json_lines
from workbench.errors import InputError
from workbench.files import Paper, StrPath
from workbench.generating.generator import new_puzzles
from workbench.generating.request import Request, ShortfallError
from workbench.grid import SIZES, Puzzle
from workbench.grid.symmetry import Symmetry
from workbench.rating import Level
from workbench.reading.rule_names import CLASSIC
from workbench.reading.variants import chosen_rules
from workbench.report.rating import rate
from workbench.text import counted
from workbench.wording.finding_rows import VARIANT_COLUMNS, variant_fields
from workbench.workers.batch import Workers

__all__ = ["Level", "ShortfallError", "Symmetry"]  # Passed on to the command.

Form = Literal["table", "grid", "csv", "json"]
RATING = ("level", "score", "hardest")


def generate(
    count: int = 1,
    *,
    level: Level | None = None,
    technique: str | None = None,
    at_technique: bool = False,
    size: int = 9,
    rules: str | Iterable[str] | None = None,
    regions: StrPath | None = None,
    symmetry: Symmetry = "rotate180",
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Puzzle, None, None]:
    """Make puzzles that have one solution each, which is their `key`. No two are alike in disguise.

    A `technique` is one that each puzzle needs, with nothing harder; `at_technique` fills in the
    cells that come before it. If too few puzzles can be found, `ShortfallError` follows the last.
    `rules` and `regions` are as in `read`; without a map, each jigsaw gets one of its own. The
    `size` is 9, or that of the map.

    >>> [puzzle.size for puzzle in generate(3, level="easy", size=6)]
    [6, 6, 6]
    """
    names, region_map = chosen_rules(rules, regions)
    if count < 1:
        raise InputError(f"the number of puzzles must be at least 1, not {count}")
    if size == 9:
        size = next((each for each in SIZES if each**2 == len(region_map)), size)
    variant = tuple(name for name in names if name != CLASSIC)
    technique = technique and technique.lower()
    request = Request(size, level, technique, symmetry, at_technique, variant, region_map)
    seed = Random().getrandbits(64) if seed is None else seed
    return new_puzzles(request, count, seed, Workers(jobs, scheduler))


def puzzle_lines(puzzles: Iterable[Puzzle], columns: Sequence[str], form: Form) -> Iterator[str]:
    """The puzzles as text. The columns are "puzzle", then perhaps those of `_row`."""
    if form == "grid":
        return (("\n" if at else "") + _drawn(each, columns) for at, each in enumerate(puzzles))
    if form == "table":
        return (_line(puzzle, columns) for puzzle in puzzles)
    rows = (_row(puzzle, columns) for puzzle in puzzles)
    return csv_lines(columns, rows) if form == "csv" else json_lines(columns, rows)


def puzzle_workbook(puzzles: Sequence[Puzzle], columns: Sequence[str], paper: Paper) -> bytes:
    """The content of a workbook with a row for each puzzle."""
    from workbench.excel.table import FIXED_WIDTH, Column, table_workbook

    width = 0.9 * len(puzzles[0].givens) + 4
    heads = [
        Column(name) if name in (*RATING, "variant") else Column(name, width, FIXED_WIDTH)
        for name in columns
    ]
    rows = [_row(puzzle, columns) for puzzle in puzzles]
    summary = counted(len(rows), "puzzle")
    return table_workbook("Sudoku puzzles", heads, rows, summary, paper, "Puzzles")


def _row(puzzle: Puzzle, columns: Sequence[str]) -> list[str | float]:
    rating = rate(puzzle)._asdict() if "level" in columns else {}
    variant = dict(zip(VARIANT_COLUMNS, variant_fields(puzzle), strict=True))
    known = {"puzzle": puzzle.givens, "solution": puzzle.key, **rating, **variant}
    return ["" if known[name] is None else known[name] for name in columns]


def _words(puzzle: Puzzle, columns: Sequence[str]) -> str:
    return " ".join(filter(None, map(str, _row(puzzle, columns))))


def _line(puzzle: Puzzle, columns: Sequence[str]) -> str:
    """The grids, and then the words that a reader takes as the label, which names the rules."""
    grids = [name for name in ("puzzle", "regions", "solution") if name in columns]
    label = _words(puzzle, RATING) if "level" in columns else ""
    return " ".join(filter(None, [_words(puzzle, grids), label, _rules(puzzle)])) + "\n"


def _rules(puzzle: Puzzle) -> str:
    rules = variant_fields(puzzle)[0].replace(",", " ")
    return rules and f"{rules} sudoku"


def _drawn(puzzle: Puzzle, columns: Sequence[str]) -> str:
    text = _grid(puzzle.givens, puzzle.size)
    label = _words(puzzle, RATING) if "level" in columns else ""
    if heading := f"{label} {_rules(puzzle)}".strip():
        text = f"# {heading}\n{text}"
    if regions := variant_fields(puzzle)[1]:
        text += f"\n# Regions\n{_grid(regions, puzzle.size)}"
    if "solution" in columns:
        text += f"\n# Solution\n{_grid(puzzle.key, puzzle.size)}"
    return text


def _grid(marks: str, size: int) -> str:
    marks = marks.replace(".", "_")
    return "".join(" ".join(marks[at : at + size]) + "\n" for at in range(0, len(marks), size))

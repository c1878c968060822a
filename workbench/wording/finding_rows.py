"""Findings as rows, the same in every output.

They are not in `report`, since to load that would slow the start of `check`.
"""

from collections.abc import Iterable, Iterator

from workbench.books.findings import DUPLICATE, Finding
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.grid.variants import region_map, rules_of
from workbench.wording.findings import remarks

COLUMNS = ("source", "label", "puzzle", "verdict", "solutions", "solution", "note")
REPORT_COLUMNS = (*COLUMNS, "repairs", "number", "fault", "level", "score", "hardest")
VARIANT_COLUMNS = ("variant", "regions")


def row(finding: Finding, style: NameStyle = "rc", brief: bool = False) -> tuple[str, ...]:
    """A finding's text for each of `COLUMNS`."""
    puzzle, verdict = finding.puzzle, finding.verdict
    if isinstance(puzzle, Unreadable):
        return puzzle.source, puzzle.label, "", verdict, "", "", puzzle.cause
    count = f"{finding.solutions}+" if finding.capped else str(finding.solutions)
    if verdict == "undecided":
        count = ""
    note = "; ".join(remarks(finding, puzzle, style, brief))
    return puzzle.source, puzzle.label, puzzle.givens, verdict, count, finding.solution, note


def variant_fields(puzzle: Puzzle | Unreadable) -> tuple[str, str]:
    """A puzzle's text for each of `VARIANT_COLUMNS`, as the readers take it back."""
    if isinstance(puzzle, Unreadable) or puzzle.shape.classic:
        return "", ""
    shape = puzzle.shape
    return ",".join(rules_of(shape)), region_map(shape) if shape.jigsaw else ""


def names_variant(puzzle: Puzzle | Unreadable) -> bool:
    """Whether a table that has this puzzle needs `VARIANT_COLUMNS`."""
    return isinstance(puzzle, Puzzle) and (puzzle.rules_column or any(variant_fields(puzzle)))


def repairs_text(finding: Finding) -> str:
    """The repairs, best first, with spaces between."""
    return " ".join(map(str, finding.repairs))


def report_row(
    number: int, finding: Finding, style: NameStyle = "rc", brief: bool = False
) -> dict[str, str | int | float]:
    """A value for each column that a report may have. `number` is the place in the book, from 1."""
    rating = finding.rating
    return {
        **dict(zip(COLUMNS, row(finding, style, brief), strict=True)),
        "repairs": repairs_text(finding),
        "number": number,
        "fault": ", ".join(finding.faults),
        "level": rating.level if rating else "",
        "score": rating.score if rating and rating.score is not None else "",
        "hardest": rating.hardest if rating else "",
        **dict(zip(VARIANT_COLUMNS, variant_fields(finding.puzzle), strict=True)),
    }


def report_rows(
    findings: Iterable[Finding], style: NameStyle, brief: bool = False
) -> Iterator[dict[str, str | int | float]]:
    """The `report_row` of each finding, with faults first."""
    return (report_row(*numbered, style, brief) for numbered in faults_first(findings))


def faults_first(findings: Iterable[Finding]) -> list[tuple[int, Finding]]:
    """The findings with their numbers in the input: faulty ones first, mere duplicates last."""

    def rank(numbered: tuple[int, Finding]) -> int:
        return {(DUPLICATE,): 1, (): 2}.get(numbered[1].faults, 0)

    return sorted(enumerate(findings, 1), key=rank)

"""Findings as rows and sentences, the same in every output."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from workbench.grid import Cell, NameStyle, Puzzle, Unreadable, names_of
from workbench.setting.findings import DUPLICATE, NOT_UNIQUE, UNREADABLE, WRONG_KEY, Finding
from workbench.text import counted, listing

COLUMNS = ("source", "label", "puzzle", "verdict", "solutions", "solution", "note")

_SHORT_ENDING = 12  # Up to so many cells, two solutions are spelt out where they differ.


def row(finding: Finding, style: NameStyle = "rc") -> tuple[str, ...]:
    """A finding's text for each of `COLUMNS`."""
    puzzle, verdict = finding.puzzle, finding.verdict
    if isinstance(puzzle, Unreadable):
        return puzzle.source, puzzle.label, "", verdict, "", "", puzzle.cause
    count = f"{finding.solutions}+" if finding.capped else str(finding.solutions)
    remark = note(finding, puzzle, style)
    return puzzle.source, puzzle.label, puzzle.givens, verdict, count, finding.solution, remark


def repairs_text(finding: Finding) -> str:
    """The repairs, best first, with spaces between."""
    return " ".join(map(str, finding.repairs))


def report_rows(
    findings: Iterable[Finding], style: NameStyle
) -> Iterator[dict[str, str | int | float]]:
    """All that a report file says of each puzzle, by the name of the column, with faults first."""
    for number, finding in faults_first(findings):
        yield {
            **dict(zip(COLUMNS, row(finding, style), strict=True)),
            "repairs": repairs_text(finding),
            "number": number,
            "fault": ", ".join(finding.faults),
        }


def note(finding: Finding, puzzle: Puzzle, style: NameStyle) -> str:
    """Everything that a reader should know beside the verdict, on one line."""
    if finding.solution and puzzle.key in ("", finding.solution) and not finding.duplicate_of:
        return "; ".join(puzzle.notes)  # Most rows are like this, so be quick.
    return "; ".join([*_remarks(finding, puzzle, style), *puzzle.notes])


def faults_first(findings: Iterable[Finding]) -> list[tuple[int, Finding]]:
    """The findings with their numbers in the input: faulty ones first, mere duplicates last."""

    def rank(numbered: tuple[int, Finding]) -> int:
        return {(DUPLICATE,): 1, (): 2}.get(numbered[1].faults, 0)

    return sorted(enumerate(findings, 1), key=rank)


def summary(kinds: Mapping[tuple[str, ...], int]) -> str:
    """A check in one sentence, from the number of findings with each set of `faults`."""
    total, sound = sum(kinds.values()), kinds.get((), 0)
    if sound == total:
        return f"{counted(total, 'puzzle')} checked: no faults."
    numbers: Counter[str] = Counter()
    for faults, number in kinds.items():
        numbers.update(dict.fromkeys(faults, number))
    phrases = {
        UNREADABLE: "unreadable",
        **{fault: f"with {fault}" for fault in NOT_UNIQUE.values()},
        WRONG_KEY: "with a wrong key",
        DUPLICATE: "repeating an earlier one",
    }
    parts = [f"{numbers[fault]:,} {phrase}" for fault, phrase in phrases.items() if numbers[fault]]
    return f"{counted(total, 'puzzle')} checked, {total - sound:,} faulty: {listing(parts)}."


def _remarks(finding: Finding, puzzle: Puzzle, style: NameStyle) -> Iterator[str]:
    names = names_of(puzzle.shape, style)

    def named(cells: Iterable[Cell]) -> str:
        return listing(names.cells[cell] for cell in cells)

    if finding.verdict == "invalid":
        for house, digit, cells in puzzle.clashes():
            yield f"{digit} repeats in {names.house(house)}, at {named(cells)}"
    elif finding.verdict == "none":
        yield "no givens clash, but no solution keeps them all"
    if doubt := finding.doubt:
        if len(doubt) == puzzle.givens.count(".") > _SHORT_ENDING:
            yield f"all {len(doubt)} empty cells are in doubt"
        else:
            yield f"{len(doubt)} cells are in doubt: {named(doubt)}"
        if len(doubt) <= _SHORT_ENDING:
            one, other = (" ".join(grid[cell] for cell in doubt) for grid in finding.examples)
            yield f"one solution has {one} there, another {other}"
    if wrong := finding.wrong_cells:
        owner = f"is the solution of {_title(finding.key_of)}, and " if finding.key_of else ""
        yield f"the answer key {owner}is wrong in {counted(len(wrong), 'cell')}: {named(wrong)}"
    elif puzzle.key and finding.verdict == "multiple":
        yield "the answer key is one of the solutions"
    if first := finding.duplicate_of:
        disguise = "" if first.givens == puzzle.givens else ", relabelled or rearranged"
        yield f"a duplicate of {_title(first)}{disguise}"


def _title(puzzle: Puzzle) -> str:
    if puzzle.label and puzzle.source:
        return f"{puzzle.label} ({puzzle.source})"
    return puzzle.label or puzzle.source or puzzle.givens

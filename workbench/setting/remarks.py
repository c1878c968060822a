"""Findings as rows and sentences, the same in every output."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from workbench.grid import Cell, Names, NameStyle, Puzzle, Unreadable, names_of
from workbench.setting.findings import DUPLICATE, NOT_UNIQUE, UNREADABLE, WRONG_KEY, Finding
from workbench.setting.repairs import Repair
from workbench.text import counted, listing

COLUMNS = ("source", "label", "puzzle", "verdict", "solutions", "solution", "note")

BEST_REPAIRS = 5
_FEW_CELLS = 12  # Up to so many, the digits in the cells are spelt out.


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
        rating = finding.rating
        yield {
            **dict(zip(COLUMNS, row(finding, style), strict=True)),
            "repairs": repairs_text(finding),
            "number": number,
            "fault": ", ".join(finding.faults),
            "level": rating.level if rating else "",
            "score": rating.score if rating else "",
            "hardest": rating.hardest if rating else "",
        }


def note(finding: Finding, puzzle: Puzzle, style: NameStyle) -> str:
    """Everything that a reader should know beside the verdict, on one line."""
    if finding.solution and puzzle.key in ("", finding.solution) and not finding.duplicate_of:
        return "; ".join(puzzle.notes)  # Most rows are like this, so be quick.
    names = names_of(puzzle.shape, style)
    remarks = list(_on_verdict(finding, puzzle, names))
    if puzzle.key:
        remarks += _on_key(finding, puzzle, names)
    if first := finding.duplicate_of:
        disguise = "" if first.givens == puzzle.givens else ", relabelled or rearranged"
        remarks.append(f"a duplicate of {_title(first)}{disguise}")
    return "; ".join([*remarks, *puzzle.notes])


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


def _on_verdict(finding: Finding, puzzle: Puzzle, names: Names) -> Iterator[str]:
    if finding.verdict == "invalid":
        for house, digit, cells in puzzle.clashes():
            yield f"{digit} repeats in {names.house(house)}, at {_named(names, cells)}"
    elif finding.verdict == "none":
        yield "no givens clash, but no solution keeps them all"
    if doubt := finding.doubt:
        if len(doubt) == puzzle.givens.count(".") > _FEW_CELLS:
            yield f"all {len(doubt)} empty cells are in doubt"
        else:
            yield f"{len(doubt)} cells are in doubt: {_named(names, doubt)}"
        if len(doubt) <= _FEW_CELLS:
            one, other = (_digits(grid, doubt) for grid in finding.examples)
            yield f"one solution has {one} there, another {other}"


def _on_key(finding: Finding, puzzle: Puzzle, names: Names) -> Iterator[str]:
    key, wrong = puzzle.key, finding.wrong_cells
    at_odds = _clues_against_key(puzzle)
    clue_is_suspect = len(at_odds) == 1 and _keeps_the_rules(key)
    if clue_is_suspect:
        (cell,) = at_odds
        yield (
            f"the clue in {names.cells[cell]} may be mistyped: it is {puzzle.givens[cell]}, "
            f"and the answer key, which fits every other clue, has {key[cell]}"
        )
    if finding.key_of:
        yield f"the answer key is the solution of {_title(finding.key_of)}"
    if wrong and (finding.solution or not clue_is_suspect):
        yield f"the answer key is wrong in {counted(len(wrong), 'cell')}: {_named(names, wrong)}"
        if finding.solution and len(wrong) <= _FEW_CELLS:
            yield f"it has {_digits(key, wrong)} there, for {_digits(finding.solution, wrong)}"
    elif not wrong and finding.verdict == "multiple":
        yield "the answer key is one of the solutions"
    if fitting := _repairs_to_key(finding, puzzle):
        yield f"the answer key is the only solution after {listing(fitting[:BEST_REPAIRS], 'or')}"


def _repairs_to_key(finding: Finding, puzzle: Puzzle) -> list[Repair]:
    """The repairs after which the answer key is the solution."""
    if not (finding.repairs and _keeps_the_rules(puzzle.key)):
        return []
    at_odds = set(_clues_against_key(puzzle))
    found = []
    for repair in finding.repairs:
        cell = (repair.row - 1) * puzzle.size + repair.column - 1
        if at_odds <= {cell} and repair.mark in (".", puzzle.key[cell]):
            found.append(repair)
    return found


def _clues_against_key(puzzle: Puzzle) -> list[Cell]:
    pairs = enumerate(zip(puzzle.givens, puzzle.key, strict=True))
    return [cell for cell, (clue, mark) in pairs if clue not in (".", mark)]


def _keeps_the_rules(key: str) -> bool:
    return bool(key) and "." not in key and not Puzzle(key).clashes()


def _named(names: Names, cells: Iterable[Cell]) -> str:
    return listing(names.cells[cell] for cell in cells)


def _digits(grid: str, cells: Iterable[Cell]) -> str:
    return " ".join(grid[cell] for cell in cells)


def _title(puzzle: Puzzle) -> str:
    if puzzle.label and puzzle.source:
        return f"{puzzle.label} ({puzzle.source})"
    return puzzle.label or puzzle.source or puzzle.givens

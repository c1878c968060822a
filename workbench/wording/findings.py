"""What is said of a checked puzzle, and of a whole book."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from workbench.books.findings import (
    ASSUMPTION,
    ASYMMETRY,
    DUPLICATE,
    NO_KEY,
    NOT_UNIQUE,
    STRAY_KEY,
    UNDECIDED,
    UNREADABLE,
    UNREADABLE_KEY,
    WRONG_KEY,
    WRONG_LEVEL,
    Finding,
)
from workbench.books.requirements import level_claimed
from workbench.grid import Cell, Names, NameStyle, Puzzle, Repair, Unreadable, names_of
from workbench.grid.repair import repaired_cell
from workbench.rating import LEVELS
from workbench.reading.account import Account
from workbench.search import Effort
from workbench.wording.messages import counted, listing
from workbench.wording.rules import rules_notes, unique_as_note
from workbench.wording.scales import scale_of, scales_line

GRIDS_KEY = "Givens are bold; the cells in question are shaded."
EXTRA_KEY = "Diagonals and windows are tinted."

_NAMING = {"acba": "Cell 6_96 is box 6, column 9, row 6.", "rc": "Cell r6c9 is row 6, column 9."}
_REPAIRING = "Repair r8c9=3 writes a 3 in row 8, column 9; r8c9=. empties that cell."
_FEW_CELLS = 12  # More are only counted in a brief note, and their digits are not spelt out.
_BEST_REPAIRS = 5
_BEST_EDITS = 3
_PHRASES = {
    UNREADABLE: "unreadable",
    **{fault: f"with {fault}" for fault in NOT_UNIQUE.values()},
    WRONG_KEY: "with a wrong key",
    UNREADABLE_KEY: "with an unreadable key",
    UNDECIDED: "undecided",
    NO_KEY: "with no key",
    ASYMMETRY: "with asymmetric clues",
    WRONG_LEVEL: "with the wrong level",
    ASSUMPTION: "needing an assumption",
    DUPLICATE: "repeating an earlier one",
}
WRONG_KEY_NOT_PRINTED = (
    "its answer key is wrong, and is not printed. `workbench check` shows the wrong cells"
)


def remarks(finding: Finding, puzzle: Puzzle, style: NameStyle, brief: bool) -> Sequence[str]:
    """All that a reader should know beside the verdict. `brief` leaves out long lists of cells."""
    faulty = finding.wrong_cells or finding.duplicate_of or finding.breaches
    if finding.solution and not faulty and puzzle.shape.classic:
        return puzzle.notes  # Most rows are like this, so be quick.
    names = names_of(puzzle.shape, style)
    said = [*_on_verdict(finding, puzzle, names, brief), *_on_key(finding, puzzle, names, brief)]
    if puzzle.key_source and (finding.wrong_cells or not finding.solution):
        said.append(f"its answer key is at {puzzle.key_source}")
    if first := finding.duplicate_of:
        is_same = (first.givens, first.shape) == (puzzle.givens, puzzle.shape)
        disguise = "" if is_same else ", relabelled or rearranged"
        said.append(f"a duplicate of {title(first)}{disguise}")
    said += [*_on_breaches(finding, puzzle), *_on_limit(finding, puzzle)]
    return [*rules_notes(puzzle), *said, *puzzle.notes]


def best_repairs(finding: Finding) -> list[str]:
    """A remark that names the best few repairs, if there are any."""
    if not finding.repairs:
        return []
    best, number = " ".join(map(str, finding.repairs[:_BEST_REPAIRS])), len(finding.repairs)
    if number > _BEST_REPAIRS:
        return [f"the best of {number} repairs: {best}"]
    return [f"{counted(number, 'repair')}: {best}"]


def summary(rows: int, keys: int, faulty: Mapping[str, int]) -> str:
    """A check in one line. `faulty` counts each row once, under the first of its faults."""
    strays = faulty.get(STRAY_KEY, 0)
    checked = f"{counted(rows - strays, 'puzzle')} checked"
    of_keys = f"{counted(keys, 'key')} checked."
    parts = [f"{faulty[fault]:,} {phrase}" for fault, phrase in _PHRASES.items() if fault in faulty]
    if parts:
        checked += f", {sum(faulty.values()) - strays:,} faulty: {listing(parts)}"
    if strays:
        have = "1 answer has" if strays == 1 else f"{strays:,} answers have"
        return f"{checked}. {of_keys} {have} no puzzle."
    return f"{checked}. {of_keys}" if parts else f"{checked}: no faults. {of_keys}"


def rest_of_input(account: Account) -> str:
    """What the input held beside its puzzles and keys, if it held anything."""
    said = []
    if account.progress:
        said.append(f"{counted(account.progress, 'puzzle')} came with a player's progress.")
    if account.passed_over == 1:
        said.append("1 line or record was passed over, as no puzzle was found in it.")
    elif many := account.passed_over:
        said.append(f"{many:,} lines or records were passed over, as no puzzle was found in them.")
    return " ".join(said)


def levels(findings: Sequence[Finding]) -> str:
    """How many puzzles have each level, if any is rated, and on which scale."""
    rated = [(each.rating.level, each.puzzle) for each in findings if each.rating]
    found = [level for level, _ in rated]
    scales = scales_line(puzzle.shape for _, puzzle in rated if isinstance(puzzle, Puzzle))
    parts = [f"{found.count(level):,} {level}" for level in LEVELS if level in found]
    return f"Levels: {listing(parts)}. {scales}" if parts else ""


def names_key(style: NameStyle, repairs: bool) -> str:
    """How to read the name of a cell and, if a report has any, of a repair."""
    return f"{_NAMING[style]} {_REPAIRING}" if repairs else _NAMING[style]


def faults_title(drawn: int, total: int) -> str:
    return f"Faults: the first {drawn} of {total:,}" if drawn < total else "Faults"


def title(puzzle: Puzzle | Unreadable) -> str:
    """What to call a puzzle, so that it can be found in its book."""
    if puzzle.label and puzzle.source:
        return f"{puzzle.label} ({puzzle.source})"
    return puzzle.label or puzzle.source or "a puzzle with no name"


def _on_verdict(finding: Finding, puzzle: Puzzle, names: Names, brief: bool) -> Iterator[str]:
    if finding.verdict == "invalid":
        for house, digit, cells in puzzle.clashes():
            yield f"{digit} repeats in {names.house(house)}, at {_named(names, cells)}"
    elif finding.verdict == "none":
        yield "no givens clash, but no solution keeps them all"
    doubt = finding.doubt
    if len(doubt) == puzzle.givens.count(".") > _FEW_CELLS:
        yield f"all {len(doubt)} empty cells are in doubt"
    elif doubt:
        yield f"{len(doubt)} cells are in doubt{_which(names, doubt, brief)}"
        if len(doubt) <= _FEW_CELLS:
            one, other = (_digits(grid, doubt) for grid in finding.examples)
            yield f"one solution has {one} there, another {other}"
    if finding.unique_as:
        yield unique_as_note(finding.unique_as)


def _on_breaches(finding: Finding, puzzle: Puzzle) -> Iterator[str]:
    if NO_KEY in finding.breaches:
        yield "it has no answer key"
    if ASYMMETRY in finding.breaches:
        yield "its clues are not symmetric, under a turn or in a mirror"
    if (rating := finding.rating) and WRONG_LEVEL in finding.breaches:
        found = f"{rating.level} {scale_of(puzzle.shape)}"
        yield f'it is called "{level_claimed(puzzle)}", but is {found}'
    if rating and ASSUMPTION in finding.breaches:
        yield f"no pattern finishes it: it needs an assumption ({rating.hardest})"


def _on_limit(finding: Finding, puzzle: Puzzle) -> Iterator[str]:
    if finding.verdict == "undecided" or finding.unfinished:
        limit = f"the limit on work ({Effort(puzzle.shape).most:,} positions) stopped"
        yield f"{limit} {listing(finding.unfinished or ['the search, so there is no verdict'])}"


def _on_key(finding: Finding, puzzle: Puzzle, names: Names, brief: bool) -> Iterator[str]:
    key, wrong = puzzle.key, finding.wrong_cells
    if (cell := finding.suspect_clue) is not None:
        yield (
            f"the clue in {names.cells[cell]} may be mistyped: it is {puzzle.givens[cell]}, "
            f"and the answer key, which fits every other clue, has {key[cell]}"
        )
    if finding.key_of:
        yield f"the answer key is the solution of {title(finding.key_of)}"
    if WRONG_KEY in finding.faults:
        cells = counted(len(wrong), "cell") + _which(names, wrong, brief)
        yield f"the answer key is wrong in {cells}"
        if finding.solution and len(wrong) <= _FEW_CELLS:
            printed, true = _digits(key, wrong), _digits(finding.solution, wrong)
            yield f"it has {printed} there, and should have {true}"
    if edits := [_edit(repair, puzzle, names) for repair in _repairs_to_key(finding, puzzle)]:
        yield f"to make the answer key the only solution, {listing(edits[:_BEST_EDITS], 'or')}"
    elif key and not wrong and finding.verdict == "multiple":
        yield "the answer key is one of the solutions"


def _repairs_to_key(finding: Finding, puzzle: Puzzle) -> Iterator[Repair]:
    """The repairs after which the answer key is the solution."""
    suspect = finding.suspect_clue
    if puzzle.key and (suspect is not None or not finding.wrong_cells):
        for repair in finding.repairs:
            cell = repaired_cell(repair, puzzle.size)
            if suspect in (None, cell) and repair.mark in (".", puzzle.key[cell]):
                yield repair


def _edit(repair: Repair, puzzle: Puzzle, names: Names) -> str:
    cell = names.cells[repaired_cell(repair, puzzle.size)]
    return f"empty {cell}" if repair.kind == "remove" else f"write {repair.mark} in {cell}"


def _which(names: Names, cells: Sequence[Cell], brief: bool) -> str:
    return "" if brief and len(cells) > _FEW_CELLS else f": {_named(names, cells)}"


def _named(names: Names, cells: Iterable[Cell]) -> str:
    return listing(names.cells[cell] for cell in cells)


def _digits(grid: str, cells: Iterable[Cell]) -> str:
    return " ".join(grid[cell] for cell in cells)

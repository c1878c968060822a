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
from workbench.wording.messages import Advice, Sentence, Text, listing, say, say_counted
from workbench.wording.rules import rules_notes, unique_as_note
from workbench.wording.scales import scale_of, scales_line

GRIDS_KEY = Text("Givens are bold; the cells in question are shaded.")
EXTRA_KEY = Text("Diagonals and windows are tinted.")

_NAMING = {
    "acba": Text("Cell 6_96 is box 6, column 9, row 6."),
    "rc": Text("Cell r6c9 is row 6, column 9."),
}
_REPAIRING = Text("Repair r8c9=3 writes a 3 in row 8, column 9; r8c9=. empties that cell.")
_FEW_CELLS = 12  # More are only counted in a brief note, and their digits are not spelt out.
_BEST_REPAIRS = 5
_BEST_EDITS = 3
_PHRASES = {
    UNREADABLE: Text("{count:,} unreadable"),
    NOT_UNIQUE["multiple"]: Text("{count:,} with several solutions"),
    NOT_UNIQUE["none"]: Text("{count:,} with no solution"),
    NOT_UNIQUE["invalid"]: Text("{count:,} with clashing givens"),
    WRONG_KEY: Text("{count:,} with a wrong key"),
    UNREADABLE_KEY: Text("{count:,} with an unreadable key"),
    UNDECIDED: Text("{count:,} undecided"),
    NO_KEY: Text("{count:,} with no key"),
    ASYMMETRY: Text("{count:,} with asymmetric clues"),
    WRONG_LEVEL: Text("{count:,} with the wrong level"),
    ASSUMPTION: Text("{count:,} needing an assumption"),
    DUPLICATE: Text("{count:,} repeating an earlier one"),
}
_STRAYS = Text("{count} answer has no puzzle.", "{count:,} answers have no puzzle.")
_PROGRESS = Text(
    "{count:,} puzzle came with a player's progress.",
    "{count:,} puzzles came with a player's progress.",
)
_PASSED_OVER = Text(
    "{count} line or record was passed over, as no puzzle was found in it.",
    "{count:,} lines or records were passed over, as no puzzle was found in them.",
)
WRONG_KEY_NOT_PRINTED = Sentence(
    "its answer key is wrong, and is not printed.",
    advice=Advice("`workbench check` shows the wrong cells"),
)()


def remarks(finding: Finding, puzzle: Puzzle, style: NameStyle, brief: bool) -> Sequence[str]:
    """All that a reader should know beside the verdict. `brief` leaves out long lists of cells."""
    faulty = finding.wrong_cells or finding.duplicate_of or finding.breaches
    if finding.solution and not faulty and puzzle.shape.classic:
        return puzzle.notes  # Most rows are like this, so be quick.
    names = names_of(puzzle.shape, style)
    said = [*_on_verdict(finding, puzzle, names, brief), *_on_key(finding, puzzle, names, brief)]
    if puzzle.key_source and (finding.wrong_cells or not finding.solution):
        said.append(say("its answer key is at {place}", place=puzzle.key_source))
    if first := finding.duplicate_of:
        text = Text("a duplicate of {title}")
        if (first.givens, first.shape) != (puzzle.givens, puzzle.shape):
            text = Text("a duplicate of {title}, relabelled or rearranged")
        said.append(text(title=title(first)))
    said += [*_on_breaches(finding, puzzle), *_on_limit(finding, puzzle)]
    return [*rules_notes(puzzle), *said, *puzzle.notes]


def best_repairs(finding: Finding) -> list[str]:
    """A remark that names the best few repairs, if there are any."""
    if not finding.repairs:
        return []
    best, number = " ".join(map(str, finding.repairs[:_BEST_REPAIRS])), len(finding.repairs)
    if number > _BEST_REPAIRS:
        return [say("the best of {count} repairs: {best}", count=number, best=best)]
    return [say_counted("{count} repair: {best}", "{count} repairs: {best}", number, best=best)]


def summary(rows: int, keys: int, faulty: Mapping[str, int]) -> str:
    """A check in one line. `faulty` counts each row once, under the first of its faults."""
    strays = faulty.get(STRAY_KEY, 0)
    puzzles = say_counted("{count:,} puzzle", "{count:,} puzzles", rows - strays)
    faults = [text(count=faulty[fault]) for fault, text in _PHRASES.items() if fault in faulty]
    checked = Text("{puzzles} checked.") if strays else Text("{puzzles} checked: no faults.")
    if faults:
        checked = Text("{puzzles} checked, {count:,} faulty: {faults:and}.")
    told = [
        checked(puzzles=puzzles, count=sum(faulty.values()) - strays, faults=faults),
        say_counted("{count:,} key checked.", "{count:,} keys checked.", keys),
    ]
    return " ".join([*told, _STRAYS(count=strays)] if strays else told)


def rest_of_input(account: Account) -> str:
    """What the input held beside its puzzles and keys, if it held anything."""
    counts = {_PROGRESS: account.progress, _PASSED_OVER: account.passed_over}
    return " ".join(text(count=count) for text, count in counts.items() if count)


def levels(findings: Sequence[Finding]) -> str:
    """How many puzzles have each level, if any is rated, and on which scale."""
    rated = [(each.rating.level, each.puzzle) for each in findings if each.rating]
    found = [level for level, _ in rated]
    scales = scales_line(puzzle.shape for _, puzzle in rated if isinstance(puzzle, Puzzle))
    parts = [f"{found.count(level):,} {level}" for level in LEVELS if level in found]
    return " ".join([say("Levels: {counts:and}.", counts=parts), scales]) if parts else ""


def names_key(style: NameStyle, repairs: bool) -> str:
    """How to read the name of a cell and, if a report has any, of a repair."""
    return f"{_NAMING[style]} {_REPAIRING}" if repairs else _NAMING[style]


def faults_title(drawn: int, total: int) -> str:
    text = Text("Faults: the first {drawn} of {total:,}") if drawn < total else Text("Faults")
    return text(drawn=drawn, total=total)


def title(puzzle: Puzzle | Unreadable) -> str:
    """What to call a puzzle, so that it can be found in its book."""
    if puzzle.label and puzzle.source:
        return f"{puzzle.label} ({puzzle.source})"
    return puzzle.label or puzzle.source or say("a puzzle with no name")


def _on_verdict(finding: Finding, puzzle: Puzzle, names: Names, brief: bool) -> Iterator[str]:
    if finding.verdict == "invalid":
        for house, digit, cells in puzzle.clashes():
            text = Text("{digit} repeats in {house}, at {cells}")
            yield text(digit=digit, house=names.house(house), cells=_named(names, cells))
    elif finding.verdict == "none":
        yield say("no givens clash, but no solution keeps them all")
    doubt = finding.doubt
    if len(doubt) == puzzle.givens.count(".") > _FEW_CELLS:
        yield say("all {count} empty cells are in doubt", count=len(doubt))
    elif doubt:
        yield say("{count} cells are in doubt", count=len(doubt)) + _which(names, doubt, brief)
        if len(doubt) <= _FEW_CELLS:
            one, other = (_digits(grid, doubt) for grid in finding.examples)
            yield say("one solution has {one} there, another {other}", one=one, other=other)
    if finding.unique_as:
        yield unique_as_note(finding.unique_as)


def _on_breaches(finding: Finding, puzzle: Puzzle) -> Iterator[str]:
    if NO_KEY in finding.breaches:
        yield say("it has no answer key")
    if ASYMMETRY in finding.breaches:
        yield say("its clues are not symmetric, under a turn or in a mirror")
    if (rating := finding.rating) and WRONG_LEVEL in finding.breaches:
        text = Text('it is called "{claimed}", but is {level} {scale}')
        yield text(claimed=level_claimed(puzzle), level=rating.level, scale=scale_of(puzzle.shape))
    if rating and ASSUMPTION in finding.breaches:
        yield say("no pattern finishes it: it needs an assumption ({name})", name=rating.hardest)


def _on_limit(finding: Finding, puzzle: Puzzle) -> Iterator[str]:
    if finding.verdict == "undecided" or finding.unfinished:
        text = Text("the limit on work ({most:,} positions) stopped {jobs:and}")
        if not finding.unfinished:
            text = Text(
                "the limit on work ({most:,} positions) stopped the search, so there is no verdict"
            )
        yield text(most=Effort(puzzle.shape).most, jobs=finding.unfinished)


def _on_key(finding: Finding, puzzle: Puzzle, names: Names, brief: bool) -> Iterator[str]:
    key, wrong = puzzle.key, finding.wrong_cells
    if (cell := finding.suspect_clue) is not None:
        text = Text(
            "the clue in {cell} may be mistyped: it is {clue}, "
            "and the answer key, which fits every other clue, has {digit}"
        )
        yield text(cell=names.cells[cell], clue=puzzle.givens[cell], digit=key[cell])
    if finding.key_of:
        yield say("the answer key is the solution of {title}", title=title(finding.key_of))
    if WRONG_KEY in finding.faults:
        cells = say_counted("{count:,} cell", "{count:,} cells", len(wrong))
        yield say("the answer key is wrong in {cells}", cells=cells) + _which(names, wrong, brief)
        if finding.solution and len(wrong) <= _FEW_CELLS:
            printed, true = _digits(key, wrong), _digits(finding.solution, wrong)
            yield say("it has {printed} there, and should have {true}", printed=printed, true=true)
    if edits := [_edit(repair, puzzle, names) for repair in _repairs_to_key(finding, puzzle)]:
        yield say("to make the answer key the only solution, {edits:or}", edits=edits[:_BEST_EDITS])
    elif key and not wrong and finding.verdict == "multiple":
        yield say("the answer key is one of the solutions")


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
    text = Text("empty {cell}") if repair.kind == "remove" else Text("write {digit} in {cell}")
    return text(cell=cell, digit=repair.mark)


def _which(names: Names, cells: Sequence[Cell], brief: bool) -> str:
    return "" if brief and len(cells) > _FEW_CELLS else f": {_named(names, cells)}"


def _named(names: Names, cells: Iterable[Cell]) -> str:
    return listing(names.cells[cell] for cell in cells)


def _digits(grid: str, cells: Iterable[Cell]) -> str:
    return " ".join(grid[cell] for cell in cells)

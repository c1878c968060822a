"""The text of an audit workbook's Summary, index, Cells, Log and Names sheets."""

from collections.abc import Sequence

from workbench.files.safe_text import printable
from workbench.grid import Puzzle, Repair
from workbench.grid.repair import repaired_cell
from workbench.rating import Rating
from workbench.wording.audits import REPAIRS_SHOWN
from workbench.wording.messages import counted, listing
from workbench.wording.words import Words

_NOTES_NAMED = 5

TITLE = "Sudoku audit"
WRONG_CELLS = "The wrong cells"
MISTAKES = "The mistakes: the proof has only true moves, each with a reason that holds"
ABOUT_FRAMES = {
    "rows": "Most frames take the row that solves most cells, rule out candidates (digits that a "
    "cell might hold), and read off the results. When the rows stall, a frame shows another move.",
    "easiest": "Each move is the easiest that the grid allows at that point.",
    "person": "The moves are in your order. Those that you skipped are supplied by the solver.",
}
LAST_FRAME = "The end", "No step follows. The Summary says what the steps prove."
NO_FRAMES = "No step is taken."
CELLS_INTRODUCTION = (
    "A row for each solved cell, in order. Click its frame to see it, or a cell that it rests "
    "on to see that cell's reason. Red cells are givens."
)
HOUSES = {
    "regions": "The regions, which the proof reads from here",
    "extra": "The extra houses, which the proof reads from here",
}
NO_LEDGER = (
    "not an audit workbook: it has no Proof sheet's ledger, or has lost its defined names, as it "
    "may in Apple's Numbers"
)
IS_PRACTICE = "this is a practice workbook; mark it with `workbench mark`"
UNCHECKED = "the words on the other sheets, the formulas, the colours and the borders"
UNCHECKED_1 = "the frames, the other words, the rating, the formulas and the colours"  # Format 1.
UNCHECKED_LABEL = "the label"
UNCHECKED_MOVES = "the key moves"
UNCHECKED_GRIDS = {"Answer": "the answer that came with it", "Entries": "the entries"}
UNCHECKED_PICTURES = "any picture or comment on the Summary"
LOG_INTRODUCTION = (
    "A row for each digit that is removed from a cell or placed in it. Shaded rows hold only "
    "within an assumption, and fold away above the row that refutes it."
)


def rated(rating: Rating) -> str:
    return rating.why if rating.score is None else f"{rating.why} Its score is {rating.score:g}."


def repaired(words: Words, puzzle: Puzzle, repairs: Sequence[Repair]) -> str:
    """The best few edits that would make a puzzle unique."""
    edits = [_edit(words, puzzle, repair) for repair in repairs[:REPAIRS_SHOWN]]
    if more := len(repairs) - len(edits):
        edits.append(f"({counted(more, 'other edit')} would do too.)")
    return " ".join(["Any one of these edits makes it unique.", *edits])


def _edit(words: Words, puzzle: Puzzle, repair: Repair) -> str:
    cell = repaired_cell(repair, puzzle.size)
    name, given = words.names.cells[cell], puzzle.givens[cell]
    if given == ".":
        return f"Put {repair.mark} in {name}."
    if repair.mark == ".":
        return f"Take the {given} out of {name}."
    return f"Change {name} from {given} to {repair.mark}."


def foreign_sheet(title: str) -> str:
    """What `verify` notes of a sheet that someone added."""
    return f'the audit did not write the sheet "{title}", so nothing on it is proved'


def unchecked_sheet(title: str) -> str:
    return f'the sheet "{printable(title)}"'


def unchecked_below(row: int) -> str:
    return f"any rating and all else below row {row} of the Summary"


def unchecked_notes(cells: Sequence[str]) -> str:
    shown, more = cells[:_NOTES_NAMED], len(cells) - _NOTES_NAMED
    places = listing([*shown, counted(more, "other cell")] if more > 0 else shown)
    return f"what was typed in {places} of the Summary"


def names_missing(name: str) -> str:
    """What `verify` says of a defined name that it cannot find."""
    return f"the name {name} is missing, or points elsewhere (Apple's Numbers may drop names)"

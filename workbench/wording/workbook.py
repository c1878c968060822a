"""The text of an audit workbook's Summary, index, Cells, Log and Names sheets."""

from collections.abc import Sequence

from workbench.files.safe_text import printable
from workbench.grid import Puzzle, Repair
from workbench.grid.repair import repaired_cell
from workbench.rating import Rating
from workbench.wording.audits import REPAIRS_SHOWN
from workbench.wording.messages import Advice, Sentence, Text, say, say_counted
from workbench.wording.words import Words

_NOTES_NAMED = 5

TITLE = Text("Sudoku audit")
WRONG_CELLS = Text("The wrong cells")
MISTAKES = Text("The mistakes: the proof has only true moves, each with a reason that holds")
ABOUT_FRAMES = {
    "rows": Text(
        "Most frames take the row that solves most cells, rule out candidates (digits that a cell "
        "might hold), and read off the results. When the rows stall, a frame shows another move."
    ),
    "easiest": Text("Each move is the easiest that the grid allows at that point."),
    "person": Text(
        "The moves are in your order. Those that you skipped are supplied by the solver."
    ),
}
LAST_FRAME = Text("The end"), Text("No step follows. The Summary says what the steps prove.")
NO_FRAMES = Text("No step is taken.")
CELLS_INTRODUCTION = Text(
    "A row for each solved cell, in order. Click its frame to see it, or a cell that it rests "
    "on to see that cell's reason. Red cells are givens."
)
HOUSES = {
    "regions": Text("The regions, which the proof reads from here"),
    "extra": Text("The extra houses, which the proof reads from here"),
}
NO_LEDGER = Text(
    "not an audit workbook: it has no Proof sheet's ledger, or has lost its defined names, as it "
    "may in Apple's Numbers"
)
IS_PRACTICE = Sentence(
    "this is a practice workbook", advice=Advice("mark it with `workbench mark`")
)()
UNCHECKED = Text("the words on the other sheets, the formulas, the colours and the borders")
UNCHECKED_1 = Text(
    "the frames, the other words, the rating, the formulas and the colours"
)  # Format 1.
UNCHECKED_LABEL = Text("the label")
UNCHECKED_MOVES = Text("the key moves")
UNCHECKED_GRIDS = {"Answer": Text("the answer that came with it"), "Entries": Text("the entries")}
UNCHECKED_PICTURES = Text("any picture or comment on the Summary")
LOG_INTRODUCTION = Text(
    "A row for each digit that is removed from a cell or placed in it. Shaded rows hold only "
    "within an assumption, and fold away above the row that refutes it."
)
_OTHER_EDITS = Text("({count:,} other edit would do too.)", "({count:,} other edits would do too.)")


def rated(rating: Rating) -> str:
    score = [] if rating.score is None else [say("Its score is {score:g}.", score=rating.score)]
    return " ".join([rating.why, *score])


def repaired(words: Words, puzzle: Puzzle, repairs: Sequence[Repair]) -> str:
    """The best few edits that would make a puzzle unique."""
    edits = [_edit(words, puzzle, repair) for repair in repairs[:REPAIRS_SHOWN]]
    if more := len(repairs) - len(edits):
        edits.append(_OTHER_EDITS(count=more))
    return " ".join([say("Any one of these edits makes it unique."), *edits])


def _edit(words: Words, puzzle: Puzzle, repair: Repair) -> str:
    cell = repaired_cell(repair, puzzle.size)
    name, given = words.names.cells[cell], puzzle.givens[cell]
    if given == ".":
        return say("Put {digit} in {cell}.", digit=repair.mark, cell=name)
    if repair.mark == ".":
        return say("Take the {digit} out of {cell}.", digit=given, cell=name)
    return say("Change {cell} from {old} to {new}.", cell=name, old=given, new=repair.mark)


def foreign_sheet(title: str) -> str:
    """What `verify` notes of a sheet that someone added."""
    return say('the audit did not write the sheet "{name}", so nothing on it is proved', name=title)


def unchecked_sheet(title: str) -> str:
    return say('the sheet "{name}"', name=printable(title))


def unchecked_beside_moves(title: str) -> str:
    """The moves are judged afresh. The grades, the remarks and the name beside them may differ."""
    return say('all but the moves themselves on the sheet "{name}"', name=title)


def unchecked_below(row: int) -> str:
    return say("any rating and all else below row {row} of the Summary", row=row)


def unchecked_notes(cells: Sequence[str]) -> str:
    shown, more = [*cells[:_NOTES_NAMED]], len(cells) - _NOTES_NAMED
    if more > 0:
        shown.append(say_counted("{count:,} other cell", "{count:,} other cells", more))
    return say("what was typed in {cells:and} of the Summary", cells=shown)


def names_missing(name: str) -> str:
    """What `verify` says of a defined name that it cannot find."""
    text = Text("the name {name} is missing, or points elsewhere (Apple's Numbers may drop names)")
    return text(name=name)

"""What a row analysis shows: for each cell of a row, what rules out each digit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from workbench.grid import Candidate, bits, union
from workbench.report.frames import Cause, Frame, FramedLog
from workbench.report.grids import Grid, grid_of
from workbench.wording.frames import IN_ROW, Meaning, Section, row_notes


class Entry(NamedTuple):
    """What the table says of one candidate.

    `stressed` marks a removal of this frame, or one of a cell's last two digits.
    """

    meaning: Meaning
    text: str = ""
    stressed: bool = False
    cause: Cause | None = None


@dataclass(frozen=True)
class RowAnalysis:
    """`table` has an entry for each candidate of the row, cell by cell. `row` counts from 0."""

    row: int
    before: Grid
    after: Grid
    table: Mapping[Candidate, Entry]
    sections: tuple[Section, ...]


def row_analysis(framed: FramedLog, frame: Frame, row: int) -> RowAnalysis:
    shape, in_row = framed.shape, framed.shape.house_masks[row]
    taken = shape.digits_in(frame.before.solved & in_row)
    table = {each: _entry(framed, frame, each, taken) for each in bits(in_row)}
    causes = [at.cause for at in table.values() if at.cause and at.cause.witness is None]
    cited = sorted({(step, earlier.name, earlier.subject) for step, earlier, _ in causes})
    stale = frame.after.live & in_row & union(shape.rivals[each] for each in bits(frame.placed))
    moves = [scene.move for scene in frame.scenes]
    notes = row_notes(framed.words, moves, cited, stale)
    before, after = grid_of(framed, frame.before), grid_of(framed, frame.after, frame.placed)
    return RowAnalysis(row, before, after, table, (*notes, *framed.ending(frame)))


def _entry(framed: FramedLog, frame: Frame, candidate: Candidate, taken: list[int]) -> Entry:
    shape, new = framed.shape, bool(frame.removed >> candidate & 1)
    in_cell, digit = shape.masks[shape.cell_of(candidate)], shape.digit_of(candidate)
    symbol = shape.symbols[digit - 1]
    if frame.before.solved & in_cell:
        return Entry(Meaning.FILLED)
    if digit in taken:
        return Entry(Meaning.IN_ROW, IN_ROW, new)
    if frame.placed >> candidate & 1:
        return Entry(Meaning.SOLVED, symbol)
    if frame.after.live >> candidate & 1:
        return Entry(Meaning.POSSIBLE, f"{symbol}?", (frame.after.live & in_cell).bit_count() == 2)
    cause = framed.causes[candidate]
    if cause.witness is not None:
        name = framed.words.names.cells[cause.witness]
        return Entry(Meaning.NEW if new else Meaning.OLD, name, cause=cause)
    if new:
        return Entry(Meaning.DROPPED, f"{symbol}?")
    return Entry(Meaning.CITED, f"step {cause.step}", cause=cause)

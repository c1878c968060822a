"""The log's table as a workbook has it, where a single also says what blocks its rivals."""

from collections.abc import Iterator

from workbench.report.events import Event, events
from workbench.report.frames import FramedLog
from workbench.techniques import CATALOGUE
from workbench.wording.frames import grounds


def log_rows(framed: FramedLog) -> Iterator[Event]:
    """The `events`, with techniques by name. A naked single within an assumption stays brief."""
    shape, words = framed.shape, framed.words
    for event in events(framed.log, words):
        told = event._replace(technique=CATALOGUE[event.technique].name)
        placed = framed.placements.get(event.step)
        if placed and not (placed.depth and event.technique == "naked-single"):
            cells = [
                words.names.cells[cell]
                for rival, cell, _ in placed.grounds
                if cell is not None and cell != shape.cell_of(rival)
            ]
            told = told._replace(
                witness=" ".join(dict.fromkeys([*event.witness.split(), *cells])),
                reason=f"{event.reason} {grounds(words, placed.candidate, placed.grounds)}",
            )
        yield told

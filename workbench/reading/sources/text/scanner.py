"""Text to records: one for each line, or for the lines that together draw grids."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from workbench.reading import limits
from workbench.reading.cells.pencil_marks import spelt_row, untagged
from workbench.reading.records import Field, Kind, Place, Record
from workbench.reading.roles import role_of
from workbench.reading.sources.text.drawn_grids import grids_in, stands_alone
from workbench.reading.sources.text.drawn_rows import Row, is_row, rows_on, unstressed
from workbench.reading.sources.text.lettered_rows import cells_on, rows_among
from workbench.reading.sources.text.one_line import fields_on

COMMENT = re.compile(r"\s*(?:#(?![0-9]{1,6}(?![0-9.]))|//|```|~~~|%|;(?!.*;)|-- [^\W\d_xX])")
_WHOLE = re.compile(r"[\d._]{81}")  # A line that has this is no row of a drawing.
_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")
_FLOAT = re.compile(r"(?<![\w.])(\d)(?:\.0+)?[eE]\+00\b")  # As NumPy and Excel may write a digit.
_LONGEST_BLOCK = 200


def in_lines(
    lines: Iterable[str], place: Callable[[int], Place], first: int = 1
) -> Iterator[Record]:
    """The records of some lines. `place` gives that of each number, and `first` is the first."""
    scanner = Scanner(place)
    yield from scanner.scan(lines, first)
    yield from scanner.finish()


class Scanner:
    """The lines that are waiting to become a drawing."""

    def __init__(self, place: Callable[[int], Place]) -> None:
        self.place = place
        self.idle = limits.Idle()
        self.runs: list[list[Row]] = [[]]
        self.block: list[tuple[int, str, Sequence[str]]] = []  # Perhaps rows with letters.
        self.gap = False  # An empty line stands between the last record and what is waiting.
        self.padded = False  # The last line was a title in a row of a sheet.
        self.sectioned = False  # The text has sections, as "[Puzzle]" and "[Colours]".
        self.skipping = False  # This section holds no digits of the puzzle.

    def scan(self, lines: Iterable[str], first: int) -> Iterator[Record]:
        """The records that some more lines complete. `first` is the number of the first."""
        for number, written in enumerate(lines, first):
            is_whole = _WHOLE.search(written)
            line = written if is_whole else untagged(unstressed(written))
            if "+00" in line:
                line = _FLOAT.sub(r"\1", line)
            cells = () if is_whole else cells_on(line)
            if cells or (self.block and not re.search(r"[^\W_]", line)):
                self.block.append((number, line, cells))
                if len(self.block) == _LONGEST_BLOCK:
                    yield from self._end_block()
                continue
            if self.block:
                yield from self._end_block()
            yield from self._take(line, number)

    def finish(self) -> Iterator[Record]:
        """The records that the end of the text completes."""
        yield from self._end_block()
        yield from self._drawings()

    def _end_block(self) -> Iterator[Record]:
        block, self.block = self.block, []
        continued = any(len(row.cells) > 9 for run in self.runs for row in run[-1:])
        are_rows = rows_among([cells for _, _, cells in block], continued)
        for (number, line, _), is_lettered in zip(block, are_rows, strict=True):
            yield from self._take(line, number, is_lettered)

    def _take(self, line: str, number: int, is_lettered: bool = False) -> Iterator[Record]:
        self.idle.spend(number, len(line))
        line = line.strip("\0\f\x1a")
        if self.padded and not line.strip(",;\t"):
            line = ""  # It may be a grid's first row, but is as likely to part it from its title.
        self.padded = False
        if "[" in line and (section := _SECTION.fullmatch(line)):
            self.sectioned |= section[1].lower() == "puzzle"
            self.skipping = self.sectioned and role_of(section[1]) == "aside"
            line = "" if section[1].lower() == "code" else section[1]
        place = self.place(number)
        if not line.strip(" \ufeff") or (line.isspace() and line.count("\t") < 3):
            yield from self._end_run()
            self.gap |= not any(self.runs)
        elif self.skipping or COMMENT.match(line):
            yield from self._end_run()
            yield self._record(place, "other" if self.skipping else "comment", [Field("", line)])
        elif len(line) > 88 and (cells := spelt_row(line)):
            self.runs[-1].append(Row(number, " ".join(cells), cells))
        elif not (fields := [] if is_lettered else fields_on(line, place)) and (
            rows := [row for row in rows_on(line, number) if is_lettered or is_row(row)]
        ):
            self.runs[-1] += rows
            if rows[0].remark:  # It may name a rule.
                yield Record(place, "comment", [Field("", rows[0].remark)])
        else:
            if any(self.runs):
                yield from self._drawings()
            if fields:
                self.idle.reset()
            self.padded = not fields and line.endswith((",,,", ";;;", "\t\t\t"))
            yield self._record(place, "line", fields or [Field("", line.strip())])

    def _record(self, place: Place, kind: Kind, fields: list[Field]) -> Record:
        gap, self.gap = self.gap, False
        return Record(place, kind, fields, (), gap)

    def _end_run(self) -> Iterator[Record]:
        if stands_alone(run := self.runs[-1]):
            yield from self._drawings()
        elif run:
            self.runs.append([])

    def _drawings(self) -> Iterator[Record]:
        """The records of the rows that are waiting."""
        (*earlier, last), self.runs = self.runs, [[]]
        for runs in [earlier, [last]] if stands_alone(last) else [[*earlier, last]]:
            for row, grids in grids_in(runs):
                if grids:
                    self.idle.reset()
                    fields = [Field("", grid=grid) for grid in grids]
                    yield self._record(self.place(row.line), "drawing", fields)
                elif re.search(r"\d", row.text):
                    yield self._record(self.place(row.line), "other", [Field("", row.text.strip())])

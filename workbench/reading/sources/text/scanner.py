"""Text to records: one for each line, or for the lines that together draw grids."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from workbench.reading import limits
from workbench.reading.cells.pencil_marks import spelt_row, untagged
from workbench.reading.records import Field, Kind, Place, Record
from workbench.reading.roles import role_of
from workbench.reading.sources.text.drawn_grids import grids_in, is_whole
from workbench.reading.sources.text.drawn_rows import Row, layout_of, rows_on, unstressed
from workbench.reading.sources.text.lettered_rows import cells_on, rows_among
from workbench.reading.sources.text.one_line import fields_on
from workbench.regexes import regex

COMMENT = regex(r"\s*(?:#(?![0-9]{1,6}(?![0-9.]))|//|```|~~~|%|;(?!.*;)|-- [^\W\d_xX])")
_WHOLE = regex(r"[\d._]{81}")  # A line that has this is no row of a drawing.
_SECTION = regex(r"\s*\[([A-Za-z ]+)\]\s*")
_FLOAT = regex(r"(?<![\w.])(\d)(?:\.0+)?[eE]\+00\b")  # As NumPy and Excel may write a digit.
_DRAWING = "o |+=:,;\t"
# It has a word or a sign, and does not start with what may be a cell too many.
_REMARK = regex(r"(?! [\d.] | ?[\d._| ]{9})\s+.*?(?:[^\W\d_xX]{2}|[^\0-\x7f]|[<!\[(])")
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
        self.block: list[tuple[int, str, list[str]]] = []  # Lines that may be rows with letters.
        self.layouts: deque[str] = deque(maxlen=20)  # Of the last lines, if they may be rows.
        self.gap = False  # An empty line stands between the last record and what is waiting.
        self.padded = False  # The last line was a title in a row of a sheet.
        self.sectioned = False  # The text has sections, as "[Puzzle]" and "[Colours]".
        self.skipping = False  # This section holds no digits of the puzzle.

    def scan(self, lines: Iterable[str], first: int) -> Iterator[Record]:
        """The records that some more lines complete. `first` is the number of the first."""
        for number, whole in enumerate(lines, first):
            line, cells = whole, []
            if not _WHOLE.search(line):
                whole = untagged(unstressed(line))
                line = self._without_remark(whole)
                cells = cells_on(line)
            if line != whole:
                yield Record(self.place(number), "comment", [Field("", whole[len(line) :])])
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

    def _without_remark(self, line: str) -> str:
        """A row or a border that starts as one above it ends there too, if words follow."""
        layout = layout_of(line)
        for above in sorted(self.layouts, key=len, reverse=True):
            if layout == above:
                break
            if layout.startswith(above) and _REMARK.match(line, len(above)):
                return line[: len(above)]
        if not layout.strip(_DRAWING) and 4 <= len(layout) < 81:
            self.layouts.append(layout)
        elif layout:
            self.layouts.clear()
        return line

    def _end_block(self) -> Iterator[Record]:
        block, self.block = self.block, []
        continued = any(len(row.fields) > 9 for run in self.runs for row in run[-1:])
        are_rows = rows_among([cells for _, _, cells in block], continued) if block else []
        for (number, line, cells), is_row in zip(block, are_rows, strict=True):
            if is_row:
                self.idle.spend(number, len(line))
                self.runs[-1].append(Row(number, " ".join(cells), tuple(cells)))
            else:
                yield from self._take(line, number)

    def _take(self, line: str, number: int) -> Iterator[Record]:
        self.idle.spend(number, len(line))
        line = line.strip("\0\f\x1a")
        if self.padded and not line.strip(",;\t"):
            line = ""  # It may be a grid's first row, but is as likely to part it from its title.
        self.padded = False
        if "[" in line and (section := _SECTION.fullmatch(line)):
            self.sectioned |= section[1].lower() == "puzzle"
            self.skipping = self.sectioned and role_of(section[1]) == "aside"
            line = "" if section[1].lower() == "code" else section[1]
        if "+00" in line:
            line = _FLOAT.sub(r"\1", line)
        place = self.place(number)
        if not line.strip(" \ufeff") or (line.isspace() and line.count("\t") < 3):
            yield from self._end_run()
            self.gap |= not any(self.runs)
        elif self.skipping or COMMENT.match(line):
            yield from self._end_run()
            yield self._record(place, "other" if self.skipping else "comment", [Field("", line)])
        elif len(line) > 88 and (cells := spelt_row(line)):
            self.runs[-1].append(Row(number, " ".join(cells), cells))
        elif not (fields := fields_on(line, place)) and (rows := rows_on(line, number)):
            self.runs[-1] += rows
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
        if is_whole(run := self.runs[-1]):
            yield from self._drawings()
        elif run:
            self.runs.append([])

    def _drawings(self) -> Iterator[Record]:
        """The records of the rows that are waiting."""
        (*earlier, last), self.runs = self.runs, [[]]
        for runs in [earlier, [last]] if earlier and is_whole(last) else [[*earlier, last]]:
            for row, grids in grids_in(runs):
                if grids:
                    self.idle.reset()
                    fields = [Field("", grid=grid) for grid in grids]
                    yield self._record(self.place(row.line), "drawing", fields)
                elif re.search(r"\d", row.text):
                    yield self._record(self.place(row.line), "other", [Field("", row.text.strip())])

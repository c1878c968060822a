"""Scan text line by line for puzzles and drawn grids, among titles, comments and sentences."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from workbench.grid import Puzzle, Unreadable
from workbench.reading import limits
from workbench.reading.labels import offers_key, role_of
from workbench.reading.maps import cages_in
from workbench.reading.missing import is_lost_line
from workbench.reading.pairing import CutKey, Drawn, Found, Item, grid_of, is_nearly_full
from workbench.reading.pencil_marks import spelt_row, untagged
from workbench.reading.rule_names import CLASSIC, StatedRules, rules_in
from workbench.reading.text.drawn_grids import grids_in, is_whole
from workbench.reading.text.drawn_rows import Row, layout_of, rows_on, unstressed
from workbench.reading.text.lettered_rows import cells_on, rows_among
from workbench.reading.text.one_line import puzzles_on, usual_puzzle
from workbench.reading.variants import RegionMap
from workbench.regexes import regex

_COMMENT = regex(r"\s*(?:#(?![0-9]{1,6}(?![0-9.]))|//|```|~~~|%|;(?!.*;)|-- [^\W\d_xX])")
_HEADING = regex(r"#D(?=\S)|#+ ")  # A description in an .sdk file, or a Markdown heading.
_NUMBERED = regex(r"\W*sudoku\W*(?:n[or]\W*)?\d+\b(?! ?[x×] ?\d)", re.IGNORECASE)
_SECTION = regex(r"\s*\[([A-Za-z ]+)\]\s*")
_NO_TITLE = regex(
    r"(?i:puzzles?|quizzes|code:.*|sep=.)|.*[?!{\[(=]\|?|.*[^0-9]\.|[\W_]*|(?:\W*\w\d?\b){4,}\W*"
)
_FLOAT = regex(r"(?<![\w.])(\d)(?:\.0+)?[eE]\+00\b")  # As NumPy and Excel may write a digit.
_SEVERAL = regex(  # The heading of a book's answers, and no count of one puzzle's.
    r"\W*(?:(?:the|puzzle|answer) )?(?:solutions|answers|key|lösungen)\b(?!: *\d)", re.IGNORECASE
)
_NAMED_DIGITS = regex(r"\s*([\w ]{3,20})[:=]\s*([1-9]{9,23})\W*")
_FULL_ROW = regex(r"(?:[\s|]*[1-9]){9}[\s|]*")
_DRAWING = "o |+=:,;\t"
# It has a word or a sign, and does not start with what may be a cell too many.
_REMARK = regex(r"(?! [\d.] | ?[\d._| ]{9})\s+.*?(?:[^\W\d_xX]{2}|[^\0-\x7f]|[<!\[(])")
_LONGEST_TITLE = 60
_LONGEST_BLOCK = 200


class Scanner:
    """What has been seen since the last grid: rows that may become one, and a title for it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_clear = True  # Nothing seen so far bears on the next line.
        self.idle = limits.Idle()
        self.runs: list[list[Row]] = [[]]
        self.block: list[tuple[int, str, list[str]]] = []  # Lines that may be rows with letters.
        self.layouts: deque[str] = deque(maxlen=20)  # Of the last lines, if they may be rows.
        self.letters = ""  # Of the last lines, if they may be a map of cages.
        self.title = self.heading = ""
        self.previous = ""  # The last line, if it belongs to a list of puzzles.
        self.talk = 0  # Lines of prose in a row.
        self.follows_grid = False  # The title stands right under a grid, and may belong to that.
        self.spaced = True  # The last line was empty.
        self.padded = False  # The last line was a title in a row of a sheet.
        self.sectioned = self.skipping = False
        self.answers = False  # A heading has announced answer keys, and no puzzle has come since.
        self.numbered = False  # The rules in force are from a title like "Sudoku 12 (diagonal)".

    def scan(self, lines: Iterable[str], first: int) -> Iterator[Found]:
        """The grids that some more lines complete. `first` is the number of the first."""
        batch: list[Puzzle] = []  # Of puzzles that can be no key, and so need no pairing.
        for number, line in enumerate(lines, first):
            puzzle = self.is_clear and usual_puzzle(line, f"{self.name}:{number}")
            if puzzle and not is_nearly_full(puzzle.givens):
                batch.append(puzzle)
                self.previous = line
                continue
            yield from self._end_batch(batch)
            if puzzle and ("." in puzzle.givens or len(line) == 81):
                self.idle.reset()
                self.previous = line
                yield puzzle
                continue
            whole = untagged(unstressed(line))
            line = self._without_remark(whole)
            if line != whole and (rules := rules_in(whole[len(line) :])):
                yield rules
            if (cells := cells_on(line)) or (self.block and not re.search(r"[^\W_]", line)):
                self.block.append((number, line, cells))
                self.is_clear = False
                if len(self.block) == _LONGEST_BLOCK:
                    yield from self._end_block()
            else:
                yield from self._end_block()
                yield from self._take(line, number)
            yield from self._cages(line, number)
        yield from self._end_batch(batch)

    def _end_batch(self, batch: list[Puzzle]) -> Iterator[Found]:
        if batch:
            self.idle.reset()
            yield batch.copy()
            batch.clear()

    def finish(self) -> Iterator[Found]:
        """The grids that the end of the text completes."""
        yield from self._end_block()
        yield from self.flush()

    def _cages(self, line: str, number: int) -> Iterator[Found]:
        """The map of a killer's cages that a line completes. Each of its rows passes for a word."""
        letters = re.sub(r"[\s,|+-]", "", line) if len(line) < 200 else ""
        if len(letters) not in (9, 81) or not letters.isalpha():
            self.letters = "" if letters else self.letters
            return
        self.letters = (self.letters + letters)[-81:]
        if len(self.letters) == 81 and (cages := cages_in(self.letters)):
            yield from self.finish()
            yield RegionMap("." * 81, source=f"{self.name}:{number}", regions=cages)
            self.letters = ""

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

    def _end_block(self) -> Iterator[Found]:
        block, self.block = self.block, []
        continued = any(len(row.fields) > 9 for run in self.runs for row in run[-1:])
        are_rows = rows_among([cells for _, _, cells in block], continued) if block else []
        for (number, line, cells), is_row in zip(block, are_rows, strict=True):
            if is_row:
                self.idle.spend(number, len(line))
                self._add([Row(number, " ".join(cells), tuple(cells))])
            else:
                yield from self._take(line, number)

    def _add(self, rows: list[Row]) -> None:
        self.runs[-1] += rows
        self.talk, self.spaced, self.follows_grid, self.is_clear = 0, False, False, False

    def _take(self, line: str, number: int) -> Iterator[Found]:
        self.idle.spend(number, len(line))
        line = line.strip("\0\f\x1a")
        if self.padded and not line.strip(",;\t"):
            line = ""  # It may be a grid's first row, but is as likely to part it from its title.
        self.padded = False
        if section := _SECTION.fullmatch(line):
            self.sectioned |= section[1].lower() == "puzzle"
            self.skipping = self.sectioned and role_of(section[1]) == "aside"
            line = "" if section[1].lower() == "code" else section[1]
        if "+00" in line:
            line = _FLOAT.sub(r"\1", line)
        if not self.skipping:
            for found in self._read(line, number):
                if not isinstance(found, StatedRules):
                    self.idle.reset()
                yield found
        self.is_clear = not (self.title or self.skipping or self.answers or any(self.runs))

    def _read(self, line: str, number: int) -> Iterator[Found]:
        previous, self.previous = self.previous, ""
        self.answers |= bool(_SEVERAL.match(line[:_LONGEST_TITLE])) and role_of(line) == "key"
        if not line.strip(" \ufeff") or (line.isspace() and line.count("\t") < 3):
            yield from self._end_run()
            self.title = "" if self.follows_grid else self.title
            self.talk, self.spaced, self.follows_grid = 0, True, False
        elif _COMMENT.match(line):
            yield from self._end_run()
            yield from self._rules(line)
            if (heading := _HEADING.match(line)) and not any(self.runs):
                self.heading = line[heading.end() :].strip()
        elif cells := spelt_row(line):
            self._add([Row(number, " ".join(cells), cells)])
        elif is_lost_line(line, previous):
            self.previous = previous
            title = re.split("[,;\t]", line)[0].strip('" ')
            yield Unreadable(f"{self.name}:{number}", f"line {number} has no puzzle", title)
        elif items := puzzles_on(line, number, f"{self.name}:{number}"):
            self.previous = line
            yield from self.flush()
            for item in items:
                yield self._placed(item if item.label else replace(item, label=self.title))
            self.title, self.heading, self.talk, self.spaced = "", "", 0, False
        elif (cut := _NAMED_DIGITS.fullmatch(line)) and offers_key(cut[1], cut[2]):
            yield from self.flush()
            yield CutKey(f'line {number} holds only "{cut[2]}"')
        elif rows := rows_on(line, number):
            self._add(rows)
        else:
            yield from self.flush()
            yield from self._rules(line)
            self._consider(line.strip())
            self.padded = line.endswith((",,,", ";;;", "\t\t\t"))

    def _rules(self, line: str) -> Iterator[StatedRules]:
        """The rules that a line names. Those of "Sudoku 12 (diagonal)" end at "Sudoku 13"."""
        if rules := rules_in(line):
            self.numbered = bool(_NUMBERED.match(line))
            yield rules
        elif self.numbered and _NUMBERED.match(line):
            self.numbered = False
            yield StatedRules((CLASSIC,))

    def _placed(self, found: Item | Drawn) -> Item | Drawn:
        """Under a heading such as "Answers", each finished grid is a key."""
        grid = grid_of(found)
        if not isinstance(grid, Puzzle):
            return found
        self.answers &= is_nearly_full(grid.givens)
        return Drawn(grid, "key") if self.answers else found

    def _consider(self, text: str) -> None:
        """Keep a line of prose as the next grid's title, if it looks like one."""
        self.follows_grid |= not self.spaced and not self.talk
        self.talk, self.spaced = self.talk + 1, False
        statistic = self.talk > 1 and ": " in text
        fits = len(text) <= _LONGEST_TITLE and not statistic and not _NO_TITLE.fullmatch(text)
        self.title = text.strip("#*=:,;.\t ") if fits else ""

    def _end_run(self) -> Iterator[Found]:
        run = self.runs[-1]
        if is_whole(run):
            yield from self.flush()
        elif run:
            self.runs.append([])

    def flush(self) -> Iterator[Found]:
        """The grids of the rows that are waiting."""
        *earlier, last = self.runs
        self.runs = [[]]
        stretches = [earlier, [last]] if earlier and is_whole(last) else [[*earlier, last]]
        for runs in stretches:
            for grid in grids_in(runs, self.name, self.title or self.heading):
                self.title = self.heading = ""
                yield self._placed(grid)
        row = last[0].text if len(last) == 1 else ""
        if _FULL_ROW.fullmatch(row) and offers_key(self.title or self.heading, row):
            self.title = self.heading = ""
            yield CutKey(f"line {last[0].line} holds only one row")

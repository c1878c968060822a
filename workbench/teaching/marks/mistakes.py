"""Each mistake in a practice workbook, drawn on a small grid with the right reason."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from workbench.grid import Cell, names_of, union
from workbench.report.board import Board, Sight
from workbench.report.leaflet import Figure
from workbench.teaching.practice.answers import likely_lines, row_entries
from workbench.teaching.practice.line_rules import Ruling, judge_line
from workbench.teaching.practice.remarks import Outcome, Remark, named_fields, remark_sentence
from workbench.teaching.practice.rules import REMOVING, JudgedFrame
from workbench.teaching.practice.work import WORDS, Analysis, Line, Work, plain, spellings_of
from workbench.wording import feedback as say
from workbench.wording.practice_instructions import LINE_TITLES


class DrawnMistake(NamedTuple):
    """A mistake's `kind` in words, its figure, and how many slips of that kind it stands for.

    `near` is the analysis of a line in which all the entries but one are right.
    """

    kind: str
    figure: Figure
    times: int = 1
    near: Analysis | None = None


def mistakes_in(work: Work, frames: Sequence[JudgedFrame]) -> Iterator[DrawnMistake]:
    """Each wrong reason, a row's missing reasons together, and each wrong or half-filled line.

    A line on solved cells costs no mark. But until a short exercise is solved it can only be about
    the givens, so the pupil is shown the right one. So they are for a line that removes nothing.
    """
    for number, frame in enumerate(frames, 1):
        drawer = _Drawer(work, frame, number)
        for place, remark in frame.analysis.mistakes.items():
            yield drawer.reason(frame.entries.reasons[place], remark)
        if frame.analysis.row is not None and frame.analysis.count(Outcome.MISSING):
            yield drawer.missing(frame.analysis.row)
        is_unsolved = work.short and frame.board.grid == work.givens
        for kind, ruling in frame.rulings.items():
            is_needless = ruling.remark.answer == Outcome.OPEN and ruling.remark.kind != "empty"
            is_faulty = ruling.remark.answer in (Outcome.WRONG, Outcome.MISSING)
            if is_faulty or (is_needless and is_unsolved) or frame.is_idle(kind):
                yield drawer.line(kind, ruling)


def credit_for(work: Work, frames: Sequence[JudgedFrame]) -> list[str]:
    """What the pupil got right: each row with right reasons, and each line that did something."""
    names, told = names_of(work.shape, work.style), []
    for frame in frames:
        row, right = frame.analysis.row, frame.analysis.count(Outcome.RIGHT)
        if row is not None and right:
            solved = [
                say.FOUND(cell=names.cells[cell], digit=left)
                for cell, left in frame.analysis.results.items()
                if len(left) == 1 and frame.before.grid[cell] == "."
            ]
            sentence = say.SOLVING_ROW if solved else say.RIGHT_ROW
            told.append(sentence(row=names.house(row), count=right, found=solved))
        told += [
            remark_sentence(ruling.remark, names)
            for kind, ruling in frame.rulings.items()
            if ruling.remark.answer == Outcome.RIGHT and not frame.is_idle(kind)
        ]
    return told


def _tallied(remark: Remark) -> str:
    """The kind of mistake, as a teacher would count it."""
    return (
        say.MISSING if remark.kind == "unfinished" else say.MISTAKES.get(remark.kind, say.MISSPELT)
    )


class _Drawer:
    """Draws the mistakes of one frame, on its grid before."""

    def __init__(self, work: Work, frame: JudgedFrame, number: int) -> None:
        self.work, self.frame, self.number = work, frame, number
        self.heading = say.IN_FRAME(frame=number)
        self.shape, self.board = work.shape, frame.before
        self.names = names_of(work.shape, work.style)

    def reason(self, typed: str, remark: Remark) -> DrawnMistake:
        digit, cell = remark.fields["digit"], remark.fields.get("cell")
        sights: tuple[Sight, ...] = ()
        if cell is None:
            right = say.NO_ROW(digit=digit)
        elif witnesses := self.board.witnesses(cell, digit):
            house = self.names.noun(self.shape.shared_houses([cell, witnesses[0]])[0])
            right = say.WITNESS(witness=self.names.cells[witnesses[0]], digit=digit, noun=house)
            sights = ((self.shape.candidate(witnesses[0], digit), cell),)
        else:
            right = say.NO_WITNESS(digit=digit, cell=self.names.cells[cell])
        drawn = self._drawn([] if cell is None else [cell]).seeing(sights)
        lines = [say.typed([typed]), self._said(remark), say.RIGHT(reason=right)]
        return DrawnMistake(_tallied(remark), Figure(drawn, self.heading, lines))

    def missing(self, row: int) -> DrawnMistake:
        names, cells = self.names, self.shape.houses[row]
        left_out = [
            (digit, cells[column], self.board.witnesses(cells[column], digit)[0])
            for digit, column in row_entries(self.board, names, row).reasons
            if self.frame.analysis.table[digit, column].answer == Outcome.MISSING
        ]
        sights = tuple((self.shape.candidate(by, digit), cell) for digit, cell, by in left_out)
        drawn = self._drawn({cell for _, cell, _ in left_out}).seeing(sights)
        told = say.left_out([(d, names.cells[cell], names.cells[by]) for d, cell, by in left_out])
        return DrawnMistake(say.MISSING, Figure(drawn, self.heading, [told]), len(left_out))

    def line(self, kind: Analysis, ruling: Ruling) -> DrawnMistake:
        typed, remark = self.frame.entries.lines[kind], ruling.remark
        framed = {remark.fields[key] for key in ("cell", "other") if key in remark.fields}
        framed |= set(ruling.strays if remark.kind == "elsewhere" else ())
        found, shared = self._right_line(kind, typed)
        right = self._said(found.remark) if found else say.NO_RIGHT_LINE
        drawn = self._drawn(framed, marks=True)
        drawn = self._showing(drawn, found) if found else drawn
        heading = say.IN_LINE(frame=self.number, line=LINE_TITLES[kind])
        if self.frame.is_idle(kind):
            better = say.BETTER(reason=right) if found else right
            lines = [say.typed(typed), self._why_idle(kind, remark), better]
            return DrawnMistake(say.IDLE, Figure(drawn, heading, lines))
        is_near = len(shared) == sum(map(bool, WORDS[kind])) - 1
        quoted = [f'"{" ".join(entry.split())}"' for entry in shared]
        credit = [say.PARTLY_RIGHT(entries=quoted)] if is_near else []
        lines = [say.typed(typed), self._said(remark), *credit, say.RIGHT(reason=right)]
        return DrawnMistake(
            _tallied(remark), Figure(drawn, heading, lines), near=kind if is_near else None
        )

    def _why_idle(self, kind: Analysis, remark: Remark) -> str:
        named = named_fields(remark, self.names)
        if kind == "locked":
            return say.IDLE_LOCK(**named)
        houses = self.shape.shared_houses([remark.fields["cell"], remark.fields["other"]])
        return say.IDLE_PAIR(**named, houses=list(map(self.names.house, houses)))

    def _meant(self, kind: Analysis, line: Line) -> dict[tuple[str, int], str]:
        """The entries of a line that are understood, by what they mean."""
        spellings = spellings_of(self.shape)
        return {
            (word, spellings[word][plain(typed)]): typed
            for word, typed in zip(WORDS[kind], line, strict=True)
            if word and plain(typed) in spellings[word]
        }

    def _right_line(self, kind: Analysis, typed: Line) -> tuple[Ruling | None, list[str]]:
        """The line of this kind that does most, and of equals the one most like what was typed.

        With it come the typed entries that it has too.
        """
        meant = self._meant(kind, typed)

        def shared(line: Line) -> list[str]:
            return [text for meaning, text in meant.items() if meaning in self._meant(kind, line)]

        board, gone = self.board, self.frame.gone
        seen = board if kind in REMOVING else board.without(gone)
        rulings = [
            (judge_line(board, kind, line, gone), line)
            for analysis, line in likely_lines(seen, self.names)
            if analysis == kind
        ]
        useful = [(each, line) for each, line in rulings if each.places or self._removed(each)]

        def merit(pair: tuple[Ruling, Line]) -> tuple[bool, int]:
            after = board.without(pair[0].removes)
            opens = any(analysis == "single" for analysis, _ in likely_lines(after, self.names))
            return opens or after.unsolved < board.unsolved, len(shared(pair[1]))

        best, line = max(useful, key=merit) if useful else (None, Line())
        return best, shared(line)

    def _removed(self, ruling: Ruling) -> int:
        return union(
            1 << self.shape.candidate(cell, digit)
            for cell, digits in ruling.removes.items()
            for digit in map(int, digits)
            if self.board.allows(cell, digit)
        )

    def _showing(self, drawn: Board, ruling: Ruling) -> Board:
        shape, fields = self.shape, ruling.remark.fields
        digits = [fields[key] for key in ("digit", "low", "high") if key in fields]
        cells = [fields[key] for key in ("cell", "other") if key in fields]
        pattern = union(
            1 << shape.candidate(cell, digit)
            for cell in cells or shape.houses[fields["house"]]
            for digit in digits
            if self.board.allows(cell, digit)
        )
        return drawn._replace(pattern=pattern, removed=self._removed(ruling))

    def _said(self, remark: Remark) -> str:
        return remark_sentence(remark, self.names)

    def _drawn(self, framed: Collection[Cell], marks: bool = False) -> Board:
        shape, givens = self.shape, self.shape.mask_of(self.work.givens)
        pencilled = union(
            1 << shape.candidate(cell, digit)
            for cell in (shape.cells if marks else ())
            for digit in shape.digits
            if self.board.allows(cell, digit)
        )
        filled = shape.mask_of(self.board.grid) & ~givens
        return Board(shape, givens, filled, pencilled, marked=sorted(framed))

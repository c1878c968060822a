"""Pupils for the tests: one who types at random, and the hands that type into a real file."""

import io
from dataclasses import replace

import openpyxl

from tests.teaching.practice.model import worked
from tests.teaching.workbook.files import typed_cells
from workbench.grid import names_of
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.rules import judge_frame
from workbench.teaching.practice.work import WORDS, Entries, Line, Work, spellings_of
from workbench.teaching.workbook.layout import FRAMES_SHEET

JUNK = ("*", "?_??", "1_*", "r.c.", "0", "10", "-1", "1.5", "x", " ", "=B4", "TRUE", "１", "r1c1~")
JUNK += ("3", "D7", "k12", "column 1", "Row 2", "box 3", "b2", "row 2 column 2", "12345", "é1")


def careless(rng, puzzle, frames, style="acba"):
    """The model pupil's work, with entries changed, dropped and added at random."""
    shape, names = puzzle.shape, names_of(puzzle.shape, style)
    board, written = PracticeBoard.of(shape, puzzle.givens), []
    model = [*worked(puzzle, style).frames, *[Entries()] * frames]

    def word(kind):
        if rng.random() < 0.15:
            return rng.choice(JUNK)
        spelling = rng.choice(list(spellings_of(shape)[kind]))
        return rng.choice([spelling, spelling.upper(), f" {spelling[0]} {spelling[1:]}"])

    def line(kind):
        blue = [names.cells[cell] for cell in shape.cells if len(board.left[cell]) == 2]
        if kind == "pair" and blue and rng.random() < 0.7:
            return Line("", rng.choice(blue), rng.choice(blue))
        return Line(*(word(each) if each and rng.random() < 0.97 else "" for each in WORDS[kind]))

    def rare_line(kind):
        """Pick evenly among kinds of remark, since most lines typed at random fail alike."""
        tried = [line(kind) for _ in range(12)]
        judged = [judge_frame(board, Entries(lines={kind: each})) for each in tried]
        kinds = {
            one.rulings[kind].remark.kind: each for one, each in zip(judged, tried, strict=True)
        }
        return rng.choice(list(kinds.values()))

    for entries in model[:frames]:
        reasons = {place: name for place, name in entries.reasons.items() if rng.random() < 0.9}
        for _ in range(rng.choice([0, 3, 8])):
            reasons[rng.choice(shape.digits), rng.randrange(shape.size)] = word("cell")
        row = entries.row if rng.random() < 0.8 else rng.choice(["", "x", word("digit")])
        lines = {kind: rare_line(kind) for kind in WORDS if rng.random() < 0.9} | entries.lines
        written.append(Entries(row, reasons, lines))
        board = judge_frame(board, written[-1]).board
    return Work(shape, puzzle.givens, tuple(written), "Careless", style)


def with_reason(work, index, place, typed):
    frames = list(work.frames)
    frames[index] = replace(frames[index], reasons={**frames[index].reasons, place: typed})
    return replace(work, frames=tuple(frames))


def named(book, name):
    """The cell or cells of a defined name."""
    ((sheet, cells),) = book.defined_names[name].destinations
    return book[sheet][cells]


def type_in(content, work, path):
    """Type the work into a workbook's unlocked cells. Saving drops every stored result."""
    book = openpyxl.load_workbook(io.BytesIO(content))

    def type_at(cell, typed):
        if typed not in ("", cell.value):
            assert not cell.protection.locked, cell
            cell.value = typed

    type_at(named(book, "Pupil"), work.pupil)
    for cell, mark in zip(sum(named(book, "Givens"), ()), work.givens, strict=True):
        type_at(cell, "" if mark == "." else int(mark))
    for address, text in typed_cells(work).items():
        type_at(book[FRAMES_SHEET][address], text)
    book.save(path)
    return path

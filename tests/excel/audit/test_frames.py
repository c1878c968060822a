"""Every frame of a written workbook, against a replay of its log."""

import re
from itertools import product

import pytest

from tests.excel.audit import reader
from tests.excel.audit.reader import BLACK, BLUE, GREEN, PINK, RED, YELLOW, at, ink, shade
from workbench.excel.audit_format import INDEX_HEAD, FrameLayout
from workbench.grid import names_of
from workbench.wording.summaries import FALLBACK_WARNING

BOOKS = [
    ("pairs",),
    ("six", "all", "rows", "rc"),
    ("pair",),
    ("small",),
    ("small", "all", "easiest"),
    ("twins",),
    ("dead-cell",),
    ("dead-digit",),
    ("dead-digit", "all", "easiest"),
]


def frames(audit, analyses):
    """The row analyses, or all the other frames: each with its places, title and replay."""
    for title, replay in zip(reader.titles(audit.book), reader.replayed(audit.log), strict=True):
        if (": Row " in title.value) == analyses:
            kind = "row" if analyses else "marks"
            yield FrameLayout(kind, audit.report.puzzle.size, title.row - 1), title, replay


def notes_of(page, title):
    """All the text of a frame."""
    rows = reader.lines(title.parent, title.row, title.row + page.whole.rows - 1)
    return " ".join(" ".join(text for row in rows for text in row).split())


def assert_filled(cell, digit, preset, new):
    assert cell.value == digit
    assert ink(cell) == (RED if preset else GREEN if new else BLACK)
    assert bool(cell.font.b) == (preset or new)
    assert ("[" in cell.number_format) == new


@pytest.mark.parametrize("key", BOOKS)
def test_an_analysis_shows_the_grid_before_and_after(key):
    audit = reader.audited(*key)
    size, givens = audit.report.puzzle.size, audit.log["puzzle"]
    for frame, title, replay in frames(audit, analyses=True):
        studied = int(title.value[-1]) - 1
        for grid, state in (frame.before, replay.before), (frame.after, replay.after):
            assert at(title.parent, grid.at(studied, -1)).value == f"{studied + 1}►"
            for spot in product(range(size), repeat=2):
                cell, left = at(title.parent, grid.at(*spot)), state.left(*spot)
                preset = givens[spot[0] * size + spot[1]] != "."
                if spot in state.filled:
                    assert_filled(cell, left[0], preset, spot not in replay.before.filled)
                elif len(left) == 2:
                    assert (cell.value, ink(cell), cell.font.i) == (
                        "{}/{}".format(*left),
                        BLUE,
                        True,
                    )
                else:
                    assert cell.value == (None if left[1:] else f"{left[0]}?" if left else "✗")
                if left:
                    assert shade(cell) == (
                        PINK if preset else YELLOW if spot[0] == studied else None
                    )


@pytest.mark.parametrize("key", BOOKS)
def test_an_analysis_gives_the_logs_reason_for_each_digit(key):
    audit = reader.audited(*key)
    shape = audit.report.puzzle.shape
    names, cited = names_of(shape, *key[3:] or ["acba"]).cells, 0
    for frame, title, replay in frames(audit, analyses=True):
        sheet, row, (_, before, after, removers) = title.parent, int(title.value[-1]) - 1, replay
        in_row = {digit for spot, digit in before.filled.items() if spot[0] == row}
        for column, digit in product(range(shape.size), shape.digits):
            cell, left = at(sheet, frame.table.at(digit - 1, column)), after.left(row, column)
            step = removers.get((row, column, digit))
            if (row, column) in before.filled:
                assert cell.value is None
            elif digit in in_row:
                assert (cell.value, bool(cell.font.b)) == ("in row", step in replay.steps)
            elif after.filled.get((row, column)) == digit:
                assert_filled(cell, digit, preset=False, new=True)
            elif not step:
                assert (cell.value, ink(cell)) == (f"{digit}?", BLUE if len(left) == 2 else BLACK)
            elif step["technique"] == "exclusion":
                down, across = witness = reader.parsed(step["base"][0])
                assert cell.value == names[down * shape.size + across]
                assert before.filled[witness] == digit
                target = reader.followed(audit.book, cell)
                if target.parent.title == "Cells":
                    assert target.offset(0, 1).value == cell.value
                else:
                    assert target is reader.named(audit.book, "Givens")[down * shape.size + across]
                assert bool(cell.font.b) == (step in replay.steps)
            elif step in replay.steps:
                assert (cell.value, cell.font.strike) == (f"{digit}?", True)
            else:
                cited += 1
                assert cell.value == f"step {step['number']}"
                assert reader.followed(audit.book, cell).value.startswith(f"Frame {step['frame']}:")
                told = f"Step {step['number']} is in frame {step['frame']} "
                assert told in notes_of(frame, title)
    assert cited or key != ("pairs",)


@pytest.mark.parametrize("key", BOOKS)
def test_an_analysis_reads_off_its_results(key):
    audit = reader.audited(*key)
    for frame, title, replay in frames(audit, analyses=True):
        sheet, row = title.parent, int(title.value[-1]) - 1
        for column in range(frame.size):
            left = replay.after.left(row, column)
            few = {0: "✗", 1: "{}?", 2: "{}/{}"}
            unsolved = few.get(len(left), "").format(*left) or None
            shown = at(sheet, frame.strip.at(0, column)).value
            assert shown == replay.after.filled.get((row, column), unsolved)
        notes = notes_of(frame, title)
        assert all(step["reason"] in notes for step in replay.steps if "place" in step)


def test_an_analysis_explains_what_would_puzzle_a_pupil():
    audit = reader.audited("pairs")
    stale_frames = 0
    for frame, title, replay in frames(audit, analyses=True):
        row, notes = int(title.value[-1]), notes_of(frame, title)
        taken = {digit for spot, digit in replay.after.filled.items() if spot[0] == row - 1}
        vacant = [(row - 1, at) for at in range(9) if (row - 1, at) not in replay.after.filled]
        stale = any(taken.intersection(replay.after.left(*spot)) for spot in vacant)
        assert ("The row still lists" in notes) == stale
        assert ("No step follows" in notes) == (len(replay.after.filled) == 81)
        stale_frames += stale
    assert stale_frames


def marks_of(cell):
    """The digits of a cell's pencil marks that stay, and those that are struck through."""
    rich = not isinstance(cell.value, str)
    runs = [(run.text, run.font) for run in cell.value] if rich else [(cell.value, cell.font)]
    return [
        [
            int(at)
            for text, font in runs
            if bool(font.strike) == way
            for at in re.findall(r"\d", text)
        ]
        for way in (False, True)
    ]


@pytest.mark.parametrize("key", [*BOOKS, reader.BACKTRACKING])
def test_a_large_grid_shows_the_candidates_and_strikes_the_removals(key):
    audit = reader.audited(*key)
    size, givens = audit.report.puzzle.size, audit.log["puzzle"]
    for frame, title, (steps, before, after, removers) in frames(audit, analyses=False):
        bare = "single" in title.value or "Contradiction" in title.value
        for index, spot in enumerate(product(range(size), repeat=2)):
            cell = at(title.parent, frame.spot(index))
            if spot in (after if bare else before).filled:
                preset = givens[index] != "."
                assert_filled(cell, after.filled[spot], preset, spot not in before.filled)
            elif not bare:
                gone = [digit for digit in before.left(*spot) if digit not in after.left(*spot)]
                own = [at for at in gone if removers[*spot, at]["technique"] != "exclusion"]
                assert marks_of(cell) == [after.left(*spot), own]
        assert (FALLBACK_WARNING in notes_of(frame, title)) == ("fallback" in steps[-1])


@pytest.mark.parametrize("key", BOOKS)
def test_each_frame_links_to_its_neighbours_its_index_and_its_evidence(key):
    audit = reader.audited(*key)
    book, titles = audit.book, reader.titles(audit.book)
    assert book.sheetnames == ["Summary", "Frames", "Cells", "Log", "Proof", "Names", "Lookup"]
    for frame, title, replay in [*frames(audit, True), *frames(audit, False)]:
        index, sheet, first = titles.index(title), title.parent, replay.steps[0]["number"]
        listed = at(sheet, (INDEX_HEAD + index + 1, 0))
        assert title.value.split()[1] == f"{index + 1}:"
        assert (listed.value, reader.followed(book, listed)) == (title.value, title)
        head, foot = (
            [reader.followed(book, cell) for cell in sheet[row] if cell.hyperlink]
            for row in (title.row, title.row + frame.whole.rows - 1)
        )
        assert head == [*titles[:index][-1:], listed, *titles[index + 1 :][:1]]
        log, proof = foot
        assert (log.parent.title, log.value, proof.parent.title) == ("Log", first, "Proof")
        assert at(sheet, (frame.top, frame.after.column)).value == "PASS"


@pytest.mark.parametrize("key", BOOKS)
def test_each_frame_fits_a_small_screen(key):
    audit = reader.audited(*key)
    for frame, title, _ in [*frames(audit, True), *frames(audit, False)]:
        sheet, rows = title.parent, range(title.row, title.row + frame.whole.rows)
        points = sum(sheet.row_dimensions[row].height or 15 for row in rows)
        assert points * 4 / 3 * (sheet.sheet_view.zoomScale or 100) / 100 <= 540

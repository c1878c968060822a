"""Every frame of a written workbook, against a replay of its log."""

import re
from itertools import pairwise, product

import pytest

from tests.excel.audit import reader
from tests.excel.audit.reader import BLACK, BLUE, GREEN, PINK, RED, YELLOW, at, ink, shade
from workbench.excel.audit.move_frame import MoveLayout
from workbench.excel.frame_layout import Frame
from workbench.grid import names_of
from workbench.wording import FALLBACK_WARNING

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
            kind = Frame if analyses else MoveLayout
            yield kind(audit.report.puzzle.shape, top=title.row - 1), title, replay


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
            assert at(title.parent, grid.at(studied, size)).value == "◄"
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
                assert bool(cell.font.b) == (step in replay.steps)
            elif step in replay.steps:
                assert (cell.value, cell.font.strike) == (f"{digit}?", True)
            else:
                cited += 1
                assert cell.value == f"step {step['number']}"
                assert reader.followed(audit.book, cell).value.startswith(f"Frame {step['frame']}:")
                told = f"Step {step['number']} is in frame {step['frame']} "
                assert told in str(at(sheet, frame.notes.at()).value)
    assert cited or key != ("pairs",)


@pytest.mark.parametrize("key", BOOKS)
def test_an_analysis_reads_off_its_results(key):
    audit = reader.audited(*key)
    for frame, title, replay in frames(audit, analyses=True):
        sheet, row = title.parent, int(title.value[-1]) - 1
        for column in range(frame.shape.size):
            left = replay.after.left(row, column)
            few = {0: "✗", 1: "{}?", 2: "{} or {}"}
            unsolved = few.get(len(left), "open").format(*left)
            shown = at(sheet, frame.result.at(0, column)).value
            assert shown == replay.after.filled.get((row, column), unsolved)
        notes = str(at(sheet, frame.notes.at()).value)
        assert all(step["reason"] in notes for step in replay.steps if "place" in step)


def test_an_analysis_explains_what_would_puzzle_a_pupil():
    audit = reader.audited("pairs")
    last, stale_frames = 0, 0
    for frame, title, replay in frames(audit, analyses=True):
        row, notes = int(title.value[-1]), str(at(title.parent, frame.notes.at()).value)
        skipped = re.search(r"Nothing would change in row (.*)\.", notes)
        between = [(last + ahead) % 9 + 1 for ahead in range((row - last - 1) % 9)]
        assert re.findall(r"\d", skipped[1] if skipped else "") == list(map(str, between))
        taken = {digit for spot, digit in replay.after.filled.items() if spot[0] == row - 1}
        vacant = [(row - 1, at) for at in range(9) if (row - 1, at) not in replay.after.filled]
        stale = any(taken.intersection(replay.after.left(*spot)) for spot in vacant)
        assert ("The row still lists" in notes) == stale
        assert ("exactly one solution" in notes) == (len(replay.after.filled) == 81)
        last, stale_frames = row, stale_frames + stale
    assert stale_frames


@pytest.mark.parametrize("key", [*BOOKS, reader.BACKTRACKING])
def test_a_large_grid_shows_the_candidates_and_strikes_the_removals(key):
    audit = reader.audited(*key)
    size, givens = audit.report.puzzle.size, audit.log["puzzle"]
    for frame, title, (steps, before, after, _) in frames(audit, analyses=False):
        bare = title.value.endswith(("Group of three (hidden single)", "Contradiction"))
        for spot in product(range(size), repeat=2):
            cell = at(title.parent, frame.cell(*spot).at())
            if spot in after.filled:
                preset = givens[spot[0] * size + spot[1]] != "."
                assert_filled(cell, after.filled[spot], preset, spot not in before.filled)
            elif not bare:
                marks = [run for run in cell.value[1:] if run.text.strip()]
                kept, struck = (
                    [
                        int(digit)
                        for run in marks
                        if bool(run.font.strike) == strike
                        for digit in re.findall(r"\d", run.text)
                    ]
                    for strike in (False, True)
                )
                assert kept == after.left(*spot)
                if not title.value.endswith("Exclusion"):
                    assert sorted(kept + struck) == before.left(*spot)
        lead = at(title.parent, frame.lead.at())
        assert (lead.value == FALLBACK_WARNING) == bool(shade(lead)) == ("fallback" in steps[0])


@pytest.mark.parametrize("key", BOOKS)
def test_each_frame_links_to_its_neighbours_and_its_evidence(key):
    audit = reader.audited(*key)
    book, titles = audit.book, reader.titles(audit.book)
    for frame, title, replay in [*frames(audit, True), *frames(audit, False)]:
        index, sheet, first = titles.index(title), title.parent, replay.steps[0]["number"]
        assert title.value.split()[1] == f"{index + 1}:"
        links = [at(sheet, frame.links.at(0, across)) for across in range(3)]
        assert [link.hyperlink and reader.followed(book, link) for link in links] == [
            titles[index - 1] if index else None,
            book["Summary"]["A1"],
            titles[index + 1] if titles[index + 1 :] else None,
        ]
        log = reader.followed(book, at(sheet, frame.foot.at(0, frame.status.column)))
        proof = reader.followed(book, at(sheet, frame.foot.at(0, frame.status.column + 1)))
        assert (log.parent.title, log.value, proof.parent.title) == ("Log", first, "Proof")
        assert at(sheet, frame.status.at()).value == "PASS"


def test_a_round_ends_when_the_row_wraps():
    book = reader.audited("pairs").book
    analyses = [title for title in reader.titles(book) if ": Row " in title.value]
    for one, following in pairwise(analyses):
        assert (one.parent is following.parent) == (one.value[-1] < following.value[-1])
    rounds = [f"Round {number}" for number in range(1, len(book.sheetnames) - 4)]
    assert book.sheetnames == ["Summary", *rounds, "Log", "Proof", "Names", "Lookup"]


def test_the_easiest_order_has_a_page_for_each_move():
    audit = reader.audited("small", "all", "easiest")
    assert audit.book.sheetnames == ["Summary", "Moves", "Log", "Proof", "Names", "Lookup"]
    assert len(reader.titles(audit.book)) == audit.log["steps"][-1]["move"]


@pytest.mark.parametrize("name", ["small", "six", "pairs"])
def test_the_key_explains_the_entries_that_the_table_has(name):
    for frame, title, _ in frames(reader.audited(name), analyses=True):
        sheet, size = title.parent, range(frame.shape.size)
        table = {at(sheet, frame.table.at(*spot)).value for spot in product(size, size)}
        key = {at(sheet, (frame.table.row + down, frame.status.column)).value for down in size}
        assert key - {None, "step"} <= table
        assert ("step" in key) == any(str(each).startswith("step") for each in table)
        assert "in row" in key or "in row" not in table

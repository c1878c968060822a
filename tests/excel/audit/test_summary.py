"""The Summary, the Cells, the Log and the Names, against the report."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.excel.audit import reader
from tests.excel.audit.reader import PINK, RED, audited, ink, lines, named, shade
from tests.support import sample
from workbench import Repair, audit, review, verify
from workbench.excel.audit import audit_workbook
from workbench.excel.audit_format import HEADLINES, LOG_HEADINGS
from workbench.grid import Puzzle
from workbench.proof.checker import ProofError
from workbench.techniques import CATALOGUE
from workbench.wording.summaries import FALLBACK_WARNING


def spelt(cells):
    return "".join(str(cell.value or ".") for cell in cells)


def beside(book, heading):
    """What the Summary has beside each first cell that starts with `heading`."""
    return [rest for first, *rest in lines(book["Summary"]) if first.startswith(heading)]


@pytest.mark.parametrize("name", ["pairs", "pair", "clash", "dead-cell", "twins", "empty", "full"])
def test_the_summary_has_the_verdict_the_puzzle_and_the_solutions(name):
    _, log, _, book = audited(name)
    assert named(book, "Verdict")[0].value == HEADLINES[log["verdict"]]
    assert named(book, "ProofStatus")[0].value == "PASS"
    assert spelt(named(book, "Givens")) == log["puzzle"]
    grids = [each for each in ("Solution", "SecondSolution") if each in book.defined_names]
    assert [spelt(named(book, grid)) for grid in grids] == log["solutions"]
    if log["verdict"] != "invalid":
        presets = [(ink(cell), shade(cell)) == (RED, PINK) for cell in named(book, "Givens")]
        assert presets == [mark != "." for mark in log["puzzle"]]
    assert not beside(book, FALLBACK_WARNING)


def test_two_solutions_are_marked_where_they_differ():
    _, log, _, book = audited("twins")
    for grid in ("Solution", "SecondSolution"):
        marked = [shade(cell) not in (None, PINK) for cell in named(book, grid)]
        assert marked == list(map(str.__ne__, *log["solutions"]))
    assert beside(book, "Solutions") == [["4"]]


def test_a_count_at_its_limit_says_so():
    book = reader.opened(audit_workbook(replace(audited("empty").report, count=1000)))
    assert beside(book, "Solutions") == [["1,000 or more"]]


def test_a_clash_and_a_dead_end_are_marked_and_told():
    book = audited("clash").book
    assert [shade(cell) for cell in named(book, "Givens")[:3]] == [RED, RED, None]
    assert beside(book, "The givens clash. Row 1 has a 1 in 1_11 and 1_21.")
    book = audited("dead-cell").book
    assert beside(book, "The puzzle has no solution")
    assert named(book, "Reached")[2].value == "✗"


def test_the_best_repairs_are_put_in_words():
    edits = [(3, 3, "4", "add"), (2, 1, "1", "change"), (2, 2, ".", "remove")]
    edits += [(4, 1, "4", "add"), (4, 2, "3", "add"), (4, 3, "2", "add")]
    repairs = tuple(Repair(*edit, symmetric=False) for edit in edits)
    book = reader.opened(audit_workbook(replace(audited("twins").report, repairs=repairs)))
    ((told,),) = beside(book, "Repairs")
    assert "Put 4 in 4_33. Change 1_12 from 3 to 1. Take the 4 out of 1_22." in told
    assert told.endswith("Put 3 in 3_24. (1 other edit would do too.)")


def test_the_reasoning_is_counted_by_technique():
    report, log, _, book = audited(*reader.BACKTRACKING)
    owners = {step["move"]: step["technique"] for step in reversed(log["steps"])}
    for key, count in Counter(owners.values()).items():
        assert f"{CATALOGUE[key].name}: {count}." in beside(book, "Reasoning")[0][0]
    assert beside(book, FALLBACK_WARNING)
    assert report.rating.why in beside(book, "Rating")[0][0]


@pytest.mark.parametrize("key", [("pairs",), ("small", "all", "easiest")])
def test_a_solved_cell_leads_to_its_frame_and_its_row_to_all_that_it_rests_on(key):
    report, log, _, book = audited(*key)
    size, titles = report.puzzle.size, reader.titles(book)
    rows = list(book["Cells"].iter_rows(min_row=4))
    placing = [step for step in log["steps"] if "place" in step]
    for row, step in zip(rows, placing, strict=True):
        down, across, digit = reader.parsed(step["place"][0])
        title = titles[step.get("frame", step["move"]) - 1]
        assert reader.followed(book, named(book, "Solution")[down * size + across]) is title
        assert (row[2].value, reader.followed(book, row[4])) == (digit, title)
        assert row[5].value.startswith(step["reason"])
        assert len(row[6:]) == size - 1
        for witness in row[6:]:
            target = reader.followed(book, witness)
            if target.parent.title == "Cells":
                assert (target.offset(0, 1).value, target.row < witness.row) == (
                    witness.value,
                    True,
                )
            elif target.parent.title == "Frames":
                assert f" in {witness.value}." in row[5].value
            else:
                given = named(book, "Givens").index(target)
                assert witness.value[2:] == f"{given % size + 1}{given // size + 1}"
                assert target.value


def test_a_frame_links_each_cell_that_its_singles_rest_on():
    """Where the row has the digit, the table names that cell, whichever ruled it out first."""
    book = audited("pair").book
    for row in book["Cells"].iter_rows(min_row=4):
        frame = named(book, f"Frame_{row[4].value}")
        targets = {reader.followed(book, cell) for cell in frame if cell.hyperlink}
        in_row = [reader.followed(book, cell) for cell in frame if cell.value == "in row"]
        held = {digit_at(target) for target in in_row}
        witnesses = [cell for cell in row[6:] if not cell.value.startswith("step")]
        for target in (reader.followed(book, witness) for witness in witnesses):
            assert target in targets or digit_at(target) in held


def digit_at(target):
    """The digit of a given, or of a row of the Cells sheet."""
    return target.offset(0, 2).value if target.parent.title == "Cells" else target.value


def test_the_key_moves_are_the_hardest():
    told = str(lines(audited("pairs").book["Summary"]))
    assert re.search(r"'Frame \d+', 'Pointing: .* cannot be \d'", told)


def test_a_hidden_single_names_what_blocks_each_other_cell():
    rows = [row for row in lines(audited("pairs").book["Log"]) if "Hidden single" in row]
    blocked = [(row[-2], re.findall(r"sees the \d in (\w+)", row[-1])) for row in rows]
    assert any(cells for _, cells in blocked)
    assert all(set(cells) <= set(witness.split()) for witness, cells in blocked)


def test_an_answer_stands_beside_the_solution_with_its_wrong_cell():
    puzzle = Puzzle("12..3..2.14.4..1", key="1214341221434321")
    book = reader.opened(audit_workbook(audit(puzzle)))
    answer = named(book, "Answer")
    assert spelt(answer) == puzzle.key
    assert answer[0] is named(book, "Solution")[0].offset(0, 5)
    assert [at for at, cell in enumerate(answer) if shade(cell) == RED] == [2]
    assert "row 1" in beside(book, "r1c3=1")[0][0].lower()


def test_a_persons_solve_marks_the_solvers_moves_and_spoils_nothing():
    report = review(sample("small"), "r4c4=3; r1c1=1; r4c4=2; =oops")
    content = audit_workbook(report)
    book = reader.opened(content)
    assert verify(content, allow_open=True)[0].verdict == "open"
    with pytest.raises(ProofError, match="allow-open"):
        verify(content)
    assert "Solution" not in book.defined_names
    filled = [cell for cell in named(book, "Reached") if isinstance(cell.value, int)]
    placed = sum(bool(move.placed) for move in report.log.moves)
    assert len(filled) == 16 - report.puzzle.givens.count(".") + placed
    for title, move in zip(reader.titles(book), report.log.moves, strict=True):
        assert title.value.endswith(f"line {move.line})" if move.line else "by the solver)")
    assert beside(book, "Line 4: =oops")
    assert "line 4 again" in beside(book, "Not read")[0][0]


@pytest.mark.parametrize("moves", ["r5c5=9", "r1c1=9", "r4c4<>2; r5c5=9"])
def test_an_unfinished_solve_shows_no_open_cells_last_digits(moves):
    content = audit_workbook(review(sample("easy"), moves))
    book = reader.opened(content)
    assert verify(content, allow_open=True)[0].verdict == "open"
    assert all(isinstance(cell.value, int | None) for cell in named(book, "Reached"))
    shown = [str(cell.value) for row in book["Frames"] for cell in row]
    assert not [text for text in shown if re.fullmatch(r"\d\?|\d( \d)+", text)]
    assert ("not 2" in shown) == ("<>" in moves)


@pytest.mark.parametrize(
    "label",
    ["=1+1", "+A1", "@SUM(A1)", "{=A1}", "https://example.org", "<r>a</r>", "1/2", "é" * 999],
)
def test_a_label_stays_text(label):
    report = audited("full").report
    log = replace(report.log, puzzle=Puzzle(report.puzzle.givens, label=label))
    cell = reader.opened(audit_workbook(replace(report, log=log)))["Summary"]["G1"]
    assert (cell.value.strip(), cell.data_type, cell.hyperlink) == (label, "s", None)


@pytest.mark.parametrize(
    "key", [("pairs",), reader.BACKTRACKING, ("small", "all", "easiest"), ("clash",)]
)
def test_the_log_sheet_has_a_row_for_each_removal_and_placement(key):
    _, log, _, book = audited(*key)
    sheet = book["Log"]
    headings, *rows = sheet[sheet.auto_filter.ref]
    headings = [cell.value for cell in headings]
    assert set(headings) >= set(LOG_HEADINGS)
    expected, assumed = [], []
    for number, step in enumerate(log["steps"], 1):
        done = [(action, each) for action in ("remove", "place") for each in step.get(action, ())]
        if step["kind"] == "assume":
            assumed.append(step["candidate"])
            done = [("assume", assumed[-1])]
        elif step["kind"] == "contradiction":
            done = [("refute", assumed.pop())] if assumed else [("contradiction", None)]
        expected += [(number, step, *each, len(assumed)) for each in done]
    for cells, (number, step, action, candidate, depth) in zip(rows, expected, strict=True):
        row = dict(zip(headings, (cell.value for cell in cells), strict=True))
        assert (row["Step"], row["Move"], row["Frame"]) == (number, step["move"], step.get("frame"))
        assert (row["Action"], row["Reason"][: len(step["reason"])]) == (action, step["reason"])
        assert row["Technique"] == CATALOGUE[step["technique"]].name
        assert row["Fallback"] == ("yes" if "fallback" in step else None)
        assert candidate == (row["Cell"] and f"r{row['Cell'][3]}c{row['Cell'][2]}={row['Digit']}")
        assert sheet.row_dimensions[cells[0].row].outlineLevel == depth
        if step["technique"] == "exclusion" and action == "remove":
            assert f"r{row['Witness'][3]}c{row['Witness'][2]}" == step["base"][0]
    linked = [reader.followed(book, cell) for cells in rows for cell in cells if cell.hyperlink]
    assert linked == reader.titles(book)


def test_the_names_sheet_has_each_style_that_is_used():
    shown = lines(audited("six").book["Names"])
    assert ["3", "3_13", "3_23", "3_33", "4_43", "4_53", "4_63"] in shown
    assert ["3", "r3c1", "r3c2", "r3c3", "r3c4", "r3c5", "r3c6"] in shown
    assert "_" not in str(lines(audited("six", "all", "rows", "rc").book["Names"]))


def test_the_proof_sheet_says_to_recalculate():
    """LibreOffice and Protected View show stored results, which check nothing."""
    assert "recalculate" in str(lines(audited("small").book["Proof"], 1, 4))

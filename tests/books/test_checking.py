import random
from itertools import count, islice

import pytest

from benchmarks.puzzles import damaged, disguised
from tests.support import random_puzzle
from workbench.api.auditing import audit
from workbench.books import checking as run
from workbench.books.checking import check
from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.report.finding_grids import finding_grids
from workbench.search import solutions
from workbench.wording.columns import FINDINGS, table_of

GIVENS, SOLUTION = "12..3..2.14.4..1", "1234341221434321"
OTHER, OTHER_SOLUTION = "21..3..1.24.4..2", "2134342112434312"
NONE, CLASHING = "12.33..2.14.4..1", "12.23..2.14.4..1"
TWO_WAYS = ".....1..1.43.31."


def checked(givens, key="", **options):
    (finding,) = check([Puzzle(givens, key=key)], **options)
    return finding


def note(finding, **options):
    return table_of(FINDINGS, **options).record(finding)["note"]


@pytest.mark.parametrize(("size", "number"), [(4, 60), (6, 30), (9, 16)])
def test_verdicts_agree_with_the_engine_and_doubt_with_all_the_solutions(size, number):
    rng = random.Random(size)
    bases = [random_puzzle(rng, size) for _ in range(3)]
    puzzles = bases + [damaged(rng, rng.choice(bases)) for _ in range(number)]
    findings = list(check(puzzles, doubt=True))
    assert {finding.verdict for finding in findings} == {"unique", "multiple", "none", "invalid"}
    for puzzle, finding in zip(puzzles, findings, strict=True):
        assert finding.verdict == audit(puzzle, order="easiest").log.verdict
        if len(found := solutions(puzzle, 300)) < 300:
            cells = enumerate(zip(*found, strict=True))
            assert finding.doubt == tuple(cell for cell, marks in cells if len(set(marks)) > 1)


@pytest.mark.parametrize(
    ("givens", "key", "faults", "words"),
    [
        (GIVENS, SOLUTION, (), ""),
        (
            GIVENS,
            "1324341221434321",
            ("wrong key",),
            "the answer key is wrong in 2 cells: r1c2 and r1c3; "
            "it has 3 2 there, and should have 2 3",
        ),
        (GIVENS, "1.34341221434321", ("wrong key",), "wrong in 1 cell: r1c2; it has . there"),
        (GIVENS, "2234341221434321", ("wrong key",), "wrong in 1 cell: r1c1"),
        (NONE, SOLUTION, ("no solution",), "the clue in r1c4 may be mistyped: it is 3"),
        (CLASHING, SOLUTION, ("clashing givens",), "write 4 in r1c4"),
        ("." * 16, SOLUTION, ("several solutions",), "the answer key is one of the solutions"),
        ("." * 16, "2" + SOLUTION[1:], ("several solutions", "wrong key"), "wrong in 3 cells"),
        ("21" + "." * 14, SOLUTION, ("several solutions", "wrong key"), "2 cells: r1c1 and r1c2"),
    ],
)
def test_an_answer_key_is_judged(givens, key, faults, words):
    finding = checked(givens, key, repairs=True)
    assert finding.faults == faults
    assert words in note(finding)
    assert bool(words) == bool(note(finding))


def test_the_advised_edit_leads_to_the_key_and_not_to_another_solution():
    for key in solutions(Puzzle(TWO_WAYS)):
        advice = note(checked(TWO_WAYS, key, repairs=True)).split("only solution, ")[1]
        _, digit, _, (_, down, _, across, *_) = advice.split()[:4]
        cell = 4 * int(down) + int(across) - 5
        assert solutions(Puzzle(TWO_WAYS[:cell] + digit + TWO_WAYS[cell + 1 :])) == [key]


def test_keys_that_changed_places_name_their_puzzles():
    book = [Puzzle(GIVENS, "A", key=OTHER_SOLUTION), Unreadable("line 2", "torn")]
    book.append(Puzzle(OTHER, "B", "line 3", key=SOLUTION))
    first, _, last = check(iter(book))
    assert note(first).startswith("the answer key is the solution of B (line 3); ")
    assert note(last).startswith("the answer key is the solution of A; ")


def test_a_brief_note_only_counts_many_cells():
    finding = checked("1" + "." * 34 + "1", "." * 36, doubt=True)
    assert note(finding, medium="screen") == (
        "all 34 empty cells are in doubt; the answer key is wrong in 36 cells"
    )
    assert note(finding, style="acba").endswith("6_56 and 6_66")


def test_a_duplicate_names_the_first_copy():
    first = Puzzle(GIVENS, "first")
    book = [first, Puzzle(TWO_WAYS), Puzzle(GIVENS), disguised(random.Random(1), first)]
    findings = list(check(book, duplicates=True))
    assert [finding.duplicate_of for finding in findings] == [None, None, first, first]
    assert note(findings[2]) == "a duplicate of first"
    assert note(findings[3]) == "a duplicate of first, relabelled or rearranged"


def test_an_endless_input_streams_past_a_wrong_key(monkeypatch):
    monkeypatch.setattr(run, "BATCH", 500)
    keys = ((SOLUTION if number % 700 else OTHER_SOLUTION) for number in count())
    findings = islice(check(Puzzle(GIVENS, key=key) for key in keys), 3000)
    faulty = [number for number, finding in enumerate(findings) if finding.faults]
    assert faulty == [0, 700, 1400, 2100, 2800]


def test_counting_to_one_would_prove_nothing():
    with pytest.raises(InputError, match="at least 2"):
        checked(GIVENS, count_to=1)


@pytest.mark.parametrize(
    ("givens", "key", "marks"),
    [
        (GIVENS, "", {"Puzzle": [], "Solution": []}),
        (GIVENS, "2" + SOLUTION[1:], {"Puzzle": [], "Answer key": [0], "Solution": [0]}),
        (NONE, "", {"Puzzle": []}),
        (NONE, SOLUTION, {"Puzzle": [3], "Answer key": [3]}),
        (CLASHING, "", {"Puzzle": [1, 3, 7]}),
        ("2" + "." * 15, SOLUTION, {"Puzzle": [0], "Answer key": [0], "One solution": [0]}),
    ],
)
def test_exhibits_mark_the_cells_in_question(givens, key, marks):
    finding = checked(givens, key, doubt=True)
    shown = list(finding_grids(finding, finding.puzzle))
    assert {each.heading: sorted(each.board.marked) for each in shown} == marks
    if "Answer key" in marks:
        board = shown[1].board  # Its own digit is never hidden behind a clue that it contradicts.
        assert "".join(str(*board.at(cell)[1]) for cell in board.shape.cells) == key


def test_a_wrong_key_does_not_hold_back_the_progress_of_rating():
    book, rated = [Puzzle(GIVENS, key=OTHER_SOLUTION), *[Puzzle(OTHER)] * 50], []
    first = next(check(book, rate=rated.append))
    assert (first.key_of, rated) == (book[1], book[:1])

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reviewing import paths_in, shuffled_solve
from tests.support import random_puzzle, sample, shared
from workbench import Puzzle, audit, review, solve, verify
from workbench.grid import bits, names_of, union
from workbench.grid.variants import variant_shape
from workbench.reviewing.judge import Solve
from workbench.reviewing.moves.text import read_move
from workbench.search import completions, solutions

SMALL = "12..3..2.14.4..1"
EASY, PAIRS = sample("easy"), sample("pairs")
few = settings(max_examples=25)


def rows(puzzle, moves, **options):
    return review(puzzle, moves, **options).moves()


def last(puzzle, moves, **options):
    return rows(puzzle, moves, **options)[-1]


def good_solve(puzzle):
    """The engine's moves, as bare claims."""
    names = names_of(puzzle.shape).candidates
    return [
        names[move.placed.bit_length() - 1]
        if move.placed
        else ",".join(names[each].replace("=", "<>") for each in bits(move.removed))
        for move in audit(puzzle, order="easiest").log.moves
        if move.technique != "exclusion"
    ]


def peers(shape, cell):
    return {other for house in shape.houses_of[cell] for other in shape.houses[house]} - {cell}


def is_single(shape, grid, cell, mark):
    """By looking, with none of the product's finders."""

    def fits(at, digit):
        return grid[at] == "." and all(grid[other] != digit for other in peers(shape, at))

    hidden = any(
        [at for at in shape.houses[house] if fits(at, mark)] == [cell]
        for house in shape.houses_of[cell]
    )
    return hidden or [digit for digit in shape.symbols if fits(cell, digit)] == [mark]


@st.composite
def puzzles(draw):
    rng = Random(draw(st.integers(0, 10_000)))
    return random_puzzle(rng, rng.choice([4, 6, 6, 9])), rng


@pytest.mark.parametrize("name", ["small", "six", "easy", "pairs", "chains"])
def test_a_good_solve_is_all_forced_and_proves_the_verdict(name):
    moves = good_solve(sample(name))
    found = review(sample(name), moves)
    assert {row.grade for row in found.moves()} == {"forced"}
    assert verify(found)[0].verdict == "unique"
    assert {move.line for move in found.log.moves[1:]} == set(range(1, len(moves) + 1))


@few
@given(puzzles())
def test_a_false_digit_is_always_wrong_and_changes_nothing(drawn):
    puzzle, rng = drawn
    moves, shape = good_solve(puzzle), puzzle.shape
    at, cell = rng.randrange(len(moves)), rng.choice(shape.cells)
    digit = rng.choice([mark for mark in shape.symbols if mark != solve(puzzle)[cell]])
    found = review(puzzle, [*moves[:at], f"{names_of(shape).cells[cell]}={digit}", *moves[at:]])
    assert [row.line for row in found.moves() if row.grade != "forced"] == [at + 1]
    assert found.moves()[at].grade == "wrong"
    assert found.verdict == "unique"


@few
@given(puzzles())
def test_a_placement_moved_early_is_forced_only_if_it_is_a_single(drawn):
    puzzle, rng = drawn
    shape, solution, names = puzzle.shape, solve(puzzle), names_of(puzzle.shape).cells
    moves = [move for move in good_solve(puzzle) if "=" in move]
    early, state = rng.choice(moves), Solve.of(puzzle, "singles")
    for move in moves[: rng.randint(0, min(moves.index(early), 5))]:
        if (after := state.after(read_move(move, shape))).judgements[-1].grade == "forced":
            state = after
    cell, grid = names.index(early.partition("=")[0]), shape.spell(state.position.solved)
    judged = state.after(read_move(early, shape)).judgements[-1]
    single = is_single(shape, grid, cell, solution[cell])
    assert (judged.grade, bool(judged.skipped)) == ("forced" if single else "leap", not single)


@few
@given(puzzles())
def test_a_wrong_witness_fails_while_its_move_stands(drawn):
    puzzle, rng = drawn
    shape, grid, names = puzzle.shape, puzzle.givens, names_of(puzzle.shape).cells
    pairs = [(at, other) for at in shape.cells for other in peers(shape, at) if grid[at] == "."]
    cell, witness = rng.choice([pair for pair in pairs if grid[pair[1]] != "."])
    true = {other for other in peers(shape, cell) if grid[other] == grid[witness]}
    false = rng.choice([other for other in shape.cells if other not in true])
    for cited, ruling in (witness, "holds"), (false, "fails"):
        row = last(puzzle, f"{names[cell]}<>{grid[witness]} because {names[cited]}")
        assert (row.grade, row.technique, row.cited) == ("forced", "exclusion", ruling)


@few
@given(puzzles())
def test_no_cell_in_doubt_is_ever_forced(drawn):
    puzzle, rng = drawn
    clue = rng.choice([at for at, mark in enumerate(puzzle.givens) if mark != "."])
    loose = Puzzle(f"{puzzle.givens[:clue]}.{puzzle.givens[clue + 1 :]}")
    shape, names = loose.shape, names_of(loose.shape).candidates
    found = review(loose, shuffled_solve(loose, rng))
    for row in found.moves():
        without = shape.start(loose.givens) ^ 1 << names.index(row.move)
        assert (row.grade == "guess") == bool(completions(shape, without, 1))
        assert row.grade != "wrong"
    assert verify(found, allow_open=True)[0].verdict == "open"


def test_a_guess_shows_a_solution_in_which_it_fails_and_guesses_must_fit_together():
    puzzle = Puzzle(".....1..1.43.31.")
    one, other = solutions(puzzle)
    first, *_, final = (at for at in range(16) if one[at] != other[at])
    names = names_of(puzzle.shape).cells
    guess, misfit = rows(puzzle, [f"{names[first]}={one[first]}", f"{names[final]}={other[final]}"])
    assert (guess.grade, misfit.grade) == ("guess", "wrong")
    assert guess.reason.endswith(other)
    assert "if your other guesses stand" in misfit.reason


def test_a_leap_supplies_what_it_skipped_and_spoils_nothing_further():
    found = review(EASY, "r2c9=7")
    assert found.moves()[0][2:5] == ("leap", "naked-single", 1)
    placed = [
        (step["place"], step.get("line")) for step in found.to_dict()["steps"] if "place" in step
    ]
    assert placed == [(["r8c8=7"], None), (["r2c9=7"], 1)]
    assert (found.verdict, found.solutions, found.count) == ("open", (), None)


def test_evidence_is_cut_down_to_the_claims():
    (move,) = review(EASY, "r1c9<>1").log.moves[1:]
    assert (move.technique, move.line, move.removed.bit_count()) == ("naked-pair", 1, 1)


def test_the_claims_of_a_line_are_judged_before_it_and_the_worst_counts():
    assert [row.grade for row in rows(EASY, "r8c8=7; r2c9=7")] == ["forced", "forced"]
    assert last(EASY, "r8c8=7, r2c9=7").grade == "leap"
    found = review(EASY, "r8c8=7, r1c1=9")
    assert found.moves()[0].grade == "wrong"
    assert not union(move.placed for move in found.log.moves)


def test_what_is_known_already_is_forced_and_adds_no_step():
    found = review(EASY, "r8c8=7; r8c8=7; r1c2=2; r8c8<>3")
    assert {row.grade for row in found.moves()} == {"forced"}
    assert {move.line for move in found.log.moves} == {None, 1}


@pytest.mark.parametrize("reason", ["r3c1", "r3c1 is 7"])
def test_an_exclusion_is_written_at_its_turn_with_the_witness_cited(reason):
    found = review(EASY, f"r5c5=9; r1c1<>7 because {reason}")
    step = found.to_dict()["steps"][-1]
    assert (step["line"], step["base"], step["remove"]) == (2, ["r3c1"], ["r1c1=7"])


@pytest.mark.parametrize(
    ("moves", "grade", "cited", "said"),
    [
        ("r5c5=9 because box 5", "forced", "holds", ""),
        ("r5c5=9 because r2c4 and r7c6", "forced", "holds", ""),
        ("r5c5=9 because hidden single in box 5", "forced", "holds", ""),
        ("r5c5=9 because column 4 and column 6 have a 9", "forced", "holds", ""),
        ("r5c5=9 because column 4, column 6 and box 5", "forced", "holds", ""),
        ("r5c5=9 because column 4, column 6 and row 1", "forced", "fails", ""),
        ("r5c5=9 because row 5 and column 5", "forced", "fails", ""),
        ("r8c8=7 because row 8, column 8 and box 9 have the rest", "forced", "holds", ""),
        ("r8c8=7 by exclusion", "forced", "holds", ""),
        ("r2c9=7 by exclusion", "leap", "fails", ""),
        ("r5c5=9 because row 5", "forced", "fails", "the 9 of row 5 could also go in r5c1"),
        ("r5c5=9 because row 1", "forced", "fails", "r5c5 is not in row 1"),
        ("r5c5=9 because r1c2", "forced", "fails", "r1c2 holds a 2, not a 9"),
        ("r5c5=9 because x-wing", "forced", "fails", "no X-wing shows this"),
        ("r5c5=9 because it felt right", "forced", "", ""),
        ("r5c5=9 because r0c0", "forced", "", ""),
        ("r4c4=3 because r4c2", "forced", "", "only a part"),
        ("r1c1<>2 because row 1", "forced", "holds", ""),
        ("r1c1<>2 because exclusion", "forced", "holds", ""),
        ("r1c1<>2 because column 1", "forced", "fails", "nothing in column 1 shows this"),
        ("r1c1<>2 because swordfish", "forced", "fails", ""),
        ("r1c1<>2 because r2c2", "forced", "fails", "r2c2 has no digit yet"),
        ("r1c1<>2 because r5c8", "forced", "fails", "not in the same row, column or box"),
        ("r1c9<>1 because r3c8 and r3c9 are a naked pair", "forced", "holds", ""),
        ("r1c9<>1 because box 3", "forced", "holds", ""),
        ("r4c3<>3 because r4c4", "forced", "holds", "r4c3 cannot be 3"),
        ("r2c9=7 because box 3", "leap", "fails", ""),
        ("r1c1=1 because xy-chain", "leap", "", ""),
        ("r1c1=9 because row 1", "wrong", "fails", "row 1 also has a 9, in r1c3"),
        ("r1c2=3", "wrong", "", "it already holds a 2"),
        ("r1c2<>2", "wrong", "", "The 2 must stay in r1c2"),
        ("r4c4<>3", "wrong", "", "Every other digit is ruled out for r4c4"),
        ("r1c1<>1", "wrong", "", "use `workbench why --cell r1c1`"),
        ("r4c4=3; r4c4<>3", "wrong", "", "Every other digit is ruled out for r4c4"),
    ],
)
def test_a_reason_is_judged_apart_from_its_move(moves, grade, cited, said):
    row = last(EASY, moves)
    assert (row.grade, row.cited) == (grade, cited)
    assert said in row.reason


def test_a_technique_that_is_not_allowed_makes_a_leap():
    row = last(EASY, "r1c9<>1 because naked pair", techniques="singles")
    assert (row.grade, row.cited) == ("leap", "holds")


def test_a_pattern_that_leaves_a_single_is_a_reason_for_a_leap():
    moves = good_solve(PAIRS)
    at = max(at for at, move in enumerate(moves) if "<>" in move)
    technique = rows(PAIRS, moves[: at + 1])[-1].technique
    row = last(PAIRS, [*moves[:at], f"{moves[at + 1]} because {technique}"])
    assert (row.grade, row.cited, row.skipped) == ("leap", "holds", 1)


def test_a_cited_trial_is_the_move_supplied():
    puzzle = sample("what-if")
    moves = good_solve(puzzle)
    told = audit(puzzle, order="easiest").log.moves[1:]
    at = next(at for at, move in enumerate(told) if move.assumes)
    row = last(puzzle, [*moves[:at], f"What-if chain: {moves[at]}"])
    assert row[2:6] == ("leap", "what-if", 1, "holds")


def test_a_state_is_kept_whole_for_undo():
    start = Solve.of(EASY)
    later = start.after(read_move("r2c9=7", EASY.shape))
    assert not start.judgements
    assert start.after(read_move("r2c9=7", EASY.shape)) == later


@pytest.mark.parametrize(
    ("size", "rules"), [(6, ("diagonal",)), (8, ()), (9, ("windoku",)), (12, ())]
)
def test_any_shape_is_judged(size, rules):
    shape, rng = variant_shape(size, rules), Random(size)
    full = shape.spell(completions(shape, shape.everything, 1)[0])
    puzzle = Puzzle("".join(mark if rng.random() < 0.6 else "." for mark in full), shape=shape)
    found = review(puzzle, shuffled_solve(puzzle, rng))
    assert "forced" in (grades := {row.grade for row in found.moves()})
    assert grades <= {"forced", "leap", "guess"}
    assert verify(found, allow_open=True)


def test_hodokus_paths_are_forced_as_they_stand():
    found = [review(*each) for each in paths_in(shared("data/hodoku-paths.txt").read_text("utf-8"))]
    moves = [row for each in found for row in each.moves()]
    assert {row.grade for row in moves} <= {"forced", "leap"}
    assert sum(row.grade == "forced" for row in moves) >= 0.99 * len(moves)
    assert not [row for row in moves if row.cited == "fails"]
    assert [verify(each)[0].verdict for each in found] == ["unique"] * 40

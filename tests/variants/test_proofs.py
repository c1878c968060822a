"""Variants and large grids get the same verdicts and proofs as classic puzzles."""

import random
import re
from itertools import islice

import pytest

from benchmarks import soak, variants
from benchmarks.puzzles import damaged
from tests.support import shared
from tests.wording.claims import untrue
from workbench import audit, check, generate
from workbench.engine import explain
from workbench.grid import Position, bits, sweep_of, union
from workbench.grid.variants import variant_shape
from workbench.proof import checker
from workbench.report import Report
from workbench.techniques import CATALOGUE
from workbench.wording.messages import say
from workbench.wording.sentences import reason
from workbench.wording.summaries import summary_of
from workbench.wording.words import words_of

MAP = "111122222344122555334122555334111655334446665374466668377999868777799888779999888"


@pytest.mark.parametrize("kind", ["diagonal", "jigsaw", "8x8", "12x12", "16x16"])
def test_listed_puzzles_are_proved_and_damaged_ones_get_the_verdict_of_the_search(kind):
    rng = random.Random(kind)
    for puzzle in islice(variants.listed(shared(f"data/variants/{kind}.tsv")), 0, None, 17):
        variants.proved(puzzle)
        soak.proved(damaged(rng, puzzle), "all", "rows")


@pytest.mark.parametrize("seed", range(16))
def test_a_short_soak_gives_sound_logs_and_true_sentences(seed):
    log = soak.proved(*soak.case(seed, []))
    assert not list(untrue(log))


def naive_windoku_solutions(grid):
    """At most two, by a solver that shares nothing with the package."""

    def houses(cell):
        row, column = divmod(cell, 9)
        found = {("row", row), ("column", column), ("box", row // 3, column // 3)}
        return found | {("window", row // 4, column // 4)} if row % 4 and column % 4 else found

    peers = [[at for at in range(81) if houses(at) & houses(cell)] for cell in range(81)]

    def fill(grid):
        blanks = [cell for cell in range(81) if grid[cell] == "."]
        if not blanks:
            yield grid
            return
        free = {cell: set("123456789") - {grid[at] for at in peers[cell]} for cell in blanks}
        cell = min(blanks, key=lambda cell: len(free[cell]))
        for mark in sorted(free[cell]):
            yield from fill(grid[:cell] + mark + grid[cell + 1 :])

    return list(islice(fill(grid), 2))


def test_generated_windokus_are_unique_to_a_naive_solver():
    for puzzle in generate(3, rules="windoku", level="medium", seed=1):
        assert naive_windoku_solutions(puzzle.givens) == [puzzle.key]
        variants.proved(puzzle)


@pytest.mark.parametrize(
    "shape",
    [
        variant_shape(4, ["diagonal"]),
        variant_shape(9, ["diagonal", "windoku"], MAP),
        variant_shape(9, ["windoku"]),
        variant_shape(12),
    ],
)
def test_the_sweep_finds_the_singles_that_a_plain_loop_does(shape):
    rng = random.Random(0)
    for _ in range(60):
        density = rng.choice([0.5, 0.6, 0.8])
        live = union(1 << at for at in bits(shape.everything) if rng.random() < density)
        left = [live & mask for mask in shape.masks]
        parts = left[: shape.area], left[shape.area :]
        singles = tuple(union(each for each in part if each.bit_count() == 1) for part in parts)
        assert sweep_of(shape).singles(live) == (singles if all(left) else None)


@pytest.mark.parametrize("forgery", ["drop", "reshape", "regions"])
def test_a_log_fails_without_the_houses_that_it_was_proved_for(forgery):
    log = audit(next(generate(rules="diagonal,jigsaw", seed=2))).to_dict()
    if forgery == "drop":
        log["extra"].pop()
    elif forgery == "reshape":
        log["extra"][0][0] = "r1c2"
    else:
        del log["regions"]
    with pytest.raises(checker.ProofError):
        checker.check(log)


def test_a_log_fails_with_a_house_that_its_solution_breaks():
    log = audit(next(generate(rules="diagonal", seed=2))).to_dict()
    log["extra"].append([f"r{row}c{column}" for row in (2, 3, 4) for column in (2, 3, 4)])
    with pytest.raises(checker.ProofError):
        checker.check(log)


def test_fins_may_lie_in_a_diagonal():
    shape = variant_shape(9, ["diagonal"])
    places = {0: (0, 4, 7), 3: (4, 7)}  # The fin r1c1 sees r5c5 and r8c8 along the diagonal.
    gone = [9 * row + at for row in places for at in range(9) if at not in places[row]]
    live = shape.everything ^ union(1 << shape.candidate(cell, 1) for cell in gone)
    (move,) = CATALOGUE["finned-x-wing"].find(Position(shape, live, 0))
    assert shape.cells_in(move.removed) == [40, 70]
    assert "the 1 of the falling diagonal" in reason(words_of(shape), move.steps[0])


def test_a_jigsaw_has_no_boxes_and_no_group_of_three():
    for puzzle in generate(2, rules="diagonal,jigsaw", size=6, seed=0):
        report = Report(explain(puzzle))
        text = report.to_json() + " ".join(summary_of(key, puzzle.shape) for key in CATALOGUE)
        assert "group-of-three" not in report.techniques
        assert not re.search(r"\bbox", text)
        assert "of its row, column, region and diagonal" in text


def test_eleven_takes_an():
    assert [say("{n:a}", n=digit) for digit in (8, 10, 11)] == ["an 8", "a 10", "an 11"]


def test_repairs_of_a_large_grid_are_written_in_its_symbols():
    puzzle = next(generate(size=12, level="easy", seed=0))
    cell = puzzle.givens.index("B")
    broken = puzzle.givens[:cell] + "C" + puzzle.givens[cell + 1 :]
    (finding,) = check(type(puzzle)(broken), repairs=True)
    assert f"r{cell // 12 + 1}c{cell % 12 + 1}=B" in map(str, finding.repairs)

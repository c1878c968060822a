import random
from itertools import groupby

import pytest

from benchmarks.puzzles import damaged, disguised
from tests.support import random_puzzle, sample, shared_puzzles
from workbench.engine import explain
from workbench.engine.plan import choices
from workbench.engine.rules import Rules
from workbench.engine.trimming import trimmed
from workbench.errors import InputError
from workbench.grid import Position, Puzzle, union
from workbench.proof import parts
from workbench.proof.checker import check
from workbench.report import Report, scenes
from workbench.search import solutions
from workbench.techniques import CATALOGUE, RANKS, choose

both_orders = pytest.mark.parametrize("order", ["rows", "easiest"])


def proved(puzzle, techniques="all", order="easiest"):
    """The log, which the checker accepts, with the verdict that the search finds on its own."""
    log = explain(puzzle, techniques, order)
    found = solutions(puzzle, 50)
    verdict = "invalid" if puzzle.clashes() else ["none", "unique", "multiple"][min(len(found), 2)]
    assert check(Report(log).to_dict()).verdict == log.verdict == verdict, puzzle.givens
    assert {move.technique for move in log.moves} <= choose(techniques)
    removed = union(move.removed for move in log.moves)
    assert not removed & union(map(puzzle.shape.mask_of, found)), puzzle.givens
    return log


def used(log):
    return {move.technique for move in log.moves}


@both_orders
@pytest.mark.parametrize("size", [4, 6, 9])
def test_any_puzzle_gets_a_proof_with_any_techniques(size, order):
    rng, verdicts = random.Random(size), set()
    for _ in range(12):
        puzzle = random_puzzle(rng, size)
        for each in (puzzle, damaged(rng, puzzle), damaged(rng, damaged(rng, puzzle))):
            choice = rng.choice(["all", "classic", "singles", rng.sample(list(CATALOGUE), 6)])
            verdicts.add(proved(each, choice, order).verdict)
    assert verdicts == {"unique", "multiple", "none", "invalid"}


@both_orders
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("data/euler96.tsv", 15),
        ("data/top1465.txt", 10),
        ("data/famous.tsv", 1),
        ("data/solution-counts.tsv", 15),
        ("cases.tsv", None),
    ],
)
def test_the_shared_collections_are_proved_in_disguise_too(name, count, order):
    rng = random.Random(1)
    for puzzle in shared_puzzles(name, count):
        assert proved(puzzle, order=order).verdict == proved(disguised(rng, puzzle)).verdict


@both_orders
@pytest.mark.parametrize(
    ("techniques", "least", "most"), [("singles", 0.3, 0.6), ("classic", 0.7, 0.95)]
)
def test_simple_techniques_finish_their_share_of_the_sparsest_puzzles(
    order, techniques, least, most
):
    logs = [explain(each, techniques, order) for each in shared_puzzles("data/sudoku17.txt", 60)]
    assert least < sum("backtracking" not in used(log) for log in logs) / len(logs) < most


@both_orders
def test_a_harder_technique_is_never_shown_while_an_easier_one_would_do_the_same(order):
    rng, hard = random.Random(7), 0
    for puzzle in [sample("chains"), sample("what-if"), *(random_puzzle(rng) for _ in range(25))]:
        for scene in scenes(explain(puzzle, order=order)):
            if CATALOGUE[scene.move.technique].family == "single":
                continue
            hard += 1
            position = Position(scene.shape, *scene.before)
            for easier in list(CATALOGUE.values())[: list(CATALOGUE).index(scene.move.technique)]:
                for move in easier.find(position) if easier.find else ():
                    assert easier.family != "single"
                    assert scene.move.removed & ~move.removed, (puzzle.givens, scene.number)
    assert hard > 30


def test_backtracking_starts_only_where_the_allowed_techniques_are_stuck():
    log = proved(sample("chains"), "classic")
    guesses = [scene for scene in scenes(log) if scene.move.fallback]
    assert guesses
    for scene in guesses:
        position = Position(scene.shape, *scene.before)
        finders = [CATALOGUE[key].find for key in choose("classic") if CATALOGUE[key].find]
        assert not any(move for find in finders for move in find(position))


def test_nested_backtracking_is_flagged():
    proof = check(Report(proved(sample("what-if"), "naked-single")).to_dict())
    assert proof.depth > 1
    assert proof.fallback_steps > 0


def test_a_what_if_is_one_assumption_and_has_no_spare_move():
    log = proved(sample("what-if"))
    proof = check(Report(log).to_dict())
    assert (proof.depth, proof.fallback_steps) == (1, 0)
    shape = log.puzzle.shape
    for move in (move for move in log.moves if move.assumes):
        beats = parts(move.steps)
        for index, beat in enumerate(beats[1:-1], 1):
            later = [step for part in beats[index + 1 :] for step in part]
            relied_on = union(shape.held(step.base or shape.cells_in(step.place)) for step in later)
            assert union(step.remove for step in beat) & relied_on


def test_trimming_drops_the_moves_that_the_solution_does_not_need():
    puzzle = sample("what-if")
    rules = Rules(puzzle.shape, choose("all"))
    start = rules.settle(*Position.of(puzzle.shape, puzzle.givens)[1:])
    plan, _ = choices(rules, start)

    def finishes(plan):
        position = start
        for planned in plan:
            if not position.live & planned.needs:
                position = rules.without(position, planned.reach)
        return not position.undecided

    kept = trimmed(rules, start, plan, lambda position: not position.undecided)
    assert len(kept) < len(plan)
    assert finishes(kept)
    assert not any(finishes(kept[:index] + kept[index + 1 :]) for index in range(len(kept)))


def test_a_cell_solved_in_a_frame_is_no_witness_until_the_next():
    log = proved(sample("easy"), order="rows")
    frames = [list(moves) for _, moves in groupby(log.moves, lambda move: move.frame)]
    assert [moves[0].frame for moves in frames] == list(range(1, len(frames) + 1))
    for moves in frames:
        witnesses = union(step.witnesses for move in moves for step in move.steps)
        assert not witnesses & union(move.placed for move in moves)
        changed = union(move.removed | move.placed for move in moves)
        assert changed
        assert moves[0].row is None or not changed & ~log.puzzle.shape.house_masks[moves[0].row]


@both_orders
def test_a_full_grid_needs_no_step(order):
    assert proved(Puzzle("1234341221434321"), order=order).moves == ()


def test_several_solutions_are_shown_by_the_smallest_and_a_near_one():
    log = proved(sample("go-challenge"))
    assert log.solutions[0] == solutions(log.puzzle, 10)[0]
    assert len(log.differences) <= 8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"order": "random"}, "'random' is not an order"),
        ({"techniques": "xwing"}, "did you mean x-wing"),
        ({"techniques": ["singles", "?"]}, "`workbench techniques` lists them"),
    ],
)
def test_an_unknown_option_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        explain(sample("small"), **options)


@pytest.mark.parametrize(
    ("name", "hardest"),
    [
        ("easy", "single"),
        ("pairs", "pointing"),
        ("what-if", "what-if"),
        ("fallback", "backtracking"),
    ],
)
def test_each_sample_needs_what_its_name_says(name, hardest):
    assert max(used(proved(sample(name))), key=RANKS.get).endswith(hardest)

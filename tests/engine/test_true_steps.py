"""No command tells a step, or a word of one, that is not so."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

import workbench
from benchmarks import soak
from benchmarks.puzzles import hard_puzzles
from tests.support import sample, shared_puzzles
from tests.wording.claims import untrue
from workbench.engine import explain
from workbench.engine.planned import Planned
from workbench.grid import Puzzle, sweep_of
from workbench.proof import holds
from workbench.proof.checker import ProofError, check
from workbench.report import Report, scenes

both_orders = pytest.mark.parametrize("order", ["rows", "easiest"])
DEEP_DEAD_END = "....659..25.....1...94.......59..8......7...61....8..3..4....69.8....3...7..2.4.."


def needless_sets(log):
    """The almost locked sets of which fewer cells would give the same link."""
    for scene in scenes(log):
        shape, live = scene.shape, scene.before.live
        for link in scene.move.steps[0].chain:
            ends = set(shape.digits_in(link.off | link.on))
            for size in range(1, len(link.base)):
                for cells in combinations(link.base, size):
                    digits = set(shape.digits_in(live & shape.held(cells)))
                    if len(digits) == size + 1 and ends <= digits:
                        yield scene.number


def assert_true(puzzle, techniques, order):
    log = soak.proved(puzzle, techniques, order)
    assert not list(untrue(log)), (puzzle.givens, techniques, order)
    assert not list(needless_sets(log)), (puzzle.givens, techniques, order)


@pytest.mark.parametrize("first", range(0, 80, 20))
def test_a_slice_of_the_soak_is_proved_and_reads_true(first):
    puzzles = hard_puzzles()
    for seed in range(first, first + 20):
        assert_true(*soak.case(seed, puzzles))


@both_orders
@pytest.mark.parametrize(
    ("givens", "techniques"),
    [
        (
            "6.1....4..4..1...5...2..3..3..5.1.8.....8.....7.9.3..1..5..2...4...5..3..9....8.7",
            "all",
        ),
        (
            ".27.583.....4....98.........9..1..82.15......7......3.6...3..7....6....1.....7.4.",
            "classic",
        ),
    ],
)
def test_an_assumption_places_no_digit_that_an_earlier_move_removed(givens, techniques, order):
    assert_true(Puzzle(givens), techniques, order)


@both_orders
def test_a_chain_is_told_as_the_grid_stands(order):
    assert_true(shared_puzzles("data/famous.tsv")[0], "all", order)


def test_a_chain_uses_no_more_cells_of_a_set_than_it_needs():
    givens = "2.....1...8...5.67..7...8....48...1......3..8.....4..5.135.....59.1......2.6.7..."
    assert_true(Puzzle(givens), "all", "easiest")


def test_a_wing_whose_ends_differ_is_told_link_by_link():
    givens = "46.5..8...9..6...7...8..4........15..4.7....6..5......8..2........4.6..1.31.7..8."
    log = explain(Puzzle(givens), "hidden-quad,xy-wing", "rows")
    wings = [move.steps[0].chain for move in log.moves if move.technique == "xy-wing"]
    digits = log.puzzle.shape.digits_in
    assert any(digits(chain[0].off) != digits(chain[-1].on) for chain in wings)
    assert not list(untrue(log))


def test_a_sentence_about_a_dead_candidate_is_noticed():
    log = explain(sample("chains"))
    at, move = next((at, move) for at, move in enumerate(log.moves) if move.steps[0].chain)
    step = log.moves[0].steps[0]._replace(remove=move.steps[0].chain[0].on)
    moves = (*log.moves[:at], log.moves[0]._replace(steps=(step,)), *log.moves[at:])
    assert at + 2 in dict(untrue(replace(log, moves=moves)))


def spoilt(steps):
    """The steps with one of them left out, or changed in one way."""
    for at, step in enumerate(steps):
        changes = [step._replace(cover=step.cover[1:]), step._replace(base=step.base[1:])]
        changes += [step._replace(remove=step.remove << 1), step._replace(place=step.place << 1)]
        if step.kind == "assume":
            changes = [step._replace(candidate=step.candidate + 1)]
        yield steps[:at] + steps[at + 1 :]
        yield from ((*steps[:at], change, *steps[at + 1 :]) for change in changes if change != step)


def test_the_rule_on_masks_refuses_the_steps_that_the_checker_refuses():
    log, refused = explain(sample("what-if")), 0
    record = Report(log).to_dict()
    names = workbench.grid.names_of(log.puzzle.shape)

    def spelt(step):
        lists = {key: [names.constraints[at] for at in getattr(step, key)] for key in BY_CONSTRAINT}
        for key in BY_CANDIDATE:
            lists[key] = [names.candidates[at] for at in workbench.grid.bits(getattr(step, key))]
        return {"kind": step.kind, "candidate": names.candidates[step.candidate or 0], **lists}

    hard = [scene for scene in scenes(log) if not scene.move.placed and not scene.routine]
    for scene in [*hard[:3], next(scene for scene in hard if scene.move.assumes)]:
        assert holds(scene.shape, scene.before.live, scene.move.steps)
        for steps in spoilt(scene.move.steps):
            before = record["steps"][: scene.first_step - 1]
            with pytest.raises(ProofError) as failure:
                check(record | {"steps": [*before, *map(spelt, steps)]})
            if failure.value.step or "open" in failure.value.cause:
                refused += 1
                assert not holds(scene.shape, scene.before.live, steps)
    assert refused > 30


BY_CONSTRAINT, BY_CANDIDATE = ("base", "cover"), ("remove", "place")


@pytest.fixture
def stalled(tmp_path_factory):
    """The what-if sample with its singles filled in, so that even a hint needs more."""
    puzzle = sample("what-if")
    _, solved = sweep_of(puzzle.shape).settle(puzzle.shape.start(puzzle.givens), 0)
    path = tmp_path_factory.mktemp("input") / "what-if.txt"
    path.write_text(puzzle.shape.spell(solved), "utf-8")
    return path


@pytest.fixture
def faulty_solver(monkeypatch):
    """Every planned move loses its covers."""
    told = Planned.told

    def without_covers(planned, shape, live):
        move = told(planned, shape, live)
        return move._replace(steps=tuple(step._replace(cover=()) for step in move.steps))

    monkeypatch.setattr(Planned, "told", without_covers)


@pytest.mark.usefixtures("faulty_solver")
@pytest.mark.parametrize(
    "command",
    [
        ["explain"],
        ["explain", "--format", "json"],
        ["hint"],
        ["audit", "-o", "a.json"],
        ["practice", "-o", "a.xlsx"],
    ],
)
def test_a_false_step_gives_a_plain_message_and_nothing_else(
    run, command, stalled, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    code, out, err = run(*command, stalled)
    assert (code, out, list(tmp_path.iterdir())) == (2, "", [])
    assert re.fullmatch(r"error: .*what-if.txt:\d+: the solver made a step that fails .*\n", err)


@pytest.mark.usefixtures("faulty_solver")
def test_the_other_puzzles_of_a_list_are_still_explained(run):
    code, out, _ = run("explain", stdin=f"{sample('what-if').givens}\n{sample('small').givens}\n")
    assert (code, out.count("Verdict: unique")) == (2, 1)


def test_a_false_single_never_reaches_an_audit(monkeypatch):
    monkeypatch.setattr("workbench.engine.telling.Teller._exclusion", drop_evidence())
    with pytest.raises(workbench.InputError, match="fails its own check"):
        workbench.audit(sample("easy"), order="easiest")


def drop_evidence():
    from workbench.engine.telling import Teller

    exclusion = Teller._exclusion
    return lambda *given: (step := exclusion(*given)) and step._replace(cover=())


@pytest.mark.parametrize(
    ("givens", "techniques", "grade"),
    [
        (sample("none").givens, "all", "by patterns alone"),
        (DEEP_DEAD_END, "all", "with what-if chains"),
        (DEEP_DEAD_END, "singles", "with backtracking"),
    ],
)
@both_orders
def test_a_dead_end_is_told_with_its_grade_and_its_place(run, givens, techniques, grade, order):
    out = run("explain", givens, "--techniques", techniques, "--order", order).out
    number, lack = re.search(r"(\d+)\. Contradiction: Now (.*), and nothing was", out).groups()
    frame = r", in frame \d+" if order == "rows" else ""
    assert re.search(f"Reasoning {grade} leads to a dead end at move {number}{frame}: {lack}", out)

import pytest

from tests.support import sample
from workbench.api.auditing import audit
from workbench.engine import explain
from workbench.grid import Puzzle, bits
from workbench.report import Report, scenes
from workbench.report.picture import picture

LOGS = {
    "what-if": lambda: explain(sample("what-if")),
    "nested": lambda: explain(sample("what-if"), "naked-single"),
    "rows": lambda: explain(sample("pairs"), order="rows"),
    "none": lambda: explain(sample("none")),
    "invalid": lambda: explain(Puzzle("11" + "." * 14)),
}


@pytest.fixture(scope="module", params=LOGS)
def log(request):
    return LOGS[request.param]()


def test_the_table_replays_to_the_solution():
    report = audit(sample("what-if"))
    table = report.to_frame()
    lasting = table[table.depth == 0]
    removed = lasting[lasting.action.isin(["remove", "refute"])]
    placed = lasting[lasting.action == "place"]
    blanks = report.puzzle.givens.count(".")
    assert len(removed) == len(removed.drop_duplicates(["cell", "digit"])) == 8 * blanks
    assert len(placed) == blanks
    for row in placed.itertuples():
        at = (int(row.cell[1]) - 1) * 9 + int(row.cell[3]) - 1
        assert report.solutions[0][at] == str(row.digit)


def test_a_report_counts_moves_by_technique_easiest_first():
    report = Report(explain(sample("pairs")))
    assert next(iter(report.techniques)) == "exclusion"
    assert len(report.sentences()) == sum(report.techniques.values()) - 1


def test_scenes_join_up_and_an_assumption_leaves_only_its_removal(log):
    marks = None
    for scene in scenes(log):
        assert marks in (None, scene.before)
        marks = scene.after
        assert scene.after.live == scene.before.live & ~scene.move.removed
        if inner := list(scene.inside()):
            assert (inner[0].before, inner[-1].after) == (scene.before, scene.after)
            assert sum(len(each.move.steps) for each in inner) == len(scene.move.steps)


def test_a_picture_draws_only_what_is_on_the_grid(log):
    for scene in (each for outer in scenes(log) for each in (outer, *outer.inside())):
        drawn, shape = picture(scene), scene.shape
        assert not (drawn.pattern | drawn.removed | drawn.placed) & ~scene.before.live
        assert not drawn.witnesses & ~scene.before.solved
        assert not drawn.pattern & drawn.removed
        assert bool(drawn.dead_end) == scene.move.refutes
        for witness, cell in drawn.sights:
            assert shape.shared_houses([shape.cell_of(witness), cell])
        for tail, head, strong in drawn.arrows:
            assert strong or all(head & shape.rivals[each] == head for each in bits(tail))

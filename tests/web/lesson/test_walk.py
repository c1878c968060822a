"""Drive Chromium through whole lessons, and hold every slide against the log."""

import pytest

from tests.techniques.examples import EXAMPLES
from tests.web.lesson.reader import INVALID, NESTED, candidates, replayed, report_of
from workbench.report import scenes
from workbench.report.picture import picture
from workbench.techniques import CATALOGUE
from workbench.wording.sentences import name_of, sentence
from workbench.wording.summaries import SUMMARIES
from workbench.wording.words import words_of

LESSONS = {
    "chains and what-ifs": ("what-if",),
    "rows": ("six", "all", "rows"),
    "4x4": ("small",),
    "no solution": ("none",),
    "several solutions": ("1..4.4....4.....",),
    "invalid": (INVALID,),
    "no moves": ("." * 16,),
}


def assert_shows(view, due):
    assert view.fits, view.anchor
    if len(view.grids) == 1:
        (grid,) = view.grids
        assert grid[:3] == due[view.anchor], view.anchor
        assert grid.spoken == grid.digits | grid.marks, view.anchor


def opened(lesson, report, anchor=""):
    """A lesson with its pencil marks on, that enters every assumption."""
    reader = lesson(report, anchor)
    reader.press("s")
    if reader.page.get_attribute("#pencil", "aria-pressed") == "false":
        reader.press("p")
    return reader


@pytest.mark.parametrize("name", LESSONS)
def test_the_grid_matches_the_log_forwards_and_backwards(lesson, name):
    report = report_of(*LESSONS[name])
    reader, due = opened(lesson, report), replayed(report)
    forwards = [reader.look(), *reader.walk("ArrowRight", len(due) - 1)]
    assert [view.anchor for view in forwards] == list(due)
    for view in forwards:
        assert_shows(view, due)
    assert reader.press("ArrowRight") == forwards[-1]
    assert reader.walk("ArrowLeft", len(due) - 1) == forwards[-2::-1]
    assert reader.press("ArrowLeft") == forwards[0]

    told = {view.anchor: view.text for view in forwards}
    words = words_of(report.puzzle.shape, "rc")
    for number, move in enumerate(report.log.moves, 1):
        assert told[f"move-{number}"] == sentence(words, move.steps)
    if report.solutions:
        assert [grid.digits for grid in forwards[-1].grids] == [*map(candidates, report.solutions)]


def test_nested_backtracking_matches_the_log(lesson):
    report = report_of(*NESTED)
    due = replayed(report)
    nested = [
        (len(move.steps), number)
        for number, move in enumerate(report.log.moves, 1)
        if sum(step.kind == "assume" for step in move.steps) > 2
    ]
    whole = f"move-{min(nested)[1]}"
    reader = opened(lesson, report, whole)
    parts = [anchor for anchor in due if anchor.startswith(f"{whole}.")]
    views = reader.walk("PageDown", len(parts) + 1)
    assert [view.anchor for view in views[:-1]] == parts
    for view in views:
        assert_shows(view, due)


def test_every_technique_is_named_explained_and_drawn(lesson):
    assert set(EXAMPLES) == set(CATALOGUE)
    for key, row in EXAMPLES.items():
        report = report_of(row["puzzle"], row["techniques"])
        scene = next(scene for scene in scenes(report.log) if scene.move.technique == key)
        drawn, size = picture(scene), scene.shape.size
        reader = lesson(report, f"move-{scene.number}")
        view = reader.look()
        digits, marks, struck = replayed(report)[view.anchor]
        assert (view.grids[0].digits, view.grids[0].struck) == (digits, struck), key
        assert view.grids[0].marks <= marks, key
        assert view.fits, key
        assert reader.text("#heading").endswith(name_of(scene.move))
        assert reader.page.text_content("#summary") == SUMMARIES[key]
        if not scene.move.assumes:
            assert reader.count(".sight") == len(drawn.sights), key
            assert reader.count(".fin") == drawn.fins.bit_count(), key
            lines = sum(each < 2 * size for each in drawn.houses)
            # Exclusion lights the row and the column of its example.
            assert reader.count(".axis.lit") == (2 if key == "exclusion" else lines), key
            links = 4 if key in ("xy-wing", "xyz-wing") else len(drawn.arrows)
            assert reader.count(".link") == links, key

import json

import pytest

from tests.generating.test_breeding import STORED, techniques_of
from workbench import Puzzle, rate
from workbench.generating.request import Request
from workbench.teaching.packs import class_set as module
from workbench.teaching.packs.class_set import class_set
from workbench.teaching.packs.stock import STOCK, stock

GRIDS = json.loads(STOCK.read_text("utf-8"))
STOCKED = sorted({(name, Puzzle(grid).size) for name in GRIDS for grid in GRIDS[name]})


@pytest.mark.parametrize(("technique", "size"), STOCKED)
def test_the_stock_needs_its_technique(technique, size):
    puzzles = stock(Request(size, technique=technique))
    assert {(rate(each).hardest, each.size) for each in puzzles} == {(technique, size)}


@pytest.mark.parametrize(("technique", "size"), [*((name, 9) for name in STORED), *STOCKED])
def test_a_lesson_on_a_rare_technique_waits_for_no_search(technique, size, monkeypatch):
    monkeypatch.delattr(module, "new_puzzles")
    example, exercises, has_disguises = class_set(2, technique, None, size, seed=1)
    assert has_disguises
    assert technique in techniques_of(example)
    assert [each.moves[0].technique for each in exercises] == [technique] * 2
    assert len({example.givens, *(each.puzzle.givens for each in exercises)}) == 3


def test_the_stock_serves_only_where_it_fits():
    assert not stock(Request(6, technique="what-if"))
    assert not stock(Request(technique="naked-pair"))
    for level in ("hard", "evil"):
        assert {rate(each).level for each in stock(Request(9, level, "hidden-triple"))} <= {level}

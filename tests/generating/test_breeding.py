import json
from itertools import islice
from random import Random
from statistics import mean

import pytest

from workbench import ShortfallError, generate
from workbench.engine import explain
from workbench.generating import breeding
from workbench.generating.judging import Judge
from workbench.generating.request import Request, levels_with
from workbench.grid import Puzzle
from workbench.report.rating import rate
from workbench.search import solutions
from workbench.techniques import CATALOGUE

IDS = list(CATALOGUE)
STORED = json.loads(breeding.FOUNDERS.read_text("utf-8"))


@pytest.fixture(autouse=True)
def small_generations(monkeypatch):
    monkeypatch.setattr(breeding, "_GENERATION", 64)


def techniques_of(puzzle, allowed="all"):
    moves = explain(puzzle, allowed).moves
    return [move.technique for move in moves if move.technique != "exclusion"]


def assert_needs(puzzle, technique):
    """By the rating, and also by the engine, which has a way of its own through a puzzle."""
    assert len(solutions(puzzle)) == 1
    rating = rate(puzzle)
    assert (rating.hardest, rating.level in levels_with(technique)) == (technique, True)
    assert max(techniques_of(puzzle), key=IDS.index) == technique
    if technique != "naked-single":
        assert "backtracking" in techniques_of(puzzle, IDS[: IDS.index(technique)])


@pytest.mark.parametrize(
    ("size", "technique"),
    [(4, "naked-single"), (6, "group-of-three"), (9, "hidden-single"), (9, "xy-wing")],
)
def test_a_puzzle_needs_its_technique_and_nothing_harder(size, technique):
    for puzzle in generate(2, size=size, technique=technique, seed=1):
        assert solutions(puzzle) == [puzzle.key]
        assert_needs(puzzle, technique)


@pytest.mark.parametrize(
    "technique", ["naked-single", "group-of-three", "hidden-single", "naked-pair", "skyscraper"]
)
def test_at_technique_it_is_the_first_move(technique):
    for puzzle in generate(2, technique=technique, at_technique=True, seed=2):
        assert techniques_of(puzzle)[0] == technique
        assert_needs(puzzle, technique)


@pytest.mark.parametrize(
    ("size", "level", "technique"),
    [(9, "evil", "naked-pair"), (9, "easy", "group-of-three"), (4, "easy", "naked-single")],
)
def test_a_level_and_a_technique_together(size, level, technique):
    for puzzle in generate(2, size=size, level=level, technique=technique, seed=3):
        rating = rate(puzzle)
        assert (rating.level, rating.hardest) == (level, technique)


def test_a_family_breeds_until_it_has_given_enough_and_no_longer(monkeypatch):
    monkeypatch.setattr(breeding, "_GENERATION", 3)
    keys = [each.key for each in breeding.family(Request(6, technique="naked-single"), Random(1))]
    assert breeding._ENOUGH <= len(set(keys)) == len(keys) < breeding._ENOUGH + 3


def test_relatives_come_nearer_than_strangers(monkeypatch):
    monkeypatch.setattr(breeding, "_GENERATION", 256)
    request = Request(6, technique="xy-wing", symmetry="none")
    strangers, _, relatives = (
        mean(child.faults.short_by for child in children)
        for children in islice(breeding.generations(request, [], Random(1)), 3)
    )
    assert relatives < strangers


def test_a_hopeless_search_ends(monkeypatch):
    monkeypatch.setattr(breeding, "_GENERATION", 4)
    monkeypatch.setattr(breeding, "_PATIENCE", 1)
    with pytest.raises(ShortfallError, match=r"made 0 of 1 puzzle: .* is what-if$"):
        list(generate(size=6, technique="what-if", symmetry="none", seed=1))


@pytest.mark.parametrize("technique", STORED)
def test_every_founder_needs_its_technique(technique):
    request = Request(technique=technique)
    assert breeding.founders(request) == STORED[technique] != []
    for grid in STORED[technique]:
        assert not any(Judge(request).appraise(grid)[0].faults)
        assert_needs(Puzzle(grid), technique)


def test_whoever_asks_is_warned_of_puzzles_that_are_bred_from_founders(run):
    assert "only a few cells" in run("generate", "--technique", "swordfish", "--seed", 1).err
    assert not run("generate", "--technique", "naked-pair", "--seed", 1).err


def test_founders_serve_only_where_they_fit():
    assert breeding.founders(Request(technique="swordfish", symmetry="none"))
    assert not breeding.founders(Request(technique="swordfish", symmetry="mirror"))
    assert not breeding.founders(Request(6, technique="swordfish"))

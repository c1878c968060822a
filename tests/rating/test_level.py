import pytest

from tests.support import sample
from workbench.rating.level import Survey, survey


@pytest.mark.parametrize(
    ("demand", "levels"),
    [
        ("hidden singles", "easy easy medium medium medium medium medium"),
        ("naked singles", "easy easy medium medium hard hard hard"),
        ("basics", "hard hard hard hard hard hard evil"),
        ("more", "extreme " * 7),
    ],
)
def test_the_blanks_choose_among_the_levels_that_the_demand_leaves(demand, levels):
    found = [Survey(demand, blanks).level([49, 53, 55]) for blanks in (1, 48, 49, 52, 53, 54, 55)]
    assert found == levels.split()


@pytest.mark.parametrize(
    ("name", "demand", "blanks"),
    [
        ("small", "hidden singles", 81 * 10 / 16),
        ("six", "hidden singles", 54),
        ("easy", "naked singles", 45),
        ("pairs", "basics", 55),
        ("chains", "more", 53),
    ],
)
def test_survey(name, demand, blanks):
    assert survey(sample(name)) == (demand, blanks)

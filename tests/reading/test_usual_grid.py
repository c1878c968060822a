"""The short way to a drawn grid gives what the scanner gives."""

from random import Random

import pytest

from workbench.reading.text.lists import in_lines
from workbench.reading.text.usual_grid import usual_grid

SOLUTION = "693784512487512936125963874932651487568247391741398625319475268856129743274836159"
LAYOUTS = [
    "#########",
    "# # # # # # # # #",
    "# # # | # # # | # # #",
    "|###|###|###|",
    " ### ### ###",
]
HEADINGS = ["", "# Easy: singles finish it", "# Puzzle 12 ", "# Answers", "# Solution", "# Key: 12"]


def drawing(rng, heading):
    layout, share = rng.choice(LAYOUTS).replace("#", "{}"), rng.uniform(0.2, 0.9)
    marks = [digit if rng.random() < share else "." for digit in SOLUTION]
    lines = [layout.format(*marks[at : at + 9]) for at in range(0, 81, 9)]
    for at in rng.choice([(), (6, 3), (9, 6, 3, 0)]):
        lines.insert(at, rng.choice(["------+-------+------", "+---+---+---+"]))
    return "\n".join(filter(None, [heading, *lines])) + rng.choice(["", "\n", "\n\n"])


@pytest.mark.parametrize("heading", HEADINGS)
def test_it_agrees_with_the_scanner(heading):
    rng = Random(heading)
    texts = [drawing(rng, heading) for _ in range(60)]
    taken = {text: grid for text in texts if (grid := usual_grid(text, "a.txt"))}
    assert len(taken) > 20
    for text, grid in taken.items():
        assert list(in_lines([text], "a.txt")) == [grid], text


def test_a_heading_that_names_a_rule_is_left_to_the_scanner():
    assert usual_grid(drawing(Random(1), "# Monday sudoku"), "a.txt")
    assert not usual_grid(drawing(Random(1), "# Diagonal sudoku"), "a.txt")

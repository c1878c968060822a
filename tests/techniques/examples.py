"""A puzzle of our own for each technique, and the move in which the engine uses it."""

import csv
from functools import cache
from pathlib import Path

from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.report import scenes

with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
    EXAMPLES = {row["technique"]: row for row in csv.DictReader(file, delimiter="\t")}


@cache
def example(technique):
    puzzle = Puzzle(EXAMPLES[technique]["puzzle"])
    log = explain(puzzle, EXAMPLES[technique]["techniques"])
    return puzzle, next(scene for scene in scenes(log) if scene.move.technique == technique)

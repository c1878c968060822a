"""Measure how hard a puzzle is."""

from workbench.grid import Position, Puzzle
from workbench.proof import Verdict
from workbench.rating.difficulty import Difficulty
from workbench.rating.level import level_by_technique, survey
from workbench.rating.player import effort
from workbench.rating.score import Features, minutes
from workbench.rating.stalls import find_stalls, hardest
from workbench.rating.standard import standard_form
from workbench.rating.weights import fitted
from workbench.search import solutions


def measure(puzzle: Puzzle) -> Difficulty | Verdict:
    """How hard a puzzle is or, if it has not exactly one solution, its verdict."""
    if puzzle.clashes():
        return "invalid"
    found = solutions(puzzle)
    if len(found) != 1:
        return "multiple" if found else "none"
    if not puzzle.shape.classic:
        start = Position.of(puzzle.shape, puzzle.givens)
        needed = hardest(start, list(find_stalls(start))).id
        return Difficulty(level_by_technique(needed), None, needed)
    if "." not in puzzle.givens:
        return Difficulty("easy", 0.0, "exclusion", "hidden singles")
    weights, surveyed = fitted(), survey(puzzle)
    start = Position.of(puzzle.shape, standard_form(puzzle, found[0]).givens)
    stalls = list(find_stalls(start))
    features = Features.of(effort(start, weights.eye), stalls)
    return Difficulty(
        surveyed.level(weights.cuts),
        round(minutes(features, weights.pace), 1),
        hardest(start, stalls).id,
        surveyed.demand,
        puzzle.shape.area - stalls[0].position.solved.bit_count() if stalls else 0,
    )

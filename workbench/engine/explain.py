"""Solve a puzzle as a person does, and log why."""

from collections.abc import Iterable
from contextlib import suppress

from workbench.engine.plan import choices
from workbench.engine.planned import Planned
from workbench.engine.rules import Rules, rules_for
from workbench.engine.telling import Teller, shortest_refutation
from workbench.engine.trimming import trimmed
from workbench.errors import InputError, SolverError, WorkLimitError
from workbench.grid import Position, Puzzle
from workbench.proof import AuditLog, Move, Order, Step, Verdict
from workbench.search import smallest_solution, solutions
from workbench.techniques import choose
from workbench.wording.causes import solving as causes


def explain(
    puzzle: Puzzle, techniques: str | Iterable[str] = "all", order: Order = "easiest"
) -> AuditLog:
    """The moves that lead from a puzzle to its verdict. Raises `SolverError` if one is false."""
    if order not in ("rows", "easiest"):
        raise InputError(causes.UNKNOWN_ORDER(order=order))
    shape = puzzle.shape
    rules = rules_for(shape, choose(techniques))
    _, live, givens = Position.of(shape, puzzle.givens)
    if givens & ~live:
        house, digit, cells = puzzle.clashes()[0]
        clash = Step("exclusion", cells, (shape.digit_in(house, digit),), kind="contradiction")
        move = Move(clash.technique, (clash,), 1 if order == "rows" else None)
        return AuditLog(puzzle, "invalid", (), order, (move,))

    plan, end = _shortest_plan(rules, rules.settle(live, givens))
    teller = Teller(rules, shape.start(puzzle.givens), givens, order)
    teller.tell(plan, doomed=end is None)
    verdict: Verdict
    if end is None:
        teller = shortest_refutation(teller)
        teller.conclude()
        verdict, found = "none", []
    elif end.undecided:
        verdict, found = "multiple", _two_solutions(puzzle)
    else:
        verdict, found = "unique", [shape.spell(end.solved)]
    if not teller.sound or (end and verdict == "unique" and teller.live != end.solved):
        raise SolverError(puzzle.source)
    return AuditLog(puzzle, verdict, tuple(found), order, tuple(teller.moves))


def moves_from(rules: Rules, position: Position, source: str) -> list[Move]:
    """The moves from a sound position where singles have stalled, as far as logic goes."""
    teller = Teller(rules, position.live, position.solved, "easiest")
    teller.tell(_shortest_plan(rules, position)[0], doomed=False)
    if not teller.sound:
        raise SolverError(source)
    return teller.moves


def _shortest_plan(rules: Rules, start: Position | None) -> tuple[list[Planned], Position | None]:
    """The moves beyond singles, and where they end."""
    made, end = choices(rules, start)
    goal = end and end.solved
    if start and len(made) > 1:
        with suppress(WorkLimitError):  # A longer plan proves the same.
            return trimmed(rules, start, made, lambda now: (now and now.solved) == goal), end
    return [choice.planned for choice in made], end


def _two_solutions(puzzle: Puzzle) -> list[str]:
    """The smallest solution, which `solve` prints too, and another that is much like it.

    Any two prove the verdict, so they will do where the smallest takes long to find.
    """
    if puzzle.size > 9:
        return solutions(puzzle)
    try:
        first = smallest_solution(puzzle) or ""
        others = [other for other in solutions(puzzle, 16) if other != first]
    except WorkLimitError:
        return solutions(puzzle)
    return [first, min(others, key=lambda other: sum(map(str.__ne__, first, other)))]

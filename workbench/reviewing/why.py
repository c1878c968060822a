"""Answer "why is this cell a 7?" from the givens."""

from collections.abc import Iterable

from workbench.engine import explain
from workbench.grid import Cell, Puzzle, lowest
from workbench.proof import AuditLog
from workbench.reviewing.derivation import explanation
from workbench.reviewing.judge import Solve
from workbench.reviewing.judgements import Claim, Question
from workbench.reviewing.logs import with_exclusions


def answer(
    puzzle: Puzzle, cell: Cell, asked: Claim | None, techniques: str | Iterable[str]
) -> tuple[Question, AuditLog]:
    """The moves that settle a cell, or a claim about it. If none can, the log shows why."""
    solve, shape = Solve.of(puzzle, techniques), puzzle.shape
    if not solve.solvable:
        return Question(cell, asked), explain(puzzle, techniques)
    claim = asked or Claim(lowest(solve.truth.found[0] & shape.masks[cell]), True)
    one, other = solve.truth.solution_with(claim), solve.truth.solution_with(claim.opposite)
    if one and other:
        both = shape.spell(one), shape.spell(other)
        log = AuditLog(puzzle, "multiple", both, "easiest", with_exclusions(puzzle, []))
        return Question(cell, asked), log
    shown = claim if one else claim.opposite
    moves = explanation(solve.rules, solve.position, shown)
    log = AuditLog(puzzle, "open", (), "easiest", with_exclusions(puzzle, moves))
    return Question(cell, asked, shown, tuple(moves)), log

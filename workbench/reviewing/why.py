"""Answer "why is this cell a 7?" from the givens."""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.engine import explain
from workbench.grid import Cell, Position, lowest
from workbench.grid.puzzle import Puzzle
from workbench.proof import AuditLog, Move
from workbench.reviewing.derivation import derivation
from workbench.reviewing.evidence import direct, exclusions, played
from workbench.reviewing.judge import Solve
from workbench.reviewing.judgements import Claim, Question
from workbench.reviewing.logs import with_exclusions
from workbench.techniques import CATALOGUE

_FEW = 4  # So many singles are easier to follow than one chain.


class Answered(NamedTuple):
    question: Question
    log: AuditLog


def answer(
    puzzle: Puzzle, cell: Cell, asked: Claim | None, techniques: str | Iterable[str]
) -> Answered:
    """The moves that settle a cell, or a claim about it. If none can, the log shows why."""
    solve, shape = Solve.of(puzzle, techniques), puzzle.shape
    if not solve.solvable:
        return Answered(Question(cell, asked), explain(puzzle, techniques))
    claim = asked or Claim(lowest(solve.truth.found[0] & shape.masks[cell]), True)
    one, other = solve.truth.solution_with(claim), solve.truth.solution_with(claim.opposite)
    if one and other:
        both = shape.spell(one), shape.spell(other)
        log = AuditLog(puzzle, "multiple", both, "easiest", with_exclusions(puzzle, []))
        return Answered(Question(cell, asked), log)
    shown = claim if one else claim.opposite
    moves = _moves(solve, shown)
    log = AuditLog(puzzle, "open", (), "easiest", with_exclusions(puzzle, moves))
    return Answered(Question(cell, asked, shown, tuple(moves)), log)


def _moves(solve: Solve, claim: Claim) -> list[Move]:
    position: Position = solve.position
    moves = direct(solve.rules, position, [claim])
    if not moves or CATALOGUE[moves[0].technique].family == "chain":
        longer = derivation(solve.rules, position, claim)
        if not moves or (len(longer) <= _FEW and all(move.placed for move in longer)):
            moves = longer
    remove = 0 if claim.places else 1 << claim.candidate
    for move in moves:
        position, remove = played(position, move), remove & ~move.removed
    return moves + exclusions(position, remove)

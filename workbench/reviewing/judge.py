"""Judge a person's solve, one move at a time. `docs/reference/techniques.md` has the rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from workbench.engine.assuming import refutation
from workbench.engine.rules import Rules, rules_for
from workbench.errors import SolverError
from workbench.grid import Position, Puzzle, lowest, union
from workbench.proof import AuditLog, Move, holds
from workbench.reviewing.citing import judge_reason
from workbench.reviewing.derivation import derivation, explanation
from workbench.reviewing.evidence import (
    cut,
    direct_moves,
    effect,
    exclusions,
    is_known,
    masks_of,
    moves_making,
    played,
)
from workbench.reviewing.judgements import Claim, Fault, Grade, Judgement, Reason, Stated
from workbench.reviewing.logs import with_exclusions
from workbench.reviewing.truth import Truth
from workbench.techniques import CATALOGUE, RANKS, choose


@dataclass(frozen=True)
class Solve:
    """A solve so far. It never changes, so to undo a move is to go back to the one before.

    >>> from workbench.reviewing.moves.text import read_move
    >>> start = Solve.of(Puzzle("123434122143432."))
    >>> later = start.after(read_move("r4c4=1", start.puzzle.shape))
    >>> later.judgements[-1].grade, later.log().verdict, start.log().verdict
    ('forced', 'unique', 'open')
    """

    puzzle: Puzzle
    rules: Rules
    truth: Truth
    position: Position
    seen: Position  # The person's own: it lacks the moves that the solver supplied.
    judgements: tuple[Judgement, ...] = ()

    def __hash__(self) -> int:
        """Quick however long the solve is, for a cache."""
        return hash((self.position.live, len(self.judgements)))

    @classmethod
    def of(cls, puzzle: Puzzle, techniques: str | Iterable[str] = "all") -> "Solve":
        """The solve before its first move. Only one that is `solvable` can take any."""
        rules = rules_for(puzzle.shape, choose(techniques))
        start = Position.of(puzzle.shape, puzzle.givens)
        return cls(puzzle, rules, Truth.of(puzzle), start, start)

    @property
    def solvable(self) -> bool:
        return bool(self.truth.found)

    def after(self, stated: Stated, line: int = 0) -> "Solve":
        """The solve with one more move. Only a forced move or a leap changes the position."""
        judged = Judgement(line or len(self.judgements) + 1, stated, "unreadable", self.position)
        position, seen, truth = self.position, self.seen, self.truth
        if stated.claims:
            grade, fault, truth = truth.weigh(stated.claims)
            if fault:
                judged = replace(judged, grade=grade, fault=self._explained(fault))
            else:
                judged, seen = self._true(judged), seen.after(*masks_of(stated.claims))
            cited, flaw = judge_reason(judged, self.seen)
            judged = replace(judged, cited=cited, flaw=flaw)
            for move in judged.moves:
                single = CATALOGUE[move.technique].family == "single"
                if not (single or holds(position.shape, position.live, move.steps)):
                    raise SolverError(self.puzzle.source)
                position = played(position, move)
        return Solve(self.puzzle, self.rules, truth, position, seen, (*self.judgements, judged))

    def log(self) -> AuditLog:
        """The moves that stand, in the person's order. It is open until every cell is filled."""
        shape, _, solved = self.position
        moves = with_exclusions(self.puzzle, [m for each in self.judgements for m in each.moves])
        if solved.bit_count() < shape.area:
            return AuditLog(self.puzzle, "open", (), "person", moves)
        return AuditLog(self.puzzle, "unique", (shape.spell(solved),), "person", moves)

    def _explained(self, fault: Fault) -> Fault:
        if fault.solution or fault.with_guesses:
            return fault
        (shape, _, solved), (candidate, places) = self.position, fault.claim
        if places and (rivals := solved & shape.rivals[candidate]):
            own_cell = rivals & shape.masks[shape.cell_of(candidate)]
            return fault._replace(clash=lowest(own_cell or rivals))
        start = self.position
        if is_known(start, fault.claim.opposite):  # An earlier move showed it, and is shown again.
            start = Position.of(shape, self.puzzle.givens)
        proof = explanation(self.rules, start, fault.claim.opposite, brief=True)
        return fault._replace(proof=tuple(proof))

    def _true(self, judged: Judgement) -> Judgement:
        """Grade a move whose claims hold in every solution."""
        claims, reason, line = judged.stated.claims, judged.stated.reason, judged.line
        evidence = direct_moves(self.rules, self.position, claims)
        if self.seen != self.position:  # Supplied moves may have swept their pattern away.
            removals = [each for each in self._unmade(claims, evidence) if not each.places]
            evidence += moves_making(self.rules.patterns, self.seen, *masks_of(removals))
        position, moves = self.position, []
        for claim in self._unmade(claims, evidence):
            for move in _owned(self._skipped(position, claim, reason), claim, line):
                moves.append(move)
                position = played(position, move)
        for move in evidence:
            if not move.placed & position.solved and (fresh := cut(move, position.live)):
                moves.append(fresh._replace(line=line))
                position = played(position, fresh)
        # What is left of their removals follows from filled cells.
        routine = masks_of(claims)[1] & ~union(move.removed for move in moves)
        moves += [move._replace(line=line) for move in exclusions(position, routine, reason.cells)]
        skipped = [move for move in moves if move.line is None]
        hardest = max((m.technique for m in skipped or moves), key=RANKS.__getitem__, default="")
        grade: Grade = "leap" if skipped else "forced"
        return replace(judged, grade=grade, technique=hardest, moves=tuple(moves))

    def _unmade(self, claims: Sequence[Claim], evidence: Sequence[Move]) -> list[Claim]:
        placed = union(move.placed for move in evidence)
        removed = union(effect(self.position, move) for move in evidence)
        return [
            claim
            for claim in claims
            if not is_known(self.position, claim)
            and not (placed if claim.places else removed) >> claim.candidate & 1
        ]

    def _skipped(self, position: Position, claim: Claim, reason: Reason) -> list[Move]:
        """The moves up to a claim. A person who tried a digit out is given that trial."""
        if is_known(position, claim):
            return []
        tried = any(CATALOGUE[key].family == "assumption" for key in reason.techniques)
        if tried and not claim.places:
            trial = refutation(self.rules, position, claim.candidate)
            return [trial.told(position.shape, position.live)]
        return derivation(self.rules, position, claim)


def followed(
    solve: Solve,
    moves: Iterable[Stated],
    after: Callable[[Solve, Stated, int], Solve] = Solve.after,
) -> Iterator[tuple[Judgement, Solve, Solve]]:
    """Each move's judgement, the solve that it made, and the solve once some are taken back.

    A move is judged against those that stood when it was made, so no later act changes its grade.
    """
    before: dict[int, Solve] = {}  # For each standing move that will be taken back.
    ending: dict[int, set[int]] = {}
    for line, stated in enumerate(moves, 1):
        if stated.until:
            before[line] = solve
            ending.setdefault(max(line, stated.until), set()).add(line)
        made = solve = after(solve, stated._replace(until=0, hinted=False), line)
        if gone := ending.pop(line, None):
            solve = before[min(gone)]
            for each in made.judgements[len(solve.judgements) :]:
                if each.line in gone:
                    del before[each.line]
                    continue
                if each.line in before:
                    before[each.line] = solve
                solve = after(solve, each.stated, each.line)
        yield replace(made.judgements[-1], stated=stated), made, solve


def _owned(moves: Sequence[Move], claim: Claim, line: int) -> Iterator[Move]:
    """The moves up to a claim, of which the pattern or single that makes it gets the line."""
    bit = 1 << claim.candidate
    for move in moves:
        if claim.places:
            # A chain that leads from a digit back to itself places it, with no other move between.
            chain = move.steps[0].chain if len(moves) == 2 else ()
            own = move.placed == bit or (bool(chain) and chain[0].off == chain[-1].on == bit)
        else:
            own = bool(move.removed & bit) and not (move.assumes or move.placed)
        yield move._replace(line=line) if own else move

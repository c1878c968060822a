"""The few moves that a true claim rests on.

Each fact has a *support*: the set of moves that it rests on, one to a bit. The single with the
smallest support is always settled next, and of a dead candidate's witnesses the one that adds least
is taken. Where singles stall, the engine's planned moves go on, less those that can be spared.
"""

from collections import defaultdict

from workbench.engine.assuming import refutation
from workbench.engine.plan import choices
from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules, rules_for
from workbench.engine.trail import Trail
from workbench.engine.trimming import trimmed
from workbench.grid import Candidate, Mask, Position, bits, lowest, union
from workbench.proof import Move
from workbench.reviewing.evidence import cut, direct_moves, exclusions, is_known, played
from workbench.reviewing.judgements import Claim
from workbench.techniques import choose

Support = int

_EASY = choose("classic,hidden-pair")  # Anything harder is no clearer than many singles.
_SHORT_STORY = 8


def derivation(rules: Rules, position: Position, claim: Claim) -> list[Move]:
    """Moves that lead from a position to a claim that holds in all of its solutions."""
    if is_known(position, claim):
        return []
    return _Derivation(rules, position).moves_to(claim, _plan(rules, position, claim))


def explanation(rules: Rules, position: Position, claim: Claim, brief: bool = False) -> list[Move]:
    """Why a true claim holds, in the moves that are easiest to follow, down to any last exclusion.

    If it is to be `brief`, a short what-if chain may stand for many moves.
    """
    shape = position.shape
    by_singles = is_known(_stalled(rules, position), claim)
    easy = rules_for(shape, rules.allowed & _EASY) if by_singles else rules
    moves = direct_moves(easy, position, [claim])
    if not moves and by_singles:
        moves = derivation(rules, position, claim)
    if brief and not claim.places and "what-if" in rules.allowed and len(moves) != 1:
        story = Trail(rules, position, claim.candidate).follow()
        if story and (not moves or story.length <= min(len(moves), _SHORT_STORY)):
            moves = [story.planned(shape, "what-if").told(shape, position.live)]
    moves = moves or derivation(rules, position, claim)
    remove = 0 if claim.places else 1 << claim.candidate
    for move in moves:
        position, remove = played(position, move), remove & ~move.removed
    return moves + exclusions(position, remove)


def _stalled(rules: Rules, position: Position, removed: Mask = 0) -> Position:
    """The position once every single is placed. It has a solution, so none can clash."""
    return rules.without(position, removed) or position


def _plan(rules: Rules, position: Position, claim: Claim) -> list[Planned]:
    """The moves beyond singles that the claim needs."""

    def reached(now: Position | None) -> bool:
        return now is not None and is_known(now, claim)

    shape, start = position.shape, _stalled(rules, position)
    if reached(start):
        return []
    if moves := direct_moves(rules, start, [claim]):
        return [generalised(shape, moves[0], start.live)]
    made, end = choices(rules, start, reached)
    if reached(end):
        return trimmed(rules, start, made, reached)
    # With several solutions the engine stops when logic does. Each alternative is refuted instead.
    plan, bit = [], 1 << claim.candidate
    false = shape.masks[shape.cell_of(claim.candidate)] ^ bit if claim.places else bit
    while left := start.live & false:
        plan.append(refutation(rules, start, lowest(left)))
        start = _stalled(rules, start, plan[-1].reach)
    return plan


class _Derivation:
    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules = rules
        self.start = self.position = start
        self.taken: list[Planned] = []
        self.placed: dict[Candidate, Support] = {}
        self.killers: defaultdict[Candidate, list[Support]] = defaultdict(list)

    def moves_to(self, claim: Claim, plan: list[Planned]) -> list[Move]:
        shape = self.start.shape
        while not is_known(self.position, claim):
            _, live, solved = self.position
            if offers := self._singles():
                least = min(support.bit_count() for _, support in offers)
                for planned, support in offers:
                    if support.bit_count() == least and planned.move.placed & ~self.position.solved:
                        self._take(planned, support)
            else:
                planned = next(each for each in plan if each.applies(live, solved))
                self._take(planned, self._support(planned))
        at = claim.candidate
        support = self.placed[at] if claim.places else min(self.killers[at], key=int.bit_count)
        kept = [self.taken[index] for index in bits(support)]
        wanted, position, moves = union(each.needs for each in kept) | 1 << at, self.start, []
        for planned in kept:
            told = planned.told(shape, position.live)
            if move := told if planned.move.placed else cut(told, wanted):
                moves.append(move)
                position = played(position, move)
        return moves

    def _singles(self) -> list[tuple[Planned, Support]]:
        shape, live, _ = self.position
        moves = (move for find in self.rules.singles for move in find(self.position))
        singles = [generalised(shape, move, live) for move in moves]
        return [(each, self._support(each)) for each in singles]

    def _support(self, planned: Planned) -> Support:
        first = planned.move.steps[0]
        support = union(self.placed[at] for at in bits(first.witnesses & ~self.start.solved))
        options = [self.killers[each] for each in bits(planned.needs & self.start.live)]
        for killers in sorted(options, key=lambda each: (len(each), -each[0].bit_count())):
            support = min([support | each for each in killers], key=int.bit_count)
        return support

    def _take(self, planned: Planned, support: Support) -> None:
        support |= 1 << len(self.taken)
        self.taken.append(planned)
        kills = planned.reach
        if placed := planned.move.placed:
            self.placed[lowest(placed)] = support
            kills = self.start.shape.rivals[lowest(placed)]
        for victim in bits(kills & self.start.live):
            self.killers[victim].append(support)
        self.position = played(self.position, planned.move)

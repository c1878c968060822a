"""The audit log in memory: numbers and masks, with no prose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.grid import Candidate, Cell, Constraint, Mask, Puzzle

Kind = Literal["deduce", "assume", "contradiction"]
Order = Literal["rows", "easiest"]
Verdict = Literal["unique", "multiple", "none", "invalid", "open"]


class Link(NamedTuple):
    """A strong link of a chain: if every candidate of `off` is false, one of `on` is true."""

    off: Mask
    on: Mask
    base: tuple[Constraint, ...]  # One constraint, or the cells of an almost locked set.
    rest: Mask = 0  # The other candidates of such a set.


class Step(NamedTuple):
    """One piece of evidence. `docs/reference/formats.md` says when each kind holds.

    `candidate` is the one assumed, on an `assume` and on the `contradiction` that refutes it.
    `witnesses`, `fins` and `chain` are roles: they help to tell the step, and prove nothing.
    """

    technique: str
    base: tuple[Constraint, ...] = ()
    cover: tuple[Constraint, ...] = ()
    remove: Mask = 0
    place: Mask = 0
    witnesses: Mask = 0
    fins: Mask = 0
    chain: tuple[Link, ...] = ()
    kind: Kind = "deduce"
    candidate: Candidate | None = None

    @property
    def is_loop(self) -> bool:
        """Whether this is a chain whose ends are linked too, so that it has no cover to spare."""
        return bool(self.chain) and len(self.base) == len(self.cover)


class Move(NamedTuple):
    """What a person sees as one thought. An assumption with all that it holds is one move.

    In the `rows` order, `frame` numbers the workbook's page, and `row` is the row under study
    if that page is a row analysis. In a person's solve, `line` is the number of their own move; a
    move without one is the solver's.
    """

    technique: str
    steps: tuple[Step, ...]
    frame: int | None = None
    row: int | None = None
    line: int | None = None

    @property
    def fallback(self) -> bool:
        return self.technique == "backtracking"

    @property
    def assumes(self) -> bool:
        return self.steps[0].kind == "assume"

    @property
    def refutes(self) -> bool:
        """Whether this is the contradiction that ends a puzzle with no solution."""
        return self.steps[0].kind == "contradiction"

    @property
    def removed(self) -> Mask:
        """What the move removes for good: for an assumption, only the candidate assumed."""
        if (assumed := self.steps[0].candidate) is not None:
            return 1 << assumed
        removed = 0
        for step in self.steps:
            removed |= step.remove
        return removed

    @property
    def placed(self) -> Mask:
        """The one candidate that the move places for good, if any."""
        return self.steps[0].place


@dataclass(frozen=True)
class AuditLog:
    """The moves that lead from a puzzle to its verdict or, if that is `open`, part of the way."""

    puzzle: Puzzle
    verdict: Verdict
    solutions: tuple[str, ...]
    order: Order | Literal["person"]
    moves: tuple[Move, ...]

    @property
    def differences(self) -> list[Cell]:
        """The cells in which the solutions differ."""
        return [
            at for at, marks in enumerate(zip(*self.solutions, strict=True)) if len({*marks}) > 1
        ]

    def steps(self) -> Iterator[Step]:
        for move in self.moves:
            yield from move.steps


def parts(steps: Sequence[Step]) -> list[tuple[Step, ...]]:
    """The moves within an assumption: each step with the exclusions that follow it."""
    found: list[tuple[Step, ...]] = []
    for step in steps:
        if found and step.technique == "exclusion":
            found[-1] += (step,)
        else:
            found.append((step,))
    return found

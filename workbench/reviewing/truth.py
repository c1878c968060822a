"""Ask the search whether claims hold in all of a puzzle's solutions, in some, or in none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from workbench.grid import Mask, Puzzle, Shape
from workbench.reviewing.judgements import Claim, Fault
from workbench.search import completions


@dataclass(frozen=True)
class Truth:
    """Up to two solutions of a puzzle, and what the guesses so far have left of its candidates."""

    shape: Shape
    start: Mask
    found: tuple[Mask, ...]
    guessed: Mask

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Truth":
        start = puzzle.shape.start(puzzle.givens)
        return cls(puzzle.shape, start, tuple(completions(puzzle.shape, start, 2)), start)

    def solution_with(self, claim: Claim) -> Mask:
        """A solution in which the claim holds, or 0."""
        return self._within(self._keeping(self.start, claim))

    def weigh(
        self, claims: Sequence[Claim]
    ) -> tuple[Literal["right", "guess", "wrong"], Fault | None, "Truth"]:
        """The worst of some claims, why it is not right, and the truth with any new guess."""
        for claim in claims:
            if not self.solution_with(claim):
                return "wrong", Fault(claim), self
        guessed, fault = self.guessed, None
        for claim in claims:
            if other := self.solution_with(claim.opposite):
                guessed = self._keeping(guessed, claim)
                if not self._within(guessed):
                    return "wrong", Fault(claim, with_guesses=True), self
                fault = fault or Fault(claim, solution=self.shape.spell(other))
        return ("guess", fault, replace(self, guessed=guessed)) if fault else ("right", None, self)

    def _keeping(self, live: Mask, claim: Claim) -> Mask:
        if claim.places:
            return live & self.shape.spared[claim.candidate]
        return live & ~(1 << claim.candidate)

    def _within(self, live: Mask) -> Mask:
        for solution in self.found:
            if not solution & ~live:
                return solution
        return sum(completions(self.shape, live, 1)) if len(self.found) > 1 else 0

"""What checking finds out about one puzzle."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from workbench.grid import Cell, Puzzle, Repair, Unreadable
from workbench.rating import Rating

Outcome = Literal["unique", "multiple", "none", "invalid", "unreadable", "no puzzle", "undecided"]
Rater = Callable[[Puzzle], Rating]

NOT_UNIQUE = {"multiple": "several solutions", "none": "no solution", "invalid": "clashing givens"}
UNREADABLE = "unreadable"
WRONG_KEY = "wrong key"
UNREADABLE_KEY = "unreadable key"
STRAY_KEY = "answer with no puzzle"
DUPLICATE = "duplicate"
UNDECIDED = "undecided"  # The limit on work was reached.
NO_KEY = "no key"
ASYMMETRY = "asymmetric clues"
WRONG_LEVEL = "wrong level"
ASSUMPTION = "needs an assumption"
# No book may have these.
UNFIT = frozenset({*NOT_UNIQUE.values(), WRONG_KEY, UNREADABLE_KEY, STRAY_KEY})

_MOST_RECALLED = 10
_FAULTS = {**NOT_UNIQUE, "no puzzle": STRAY_KEY}  # Of the verdicts that are not their own names.


class Finding(NamedTuple):
    """One puzzle's row in a check. It comes from a search, and carries no proof.

    `solutions` is their number, or the number at which counting stopped if `capped`. `solution` is
    filled for a unique puzzle only. Cells are numbered from 0 in reading order. The fields from
    `doubt` on are filled only on request.

    >>> from workbench import check
    >>> (finding,) = check(".....1..1.43.31.", count_to=10)
    >>> finding.solutions, finding.faults
    (2, ('several solutions',))
    """

    puzzle: Puzzle | Unreadable
    verdict: Outcome
    solutions: int = 0
    capped: bool = False
    solution: str = ""
    wrong_cells: tuple[Cell, ...] = ()  # Where the answer key does not fit the puzzle.
    key_of: Puzzle | None = None  # Another puzzle, which the wrong key solves.
    doubt: tuple[Cell, ...] = ()  # The cells on which the solutions do not all agree.
    examples: tuple[str, ...] = ()  # Two of several solutions.
    repairs: tuple[Repair, ...] = ()
    duplicate_of: Puzzle | None = None
    rating: Rating | None = None
    breaches: tuple[str, ...] = ()  # Of the house rules that were required.
    unique_as: tuple[str, ...] = ()  # Further rules that would leave one of several solutions.
    unfinished: tuple[str, ...] = ()  # The parts that the limit on work has cut short.

    @property
    def faults(self) -> tuple[str, ...]:
        """What is wrong, in a word or two each: the verdict, a bad key, a breach, a duplicate."""
        verdict = self.verdict
        faults: tuple[str, ...] = () if verdict == "unique" else (_FAULTS.get(verdict, verdict),)
        if self.wrong_cells and (self.solution or self.suspect_clue is None):
            faults += (WRONG_KEY,)
        elif isinstance(self.puzzle, Puzzle) and self.puzzle.key_error:
            faults += (UNREADABLE_KEY,)
        faults += self.breaches
        return (*faults, DUPLICATE) if self.duplicate_of else faults

    @property
    def suspect_clue(self) -> Cell | None:
        """The only clue that a valid answer key contradicts, and so most likely a misprint."""
        puzzle = self.puzzle
        if not (self.wrong_cells and isinstance(puzzle, Puzzle)):
            return None
        clues = [cell for cell in self.wrong_cells if puzzle.givens[cell] != "."]
        if len(clues) != 1 or "." in puzzle.key or replace(puzzle, givens=puzzle.key).clashes():
            return None
        return clues[0]


class Tally:
    """What is remembered of a book's findings as they stream past, to sum them up at the end."""

    last: Finding

    def __init__(self) -> None:
        self.total = self.keys = 0  # The keys are those that could be read, and so were checked.
        self.faulty: Counter[str] = Counter()  # Each row once, under the first of its faults.
        self.recalled: list[Finding] = []  # The first few of them.

    def of(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for finding in findings:
            self.total, self.last = self.total + 1, finding
            self.keys += isinstance(finding.puzzle, Puzzle) and bool(finding.puzzle.key)
            if faults := finding.faults:
                self.faulty[faults[0]] += 1
                if len(self.recalled) < _MOST_RECALLED:
                    self.recalled.append(finding)
            yield finding

    @property
    def is_unsettled(self) -> bool:
        return UNREADABLE in self.faulty or UNDECIDED in self.faulty

    @property
    def is_unfit(self) -> bool:
        return not UNFIT.isdisjoint(self.faulty)


def faults_first(findings: Iterable[Finding]) -> list[tuple[int, Finding]]:
    """The findings with their numbers in the input: faulty ones first, mere duplicates last."""

    def rank(numbered: tuple[int, Finding]) -> int:
        return {(DUPLICATE,): 1, (): 2}.get(numbered[1].faults, 0)

    return sorted(enumerate(findings, 1), key=rank)

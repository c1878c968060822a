"""A person's moves, and what the judge says of them, as data."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.grid import Candidate, Cell, House, Position
from workbench.proof import Move

# From best to worst. `right` is for cells, which have no order and so are neither forced nor leaps.
Grade = Literal["right", "forced", "leap", "guess", "wrong", "unreadable"]


class Claim(NamedTuple):
    """That a candidate is true, which places it, or false, which removes it."""

    candidate: Candidate
    places: bool

    @property
    def opposite(self) -> "Claim":
        return Claim(self.candidate, not self.places)


class Reason(NamedTuple):
    """What a person cites for a move. `techniques` are the ids that one name may stand for."""

    cells: tuple[Cell, ...] = ()
    houses: tuple[House, ...] = ()
    techniques: tuple[str, ...] = ()


NO_REASON = Reason()


class Stated(NamedTuple):
    """A move as a person gives it. One that cannot be read has an `error`, and no claims.

    One that they took back stood `until` the move of that number had been made.
    """

    text: str
    claims: tuple[Claim, ...] = ()
    reason: Reason = NO_REASON
    error: str = ""
    until: int = 0
    hinted: bool = False


class Fault(NamedTuple):
    """Why a claim is wrong, or only a guess.

    A guess has a `solution` in which it fails. A wrong claim may `clash` with a filled cell, have a
    `proof` of its opposite, or be wrong only `with_guesses` that came before it.
    """

    claim: Claim
    clash: Candidate | None = None
    proof: tuple[Move, ...] = ()
    solution: str = ""
    with_guesses: bool = False


@dataclass(frozen=True)
class Judgement:
    """One move, judged against the position `before` it.

    `moves` are its evidence: the person's have their `line`, and those that they skipped have none.
    `flaw` is the part of their reason that fails.
    """

    line: int
    stated: Stated
    grade: Grade
    before: Position
    technique: str = ""
    moves: tuple[Move, ...] = ()
    fault: Fault | None = None
    cited: Literal["holds", "fails", ""] = ""
    flaw: Reason = NO_REASON

    @property
    def skipped(self) -> list[Move]:
        return [move for move in self.moves if move.line is None]

    @property
    def outcome(self) -> str:
        """The grade, unless the reason is what failed. Screens, files and marks all go by this."""
        (cells, *_), claims = self.stated.reason, self.stated.claims
        if self.cited != "fails":
            return self.grade
        if len(cells) == len(claims) == 1 and not claims[0].places and self.flaw.cells:
            return "wrong witness"
        return self.grade if self.fault else "wrong reason"

    @property
    def is_mistake(self) -> bool:
        """Whether the move stays out of the log, or its reason fails."""
        return self.grade in ("guess", "wrong", "unreadable") or self.cited == "fails"


@dataclass(frozen=True)
class Answer:
    """The cells that came with a puzzle: its `answer`, or a player's `entries` and pencil marks.

    If the puzzle is not `solvable`, only the cells that clash are judged.
    """

    kind: Literal["answer", "entries"]
    cells: tuple[Judgement, ...]
    blanks: int  # The cells that are still empty.
    solvable: bool = True

    @property
    def wrong(self) -> list[Judgement]:
        return [cell for cell in self.cells if cell.grade == "wrong"]

    @property
    def holds(self) -> bool:
        """Whether some solution keeps every cell."""
        return self.solvable and not self.wrong


class Question(NamedTuple):
    """What is asked about a cell, and the claim that some `moves` have `shown` in answer.

    Nothing is shown of a cell in doubt, or of a puzzle with no solution.
    """

    cell: Cell
    asked: Claim | None
    shown: Claim | None = None
    moves: tuple[Move, ...] = ()

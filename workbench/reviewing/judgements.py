"""A person's moves, and what the judge says of them, as data."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.grid import Candidate, Cell, House, Mask, Position, bits, union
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


class Statement(NamedTuple):
    """What a reason says of some candidates. It is true if it is true of any of the `masks`.

    One of them is `placed`, or none is (`missing`). One is still `possible`, or none is (`out`).
    `inside` says that there are any: that a cell lies in a house.
    """

    kind: Literal["placed", "missing", "possible", "out", "inside"]
    masks: tuple[Mask, ...]
    text: str = ""

    def true_of(self, position: Position) -> list[Mask]:
        """The masks that it is true of. A cell with one digit left is as good as filled."""
        shape, live, solved = position
        if self.kind == "placed" and len(cells := shape.cells_in(union(self.masks))) == 1:
            left = live & shape.held(cells)
            solved |= left if left == union(self.masks) and left.bit_count() == 1 else 0
        field = {"placed": solved, "missing": solved, "inside": shape.everything}.get(
            self.kind, live
        )
        return [at for at in self.masks if bool(at & field) != (self.kind in ("missing", "out"))]

    def rules_out(self, position: Position) -> Mask:
        """The candidates that are false by what it says."""
        true = union(self.true_of(position))
        if self.kind == "placed" and true.bit_count() == 1:
            return position.shape.rivals[bits(true)[0]]
        return true & ~position.live if self.kind in ("placed", "out") else 0


class Reason(NamedTuple):
    """What a person cites for a move: bare cells and houses as witnesses, and `statements`.

    `techniques` are the ids that one name may stand for, and `digits` are said to make its pattern.
    `unread` has the words that could not be read.
    """

    cells: tuple[Cell, ...] = ()
    houses: tuple[House, ...] = ()
    techniques: tuple[str, ...] = ()
    digits: tuple[int, ...] = ()
    statements: tuple[Statement, ...] = ()
    unread: str = ""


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
    `flaw` is the part of their reason that fails, or that keeps it from being judged.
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

"""Tell a solve move by move, in either order, with every single and exclusion written out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules
from workbench.grid import Candidate, Mask, Position, bits
from workbench.proof import Move, Order, Step, holds
from workbench.techniques import CATALOGUE
from workbench.techniques.singles import constraints_by_kind, exclusion, hidden_step, naked_single

Action = int | Planned  # A row to analyse, or a move to play.


class Teller:
    """A grid being solved, and the moves so far. `actions` made those of a refutation."""

    def __init__(self, rules: Rules, live: Mask, solved: Mask, order: Order) -> None:
        self.rules = rules
        self.shape = shape = rules.shape
        self.order = order
        self.start = self.live, self.solved = live, solved
        self.excluded = shape.excluded_by(solved)
        self.moves: list[Move] = []
        self.actions: list[Action] = []
        self._beyond_singles: list[tuple[Mask, Move]] = []  # Each with what was live before it.
        witnesses = bits(solved) if order == "easiest" else []
        if steps := tuple(filter(None, map(self._exclusion, witnesses))):
            self.moves.append(Move("exclusion", steps))

    @property
    def possible(self) -> Mask:
        """What is live and not excluded. The `rows` order writes exclusions only when needed."""
        return self.live ^ self.live & self.excluded if self.order == "rows" else self.live

    @property
    def stuck(self) -> bool:
        """Whether some constraint has nothing left."""
        return self.rules.sweep.singles(self.possible) is None

    @property
    def sound(self) -> bool:
        """Whether each move beyond singles obeys the proof rule where it is told."""
        return all(holds(self.shape, before, move.steps) for before, move in self._beyond_singles)

    def tell(self, plan: Iterable[Planned], doomed: bool) -> None:
        """Play the planned moves, each only when the rows and the singles have stalled.

        Only a puzzle that is `doomed` can get stuck.
        """
        waiting = iter(plan)
        while self.live != self.solved and not (doomed and self.stuck):
            if self.order == "rows" and (row := self._best_row()) is not None:
                self.analyse(row)
            elif singles := self._next_singles(doomed):
                if doomed or self.order == "rows":
                    for move in singles:
                        self.replay(generalised(self.shape, move, self.possible))
                else:
                    self._place(singles)
            elif planned := next(filter(self.can_replay, waiting), None):
                self.replay(planned)
            else:
                self._frame(self._exclusions(self.live))  # What stays in doubt is shown as it is.
                return

    def _best_row(self) -> int | None:
        """The row whose analysis solves most cells, if any does."""
        shape, possible = self.shape, self.possible
        naked, hidden = self.rules.sweep.singles(possible) or (0, 0)
        gains: Counter[int] = Counter()
        for single in bits((naked | hidden if self.rules.hidden else naked) & ~self.solved):
            row, bit = shape.row_of(shape.cell_of(single)), 1 << single
            if naked & bit or possible & shape.masks[shape.in_house(single, row)] == bit:
                gains[row] += 1
        return max(gains, key=gains.__getitem__, default=None)

    def _next_singles(self, doomed: bool) -> list[Move]:
        """The easiest single. Nothing is easier than a naked one, so those may come together."""
        possible = self.possible
        lots = self.rules.sweep.singles_in_turn(possible, self.solved)
        if naked := next(lots):
            return list(map(naked_single, bits(naked)[: 1 if doomed else None]))
        position = Position(self.shape, possible, self.solved)
        for among in lots:
            for find in self.rules.hidden_singles:
                for move in find(position, among):
                    return [move]
        return []

    def can_replay(self, planned: Planned) -> bool:
        return planned.applies(self.possible, self.solved)

    def replay(self, planned: Planned) -> None:
        """Play a move after the exclusions that it needs. Beyond singles it needs pencil marks."""
        self.actions.append(planned)
        single = CATALOGUE[planned.move.technique].family == "single"
        exclusions = self._exclusions(planned.needs if single else self.live)
        move = planned.told(self.shape, self.live)
        if not single:
            self._beyond_singles.append((self.live, move))
        self._play(move, exclusions)

    def _place(self, singles: list[Move]) -> None:
        """Play singles in the `easiest` order. Each ends with its exclusions, so none are due."""
        for move in singles:
            (single,) = move.steps
            self.solved |= single.place
            self.live ^= single.remove
            step = self._exclusion(single.place.bit_length() - 1)
            self.moves.append(Move(move.technique, (single, step)) if step else move)

    def _play(self, move: Move, exclusions: Sequence[Move] = ()) -> None:
        if move.placed and self.order == "easiest":
            self._place([move])
            return
        removed = move.removed
        self.live &= ~removed
        if move.placed:
            self._note_placed(move.placed)
        if self.order == "easiest":
            self.moves.append(move)
        elif move.technique == "naked-pair":  # Its frame ends with the cells that it solves.
            solved = self._read_off(self.shape.whole_cells(removed))
            self._frame([*exclusions, move, *solved])
        else:
            self._frame([*exclusions, move])

    def analyse(self, row: int) -> None:
        """One frame of the ACBA method, unless it would change nothing."""
        self.actions.append(row)
        region = self.shape.house_masks[row]
        moves = self._exclusions(region)
        self._frame(moves + self._read_off(region, row if self.rules.hidden else None), row)

    def conclude(self) -> None:
        """End on the contradiction: the first constraint with nothing left."""
        masks, possible = self.shape.masks, self.possible
        empty = next(at for at, mask in enumerate(masks) if not possible & mask)
        step = Step("exclusion", (empty,), kind="contradiction")
        move, exclusions = Move(step.technique, (step,)), self._exclusions(masks[empty])
        self._beyond_singles.append((self.live, move))
        self._play(move, exclusions)

    def _frame(self, moves: list[Move], row: int | None = None) -> None:
        frame = (self.moves[-1].frame or 0) + 1 if self.moves else 1
        self.moves += [Move(move.technique, move.steps, frame, row) for move in moves]

    def _note_placed(self, placed: Mask) -> None:
        self.solved |= placed
        self.excluded |= self.shape.rivals[placed.bit_length() - 1]

    def _exclusion(self, witness: Candidate) -> Step | None:
        remove = self.live & self.shape.rivals[witness]
        self.live ^= remove
        return exclusion(self.shape, witness, remove) if remove else None

    def _exclusions(self, region: Mask) -> list[Move]:
        """The move, if any is due, that removes what is excluded among some candidates."""
        if not (doomed := self.live & self.excluded & region):
            return []
        self.live ^= doomed
        return [Move("exclusion", tuple(self._witnessed(doomed)))]

    def _witnessed(self, doomed: Mask) -> Iterator[Step]:
        """Name a witness for each candidate: in its row if there is one, or else in its box."""
        shape = self.shape
        for kind in ("row", "box", "column", "extra"):
            homes, by_digit = (
                constraints_by_kind(shape, kind),
                sorted(bits(doomed), key=shape.digit_of),
            )
            for house in [each for candidate in by_digit for each in homes[candidate]]:
                witness, remove = self.solved & shape.masks[house], doomed & shape.masks[house]
                if witness and remove:
                    doomed ^= remove
                    base = tuple(shape.cells_in(witness))
                    yield Step("exclusion", base, (house,), remove, witnesses=witness)

    def _read_off(self, region: Mask, row: int | None = None) -> list[Move]:
        """Place each cell with one digit left, and each digit with one place left in the row.

        All are read from the grid as it stands, so no result leads to another. Of two that clash,
        the second is left for a later frame to contradict.
        """
        shape, marks, moves = self.shape, self.live, []
        for candidate in bits(marks & region & ~self.solved):
            cell, bit = shape.cell_of(candidate), 1 << candidate
            if bit & self.excluded:
                continue
            if marks & shape.masks[cell] == bit:
                step = Step("naked-single", place=bit)
            elif row is not None and marks & shape.masks[shape.in_house(candidate, row)] == bit:
                step = hidden_step(shape, candidate, shape.in_house(candidate, row), marks)
            else:
                continue
            self.live ^= step.remove
            self._note_placed(bit)
            moves.append(Move(step.technique, (step,)))
        return moves


def shortest_refutation(long: Teller) -> Teller:
    """Retell a solve that ends in a contradiction without each action that it can spare."""

    def retell(actions: list[Action]) -> Teller:
        teller = Teller(long.rules, *long.start, long.order)
        for action in actions:
            if teller.stuck:
                break
            if isinstance(action, int):
                teller.analyse(action)
            elif teller.can_replay(action):
                teller.replay(action)
        return teller

    best, actions = long, long.actions
    for index in reversed(range(len(actions))):
        fewer = actions[:index] + actions[index + 1 :]
        if (teller := retell(fewer)).stuck:
            best, actions = teller, fewer
    return best

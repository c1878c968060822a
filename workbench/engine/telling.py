"""Tell a solve move by move, in either order, with every single and exclusion written out."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle, islice

from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules
from workbench.grid import Candidate, Mask, Position, Puzzle, bits, union
from workbench.proof import Move, Order, Step
from workbench.techniques.singles import constraints_by_kind, exclusion, hidden_step

Action = int | Move  # A row to analyse, or a move to play.


class Teller:
    """A grid being solved, and the moves so far. `actions` are the choices that made them."""

    def __init__(self, rules: Rules, puzzle: Puzzle, order: Order) -> None:
        self.rules = rules
        self.shape = shape = rules.shape
        self.order = order
        self.live = shape.start(puzzle.givens)
        self.solved = shape.mask_of(puzzle.givens)
        self.excluded = union(shape.rivals[given] for given in bits(self.solved))
        self.moves: list[Move] = []
        self.actions: list[tuple[Action, Mask]] = []  # Each with what was live before it.
        self._rows = cycle(shape.rows)
        witnesses = bits(self.solved) if order == "easiest" else []
        if steps := tuple(filter(None, map(self._exclusion, witnesses))):
            self.moves.append(Move("exclusion", steps))

    @property
    def stuck(self) -> bool:
        """Whether some constraint has nothing left."""
        return self.rules.sweep.singles(self.live) is None

    def tell(self, plan: Iterable[Planned], doomed: bool) -> None:
        """Play the planned moves, each only when the rows and the singles have stalled.

        Only a puzzle that is `doomed` can get stuck.
        """
        waiting = iter(plan)
        while self.live != self.solved and not (doomed and self.stuck):
            before = self.live
            if self.order == "rows" and (row := self._next_row()) is not None:
                self.actions.append((row, before))
            elif moves := self._next_singles(doomed) or self._next_planned(waiting):
                for move in moves:
                    self.actions.append((move, self.live))
                    self.play(move)
            else:
                return

    def _next_row(self) -> int | None:
        return next(filter(self.analyse, islice(self._rows, self.shape.size)), None)

    def _next_singles(self, doomed: bool) -> list[Move]:
        """The easiest single. Nothing is easier than a naked one, so those may come together."""
        position = Position(self.shape, self.live, self.solved)
        naked, *hidden = self.rules.singles
        if moves := list(naked(position)):
            return moves[:1] if doomed else moves
        for find in hidden:
            for move in find(position):
                return [move]
        return []

    def _next_planned(self, waiting: Iterator[Planned]) -> list[Move]:
        ready = (planned for planned in waiting if planned.applies(self.live, self.solved))
        return [planned.told(self.shape, self.live) for planned in islice(ready, 1)]

    def play(self, move: Move) -> None:
        removed, placed = move.removed, move.placed
        self.live &= ~removed
        if placed:
            self._note_placed(placed)
        if self.order == "easiest":
            if placed and (step := self._exclusion(placed.bit_length() - 1)):
                move = Move(move.technique, (*move.steps, step))
            self.moves.append(move)
        elif move.technique == "naked-pair":  # Its frame ends with the cells that it solves.
            self._frame([move, *self._read_off(self.shape.held(self.shape.cells_in(removed)))])
        else:
            self._frame([move])

    def analyse(self, row: int) -> bool:
        """One frame of the ACBA method, unless it would change nothing."""
        steps = tuple(self._row_exclusions(row))
        moves = [Move("exclusion", steps)] if steps else []
        moves += self._read_off(self.shape.house_masks[row], row if self.rules.hidden else None)
        self._frame(moves, row)
        return bool(moves)

    def conclude(self) -> None:
        """End on the contradiction: the first constraint with nothing left."""
        empty = (at for at, mask in enumerate(self.shape.masks) if not self.live & mask)
        step = Step("exclusion", (next(empty),), kind="contradiction")
        move = Move(step.technique, (step,))
        if self.order == "rows":
            self._frame([move])
        else:
            self.moves.append(move)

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

    def _row_exclusions(self, row: int) -> Iterator[Step]:
        """Rule digits out of a row's cells, naming a witness in the row, a box or a column."""
        shape = self.shape
        doomed = self.live & self.excluded & shape.house_masks[row]
        self.live ^= doomed
        for bases in map(partial(constraints_by_kind, shape), ("row", "box", "column", "extra")):
            candidates = sorted(bits(doomed), key=shape.digit_of)
            for house in [house for candidate in candidates for house in bases[candidate]]:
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
            cell, bit = candidate // shape.size, 1 << candidate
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


def shortest_refutation(long: Teller, puzzle: Puzzle, plan: Iterable[Planned]) -> Teller:
    """Retell a solve that ends in a contradiction without each action that it can spare."""
    shape = long.shape
    assumptions = {planned.reach: planned for planned in plan if planned.move.assumes}
    actions: list[int | Planned] = [
        action
        if isinstance(action, int)
        else assumptions[action.removed]
        if action.assumes
        else generalised(shape, action, live)
        for action, live in long.actions
    ]

    def retell(actions: list[int | Planned]) -> Teller:
        teller = Teller(long.rules, puzzle, long.order)
        for action in actions:
            if teller.stuck:
                break
            if isinstance(action, int):
                teller.analyse(action)
            elif action.applies(teller.live, teller.solved):
                teller.play(action.told(shape, teller.live))
        return teller

    best = long
    for index in reversed(range(len(actions))):
        fewer = actions[:index] + actions[index + 1 :]
        if (teller := retell(fewer)).stuck:
            best, actions = teller, fewer
    return best

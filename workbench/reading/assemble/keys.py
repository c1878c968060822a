"""Give each key that stands apart to its puzzle: by its name, by its order, or by its digits."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby

from workbench.reading.assemble.entries import Entry
from workbench.reading.roles import role_of
from workbench.wording.causes import reading as causes

KEY_REACH = (
    1000  # How many grids may stand between a puzzle and a key that is sought by its digits.
)

_SAMPLE = 50  # If none of so many finished grids is a key, the others are not tried.
_TELLING = 12  # Givens. A grid hardly keeps so many of a stranger's by chance.
_GIVENS = bytes.maketrans(b".", b"\0")
_MASK = bytes([0] + [255] * 255)


def paired(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that are left when puzzles have taken their keys.

    Where any grid is known for a key, so is each finished one. One that is left is then called so.
    """
    book = _Book(entries)
    if not book.keys or not book.has_keys():
        return list(entries)
    for find in (
        book.named,
        book.in_order,
        book.fitting_in_turn,
        book.fitting,
        book.near,
        book.in_turn,
    ):
        for key in book.keys:
            if key not in book.given and (puzzle := find(key)) and not puzzle.key:
                book.give(key, puzzle)
    for key in book.keys:
        key.role = "key"
    return [entry for entry in entries if entry not in book.given]


def is_near(key: Entry, puzzle: Entry) -> bool:
    """Whether a grid keeps most of a puzzle's givens."""
    return _share_changed(key, puzzle) < 1 / 4


class _Book:
    """The keys and the puzzles among some entries. Each search gives a key's puzzle, or none."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.keys = [entry for entry in entries if entry.may_be_key]
        self.at = {entry: at for at, entry in enumerate(entries)}
        self.open = [
            each for each in entries if not (each.key or each.may_be_key or _is_remains(each))
        ]
        self.given: set[Entry] = set()
        self.next = 0  # Among the open puzzles, the one after the last that was given a key.
        self.names: dict[object, list[Entry]] = {}
        for puzzle in self.open if self.keys else ():
            self.names.setdefault(_name(puzzle.label), []).append(puzzle)
        self.turns = dict(self._turns())

    def _turns(self) -> Iterator[tuple[Entry, tuple[Entry, bool]]]:
        """Each key's puzzle by position, and whether the position is all that a reader has."""
        puzzles: list[Entry] = []
        is_open = set(self.open)
        for is_key, group in groupby(self.entries, lambda entry: entry.may_be_key):
            run = list(group)
            if not is_key:
                puzzles = run
                continue
            waiting = [each for each in puzzles if each in is_open]
            last = [each for each in waiting if each.place.file == puzzles[-1].place.file]
            lone = [
                p for p in puzzles[-1:] if p.grid.flaw or run[0].grid.flaw or is_near(run[0], p)
            ]
            for its in waiting, last, puzzles, lone:
                if len(its) == len(run):
                    is_apart = its[0].place.file != run[0].place.file
                    is_firm = is_apart or len(run) == 1 == len(waiting)
                    yield from (
                        (key, (each, is_firm))
                        for key, each in zip(run, its, strict=True)
                        if each in is_open
                    )
                    break

    def has_keys(self) -> bool:
        if any(entry.role == "key" or entry.key for entry in self.entries):
            return True
        for key in self.keys[:_SAMPLE]:
            turn, fit = self.in_turn(key), self.fitting(key)
            if turn and (not turn.grid.givens.strip(".") or is_near(key, turn)):
                return True
            if fit and len(fit.grid.givens.replace(".", "")) >= _TELLING:
                return True
        return False

    def named(self, key: Entry) -> Entry | None:
        """The puzzle of the same number or label. Of several, the one that it fits best."""
        same = self.names.get(name, []) if (name := _name(key.label)) else []
        waiting = [each for each in same[:KEY_REACH] if not each.key]
        return min(reversed(waiting), key=lambda each: _share_changed(key, each), default=None)

    def in_order(self, key: Entry) -> Entry | None:
        """Its turn, in a file of answers or after a lone puzzle: a swap must not be undone."""
        first = self.entries[0]
        keys_lead = first.may_be_key and len(self.entries) > 1 and _fits(first, self.entries[1])
        return self.in_turn(key) if not keys_lead and self.turns.get(key, (0, False))[1] else None

    def fitting_in_turn(self, key: Entry) -> Entry | None:
        turn = self.turns.get(key, [None])[0]
        return turn if turn and _fits(key, turn) else None

    def fitting(self, key: Entry) -> Entry | None:
        return next((each for each in self._around(key) if _fits(key, each)), None)

    def near(self, key: Entry) -> Entry | None:
        """The puzzle of which it keeps the most givens, if those are most of them."""
        best = min(self._around(key), key=lambda each: _share_changed(key, each), default=None)
        return best if best and is_near(key, best) else None

    def in_turn(self, key: Entry) -> Entry | None:
        """The puzzle at its position, unless each has a name and those differ."""
        turn = self.turns.get(key, [None])[0]
        is_other = (
            turn and _name(key.label) and _name(turn.label) and key.place.file == turn.place.file
        )
        return None if is_other and turn and _name(key.label) != _name(turn.label) else turn

    def give(self, key: Entry, puzzle: Entry) -> None:
        puzzle.key, puzzle.key_source = key.grid, str(key.place)
        puzzle.rules = puzzle.rules.plus(key.rules._replace(stated=()))
        if self.in_turn(key) not in (None, puzzle) and not _name(key.label):
            puzzle.notes += (causes.KEY_OUT_OF_ORDER(place=str(key.place)),)
        self.given.add(key)
        self.next = self._after(puzzle)

    def _after(self, entry: Entry) -> int:
        return bisect(self.open, self.at[entry], key=self.at.__getitem__)

    def _around(self, key: Entry) -> Iterable[Entry]:
        """The puzzles without a key that are within reach, the likeliest first."""
        here = self._after(key)
        spans = (
            range(self.next, min(self.next + KEY_REACH, here)),
            range(here - 1, max(here - KEY_REACH, 0) - 1, -1),
        )
        later = range(here, min(here + KEY_REACH, len(self.open)))
        return (each for at in chain(*spans, later) if not (each := self.open[at]).key)


def _fits(key: Entry, puzzle: Entry) -> bool:
    return _share_changed(key, puzzle) == 0


def _is_remains(entry: Entry) -> bool:
    """Whether a grid that cannot be read is likelier to be a key than a puzzle."""
    return bool(entry.grid.flaw) and entry.grid.seems_full and not entry.role


@lru_cache(maxsize=4 * KEY_REACH)
def _name(label: str) -> object:
    """What a key's label must share with its puzzle's: its numbers, or else its words."""
    if numbers := re.findall("[1-9][0-9]*", label):
        return tuple(numbers)
    words = [
        word for word in re.findall(r"\w+", label.casefold()) if word not in ("to", "for", "the")
    ]
    return " ".join(word for word in words if role_of(word) not in ("puzzle", "key"))


def _share_changed(key: Entry, puzzle: Entry) -> float:
    """The share of a puzzle's givens that a key does not keep. With no givens, it is all."""
    digits, givens = key.grid.givens, puzzle.grid.givens
    if len(digits) != len(givens) or not givens.strip("."):
        return 1
    (ours, mask, count), theirs = _packed(givens), _packed(digits)[0]
    wrong = (theirs & mask ^ ours).to_bytes(len(givens))
    return (len(givens) - wrong.count(0)) / count


@lru_cache(maxsize=4 * KEY_REACH)
def _packed(grid: str) -> tuple[int, int, int]:
    """A grid's digits as one number, a mask of their places, and how many they are."""
    digits = grid.encode().translate(_GIVENS)
    return (
        int.from_bytes(digits),
        int.from_bytes(digits.translate(_MASK)),
        len(grid) - digits.count(0),
    )

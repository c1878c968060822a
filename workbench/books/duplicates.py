"""Recognise a puzzle in disguise.

Two puzzles are the same if one becomes the other by relabelling digits, by reordering bands,
stacks, the rows of a band and the columns of a stack, and, where boxes are square, by transposing.

A 9x9 grid has 3,359,232 such arrangements, so none is tried blindly. Each *line* (row or column)
gets a *colour*, a number that sums up its clues and their surroundings and that no disguise
changes. The colours together are the puzzle's bucket. They nearly always tell the lines apart, and
sorting by them then gives a standard form; where lines stay alike, one is singled out and the
colours are worked out again. Only equal standard forms count as a match, never colours alone.

A jigsaw's regions and any extra houses are part of the puzzle. Their cells colour the lines as
clues do, and the standard form spells them out, so a disguise must carry each house onto a house.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Generic, TypeVar

from workbench.grid import Puzzle, digit_for

Tag = TypeVar("Tag")
Colours = list[int]  # Of the rows, then the columns.


class Seen(Generic[Tag]):
    """The different puzzles met so far, each with a tag (other than None) of the caller's choice.

    >>> seen = Seen()
    >>> seen.add(Puzzle("12.............3"), "Monday") is None
    True
    >>> seen.add(Puzzle("4...1..........2"), "Tuesday")
    'Monday'
    """

    def __init__(self) -> None:
        self._buckets: set[int] = set()  # Those on the way to each standard form.
        self._tags: dict[str, Tag] = {}

    def __len__(self) -> int:
        return len(self._tags)

    def add(self, puzzle: Puzzle, tag: Tag) -> Tag | None:
        """Give the tag of an earlier copy of the puzzle, or remember this one and give None."""
        clues = _Clues(puzzle)
        colours = clues.first_colours()
        for form in clues.forms(colours, self._buckets.__contains__):
            if form in self._tags:
                return self._tags[form]
        self._tags[next(clues.forms(colours, self._open_bucket))] = tag
        return None

    def _open_bucket(self, bucket: int) -> bool:
        self._buckets.add(bucket)
        return True


class _Clues:
    def __init__(self, puzzle: Puzzle) -> None:
        self.givens = givens = puzzle.givens
        self.shape = shape = puzzle.shape
        size = shape.size
        # What each clue belongs to: its row, column and box, and its digit, numbered after those.
        self.clues = [
            (
                shape.row_of(at),
                shape.column_of(at),
                shape.box_of(at),
                3 * size + digit_for(mark) - 1,
            )
            for at, mark in enumerate(givens)
            if mark != "."
        ]
        self.houses = shape.houses[2 * size :] if shape.jigsaw else shape.extra
        # Their cells come in as clues of one further digit, in boxes that are numbered after it.
        self.clues += [
            (shape.row_of(at), shape.column_of(at), house, 4 * size)
            for house, cells in enumerate(self.houses, 4 * size + 1)
            for at in cells
        ]
        self.used = sorted({line for clue in self.clues for line in clue[:2]})
        tall, wide = (size, size) if shape.jigsaw else (shape.box_rows, shape.box_columns)
        self.tall, self.wide = tall, wide
        self.bands = [shape.rows[at : at + tall] for at in shape.rows[::tall]]
        self.stacks = [shape.columns[at : at + wide] for at in shape.rows[::wide]]

    def first_colours(self) -> Colours:
        shape = self.shape
        colours = self._refined([self.tall] * shape.size + [self.wide] * shape.size)
        if self._alike(colours) and 2 * self.givens.count(".") < shape.area:
            # In a nearly full grid every line holds every digit, so look at lines in pairs.
            colours = self._refined(list(map(hash, zip(colours, self._cycles(), strict=True))))
        return colours

    def forms(self, colours: Colours, wanted: Callable[[int], bool]) -> Iterator[str]:
        """The standard forms that these colours lead to, by way of wanted buckets only."""
        if not wanted(hash(tuple(sorted(colours)))):
            return
        alike = self._alike(colours)
        if not alike:
            yield self._form(colours)
        for line in alike:
            singled_out = [colour + (at == line) for at, colour in enumerate(colours)]
            yield from self.forms(self._refined(singled_out), wanted)

    def _alike(self, colours: Colours) -> list[int]:
        """The largest group of lines that share a colour. Empty lines need no telling apart."""
        groups: dict[int, list[int]] = {}
        for line in self.used:
            groups.setdefault(colours[line], []).append(line)
        ties = [(len(lines), colour) for colour, lines in groups.items() if len(lines) > 1]
        return groups[max(ties)[1]] if ties else []

    def _refined(self, lines: Colours) -> Colours:
        """Pass colours between clues and what they belong to, until nothing more is told apart."""
        size = self.shape.size
        colours, kinds = lines + [0] * size + [1] * size, 0
        if self.houses:
            colours += [2] + [3] * len(self.houses)
        while True:
            sums = [0] * len(colours)
            for row, column, box, digit in self.clues:
                # Sums ignore order. Squares keep different sets of hashes from adding up alike.
                clue = hash((colours[row] + colours[column], colours[box], colours[digit])) ** 2
                sums[row] += clue
                sums[column] += clue
                sums[box] += clue
                sums[digit] += clue
            for group in self.bands + self.stacks:
                together = hash(tuple(sorted(sums[group.start : group.stop])))
                for line in group:
                    sums[line] += together
            colours = list(map(hash, zip(colours, sums, strict=True)))
            before, kinds = kinds, len(set(colours))
            if kinds <= before or (before and not self._alike(colours)):
                return colours[: 2 * size]

    def _cycles(self) -> Colours:
        """For each line, how its digits would cycle if it were laid over each parallel line."""
        size, givens = self.shape.size, self.givens
        texts = [givens[row * size : (row + 1) * size] for row in range(size)]
        texts += [givens[column::size] for column in range(size)]
        colours = [0] * len(texts)
        for groups in (self.bands, self.stacks):
            lines = [(line, group) for group in groups for line in group]
            for (one, group), (other, other_group) in combinations(lines, 2):
                pair = hash((group is other_group, *_cycle_lengths(texts[one], texts[other]))) ** 2
                colours[one] += pair
                colours[other] += pair
        return colours

    def _form(self, colours: Colours) -> str:
        """The grid with its lines sorted by colour, and its digits named in order of appearance."""
        size = self.shape.size
        rows = [row * size for row in _sorted_lines(self.bands, colours)]
        columns = [column - size for column in _sorted_lines(self.stacks, colours)]
        if self.tall == self.wide and (sorted(colours[:size]) > sorted(colours[size:])):
            rows, columns = columns, rows
        cells = [row + column for row in rows for column in columns]
        grid = "".join([self.givens[cell] for cell in cells])
        digits = "".join(dict.fromkeys(grid.replace(".", "")))
        form = grid.translate(str.maketrans(digits, self.shape.symbols[: len(digits)]))
        if not self.houses:
            return form
        bit_of = {cell: 1 << place for place, cell in enumerate(cells)}
        houses = sorted(sum(map(bit_of.__getitem__, house)) for house in self.houses)
        return f"{form} {self.shape.jigsaw} {houses}"


def _sorted_lines(groups: Sequence[range], colours: Colours) -> list[int]:
    inside = [sorted((colours[line], line) for line in group) for group in groups]
    inside.sort(key=lambda group: [colour for colour, _ in group])
    return [line for group in inside for _, line in group]


def _cycle_lengths(one: str, other: str) -> list[int]:
    """The closed cycles of the map from one line's digits to the other's; none if they clash."""
    if any(len(set(line) - {"."}) < len(line) - line.count(".") for line in (one, other)):
        return []
    after = dict(zip(one, other, strict=True))
    after.pop(".", None)
    lengths = []
    while after:
        start, digit = after.popitem()
        length = 1
        while digit in after:
            digit = after.pop(digit)
            length += 1
        if digit == start:
            lengths.append(length)
    return sorted(lengths)

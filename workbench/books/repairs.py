"""The one-cell edits that give a faulty puzzle exactly one solution."""

from workbench.grid import Cell, Mask, Puzzle, Repair, Shape, bits, sweep_of
from workbench.grid.symmetry import is_symmetric
from workbench.search import Effort, completions

_KINDS = ("add", "change", "remove")
_FEW = 12  # Up to so many solutions, it is quicker to list them all than to ask about each digit.


def repairs(puzzle: Puzzle) -> list[Repair]:
    """Every repair, best first; none if the puzzle is unique already.

    Those that leave the clues symmetric, under a half turn or in any mirror, come first. Then come
    additions, changes and removals, each in reading order.
    """
    shape, givens = puzzle.shape, puzzle.givens
    if len(set(givens) - {"."}) < shape.size - 2:
        return []  # After any edit two digits are still missing, and they can trade places.
    start, effort = shape.start(givens), Effort(shape)
    count = len(completions(shape, start, 2, effort))
    if count == 1:
        return []
    clues = frozenset(cell for cell in shape.cells if givens[cell] != ".")
    deciders = _deciders(shape, start, shape.everything ^ shape.held(clues), effort)
    edits = []
    for cell in clues.intersection(*[clash.cells for clash in puzzle.clashes()]):
        otherwise = start ^ shape.masks[cell]  # The cell holds any digit but the given one.
        changes = _deciders(shape, otherwise, shape.masks[cell], effort)
        deciders |= changes
        if not count and changes and len(completions(shape, otherwise, 2, effort)) == 1:
            edits.append((cell, "."))
    edits += [(shape.cell_of(at), shape.symbol_of(at)) for at in bits(deciders)]
    found = [_repair(puzzle, cell, mark) for cell, mark in sorted(edits)]
    return sorted(found, key=lambda repair: (not repair.symmetric, _KINDS.index(repair.kind)))


def _deciders(shape: Shape, live: Mask, wanted: Mask, effort: Effort) -> Mask:
    """The wanted candidates that are true in exactly one solution."""
    if not (settled := sweep_of(shape).settle(live, 0)):
        return 0
    live = settled[0]
    known: set[Mask] = set()
    once = twice = 0

    def learn(solutions: list[Mask]) -> None:
        nonlocal once, twice
        for solution in set(solutions) - known:
            known.add(solution)
            twice |= once & solution
            once |= solution

    learn(completions(shape, live, _FEW, effort))
    if len(known) == _FEW:
        for candidate in bits(live & wanted):
            if not twice >> candidate & 1:
                learn(completions(shape, live & shape.spared[candidate], 2, effort))
    return wanted & once & ~twice


def _repair(puzzle: Puzzle, cell: Cell, mark: str) -> Repair:
    givens = puzzle.givens
    symmetric = is_symmetric(puzzle.size, givens[:cell] + mark + givens[cell + 1 :])
    row, column = divmod(cell, puzzle.size)
    if mark == ".":
        return Repair(row + 1, column + 1, mark, "remove", symmetric)
    return Repair(row + 1, column + 1, mark, "add" if givens[cell] == "." else "change", symmetric)

"""The usual object of a long list: a 9x9 puzzle, perhaps its key, and a few short values."""

from workbench.grid import SHAPES, Puzzle
from workbench.grid.puzzle import vetted_puzzle
from workbench.reading.grid_strings import plain_grid
from workbench.reading.labels import cut_key, role_of
from workbench.reading.structured.values import Pairs
from workbench.regexes import regex

_NO_GRID = regex(r"\w[\w .-]{0,10}")


def usual_record(pairs: Pairs, label: str, path: str) -> Puzzle | None:
    """The puzzle as the general walk gives it. Its member's name follows `path` in its source.

    This about halves the time of `check` on 3,000 lines of JSON.
    """
    grids: dict[str, tuple[str, str]] = {}
    for name, value in pairs:
        role = role_of(name)
        if role in ("label", "aside"):
            continue
        if not isinstance(value, str):
            return None
        if role in ("puzzle", "key") and role not in grids and name.isalpha():
            grids[role] = name, plain_grid(value)
        elif role not in ("number", "") or not _NO_GRID.fullmatch(value):
            return None
    (name, givens), (_, key) = grids.get("puzzle", ("", "")), grids.get("key", ("", ""))
    if len(givens) != 81 or "." not in givens or ("key" in grids and len(key) != 81) or "." in key:
        return None
    puzzle = vetted_puzzle(givens, path + name, SHAPES[9], label, key)
    return puzzle if key or not cut_key(label, puzzle) else None

"""Find the grids in a parsed document, by their shape and by the names of their members."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle
from workbench.reading import limits
from workbench.reading.lists import in_lines
from workbench.reading.marks import AREAS, is_mark, plain, puzzle_of, unsupported
from workbench.reading.pairing import Drawn, Found, paired
from workbench.reading.records import Field, attempt, field_of, puzzles_among
from workbench.reading.roles import Role, role_of
from workbench.reading.words import is_grid, word_of
from workbench.text import counted, listing


class Members(NamedTuple):
    """An object or element. A name may repeat."""

    pairs: Sequence[tuple[str, "Tree"]]


Tree: TypeAlias = "Members | list[Tree] | str | bool | None"

_NO_LABEL = ("data", "value", "cells", "rows", "game", "matrix")


class _Place(NamedTuple):
    source: str
    path: tuple[str, ...] = ()

    def __truediv__(self, step: object) -> "_Place":
        if len(self.path) == limits.NESTING:
            raise InputError(limits.TOO_DEEP)
        return _Place(self.source, (*self.path, str(step)))

    def __str__(self) -> str:
        return f"{self.source}:{'/'.join(self.path)}" if self.path else self.source


def in_tree(tree: Tree, source: str) -> Iterator[Found]:
    """The grids of a document. Each one's place is `source` and its path, counted from 1."""
    return _walk(tree, _Place(source), "")


def _walk(tree: Tree, place: _Place, label: str) -> Iterator[Found]:
    if isinstance(tree, Members):
        yield from _in_object(tree.pairs, place, label)
    elif field := _field(tree, place, ""):
        for item in puzzles_among([field], label):
            yield Drawn(item) if isinstance(item, Puzzle) and isinstance(tree, list) else item
    elif isinstance(tree, list):
        words = sum(isinstance(item, str) and is_grid(word_of(item)) for item in tree[:20])
        for at, item in enumerate(tree, 1):
            if isinstance(item, str) and words * 2 > len(tree[:20]):  # All are meant as puzzles.
                yield from puzzles_among([_word(item, place / at, "")], "")
            elif item and (not isinstance(item, str) or len(item) > 9):
                yield from _walk(item, place / at, label if len(tree) == 1 else "")


def _in_object(pairs: Sequence[tuple[str, Tree]], place: _Place, label: str) -> Iterator[Found]:
    named = dict(pairs)
    if isinstance(kind := named.get("format"), str) and kind.startswith("sudoku-audit/"):
        puzzle, label = named.get("puzzle"), _label(pairs)  # Its solutions are no answer key.
        yield from puzzles_among(
            [_word(_text(puzzle), place / "puzzle", "puzzle")._replace(source=str(place))], label
        )
        return
    label = _label(pairs) or label
    fields: list[Field] = []
    others: list[tuple[Role, Tree, _Place]] = []
    repeats, seen = Counter(name for name, _ in pairs), Counter[str]()
    for name, value in pairs:
        seen[name] += 1
        role, here = role_of(name), place / (f"{name}/{seen[name]}" if repeats[name] > 1 else name)
        if role != "label" and (field := _field(value, here, role)):
            fields.append(
                field._replace(
                    label="" if role == "key" or name in _NO_LABEL else _own_name(name, role)
                )
            )
        else:
            others.append((role, value, here))
    if fields and all(field.role == "key" for field in fields):  # So the puzzle is damaged.
        damaged = [(value, here) for role, value, here in others if role == "puzzle"]
        fields[:0] = [
            _word(value, here, "puzzle") for value, here in damaged if isinstance(value, str)
        ][:1]
    if fields:
        alone = sum(not field.full for field in fields) < 2
        yield from puzzles_among(fields, label if alone else "")
    elif parallel := _parallel(others):
        for record in parallel:
            yield from puzzles_among(record, "")
        return
    for role, value, here in others:
        if isinstance(value, Members | list) and not (fields and role == "key"):
            handed_down = label if len(others) < 4 and not fields and role == "puzzle" else ""
            yield from _walk(value, here, handed_down)


def _own_name(name: str, role: Role) -> str:
    """A member's name labels its grid if it says more than that this is a puzzle."""
    return name if not role or any(map(str.isdigit, name)) else ""


def _label(pairs: Sequence[tuple[str, Tree]]) -> str:
    texts = {role_of(name): value for name, value in reversed(pairs) if isinstance(value, str)}
    return texts.get("label") or texts.get("number", "")


def _parallel(members: Sequence[tuple[Role, Tree, _Place]]) -> list[list[Field]]:
    """The records that a list of puzzles makes with a list of as many keys."""
    columns = [
        [_field(item, place / at, role) for at, item in enumerate(value, 1)]
        for role, value, place in members
        if isinstance(value, list) and role in ("puzzle", "key")
        if any(role == "key" for role, _, _ in members)
    ]
    if len(columns) != 2 or len(columns[0]) != len(columns[1]) or not all(map(all, columns)):
        return []
    return [list(filter(None, record)) for record in zip(*columns, strict=True)]


def _field(tree: Tree, place: _Place, role: Role) -> Field | None:
    """The grid that a value is meant as: a word, a drawing, a list of cells or a list of rows."""
    if isinstance(tree, str):
        if is_grid(word_of(tree), expected=role in ("puzzle", "key")):
            return _word(tree, place, role)
        return _drawing(tree, place, role) if tree.count("\n") >= 3 else None
    if not isinstance(tree, list) or len(tree) < min(SHAPES):
        return None
    if all(isinstance(row, str) and 4 <= len(row) < 36 and not is_grid(row) for row in tree):
        return _drawing("\n".join(map(_text, tree)), place, role)
    flat = not any(isinstance(row, list) for row in tree)
    if len(tree) > (625 if flat else 25) or (
        flat and role not in ("puzzle", "key") and len(tree) not in AREAS and len(tree) < 60
    ):
        return None
    rows = [list(map(_text, row)) for row in ([tree] if flat else tree) if isinstance(row, list)]
    cells = [cell for row in rows for cell in row]
    if sum(map(is_mark, cells)) * 2 <= len(cells) or not (flat or 4 <= len(rows[0]) <= 25):
        return None
    if len(rows[0]) == 16 != len(rows) and not flat:  # A list of 4x4 grids, each a list of cells.
        return None
    grid = attempt(partial(_matrix, rows))
    return Field(grid, str(place), isinstance(grid, Puzzle) and "." not in grid.givens, role)


def _word(text: str, place: _Place, role: Role) -> Field:
    return field_of(word_of(text), "the grid", str(place), role)


def _drawing(text: str, place: _Place, role: Role) -> Field | None:
    grids = list(paired(in_lines([text], "")))
    if len(grids) != 1:
        return Field("the text holds several grids", str(place), False, role) if grids else None
    (grid,) = grids
    if isinstance(grid, Puzzle):
        return Field(grid, str(place), "." not in grid.givens, role)
    return Field(grid.cause, str(place), False, role)


def _text(cell: Tree) -> str:
    """A cell's mark. An object gives its value, which is an entry if it is said to be no given."""
    if isinstance(cell, Members):
        named = {name.lower().removeprefix("is").strip("_"): value for name, value in cell.pairs}
        value = next((named[name] for name in ("value", "digit") if name in named), "{…}")
        mark = "{…}" if isinstance(value, Members) else _text(value)
        fixed = [named[name] for name in ("given", "fixed", "readonly") if name in named]
        entered = fixed == [False] or named.get("editable") is True
        return f"+{mark}" if entered and mark.isdigit() and mark != "0" else mark
    return "[…]" if isinstance(cell, list) else "" if cell is None else plain(str(cell)).strip()


def _matrix(rows: list[list[str]]) -> Puzzle:
    size = len(rows)
    if size == 1:
        if len(rows[0]) not in AREAS:
            raise InputError(f"the list has {counted(len(rows[0]), 'cell')}; 16, 36 or 81 needed")
        return puzzle_of(rows[0])
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if width not in SHAPES and width == size:
        raise InputError(unsupported(size))
    needed = width if width in SHAPES else size
    if wrong := [
        f"row {at} has {len(row)} cells" for at, row in enumerate(rows, 1) if len(row) != needed
    ]:
        raise InputError(f"{listing(wrong)}, {needed} needed")
    if size != width:
        raise InputError(f"the grid has {size} rows, {width} needed")
    return puzzle_of([cell for row in rows for cell in row])

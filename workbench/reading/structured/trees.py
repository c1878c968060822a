"""Find the grids in a parsed document, by their shape and by the names of their members."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import isqrt
from typing import NamedTuple, TypeAlias

from workbench.errors import InputError
from workbench.grid import SHAPES, SIZES, Puzzle, Unreadable, names_of, shape_of
from workbench.grid.variants import EXTRA_HOUSES
from workbench.reading import limits
from workbench.reading.grid_strings import is_grid, word_of
from workbench.reading.labels import Role, offers_key, role_of
from workbench.reading.marks import (
    AREAS,
    LARGE,
    is_mark,
    mostly_marks,
    plain,
    puzzle_of,
    unsupported,
)
from workbench.reading.missing import MISSING, ObjectRecord, stem, with_missing
from workbench.reading.pairing import Drawn, Found
from workbench.reading.records import Field, attempt, grid_field, puzzles_among, word_field
from workbench.reading.rule_names import Rules
from workbench.reading.text.lettered_rows import cells_on, rows_among
from workbench.reading.text.lists import only_grid
from workbench.reading.variants import under
from workbench.text import counted, listing

Tree: TypeAlias = "Members | list[Tree] | str | bool | None"

_NO_LABEL = ("data", "value", "cells", "rows", "game", "matrix")
_NO_ROWS = ("columns", "cols", "boxes", "blocks", "subgrids")
_OTHER_RULES = ("cages", "regions", "thermometers", "arrows")


class Members(NamedTuple):
    """An object or element. A name may repeat."""

    pairs: Sequence[tuple[str, Tree]]


class _Value(NamedTuple):
    """A value, its name if it has one, and its path in the document."""

    value: Tree
    source: str
    path: tuple[str, ...] = ()
    name: str = ""

    @property
    def role(self) -> Role:
        return role_of(self.name)

    @property
    def place(self) -> str:
        return f"{self.source}:{'/'.join(self.path)}" if self.path else self.source

    def child(self, value: Tree, step: object, name: str) -> "_Value":
        if len(self.path) == limits.NESTING:
            raise InputError(limits.TOO_DEEP)
        return _Value(value, self.source, (*self.path, str(step)), name)

    def items(self) -> Iterator["_Value"]:
        """The items of a list, or of an object that numbers them, which inherit its role."""
        if isinstance(self.value, Members):
            pairs = self.value.pairs
            return (self.child(item, at, self.role) for at, item in pairs if at.isdigit())
        items = self.value if isinstance(self.value, list) else []
        return (self.child(item, at, self.role) for at, item in enumerate(items, 1))


def record_of(tree: Tree, source: str) -> ObjectRecord:
    """A document with its grids. Each one's place is `source` and its path, counted from 1."""
    return _record(_Value(tree, source), "")


def _record(node: _Value, label: str) -> ObjectRecord:
    pairs = node.value.pairs if isinstance(node.value, Members) else []
    names = frozenset(name for name, value in pairs if not _is_empty(value))
    return ObjectRecord(_walk(node, label), node.place, _label(pairs), names)


def _walk(node: _Value, label: str) -> Iterator[Found]:
    tree = node.value
    if isinstance(tree, Members):
        yield from _in_object(node, tree.pairs, label)
    elif field := _field(node):
        for found in puzzles_among([field], label):
            yield Drawn(found) if isinstance(found, Puzzle) and isinstance(tree, list) else found
    elif isinstance(tree, list):
        yield from with_missing(_in_list(node, tree, label if len(tree) == 1 else ""))


def _in_list(node: _Value, items: list[Tree], label: str) -> Iterator[ObjectRecord]:
    if not any(isinstance(item, Members | list) or len(str(item)) > 9 for item in items):
        return
    words = [isinstance(item, str) and is_grid(word_of(item)) for item in items[:20]]
    all_meant = words.count(True) > max(2, len(words) // 2)
    is_row = node.path and node.path[-1].isdigit()  # Its empty item may be a key or a title.
    filled = [item for item in items[:20] if not _is_empty(item)]
    has_gaps = filled and len(filled) < len(items) and node.role != "key" and not is_row
    of_puzzles = has_gaps and (all_meant or all(_field(node._replace(value=v)) for v in filled))
    for item in node.items():
        if of_puzzles and _is_empty(item.value):
            yield ObjectRecord([Unreadable(item.place, MISSING)])
        elif all_meant and isinstance(item.value, str):
            yield ObjectRecord(puzzles_among([_word(item)], ""))
        elif item.value:
            yield _record(item, label)


def _in_object(node: _Value, pairs: Sequence[tuple[str, Tree]], label: str) -> Iterator[Found]:
    named = dict(pairs)
    label = _label(pairs) or label
    if isinstance(kind := named.get("format"), str) and kind.startswith("sudoku-audit/"):
        log = node._replace(value=named.get("puzzle"))  # Its solutions are no answer key.
        yield from (under(_logged(named), each) for each in puzzles_among([_word(log)], label))
        return
    if rules := [name for name in _OTHER_RULES if named.get(name)]:
        cause = f'this puzzle has "{rules[0]}"; only the classic rules are supported'
        yield Unreadable(node.place, cause, label)
        return
    members = _with_damaged([(member, _field(member)) for member in _members(node, pairs)])
    others = [member for member, field in members if not field]
    branches = [member for member in others if isinstance(member.value, Members | list)]
    fields = [field._replace(label=_own_label(member)) for member, field in members if field]
    if all(field.role == "key" for field in fields):  # Then a puzzle here is damaged.
        damaged = [m for m in others if m.role == "puzzle" and isinstance(m.value, str) and m.value]
        if damaged and (fields or (damaged[0].name == "puzzle" and not branches)):
            fields.insert(0, _word(damaged[0]))
    if fields:
        alone = sum(not field.full and field.role != "progress" for field in fields) < 2
        yield from puzzles_among(fields, label if alone else "")
    elif records := _parallel(branches):
        yield from (found for record in records for found in puzzles_among(record, ""))
        return
    walked = (branch for branch in branches if not (fields and branch.role == "key"))
    for _, alike in groupby(walked, lambda branch: stem(branch.name)):
        yield from with_missing(
            _record(branch, label if branch.role == "puzzle" and not fields else "")
            for branch in alike
        )


def _logged(log: dict[str, Tree]) -> Rules:
    """The rules of a log, which lists the cells of each extra house."""
    puzzle, regions, extra = (log.get(name) for name in ("puzzle", "regions", "extra"))
    size = isqrt(len(puzzle)) if isinstance(puzzle, str) else 0
    if log["format"] == "sudoku-audit/1" or size not in SIZES:
        return Rules()
    cells = names_of(shape_of(size)).cells
    known = {
        frozenset(cells[cell] for cell in house.cells): rule
        for rule, houses_in in EXTRA_HOUSES.items()
        for house in houses_in(size)
    }
    houses = (
        {frozenset(map(str, each)) for each in extra or () if isinstance(each, list)}
        if isinstance(extra, list)
        else set()
    )
    names = {known.get(house, "extra houses") for house in houses}
    if any(rule in names and house not in houses for house, rule in known.items()):
        names.add("extra houses")
    return Rules(tuple(sorted(names)), regions if isinstance(regions, str) else "")


def _label(pairs: Sequence[tuple[str, Tree]]) -> str:
    texts = {role_of(name): value for name, value in reversed(pairs) if isinstance(value, str)}
    return texts.get("label") or texts.get("number") or ""


def _with_damaged(members: list[tuple[_Value, Field | None]]) -> list[tuple[_Value, Field | None]]:
    """Members and their fields, with one for each puzzle that is empty and key that is no grid."""
    others = (member for member, field in members if not field)
    if not any(member.role == "key" or _is_empty(member.value) for member in others):
        return members  # As most are.
    puzzles = [member for member, field in members if field and field.role != "key"]
    has_key = any(field and field.role == "key" for _, field in members)
    is_bare = not any(
        isinstance(member.value, Members | list) and member.role == "puzzle" and member.value
        for member, _ in members
    )
    stems = {stem(member.name) for member in puzzles}

    def damaged(member: _Value) -> Field | None:
        if not _is_empty(member.value):
            is_key = puzzles and not has_key and offers_key(member.name, _remains(member.value))
            return _cut_key(member) if is_key else None
        is_named = member.name.lower() == "puzzle" or (has_key and member.role == "puzzle")
        is_lost = stem(member.name) in stems or (is_named and is_bare and not puzzles)
        return Field(MISSING, member.place, False, "puzzle") if is_lost else None

    return [(member, field or damaged(member)) for member, field in members]


def _is_empty(tree: Tree) -> bool:
    return not tree.strip() if isinstance(tree, str) else tree in (None, [])


def _remains(tree: Tree) -> str:
    """A value's text, or the digits of a list that holds too few for a grid and nothing else."""
    if not isinstance(tree, list):
        return tree if isinstance(tree, str) else ""
    cells = (cell for item in tree for cell in (item if isinstance(item, list) else [item]))
    digits = "".join(map(_text, cells))
    return digits if digits.isdigit() and len(digits) not in AREAS and len(digits) < 81 else ""


def _cut_key(node: _Value) -> Field:
    return word_field(word_of(_remains(node.value)), "the key", node.place, "key")


def _members(node: _Value, pairs: Sequence[tuple[str, Tree]]) -> Iterator[_Value]:
    """The members that may hold a grid. Those that share a name are numbered."""
    repeats, seen = Counter(name for name, _ in pairs), Counter[str]()
    for name, value in pairs:
        seen[name] += 1
        if role_of(name) not in ("aside", "label"):
            yield node.child(value, f"{name}/{seen[name]}" if repeats[name] > 1 else name, name)


def _own_label(member: _Value) -> str:
    """A member's name labels its grid if it says more than that this is a puzzle."""
    numbered = member.role == "puzzle" and any(map(str.isdigit, member.name))
    return member.name if numbered or not (member.role or member.name in _NO_LABEL) else ""


def _parallel(members: Sequence[_Value]) -> list[list[Field]]:
    """The records that a list of puzzles makes with a list of as many keys."""
    lists = [member for member in members if member.role in ("puzzle", "key")]
    if sorted(member.role for member in lists) != ["key", "puzzle"]:
        return []
    one, other = ({item.path[-1]: item for item in member.items()} for member in lists)
    items = [*one.values(), *other.values()]
    fields = {item.path: _field(item) for item in items}
    unread = [item for item in items if not fields[item.path]]
    has_puzzle = any(fields[item.path] for item in items if item.role == "puzzle")
    is_nested = any(isinstance(item.value, Members | list) and item.value for item in unread)
    if one.keys() != other.keys() or not has_puzzle or is_nested:
        return []
    has_key = any(fields[item.path] for item in items if item.role == "key")
    name = "solution" if has_key else next(each.name for each in lists if each.role == "key")
    for item in unread:
        if item.role == "puzzle":
            missing = Field(MISSING, item.place, False, "puzzle")
            fields[item.path] = missing if _is_empty(item.value) else _word(item)
        elif offers_key(name, _remains(item.value)):
            fields[item.path] = _cut_key(item)
    return [list(filter(None, (fields[one[at].path], fields[other[at].path]))) for at in one]


def _field(node: _Value) -> Field | None:
    """The grid that a value is meant as: a word, a drawing, a list of cells or a list of rows."""
    tree, expected = node.value, node.role in ("puzzle", "key")
    grid = None
    if isinstance(tree, str):
        is_drawn = "\n" in tree.strip() and tree.count("\n") >= 3
        if is_drawn or "://" in tree or (expected and tree.startswith("[") and len(tree) > 32):
            grid = only_grid(tree)
        if not grid and is_grid(word_of(tree), expected):
            return _word(node)
    elif isinstance(tree, list) and len(tree) >= min(SHAPES):
        if all(
            isinstance(row, str) and 4 <= len(row) < 36 and not is_grid(row) for row in tree
        ) or (all(isinstance(row, str) and len(row) < 80 for row in tree) and _is_large(tree)):
            grid = only_grid("\n".join(map(str, tree)))
        elif rows := _rows(tree, expected):
            grid = attempt(partial(matrix_of, rows))
    if isinstance(grid, Puzzle):
        grid = replace(grid, label="")
        if node.name.lower() in _NO_ROWS:
            grid = f'the grid is listed by "{node.name}"; only one that is listed by rows is read'
    return grid_field(grid, node.place, node.role) if grid else None


def _is_large(rows: list[Tree]) -> bool:
    return len(rows) in LARGE and all(rows_among([cells_on(str(row)) for row in rows], False))


def _word(node: _Value) -> Field:
    text = node.value if isinstance(node.value, str) else ""
    return word_field(word_of(text), "the grid", node.place, node.role)


def _rows(items: list[Tree], expected: bool) -> list[list[str]]:
    """The rows of marks in a list that is meant as one grid. A flat list is one row."""
    lists = [item for item in items if isinstance(item, list)]
    if lists:
        is_many = len(lists[0]) == 16 != len(lists)  # Each item is a whole 4x4 grid.
        fits = len(items) <= max(LARGE) and 4 <= len(lists[0]) <= max(LARGE) and not is_many
    else:
        fits = (
            len(items) in (16, 36, 144, 256)
            or 60 < len(items) < 100
            or (expected and len(items) < 700)
        )
    rows = [list(map(_text, row)) for row in lists or [items]] if fits else []
    marks = [is_mark(cell) for row in rows for cell in row]
    is_large = rows and len(rows[0]) > 9 and all(map(mostly_marks, rows))
    return rows if is_large or marks.count(True) > marks.count(False) else []


def _text(cell: Tree) -> str:
    """A cell's mark. An object gives its value, which is an entry if it is said to be no given."""
    if isinstance(cell, Members):
        named = {name.lower().removeprefix("is").strip("_"): value for name, value in cell.pairs}
        value = named.get("value", named.get("digit", "{…}"))
        placed = named.keys() & {"row", "r", "x"}  # Then the order of the cells may mean nothing.
        mark = "{…}" if isinstance(value, Members) or placed else _text(value)
        fixed = [named[name] for name in ("given", "fixed", "readonly") if name in named]
        entered = fixed in ([False], ["false"]) or named.get("editable") in (True, "true")
        return f"+{mark}" if entered and mark.isdigit() and mark != "0" else mark
    return "[…]" if isinstance(cell, list) else plain(str(cell)).strip()


def matrix_of(rows: list[list[str]]) -> Puzzle:
    """Read rows of marks, or one row of them all, or raise `InputError`."""
    height, width = len(rows), Counter(map(len, rows)).most_common(1)[0][0]
    if height == 1 and width not in AREAS:
        raise InputError(f"the list has {counted(width, 'cell')}; 16, 36 or 81 are needed")
    if height > 1:
        if width == height not in SIZES:
            raise InputError(unsupported(height))
        size = width if width in SHAPES or (width in LARGE and height > 9) else height
        if wrong := [(at, len(row)) for at, row in enumerate(rows, 1) if len(row) != size]:
            counts = [f"row {at} has {counted(length, 'cell')}" for at, length in wrong[:3]]
            raise InputError(f"{listing(counts)}, {size} needed")
        if height != size:
            raise InputError(f"the grid has {height} rows, {size} needed")
    return puzzle_of([cell for row in rows for cell in row])

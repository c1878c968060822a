"""Find the grids in a parsed document, by their shape and by the names of their members."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading import limits
from workbench.reading.grid_strings import is_grid, word_of
from workbench.reading.labels import Role, names_level, offers_key, role_of
from workbench.reading.missing import MISSING, ObjectRecord, stem, with_missing
from workbench.reading.pairing import Drawn, Found, Item, found_at, found_under, grid_of, is_near
from workbench.reading.records import Field, grid_field, puzzles_among, word_field
from workbench.reading.rule_names import may_state_rules
from workbench.reading.structured.matrices import alike, clues_in, grid_in, mark_of
from workbench.reading.structured.stated import rules_among, rules_logged
from workbench.reading.structured.usual_record import usual_record
from workbench.reading.structured.values import Members, Pairs, Tree, is_empty, unquoted
from workbench.reading.text.lists import grids_in_text
from workbench.reading.variants import RegionMap, as_own, under

_NO_LABEL = ("data", "value", "cells", "rows", "game", "matrix")
NO_ROWS = re.compile("(?i)(?:column|col|block|subgrid|region)[s0]?|box(?:es|0)?")
_CLUES = re.compile("(?i)cells?|clues?|givens?|fixed.*|puzzle|grid|board|sudoku")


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
        return _Value(unquoted(value), self.source, (*self.path, str(step)), name)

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
    names = frozenset(name for name, value in pairs if not is_empty(value))
    return ObjectRecord(_guarded(node, label), node.place, _label(pairs), names)


def _guarded(node: _Value, label: str) -> Iterator[Found]:
    """A fault ends only the value that it is in."""
    try:
        yield from _walk(node, label)
    except InputError as error:
        yield Unreadable(node.source, str(error), label)


def _walk(node: _Value, label: str) -> Iterator[Found]:
    tree = node.value
    if isinstance(tree, Members):
        named = dict(tree.pairs)
        if isinstance(kind := named.get("format"), str) and kind.startswith("sudoku-audit/"):
            log = _word(node._replace(value=named.get("puzzle")))  # Its solutions are no key.
            puzzle = next(puzzles_among([log], _label(tree.pairs) or label))
            yield as_own(under(rules_logged(named), puzzle))
            return
        rules = rules_among(tree.pairs)
        levels = [text for name, text in tree.pairs if isinstance(text, str) and names_level(name)]
        pairs = _gathered(node, [pair for pair in tree.pairs if not (rules and _states(*pair))])
        label = _label(tree.pairs) or label
        usual = usual_record(pairs, label, node.place + ("/" if node.path else ":"))
        for found in [usual] if usual else _joined(node, _in_object(node, pairs, label)):
            yield found_under(rules, found_at(levels[0], found) if levels else found)
    elif field := _field(node):
        for found in puzzles_among([field], label):
            yield Drawn(found) if isinstance(found, Puzzle) and isinstance(tree, list) else found
    elif isinstance(tree, list):
        yield from with_missing(_in_list(node, tree, label if len(tree) == 1 else ""))
    else:
        yield from (replace(item, source=node.place) for item in _in_text(node))


def _states(name: str, value: Tree) -> bool:
    """Whether a member only tells of rules: its lists of cells are no grids."""
    return may_state_rules(name) and bool(rules_among([(name, value)]))


def _gathered(node: _Value, pairs: Pairs) -> Pairs:
    """Members, with those that are together the rows or the cells of a grid as one list."""
    name, values = alike(pairs) if len(pairs) > 3 else ("", [])
    if len(values) < 4 or not (
        isinstance(grid_in(values, False), Puzzle)
        or clues_in(values)
        or re.fullmatch("(?i)(?:row|cell|line)_?0?", name)
    ):
        return pairs
    others = [pair for pair in pairs if stem(pair[0]) != name]
    is_key = node.role == "key" and not NO_ROWS.fullmatch(name)
    return [
        ("solution" if is_key else name if NO_ROWS.fullmatch(name) else "cells", values),
        *others,
    ]


def _joined(node: _Value, found: Iterator[Found]) -> Iterable[Found]:
    """An object that holds just a puzzle and a key pairs them, however deep either stands."""
    first = list(islice(found, 3))
    grids = [grid for each in first if isinstance(grid := grid_of(each), Item)]
    if len(first) != 2 or len(grids) != 2 or any(isinstance(each, RegionMap) for each in grids):
        return chain(first, found)
    if _is_copy(grids[0], grids[1], node.place):
        return first[:1]
    for puzzle, key in grids, grids[::-1]:
        if not isinstance(puzzle, Puzzle) or puzzle.key or "." not in puzzle.givens:
            continue
        steps = key.source.removeprefix(node.place)[1:].split("/")
        is_named = "key" in map(role_of, steps)
        is_full = isinstance(key, Puzzle) and "." not in key.givens
        is_outer = len(steps) == 1 and "/" in puzzle.source.removeprefix(node.place)[1:]
        if is_named or (is_full and (is_outer or is_near(key, puzzle))):
            offered = key if isinstance(key, Puzzle) else key.cause
            fields = [
                grid_field(puzzle, puzzle.source, "puzzle"),
                grid_field(offered, key.source, "key"),
            ]
            return puzzles_among(fields, puzzle.label)
    return first


def _is_copy(one: Item, other: Item, place: str) -> bool:
    """Whether a record's metadata only repeats its puzzle, and has no other key."""
    if not (isinstance(one, Puzzle) and isinstance(other, Puzzle)):
        return False
    is_meta = other.source.removeprefix(place)[1:].startswith("meta")
    is_same = one.givens == other.givens and other.key in ("", one.key) and not other.key_error
    return is_meta and is_same and type(other) is Puzzle


def _in_list(node: _Value, items: list[Tree], label: str) -> Iterator[ObjectRecord]:
    if not any(isinstance(item, Members | list) or len(str(item)) > 9 for item in items):
        return
    words = [isinstance(item, str) and is_grid(word_of(item)) for item in items[:20]]
    all_meant = words.count(True) > max(2, len(words) // 2)
    is_row = node.path and node.path[-1].isdigit()  # Its empty item may be a key or a title.
    filled = [item for item in items[:20] if not is_empty(item)]
    has_gaps = filled and len(filled) < len(items) and node.role != "key" and not is_row
    of_puzzles = has_gaps and (all_meant or all(_field(node._replace(value=v)) for v in filled))
    for item in node.items():
        if of_puzzles and is_empty(item.value):
            yield ObjectRecord([Unreadable(item.place, MISSING)])
        elif all_meant and isinstance(item.value, str):
            yield ObjectRecord(puzzles_among([_word(item)], ""))
        elif item.value:
            yield _record(item, label)


def _in_object(node: _Value, pairs: Pairs, label: str) -> Iterator[Found]:
    members = _with_damaged([(member, _field(member)) for member in _members(node, pairs)])
    others = [member for member, field in members if not field]
    branches = [member for member in others if isinstance(member.value, Members | list)]
    fields = [field._replace(label=_own_label(member)) for member, field in members if field]
    if all(field.role == "key" for field in fields):  # Then a puzzle here is damaged.
        damaged = [m for m in others if m.role == "puzzle" and isinstance(m.value, str) and m.value]
        if (
            damaged
            and not _may_hold(damaged[0])
            and (fields or (damaged[0].name == "puzzle" and not branches))
        ):
            fields.insert(0, _word(damaged[0]))
    if all(field.full for field in fields):
        listed = ((each, clues_in(each.value)) for each in branches if _CLUES.fullmatch(each.name))
        fields[:0] = [grid_field(grid, each.place, "puzzle") for each, grid in listed if grid]
    if fields:
        alone = sum(not field.full and field.role != "progress" for field in fields) < 2
        yield from puzzles_among(fields, label if alone else "")
    elif records := _parallel(branches):
        yield from (found for record in records for found in puzzles_among(record, ""))
        return
    keys = [branch for branch in branches if fields and branch.role == "key"]
    if len(fields) == 1 and not fields[0].full:
        yield from _lone_key(keys)
    walked = (
        other for other in others if not (fields and other.role == "key") and _may_hold(other)
    )
    for _, group in groupby(walked, lambda branch: stem(branch.name)):
        yield from with_missing(
            _record(branch, label if branch.role == "puzzle" and not fields else "")
            for branch in group
        )


def _may_hold(member: _Value) -> bool:
    """Whether a member that is no grid may hold some."""
    return isinstance(member.value, Members | list) or len(_in_text(member)) > 1


def _lone_key(members: Sequence[_Value]) -> list[Puzzle]:
    """The finished grid among the steps of a solution, if there is just one."""
    grids = (grid_of(found) for member in members for found in _walk(member, ""))
    full = {g.givens: g for g in grids if isinstance(g, Puzzle) and "." not in g.givens}
    return list(full.values()) if len(full) == 1 else []


def _label(pairs: Pairs) -> str:
    texts = {role_of(name): value for name, value in reversed(pairs) if isinstance(value, str)}
    return texts.get("label") or texts.get("number") or ""


def _with_damaged(members: list[tuple[_Value, Field | None]]) -> list[tuple[_Value, Field | None]]:
    """Members and their fields, with one for each puzzle that is empty and key that is no grid."""
    others = (member for member, field in members if not field)
    if not any(member.role == "key" or is_empty(member.value) for member in others):
        return members  # As most are.
    puzzles = [member for member, field in members if field and field.role != "key"]
    has_key = any(field and field.role == "key" for _, field in members)
    is_bare = not any(
        isinstance(member.value, Members | list) and member.role == "puzzle" and member.value
        for member, _ in members
    )
    stems = {stem(member.name) for member in puzzles}

    def damaged(member: _Value) -> Field | None:
        if not is_empty(member.value):
            is_key = puzzles and not has_key and offers_key(member.name, _remains(member.value))
            return _cut_key(member) if is_key else None
        is_named = member.name.lower() == "puzzle" or (has_key and member.role == "puzzle")
        is_lost = stem(member.name) in stems or (is_named and is_bare and not puzzles)
        return Field(MISSING, member.place, False, "puzzle") if is_lost else None

    return [(member, field or damaged(member)) for member, field in members]


def _remains(tree: Tree) -> str:
    """A value's text, or the digits of a list that holds too few for a grid and nothing else."""
    if not isinstance(tree, list):
        return tree if isinstance(tree, str) else ""
    cells = (cell for item in tree for cell in (item if isinstance(item, list) else [item]))
    digits = "".join(map(mark_of, cells))
    return digits if digits.isdigit() and len(digits) not in (16, 36) and len(digits) < 81 else ""


def _cut_key(node: _Value) -> Field:
    return word_field(word_of(_remains(node.value)), "the key", node.place, "key")


def _members(node: _Value, pairs: Pairs) -> Iterator[_Value]:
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
            fields[item.path] = missing if is_empty(item.value) else _word(item)
        elif offers_key(name, _remains(item.value)):
            fields[item.path] = _cut_key(item)
    return [list(filter(None, (fields[one[at].path], fields[other[at].path]))) for at in one]


def _field(node: _Value) -> Field | None:
    """The grid that a value is meant as: a word, a text, a list of cells or a list of rows."""
    tree, expected = node.value, node.role in ("puzzle", "key")
    grid: Puzzle | str | None = None
    if isinstance(tree, str):
        word = word_of(tree)
        is_word = is_grid(word, expected)
        items = [] if is_word and not re.search(r"[\s/]", word) else _in_text(node)
        if (
            is_word
            and not (tree.count("\n") >= 3 and items)
            and not any(isinstance(item, Puzzle) for item in items)
        ):
            return _word(node)
        if len(items) == 1:
            grid = items[0] if isinstance(items[0], Puzzle) else items[0].cause
    elif isinstance(tree, list):
        grid = grid_in(tree, expected)
    if (
        isinstance(grid, Puzzle)
        and NO_ROWS.fullmatch(node.name)
        and isinstance(tree, list)
        and not isinstance(grid, RegionMap)
    ):
        grid = f'the grid is listed by "{node.name}"; only one that is listed by rows is read'
    return grid_field(grid, node.place, node.role) if grid else None


def _in_text(node: _Value) -> list[Item]:
    """The grids of a string. What is amiss in it counts only if it is drawn or called a grid."""
    text = node.value if isinstance(node.value, str) else ""
    is_link = "://" in text
    if (
        not is_link
        and len(re.findall(r"[\d._]", text[: limits.LINE_CHARS])) < 12
        and "\n" not in text
    ):
        return []
    items = grids_in_text(text)
    is_meant = is_link or node.role in ("puzzle", "key") or text.strip().count("\n") >= 3
    return [
        replace(item, label="") if len(items) == 1 else item
        for item in items
        if is_meant or (isinstance(item, Puzzle) and (item.size > 4 or text.count("[") > 3))
    ]


def _word(node: _Value) -> Field:
    text = node.value if isinstance(node.value, str) else ""
    return word_field(word_of(text), "the grid", node.place, node.role)

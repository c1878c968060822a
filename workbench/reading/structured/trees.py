"""Find the grids in a parsed document, by their shape and by the names of their members."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading.grid_strings import is_grid, word_of
from workbench.reading.labels import names_level, role_of
from workbench.reading.missing import MISSING, ObjectRecord, stem, with_missing
from workbench.reading.pairing import Drawn, Found, found_with_level, found_with_rules, grid_of
from workbench.reading.records import grid_field, puzzles_among
from workbench.reading.rule_names import may_state_rules
from workbench.reading.structured.keys import parallel_records, with_damaged, with_key_joined
from workbench.reading.structured.matrices import alike, clues_in, grid_in
from workbench.reading.structured.nodes import NO_ROWS, TreeNode, as_word, field_of, grids_in_string
from workbench.reading.structured.stated import rules_among, rules_logged
from workbench.reading.structured.usual_record import usual_record
from workbench.reading.structured.values import Members, Pairs, Tree, is_empty
from workbench.reading.variants import as_own, with_rules

_NO_LABEL = ("data", "value", "cells", "rows", "game", "matrix")
_CLUES = re.compile("(?i)cells?|clues?|givens?|fixed.*|puzzle|grid|board|sudoku")


def record_of(tree: Tree, source: str) -> ObjectRecord:
    """A document with its grids. Each one's place is `source` and its path, counted from 1."""
    return _record(TreeNode(tree, source), "")


def _record(node: TreeNode, label: str) -> ObjectRecord:
    pairs = node.value.pairs if isinstance(node.value, Members) else []
    names = frozenset(name for name, value in pairs if not is_empty(value))
    return ObjectRecord(_guarded(node, label), node.place, _label(pairs), names)


def _guarded(node: TreeNode, label: str) -> Iterator[Found]:
    """A fault ends only the value that it is in."""
    try:
        yield from _walk(node, label)
    except InputError as error:
        yield Unreadable(node.source, str(error), label)


def _walk(node: TreeNode, label: str) -> Iterator[Found]:
    tree = node.value
    if isinstance(tree, Members):
        named = dict(tree.pairs)
        if isinstance(kind := named.get("format"), str) and kind.startswith("sudoku-audit/"):
            log = as_word(node._replace(value=named.get("puzzle")))  # Its solutions are no key.
            puzzle = next(puzzles_among([log], _label(tree.pairs) or label))
            yield as_own(with_rules(rules_logged(named), puzzle))
            return
        rules = rules_among(tree.pairs)
        levels = [text for name, text in tree.pairs if isinstance(text, str) and names_level(name)]
        pairs = _gathered(node, [pair for pair in tree.pairs if not (rules and _states(*pair))])
        label = _label(tree.pairs) or label
        usual = usual_record(pairs, label, node.place + ("/" if node.path else ":"))
        for found in [usual] if usual else with_key_joined(node, _in_object(node, pairs, label)):
            yield found_with_rules(rules, found_with_level(levels[0], found) if levels else found)
    elif field := field_of(node):
        for found in puzzles_among([field], label):
            yield Drawn(found) if isinstance(found, Puzzle) and isinstance(tree, list) else found
    elif isinstance(tree, list):
        yield from with_missing(_in_list(node, tree, label if len(tree) == 1 else ""))
    else:
        yield from (replace(item, source=node.place) for item in grids_in_string(node))


def _states(name: str, value: Tree) -> bool:
    """Whether a member only tells of rules: its lists of cells are no grids."""
    return may_state_rules(name) and bool(rules_among([(name, value)]))


def _gathered(node: TreeNode, pairs: Pairs) -> Pairs:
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


def _in_list(node: TreeNode, items: list[Tree], label: str) -> Iterator[ObjectRecord]:
    if not any(isinstance(item, Members | list) or len(str(item)) > 9 for item in items):
        return
    words = [isinstance(item, str) and is_grid(word_of(item)) for item in items[:20]]
    all_meant = words.count(True) > max(2, len(words) // 2)
    is_row = node.path and node.path[-1].isdigit()  # Its empty item may be a key or a title.
    filled = [item for item in items[:20] if not is_empty(item)]
    has_gaps = filled and len(filled) < len(items) and node.role != "key" and not is_row
    of_puzzles = has_gaps and (all_meant or all(field_of(node._replace(value=v)) for v in filled))
    for item in node.items():
        if of_puzzles and is_empty(item.value):
            yield ObjectRecord([Unreadable(item.place, MISSING)])
        elif all_meant and isinstance(item.value, str):
            yield ObjectRecord(puzzles_among([as_word(item)], ""))
        elif item.value:
            yield _record(item, label)


def _in_object(node: TreeNode, pairs: Pairs, label: str) -> Iterator[Found]:
    members = with_damaged([(member, field_of(member)) for member in _members(node, pairs)])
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
            fields.insert(0, as_word(damaged[0]))
    if all(field.full for field in fields):
        listed = ((each, clues_in(each.value)) for each in branches if _CLUES.fullmatch(each.name))
        fields[:0] = [grid_field(grid, each.place, "puzzle") for each, grid in listed if grid]
    if fields:
        alone = sum(not field.full and field.role != "progress" for field in fields) < 2
        yield from puzzles_among(fields, label if alone else "")
    elif records := parallel_records(branches):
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


def _may_hold(member: TreeNode) -> bool:
    """Whether a member that is no grid may hold some."""
    return isinstance(member.value, Members | list) or len(grids_in_string(member)) > 1


def _lone_key(members: Sequence[TreeNode]) -> list[Puzzle]:
    """The finished grid among the steps of a solution, if there is just one."""
    grids = (grid_of(found) for member in members for found in _walk(member, ""))
    full = {g.givens: g for g in grids if isinstance(g, Puzzle) and "." not in g.givens}
    return list(full.values()) if len(full) == 1 else []


def _label(pairs: Pairs) -> str:
    texts = {role_of(name): value for name, value in reversed(pairs) if isinstance(value, str)}
    return texts.get("label") or texts.get("number") or ""


def _members(node: TreeNode, pairs: Pairs) -> Iterator[TreeNode]:
    """The members that may hold a grid. Those that share a name are numbered."""
    repeats, seen = Counter(name for name, _ in pairs), Counter[str]()
    for name, value in pairs:
        seen[name] += 1
        if role_of(name) not in ("aside", "label"):
            yield node.child(value, f"{name}/{seen[name]}" if repeats[name] > 1 else name, name)


def _own_label(member: TreeNode) -> str:
    """A member's name labels its grid if it says more than that this is a puzzle."""
    numbered = member.role == "puzzle" and any(map(str.isdigit, member.name))
    return member.name if numbered or not (member.role or member.name in _NO_LABEL) else ""

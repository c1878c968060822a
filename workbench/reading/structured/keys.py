"""Pair the puzzles of a parsed document with their keys, even if either is damaged or lost."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from workbench.grid import Puzzle
from workbench.reading.grid_strings import word_of
from workbench.reading.labels import offers_key, role_of
from workbench.reading.missing import MISSING, stem
from workbench.reading.pairing import Found, Item, grid_of, is_near
from workbench.reading.records import Field, grid_field, puzzles_among, word_field
from workbench.reading.structured.matrices import mark_of
from workbench.reading.structured.nodes import TreeNode, as_word, field_of
from workbench.reading.structured.values import Members, Tree, is_empty
from workbench.reading.variants import RegionMap


def with_key_joined(node: TreeNode, found: Iterator[Found]) -> Iterable[Found]:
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


def with_damaged(
    members: list[tuple[TreeNode, Field | None]],
) -> list[tuple[TreeNode, Field | None]]:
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

    def damaged(member: TreeNode) -> Field | None:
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


def _cut_key(node: TreeNode) -> Field:
    return word_field(word_of(_remains(node.value)), "the key", node.place, "key")


def parallel_records(members: Sequence[TreeNode]) -> list[list[Field]]:
    """The records that a list of puzzles makes with a list of as many keys."""
    lists = [member for member in members if member.role in ("puzzle", "key")]
    if sorted(member.role for member in lists) != ["key", "puzzle"]:
        return []
    one, other = ({item.path[-1]: item for item in member.items()} for member in lists)
    items = [*one.values(), *other.values()]
    fields = {item.path: field_of(item) for item in items}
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
            fields[item.path] = missing if is_empty(item.value) else as_word(item)
        elif offers_key(name, _remains(item.value)):
            fields[item.path] = _cut_key(item)
    return [list(filter(None, (fields[one[at].path], fields[other[at].path]))) for at in one]

"""A parsed document to records: an object with the values in it, or an item of a list."""

import re
from collections.abc import Sequence

from workbench.proof.checker import rules_in
from workbench.reading import limits
from workbench.reading.cells.marks import Grid
from workbench.reading.cells.words import grid_in, word_of
from workbench.reading.records import HEADING, Field, Place, Record, refusal
from workbench.reading.roles import role_of
from workbench.reading.rules import states_rules
from workbench.reading.sources.own_files import own_record
from workbench.reading.sources.structured.matrices import gathered, grid_listed
from workbench.reading.sources.structured.values import Members, Tree, leaves, unquoted
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

_ITEMS = {"puzzle": "puzzle", "key": "solution"}  # What the items of such a list are called.
_ABOUT = re.compile(r"(?i)meta(?:data)?|info|header|options|settings|config|properties|tags")
_LISTS = re.compile(r"(?i).*(?:variant|rule|constraint)s?")
# As f-puzzles names its other rules. Such a word is a rule only over a list of objects with cells.
_DRAWN = re.compile(
    r"(?i)difference|ratio|odd|even|clone|minimum|maximum|littlekillersum|rowindexer|columnindexer"
    r"|boxindexer|xsum|(?:between|regionsum|entropic|modular|zipper|lockout)line"
)


def records_of(tree: Tree, place: Place, name: str = "") -> list[Record]:
    """The records of a value. Each one's place has its path, with items counted from 1."""
    if len(place.path) > limits.NESTING:
        return [refusal(place._replace(path=()), excess.TOO_DEEP(limit=limits.NESTING))]
    tree = unquoted(tree)
    if isinstance(tree, Members):
        members = gathered(tree.pairs)
        is_list = all(step.isdigit() for step in members)  # As pandas writes a column.
        return _of_list(members, place, name, True) if is_list else _of_object(members, place)
    fields = _fields(name, tree, place)
    if not isinstance(tree, list) or _grids(fields):
        return [Record(place, "drawing" if isinstance(tree, list) else "object", fields)]
    return _of_list(_items(tree), place, name)


def _of_list(
    numbered: dict[str, Tree], place: Place, name: str, is_named: bool = False
) -> list[Record]:
    """The records of a list's items. If it `is_named`, their numbers are the file's own."""
    items, places = list(numbered.values()), [_at(place, step) for step in numbered]
    if not any(isinstance(item, Members | list) or len(str(item)) > 9 for item in items):
        return []
    name = _ITEMS.get(role_of(name), "")
    found = [records_of(item, at, name) for item, at in zip(items, places, strict=True)]
    if is_named:
        for each, step in zip(found, numbered, strict=True):
            each[:1] = [it._replace(fields=[*it.fields, Field("number", step)]) for it in each[:1]]
    records = [record for each in found for record in each]
    if any(isinstance(item, Members) for item in items):
        holders = [record for record in records if _grids(record.fields)]
        if len(holders) != 1:
            return records
        said = [f for record in records for f in record.fields if f.name == "content"]  # A chat.
        return [_under(record, said) for record in records]
    if place.path and place.path[-1].isdigit() and len(items) < 30 and len(records) == len(items):
        return [Record(place, "object", [field for each in records for field in each.fields])]
    grids = sum(bool(_grids(record.fields)) for record in records)
    if grids * 2 < len(items) and grids < sum(map(bool, items)):
        return records
    for at, (item, its) in enumerate(zip(items, found, strict=True)):  # Each is meant as a grid.
        if grids and not any(_grids(record.fields) for record in its):
            grid = grid_in(word_of(item), causes.GRID) if isinstance(item, str) and item else None
            field = Field(name, grid=grid or Grid(flaw=causes.MISSING()))
            is_lost = grid or name != "solution"
            found[at] = [Record(places[at], "object", [field])] if is_lost else []
    return [record for each in found for record in each]


def _of_object(named: dict[str, Tree], place: Place) -> list[Record]:
    if isinstance(kind := named.get("format"), str) and kind.startswith("sudoku-audit/"):
        return [_own_log(named, place)]
    members = {name: unquoted(value) for name, value in named.items()}
    own: list[Field] = []
    branches: dict[str, list[Record]] = {}
    rows = _rows(columns := _columns(members, place), place)
    for name, value in members.items():
        if rows and name in columns:
            continue
        fields = _fields(name, value, at := _at(place, name))
        is_cut = role_of(name) == "key" and any(field.text for field in fields)
        is_nested = isinstance(value, Members | list) and not is_cut
        if is_nested and not _grids(fields) and role_of(name) not in ("aside", "label"):
            records = records_of(value, at, name)
            branches[name] = records
            if any(_grids(record.fields) or _is_killer(record) for record in records):
                continue
        own += fields
    holders = {f.name for each in branches.values() for it in each for f in it.fields if f.grid}
    branches = {  # Those with grids, and objects that lack one where the others have it.
        name: each
        for name, each in branches.items()
        if any(map(_is_killer, each))
        or any(
            field.name in holders and (field.grid or field.name)
            for it in each
            for field in it.fields
        )
    }
    if not (branches or rows):
        return [Record(place, "object", own)]
    return _joined(own, branches, place) + [_under(row, own) for row in rows]


def _joined(own: list[Field], branches: dict[str, list[Record]], place: Place) -> list[Record]:
    """An object that holds one grid, or one with blanks and one other, is a record at any depth."""
    known = {grid.givens for grid in _grids(own)}
    for name, records in list(branches.items()):
        if known and all(g.givens in known for each in records for g in _grids(each.fields)):
            own = own + [f for each in branches.pop(name) for f in each.fields if not f.grid]
    records = [record for each in branches.values() for record in each]
    parts = [
        _grids(own),
        *([g for r in each for g in _grids(r.fields)] for each in branches.values()),
    ]
    grids = [grid for part in parts for grid in part]
    is_pair = len(grids) == 2 == sum(map(bool, parts)) and sum(g.is_nearly_full for g in grids) == 1
    if is_pair or len(records) + bool(parts[0]) == 1:
        fields = [
            field._replace(name=name) if field.grid and role_of(name) == "key" else field
            for name, each in branches.items()
            for record in each
            for field in (*record.fields, *record.under)
        ]
        return [Record(place, "object", fields + own)]
    return [Record(place, "object", own)] * bool(parts[0]) + [
        _under(record, [Field(HEADING, name), *own])
        for name, each in branches.items()
        for record in each
    ]


def _columns(members: dict[str, Tree], place: Place) -> dict[str, dict[str, Tree]]:
    """A list of puzzles, first, and the lists of keys and labels that are numbered as it is."""
    lists = {name: items for name, value in members.items() if (items := _items(value))}
    for name, items in lists.items():
        if role_of(name) != "puzzle" or any(isinstance(each, Members) for each in items.values()):
            continue
        columns = {other: its for other, its in lists.items() if its.keys() == items.keys()}
        is_table = {"key", "label", "number"} & set(map(role_of, columns))
        if is_table and not _grids(_fields(name, members[name], place)):
            return {name: items} | columns
    return {}


def _rows(columns: dict[str, dict[str, Tree]], place: Place) -> list[Record]:
    """A record of the items that share each number, if there are grids among them."""
    records = []
    for first in list(columns)[:1]:
        for step in columns[first]:
            fields = []
            for name, items in columns.items():
                at = _at(_at(place, name), step)
                fields += _fields(_ITEMS.get(role_of(name), name), items[step], at)
            records.append(Record(_at(_at(place, first), step), "object", fields))
    return records if any(_grids(record.fields) for record in records) else []


def _items(value: Tree) -> dict[str, Tree]:
    """A list's items by their numbers. An object may number them, as pandas writes a column."""
    if isinstance(value, Members):
        return dict(value.pairs) if all(at.isdigit() for at, _ in value.pairs) else {}
    return {str(at): item for at, item in enumerate(value, 1)} if isinstance(value, list) else {}


def _fields(name: str, value: Tree, place: Place, depth: int = 0) -> list[Field]:
    """A value as fields. Of one that holds no grid, only what may tell of rules is looked into."""
    if not isinstance(value, Members | list):
        return fields_in(name, "" if value is None else str(value), place)
    if isinstance(value, list) and role_of(name) != "aside" and (grid := grid_listed(name, value)):
        return [Field(name, "", grid, place)]
    items = (
        [item for item in value if isinstance(item, Members)]
        if isinstance(value, list)
        else [value]
    )
    parts = {part for item in items[:81] for part, _ in item.pairs}
    if _DRAWN.fullmatch(name) and parts & {"cell", "cells", "lines"}:
        return [Field("variant", name)]
    if parts >= {"cells", "sum"} and not states_rules(name):  # Cages, whatever they are called.
        return [Field("cages", "true")]
    if items and depth < 3 and (_ABOUT.fullmatch(name) or _LISTS.fullmatch(name)):
        inner = (
            f for item in items for pair in item.pairs for f in _fields(*pair, place, depth + 1)
        )
        return [
            field._replace(grid=None)
            for field in inner
            if role_of(field.name) not in ("puzzle", "key")
        ]
    if role_of(name) == "key":  # What is left of one.
        digits = "".join(leaves(value))
        return [Field(name, digits if digits.isdigit() and len(digits) < 81 else "")]
    if states_rules(name) or name == "tags":
        return [Field(name, ",".join(leaves(value)))]
    return [Field(name)] if name.lower() == "puzzle" else []  # It is in a form that is not read.


def _own_log(log: dict[str, Tree], place: Place) -> Record:
    """A log's solutions are no key."""
    grid = grid_in(word_of(str(log.get("puzzle"))), causes.GRID)
    regions, extra = map(rules_in(log).get, ("regions", "extra"))
    houses = map(leaves, extra) if isinstance(extra, list) else ()
    record = own_record(place, grid, houses, regions if isinstance(regions, str) else "")
    labels = [Field(name, text) for name, text in log.items() if isinstance(text, str)]
    return record._replace(fields=[*record.fields, *(f for f in labels if f.name == "label")])


def _is_killer(record: Record) -> bool:
    """Whether an item of a list of puzzles has cages, which need no grid."""
    *_, name, step = "", *record.place.path
    is_listed = step.isdigit() and not (_LISTS.fullmatch(name) or _ABOUT.fullmatch(name))
    return is_listed and any(field.name == "cages" and field.text for field in record.fields)


def _at(place: Place, step: object) -> Place:
    return Place(place.file, place.line, path=(*place.path, str(step)))


def _grids(fields: Sequence[Field]) -> list[Grid]:
    return [field.grid for field in fields if field.grid and not field.grid.is_map]


def _under(record: Record, fields: Sequence[Field]) -> Record:
    said = [field for field in fields if not field.grid or field.grid.is_map]
    return record._replace(under=(*record.under, *said))

"""A value in a parsed document, with its place, and the grid that it is meant as."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.reading import limits
from workbench.reading.grid_strings import is_grid, word_of
from workbench.reading.labels import Role, role_of
from workbench.reading.pairing import Item
from workbench.reading.records import Field, grid_field, word_field
from workbench.reading.structured.matrices import grid_in
from workbench.reading.structured.values import Members, Tree, unquoted
from workbench.reading.text.lists import grids_in_text
from workbench.reading.variants import RegionMap

NO_ROWS = re.compile("(?i)(?:column|col|block|subgrid|region)[s0]?|box(?:es|0)?")


class TreeNode(NamedTuple):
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

    def child(self, value: Tree, step: object, name: str) -> "TreeNode":
        if len(self.path) == limits.NESTING:
            raise InputError(limits.TOO_DEEP)
        return TreeNode(unquoted(value), self.source, (*self.path, str(step)), name)

    def items(self) -> Iterator["TreeNode"]:
        """The items of a list, or of an object that numbers them, which inherit its role."""
        if isinstance(self.value, Members):
            pairs = self.value.pairs
            return (self.child(item, at, self.role) for at, item in pairs if at.isdigit())
        items = self.value if isinstance(self.value, list) else []
        return (self.child(item, at, self.role) for at, item in enumerate(items, 1))


def field_of(node: TreeNode) -> Field | None:
    """The grid that a value is meant as: a word, a text, a list of cells or a list of rows."""
    tree, expected = node.value, node.role in ("puzzle", "key")
    grid: Puzzle | str | None = None
    if isinstance(tree, str):
        word = word_of(tree)
        is_word = is_grid(word, expected)
        items = [] if is_word and not re.search(r"[\s/]", word) else grids_in_string(node)
        if (
            is_word
            and not (tree.count("\n") >= 3 and items)
            and not any(isinstance(item, Puzzle) for item in items)
        ):
            return as_word(node)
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


def grids_in_string(node: TreeNode) -> list[Item]:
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


def as_word(node: TreeNode) -> Field:
    text = node.value if isinstance(node.value, str) else ""
    return word_field(word_of(text), "the grid", node.place, node.role)

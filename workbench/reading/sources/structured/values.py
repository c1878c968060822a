"""The values of a parsed document, and the JSON that they are parsed from."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from workbench.errors import InputError
from workbench.reading import limits
from workbench.wording.causes import excess

Tree: TypeAlias = "Members | list[Tree] | str | bool | None"
Pairs: TypeAlias = Sequence[tuple[str, Tree]]


class Members(NamedTuple):
    """An object or element. A name may repeat. `text` is an element's own."""

    pairs: Pairs
    text: str = ""


_QUOTED = re.compile(r"\s*(?:```\w*\s*)?(?=[\[{])")
# Numbers stay text, for a puzzle may be an integer of 81 digits.
_DECODER = json.JSONDecoder(
    object_pairs_hook=Members, parse_int=str, parse_float=str, parse_constant=str
)


def vet_json(text: str) -> None:
    """Refuse text that may hold more than the limits allow, before it is parsed."""
    if text.count(",") + text.count("\n") > limits.VALUES:
        raise InputError(excess.VALUES(limit=limits.VALUES))
    if text.count("[") + text.count("{") > limits.BRANCHES:
        raise InputError(excess.BRANCHES(limit=limits.BRANCHES))


def json_at(text: str, start: int) -> tuple[Tree, int]:
    """The JSON value that starts somewhere in a text, and where it ends."""
    try:
        return _DECODER.raw_decode(text, start)
    except RecursionError:
        raise InputError(excess.TOO_DEEP(limit=limits.NESTING)) from None


def unquoted(tree: Tree) -> Tree:
    """The list or object that a string holds as JSON. Any other value stays as it is."""
    if not isinstance(tree, str) or not (start := _QUOTED.match(tree)):
        return tree
    try:
        inner, end = json_at(tree, start.end())
    except ValueError:
        return tree
    return tree if tree[end:].strip().removesuffix("```") else inner


def leaves(tree: Tree) -> list[str]:
    """The texts and numbers in a value, at any depth, and "true" for each flag that is set."""
    found, waiting = [], [tree]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Members):
            waiting += (each for _, each in value.pairs)
        elif isinstance(value, list):
            waiting += value
        elif value:
            found.append("true" if value is True else value)
    return found[::-1]

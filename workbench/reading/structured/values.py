"""The values of a parsed document, and the JSON that they are parsed from."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from workbench.errors import InputError
from workbench.reading import limits

Tree: TypeAlias = "Members | list[Tree] | str | bool | None"
Pairs: TypeAlias = Sequence[tuple[str, Tree]]


class Members(NamedTuple):
    """An object or element. A name may repeat. `text` is an element's own."""

    pairs: Pairs
    text: str = ""


_SPACE = re.compile(r"\s*")
_QUOTED = re.compile(r"\s*(?:```\w*\s*)?(?=[\[{])")
# Numbers stay text, for a puzzle may be an integer of 81 digits.
_DECODER = json.JSONDecoder(
    object_pairs_hook=Members, parse_int=str, parse_float=str, parse_constant=str
)


def trees_in(text: str) -> Iterator[tuple[int, Tree]]:
    """Each JSON value of a text, and the line on which it starts."""
    if text.count(",") + text.count("\n") > limits.VALUES:
        raise InputError(limits.too_many("the document", limits.VALUES, "values"))
    if text.count("[") + text.count("{") > limits.BRANCHES:
        raise InputError(limits.too_many("the document", limits.BRANCHES, "lists and objects"))
    line, counted, end = 1, 0, 0
    while (gap := _SPACE.match(text, end)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            tree, end = _DECODER.raw_decode(text, start)
        except RecursionError:
            raise InputError(limits.TOO_DEEP) from None
        yield line, tree


def unquoted(tree: Tree) -> Tree:
    """The list or object that a string holds as JSON. Any other value stays as it is."""
    if not isinstance(tree, str) or not (start := _QUOTED.match(tree)):
        return tree
    try:
        ((_, inner),) = trees_in(tree[start.end() :].rstrip().removesuffix("```"))
    except ValueError:  # It is text, or holds several values.
        return tree
    return inner


def is_empty(tree: Tree) -> bool:
    """Whether a value is null, or a list or text with nothing in it."""
    return not tree.strip() if isinstance(tree, str) else tree in (None, [])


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

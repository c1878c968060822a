"""Caches of what is worked out for a shape.

A list may hold thousands of jigsaws, each a shape of its own with a megabyte of tables. So after
every few new shapes all is forgotten, and worked out again when it is next needed. The caches are
emptied together, since one may hold objects that another hands out and compares by identity.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_MOST_SHAPES = 12

_caches: list[Any] = []
_forgetters: list[Callable[[], None]] = []


def shape_lru_cache(maxsize: int | None) -> Callable[[Function], Function]:
    """`functools.lru_cache`, for a function whose arguments or results hold a shape."""

    def decorate(function: Function) -> Function:
        _caches.append(cached := lru_cache(maxsize)(function))
        return cast(Function, cached)

    return decorate


def shape_cache(function: Function) -> Function:
    """The same, with no limit on its size."""
    return shape_lru_cache(None)(function)


def make_room(forget: Callable[[], None]) -> None:
    """Admit a shape that is about to build its tables. `forget` will drop them."""
    if len(_forgetters) >= _MOST_SHAPES:
        for each in [*_forgetters, *(cached.cache_clear for cached in _caches)]:
            each()
        _forgetters.clear()
    _forgetters.append(forget)

"""The names of a class, from a file or from a list."""

import os
from collections.abc import Iterable

from workbench.files import StrPath
from workbench.reading.class_list import read_names, vetted
from workbench.reading.limits import load_bytes

Pupils = StrPath | bytes | Iterable[str]


def pupils_in(pupils: Pupils, encoding: str | None = None) -> list[str]:
    """The names in a list, in a file's bytes, or in the file at a path."""
    if isinstance(pupils, str | os.PathLike):
        return read_names(load_bytes(pupils), os.fspath(pupils), encoding)
    if isinstance(pupils, bytes):
        return read_names(pupils, "the class list", encoding)
    return vetted(map(str, pupils), "the class list")

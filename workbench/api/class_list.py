"""The names of a class, from a file or from a list."""

import os
from collections.abc import Iterable

from workbench.files.writing import StrPath
from workbench.reading.limits import load_bytes
from workbench.teaching.class_list import read_class, vetted
from workbench.wording.pack import class_notes

Pupils = StrPath | bytes | Iterable[str]


def pupils_in(pupils: Pupils, encoding: str | None = None) -> tuple[list[str], list[str]]:
    """The names in a list, in a file's bytes or at a path, and notes on how a file was read."""
    if isinstance(pupils, str | os.PathLike):
        found = read_class(load_bytes(pupils), os.fspath(pupils), encoding)
    elif isinstance(pupils, bytes):
        found = read_class(pupils, "the class list", encoding)
    else:
        return vetted(map(str, pupils), "the class list"), []
    return found.names, class_notes(*found)

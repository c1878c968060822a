"""Where a job's bytes go: to a path, or to a binary file object."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import BinaryIO, get_args

from workbench.errors import InputError
from workbench.files.writing import Paper, StrPath, refuse_overwrite, write_file
from workbench.grid import Puzzle, Unreadable
from workbench.wording.messages import listing

Target = StrPath | BinaryIO


def format_of(target: Target, formats: Collection[str], asked: str | None = None) -> str:
    """The format that is asked for, or else the one that a path's suffix names."""
    if asked is None and isinstance(target, str | os.PathLike):
        asked = Path(target).suffix.lower()[1:]
        if asked not in formats:
            suffixes = listing((f".{each}" for each in formats), "or")
            raise InputError(f"{Path(target)}: the name must end in {suffixes}")
    if asked is None or asked not in formats:
        raise InputError(f"format must be {listing(map(repr, formats), 'or')}, not {asked!r}")
    return asked


def vet_paper(paper: Paper) -> None:
    if paper not in get_args(Paper):
        raise InputError(f"paper must be 'a4' or 'letter', not {paper!r}")


def files_of(puzzles: Iterable[Puzzle | Unreadable]) -> set[str]:
    """The files that some puzzles were read from."""
    return {puzzle.file for puzzle in puzzles if puzzle.file}


def save(target: Target, content: bytes, puzzles: Iterable[Puzzle | Unreadable]) -> None:
    """Write the content, but never at the path of a file that the puzzles came from."""
    if isinstance(target, str | os.PathLike):
        refuse_overwrite(target, files_of(puzzles))
        write_file(target, content)
    else:
        target.write(content)

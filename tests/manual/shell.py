"""Run a line of the manual in this process, as a shell would."""

import doctest
import shlex
from pathlib import Path

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def shell(run, line):
    """A pipeline's exit code, its results, and the messages of all its commands."""
    line, _, target = line.partition(" > ")
    out = err = ""
    for command in line.split(" | "):
        program, *words = shlex.split(command, comments=True)
        assert program == "workbench"
        code, out, messages = run(*(each for word in words for each in _expanded(word)), stdin=out)
        err += messages
    if target:
        Path(target).write_text(out, "utf-8")
        out = ""
    return code, out, err


def _expanded(word):
    return (sorted(Path().glob(word)) if "*" in word else None) or [word]

"""What users' programs rely on. A line of `surface.txt` may be added, but never changed or removed.

`python -m tests.test_surface` prints the lines as they are now.
"""

import dataclasses
import inspect
import re
import subprocess
import sys
from importlib.metadata import version
from itertools import chain
from pathlib import Path

import pytest
from typer.main import get_command

import workbench
from workbench.cli.program import COMMANDS, build

INTERNAL = {
    "Account.count",
    "Account.pass_over",
    "Unreadable.file",
    "Puzzle.file",
    "Puzzle.shape",
    "Puzzle.erased",
    "Puzzle.clashes",
    "Puzzle.clashing_cells",
    "Report.log",
    "Report.judgements",
    "Report.answers",
    "Marks.row",
    "Finding.suspect_clue",
}


def parameters(name, function):
    for at, each in enumerate(inspect.signature(function).parameters.values()):
        place = "keyword" if each.kind is each.KEYWORD_ONLY else at
        default = "" if each.default is each.empty else f" = {each.default!r}"
        internal = each.name.startswith("_") or f"{name}.{each.name}" in INTERNAL
        if each.name != "self" and not internal:
            yield f"{name}({place}: {each.name}{default})"


def members(name, kind):
    fields = getattr(kind, "_fields", None) or getattr(kind, "__dataclass_fields__", ())
    for member in dict.fromkeys([*fields, *vars(kind)]):
        if not member.startswith("_") and f"{name}.{member}" not in INTERNAL:
            yield f"{name}.{member}"
            if inspect.isfunction(method := getattr(kind, member, None)):
                yield from parameters(f"{name}.{member}", method)


def api():
    for name in workbench.__all__:
        value = getattr(workbench, name)
        if inspect.isclass(value):
            yield f"class {name}" + "(ValueError)" * issubclass(value, ValueError)
            yield from members(name, value)
        if inspect.isfunction(value) or (dataclasses.is_dataclass(value) and name == "Puzzle"):
            yield from parameters(name, value)


def commands():
    for name, command in get_command(build()).commands.items():
        for option in command.params:
            if option.param_type_name == "argument":
                yield f"workbench {name} {option.metavar}"
                continue
            choices = getattr(option.type, "choices", [""])
            yield from (f"workbench {name} {o} {c}".strip() for o in option.opts for c in choices)
            if option.default not in (None, False):
                yield f"workbench {name} {option.opts[0]} defaults to {option.default}"


def test_the_api_and_the_commands_are_as_pinned():
    pinned = Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
    assert [*api(), *commands()] == pinned


@pytest.mark.parametrize("name", workbench.__all__)
def test_each_public_name_is_documented(name):
    manual = (Path(__file__).parents[1] / "docs" / "reference" / "api.md").read_text("utf-8")
    assert f"`{name}" in manual
    assert ">>> " in getattr(workbench, name).__doc__


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(run, name):
    assert name in run("--help").out
    code, out, _ = run(name, "--help")
    assert code == 0
    assert f"Usage: workbench {name}" in out


def test_the_help_lists_every_command_once_under_those_who_need_it(run):
    _, *groups = run("--help").out.split("\nFor ")
    listed = {each.partition(":")[0]: re.findall(r"^  (\w+)", each, re.M) for each in groups}
    assert "mark" in listed["teachers"]
    assert sorted(chain(*listed.values())) == sorted(COMMANDS)
    assert "..." not in "".join(groups)


def test_the_version_is_shown():
    shown = subprocess.check_output([sys.executable, "-m", "workbench", "--version"], text=True)
    assert shown == f"workbench {version('sudoku-workbench')}\n"


if __name__ == "__main__":
    print(*api(), *commands(), sep="\n")

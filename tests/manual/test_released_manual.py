"""Replay the examples in the manual of version 1.0.0, which people have copied into their scripts.

They are frozen in `released.toml` and `released.pycon`, without the sentences and the chosen moves,
which may change.
"""

import doctest
import json
import re
import shutil
import tomllib
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from tests.manual.shell import FLAGS, shell
from tests.support import ROOT

HERE = Path(__file__).parent
PAGES = tomllib.loads((HERE / "released.toml").read_text("utf-8"))
STARTS = {
    ".xlsx": rb"PK",
    ".pdf": rb"%PDF",
    ".html": rb"(?i)<!doctype html",
    ".json": rb'\{\s*"format": ?"sudoku-audit/1"',
    ".txt": rb"[1-9.]{81}",
}
PUZZLE = "3..6...4..4851.....673.2.........65...3...8...81.........9.546.....2451..7...6..2"


def lay_out(folder):
    """The samples, and the files that the manual supposes its reader to have."""
    shutil.copytree(ROOT / "samples", folder / "samples")
    (folder / "puzzle.txt").write_text("12..3..2.14.4..1\n")  # A small grid is quick.
    (folder / "puzzles.txt").write_text(f"{PUZZLE}\n{PUZZLE[::-1]}\n")
    (folder / "book.csv").write_text(f"week,title,puzzle\n3,Monday,{PUZZLE}\n")
    (folder / "handed-in").mkdir()
    shutil.copy(ROOT / "tests/fixtures/practice-1.xlsx", folder / "handed-in/ann.xlsx")
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Week 3")
    for cell, mark in enumerate(PUZZLE):
        sheet.cell(4 + cell // 9, 4 + cell % 9, None if mark == "." else int(mark))
    book.save(folder / "book.xlsx")


@pytest.fixture(autouse=True)
def in_a_readers_folder(tmp_path, monkeypatch):
    lay_out(tmp_path)
    monkeypatch.chdir(tmp_path)


def sheets_of(file):
    with ZipFile(file) as book:
        return set(re.findall('<sheet name="(.*?)"', book.read("xl/workbook.xml").decode()))


def has_columns(out, columns):
    first = out.partition("\n")[0]
    if first.startswith("{"):
        return set(columns) <= json.loads(first).keys()
    return re.split(",|  +", first)[: len(columns)] == columns


def replay(run, example):
    before = set(Path().iterdir())
    code, out, err = shell(run, example["run"])
    assert code == example.get("code", 0), err
    made = sorted(set(Path().iterdir()) - before)
    assert [file.name for file in made] == example.get("writes", [])
    for file in made:
        assert re.match(STARTS[Path(file.name.removesuffix(".bak")).suffix], file.read_bytes())
        if file.suffix == ".xlsx":
            assert set(example["sheets"]) <= sheets_of(file)
    if "columns" in example:
        assert has_columns(out, example["columns"].split(",")), out
    if "shows" in example:
        assert doctest.OutputChecker().check_output(example["shows"], out, FLAGS), out


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_still_work(run, page):
    for example in PAGES[page]:
        try:
            replay(run, example)
        except AssertionError as failure:
            failure.add_note(example["run"])
            raise


def test_the_python_still_works():
    failed, tried = doctest.testfile(str(HERE / "released.pycon"), False, optionflags=FLAGS)
    assert tried
    assert not failed

"""`check --format csv` gives the same rows for a plain list as the general way does."""

import pytest

from benchmarks.puzzles import sample
from workbench.api import plain_checking
from workbench.cli import main
from workbench.errors import InputError
from workbench.grid import SHAPES
from workbench.reading import read_text
from workbench.reading.cells.maps import tall_boxes
from workbench.reading.sources import forms
from workbench.reading.sources.text import plain_lists
from workbench.reading.sources.text.plain_lists import plain_list
from workbench.search import bulk

UNIQUE = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
KEY = "693784512487512936125963874932651487568247391741398625319475268856129743274836159"
NINES = [UNIQUE, UNIQUE, UNIQUE.replace("4", "."), "11" + UNIQUE[2:], "5" + UNIQUE[1:], UNIQUE] * 3
TALL = ".23456345612561234214365436521652143"  # It holds only with boxes of three rows.
SIXES = [".23456456123231564564231312645645312", TALL, "1" + "." * 35, "." * 36] * 4
MAP = "".join(str(row // 3 * 3 + column // 3) for row in range(9) for column in range(9))


def checked(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["check", "--format", "csv", *arguments])
    return stop.value.code, *capsys.readouterr()


@pytest.mark.parametrize("name", ["list.txt", '=a,"b" é 10.txt'])
@pytest.mark.parametrize(("blank", "end"), [(".", "\n"), ("0", "\r\n")])
@pytest.mark.parametrize("grids", [NINES, SIXES, [UNIQUE]])
def test_the_rows_are_the_same(grids, blank, end, name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plain_lists, "_LINES_AT_ONCE", 4)
    text = "".join(grid.replace(".", blank) + end for grid in grids)
    (tmp_path / name).write_bytes(text.encode())
    assert plain_list(name).length == len(grids)

    quick = checked(capsys, name, "--count-to", "5")
    monkeypatch.setattr(forms, "plain_shape", lambda _: None)
    assert quick == checked(capsys, name, "--count-to", "5", "--encoding", "utf-8")


@pytest.mark.parametrize("patience", [0, bulk._PATIENCE])
def test_the_rows_are_the_same_across_stretches_and_for_grids_given_up(
    patience, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(plain_checking, "BATCH", 45)
    monkeypatch.setattr(bulk, "_PATIENCE", patience)
    hard = sample("what-if").givens
    path = tmp_path / "list.txt"
    path.write_text("\n".join([UNIQUE] * 101 + [hard, *NINES, hard]))
    assert bool(bulk.search(SHAPES[9], [hard], 2)[1]) == (not patience)
    assert checked(capsys, str(path)) == checked(capsys, str(path), "--encoding", "utf-8")


def test_workers_give_the_same_rows(tmp_path, capsys):
    path = tmp_path / "list.txt"
    path.write_text("\n".join([UNIQUE] * 300 + NINES) + "\n\n")
    assert plain_list(str(path))
    assert checked(capsys, str(path), "--jobs", "2") == checked(capsys, str(path))


@pytest.mark.parametrize("odd", [KEY, MAP, "", "# Diagonal", UNIQUE[1:], "é" + UNIQUE[1:], TALL])
def test_any_other_line_makes_a_list_not_plain(odd, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("\n".join([UNIQUE, UNIQUE, odd, UNIQUE]), encoding="utf-8")
    assert plain_list(str(path)) is None


def test_a_list_that_is_cut_short_meanwhile_is_an_error(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{UNIQUE}\n" * 2)
    found = plain_list(str(path))
    path.write_text(UNIQUE + "\n...")
    with pytest.raises(InputError, match="changed while it was being read"):
        list(found.stretches(iter([2])))


@pytest.mark.parametrize("grids", [NINES, SIXES], ids=["9x9", "6x6"])
def test_bare_lines_take_the_short_way_and_read_as_on_the_long_one(grids, monkeypatch):
    text, options = "\n".join(grids) + "\n", forms.ReadOptions("list")
    _, stretch, _ = forms.in_string(text, options)
    assert stretch.grids() == grids[1:-1]
    short = [(each, each.source, each.notes) for each in read_text(text)]

    monkeypatch.setattr(forms, "plain_shape", lambda _: None)
    assert len(list(forms.in_string(text, options))) == len(grids)
    assert short == [(each, each.source, each.notes) for each in read_text(text)]


def test_a_small_map_that_counts_from_zero_is_no_puzzle():
    regions = tall_boxes(6).replace("6", "0")
    (puzzle,) = read_text(f"{TALL}\n{regions}")
    assert puzzle.shape.jigsaw

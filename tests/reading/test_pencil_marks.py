"""Pencil marks, in each form that programs pass them on."""

import pytest
from numpy import base_repr

from tests.reading.samples import KEY
from tests.support import sample
from workbench import InputError, read
from workbench.grid import Position

PUZZLE = sample("chains")
SHAPE = PUZZLE.shape
GONE = [(1, 2), (1, 3)]  # Cells and digits.
LIVE = Position.of(SHAPE, PUZZLE.givens).live & ~sum(1 << SHAPE.candidate(*each) for each in GONE)
CELLS = ["".join(map(str, SHAPE.digits_at(LIVE, cell))) for cell in SHAPE.cells]
SPELT = ["".join(digit if digit in cell else "." for digit in "123456789") for cell in CELLS]


def rows(cells):
    return "\n".join(" ".join(cells[start : start + 9]) for start in range(0, 81, 9))


def packed(cell):
    given = PUZZLE.givens[cell]
    value = 18 + (LIVE >> 9 * cell & 511) if given == "." else int(given)
    return base_repr(value, 36).lower().zfill(2)


FORMS = {
    "drawn": rows(CELLS),
    "in braces": rows([f"{{{cell}}}" if cell[1:] else cell for cell in CELLS]),
    "givens in angles": rows([cell if cell[1:] else f"<{cell}>" for cell in CELLS]),
    "tagged as on a forum": rows(
        [
            [cell, f"a{cell}", f"{cell}*", f"{cell[0]}-{cell[1:]}"][at % 4] if cell[1:] else cell
            for at, cell in enumerate(CELLS)
        ]
    ),
    "a digit in brackets": rows([f"({cell[0]}){cell[1:]}" if cell[1:] else cell for cell in CELLS]),
    "an inner digit in brackets": rows([f"{c[0]}[{c[1]}]{c[2:]}" if c[1:] else c for c in CELLS]),
    "after its puzzle": f"{PUZZLE.givens}\n\n{rows(CELLS)}",
    "729": "".join(SPELT),
    "729 with zeros": "".join(SPELT).replace(".", "0"),
    "729 with gaps": " ".join(SPELT),
    "729 in rows": rows(SPELT),
    "729 in a table": f"name,puzzle\nMonday,{''.join(SPELT)}\n",
    "packed": "https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + "".join(map(packed, range(81))),
    "removals": f"{PUZZLE.givens}:212 312",
    "library": f":0000:x:{PUZZLE.givens}:212 312:912::",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_position(form, tmp_path):
    (tmp_path / "marks.txt").write_text(FORMS[form])
    (puzzle,) = read(tmp_path / "marks.txt")
    assert puzzle.givens == PUZZLE.givens
    assert Position.of(SHAPE, puzzle.givens).live & ~puzzle.erased == LIVE
    assert puzzle.label in ("", "Monday")


def test_cells_that_list_every_digit_leave_the_givens_alone():
    open_cells = ("123456789" if given == "." else "" for given in PUZZLE.givens)
    (puzzle,) = read(rows([cell or spelt for cell, spelt in zip(open_cells, SPELT, strict=True)]))
    assert (puzzle.givens, puzzle.erased) == (PUZZLE.givens, 0)


def test_a_last_candidate_stays_a_mark():
    (puzzle,) = read(rows([CELLS[0], "7", *CELLS[2:]]))
    assert (puzzle.givens[1], puzzle.pencil_marks[1]) == (".", "7")


@pytest.mark.parametrize("form", [rows, "".join, " ".join], ids=["rows", "729", "gaps"])
@pytest.mark.parametrize("gone", [".", "0", ""])
def test_a_puzzle_of_marks_alone_is_refused_by_that_name(form, gone):
    pairs = [(digit, str((int(digit) + at % 7) % 9 + 1)) for at, digit in enumerate(KEY)]
    cells = ["".join(d if d in pair else gone for d in "123456789") for pair in pairs]
    with pytest.raises(InputError, match="pencil-mark Sudoku"):
        read((form if gone else rows)(cells))


def test_one_number_after_a_colon_is_a_label():
    (puzzle,) = read(f"{PUZZLE.givens}:212")
    assert (puzzle.label, puzzle.pencil_marks) == ("212", ())


def test_a_packed_grid_keeps_entries_apart_and_refuses_nonsense():
    rest = "".join(map(packed, range(2, 81)))
    (puzzle,) = read(f"S9B050g{rest}")
    assert (puzzle.givens, puzzle.entries[:3]) == (PUZZLE.givens, ".7.")
    with pytest.raises(InputError, match="neither digit nor marks"):
        read(f"S9B05zz{rest}")


@pytest.mark.parametrize("blank", ["-1", "-", "*", "x"])
def test_a_blank_is_no_tag(blank):
    (puzzle,) = read(rows([mark.replace(".", blank) for mark in PUZZLE.givens]).encode())
    assert (puzzle.givens, puzzle.pencil_marks) == (PUZZLE.givens, ())

"""The shared files, each read as its table says."""

import pytest

from tests.support import shared, shared_rows
from workbench.grid import Unreadable
from workbench.reading import read

CAUSES = {
    "bad_80.txt": "line 1 has 80 cells, 81 needed",
    "bad_one_line_in_batch.sdm": "line 2 has 80 cells",
    "bad_ragged_total_81.sdk": "row 4 has 10 cells and row 5 has 8",
    "bad_letter.txt": 'character "l" at r3c4',
    "bad_spaces_collapsed.txt": "collapsed and the positions are lost",
    "bad_empty.txt": "no puzzle found",
    "xlsx_empty_edge_unbordered.xlsx": "--range",
    "xlsx_string_became_float.xlsx": "A2 is a number",
    "xlsx_formula_no_value.xlsx": "A1 (r1c1) is a formula with no stored value",
    "xlsx_leading_zeros_lost.xlsx": "79 digits have lost their leading zeros",
    "csv_scientific.csv": "line 2 is a number in scientific notation",
}


def test_every_file_reads_as_expected():
    for row in shared_rows("forms/expected.tsv"):
        items = list(read(shared("forms") / row["file"]))
        if row["expected"].startswith("REFUSE"):
            (refusal,) = (item for item in items if isinstance(item, Unreadable))
            assert CAUSES[row["file"]] in refusal.cause
            assert len(items) == (3 if "batch" in row["file"] else 1)
        else:
            assert [getattr(item, "givens", item) for item in items] == row["expected"].split()


@pytest.mark.parametrize(
    ("name", "field", "start"),
    [
        ("line_hodoku_comment.txt", "label", "Easy"),
        ("sudocue.sdk", "label", "Starter 4 of 12"),
        ("xlsx_offset_title.xlsx", "label", "Week 3 starter"),
        ("hodoku_library.txt", "entries", "46.78.2"),
        ("sadman_sections.sdk", "entries", "32..51.4."),
        ("grid_side_by_side_solution.txt", "key", "639857412"),
        ("csv_semicolon_solution_first.csv", "key", "245873169"),
        ("xlsx_solution_beside.xlsx", "key", "987465132"),
    ],
)
def test_what_stands_beside_a_puzzle_is_kept(name, field, start):
    assert getattr(next(read(shared("forms") / name)), field).startswith(start)


@pytest.mark.parametrize(
    ("name", "words"),
    [("xlsx_coloured_progress.xlsx", "fonts differ"), ("pencil_simple_sudoku.txt", "entries")],
)
def test_doubt_about_givens_is_noted(name, words):
    assert words in " ".join(next(read(shared("forms") / name)).notes)

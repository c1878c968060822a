"""`mark` on the workbook that `review` writes."""

import openpyxl
import pytest

from workbench import InputError, mark, mark_class

PUZZLE = "12..3..2.14.4..1"
MOVES = ["r2c2=4", "r1c3<>4 because r4c1", "{help}", "r1c4=3", "r3c1=2 because naked single"]


@pytest.fixture
def reviewed(run, tmp_path):
    puzzle, moves, path = (tmp_path / name for name in ("p.txt", "moves.txt", "ann.xlsx"))
    puzzle.write_text(f"{PUZZLE} Ann\n")
    moves.write_text("\n".join(MOVES))
    run("review", puzzle, "--moves", moves, "-o", path)
    return path


def edited(path, edit):
    book = openpyxl.load_workbook(path)
    edit(book)
    book.save(path)
    return path


def test_the_moves_are_judged_as_they_were_typed(reviewed):
    marked = mark_class(reviewed)
    (marks,) = marked.marks
    assert (marks.pupil, marks.solved, marks.right, marks.wrong) == ("Ann", 2, 2, 3)
    assert marks.first_mistake.startswith("line 2: ")
    assert len(marked.commonest) == 3


def test_neither_words_nor_grades_nor_sorting_change_the_marks(reviewed):
    def edit(book):
        del book["Log"]
        sheet = book["Your moves"]
        rows = list(sheet.values)[3:]
        assert [row[1] for row in rows] == MOVES
        sheet.delete_rows(4, len(rows))
        for line, move, *_ in reversed(rows):
            sheet.append([line, move, "forced"])

    before = mark(reviewed)
    assert mark(edited(reviewed, edit)) == before


def test_moved_columns_are_refused(reviewed):
    with pytest.raises(InputError, match="no longer Line and Move"):
        mark(edited(reviewed, lambda book: book["Your moves"].insert_cols(2)))


def test_verify_judges_the_moves_and_names_the_rest_of_their_sheet_as_unchecked(run, reviewed):
    code, out, err = run("verify", reviewed, "--allow-open")
    assert (code, err) == (0, "")
    said = " ".join(out.split())
    assert "3 of 5 moves were wrong. Guesses, wrong reasons and unreadable moves count as" in said
    assert 'not checked: all but the moves themselves on the sheet "Your moves", ' in said


def test_an_answer_is_marked_cell_by_cell(run, tmp_path):
    (tmp_path / "p.csv").write_text(f"puzzle,solution\n{PUZZLE},1234341221434331\n")
    run("review", tmp_path / "p.csv", "-o", tmp_path / "a.xlsx")
    marks = mark(tmp_path / "a.xlsx")
    assert (marks.result, marks.solved, marks.wrong) == ("unfinished", 7, 1)

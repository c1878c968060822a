"""What stands in and around a drawing, and the sizes and codes that are refused by name."""

import json

import pytest

from tests.reading.samples import (
    CAGES,
    JIGSAW,
    KEY,
    WRONG,
    P,
    Q,
    drawn,
    matrix,
    patterned,
    rows,
    told,
)
from workbench.grid import SIZES, shape_of
from workbench.grid.variants import region_map
from workbench.reading import read_text


def walled(grid, regions):
    """A drawing with a line wherever two regions meet."""
    lines = []
    for top in range(0, 81, 9):
        cells = range(top, top + 9)
        above = ["---" if at < 9 or regions[at] != regions[at - 9] else "   " for at in cells]
        left = ["|" if at == top or regions[at] != regions[at - 1] else " " for at in cells]
        lines += ["+" + "+".join(above) + "+"]
        lines += ["".join(f"{bar} {grid[at]} " for bar, at in zip(left, cells, strict=True)) + "|"]
    return "\n".join([*lines, lines[0]])


BOXES = "".join(str(row // 3 * 3 + at // 3 + 1) for row in range(9) for at in range(9))


@pytest.mark.parametrize("regions", [JIGSAW, BOXES], ids=["jigsaw", "boxes"])
@pytest.mark.parametrize("blank", ".0")
def test_the_lines_of_a_drawing_give_its_regions(regions, blank):
    (puzzle,) = read_text(walled(P.replace(".", blank), regions))
    assert (puzzle.givens, region_map(puzzle.shape)) == (P, regions)
    assert puzzle.shape.classic == (regions == BOXES)


def stroked(grid, regions, thick, thin):
    """A drawing with a line around every cell, and a heavier one wherever two regions meet."""
    lines = walled(grid, regions).splitlines()
    for at, line in enumerate(lines):
        if at % 2:
            bars = ((thick if bar == "|" else thin)[0] for bar in line[::4])
            lines[at] = "".join(bar + line[4 * n + 1 : 4 * n + 4] for n, bar in enumerate(bars))
        else:
            lines[at] = line.translate({ord("-"): thick[1], ord(" "): thin[1], ord("+"): "┼"})
    return "\n".join(lines)


@pytest.mark.parametrize("regions", [JIGSAW, BOXES], ids=["jigsaw", "boxes"])
@pytest.mark.parametrize("blank", ". ")
@pytest.mark.parametrize("strokes", [("┃━", "│─"), ("║═", "│─"), ("│─", "┆┄"), ("║═", "|-")])
def test_the_heavier_lines_give_the_regions(regions, blank, strokes):
    (puzzle,) = read_text(stroked(P.replace(".", blank), regions, *strokes))
    assert (puzzle.givens, region_map(puzzle.shape)) == (P, regions)
    (refusal,) = read_text(stroked(P, JIGSAW.replace("2", "1", 1), *strokes))
    assert "regions of a jigsaw" in refusal.cause


@pytest.mark.parametrize("labels", ["ABCDEFGHJ", "123456789"])
@pytest.mark.parametrize("blank", ". ")
def test_labels_are_no_cells(labels, blank):
    def labelled(grid):
        boxes = (
            " | ".join(" ".join(r[at : at + 3]) for at in (0, 3, 6)) for r in rows(grid, blank)
        )
        return "".join(f"{label} | {row} |\n" for label, row in zip(labels, boxes, strict=True))

    assert told(read_text(labelled(P) + labelled(Q))) == "P Q"


def test_lines_that_enclose_no_whole_regions_are_refused():
    (refusal,) = read_text(walled(P, JIGSAW.replace("2", "1", 1)))
    assert "regions of a jigsaw" in refusal.cause


@pytest.mark.parametrize("line", ["800x600:24 JPG", "1024 768", "0.0310", "30 1 0", "10 20 30 40"])
@pytest.mark.parametrize("gap", ["", " ", ", "])
def test_a_line_of_other_numbers_is_no_row(line, gap):
    grid = drawn(P, gap, "0")
    for text in f"{line}\n{grid}", f"{grid}{line}", f"{line}\n{grid}{line}":
        assert told(read_text(text)) == "P"
    assert told(read_text(line + "\n" + grid.partition("\n")[2])) == "!"


def square(size, symbols, gap):
    marks = [symbols[at * 7 % size] if at % 3 else "." for at in range(size * size + size)]
    return "\n".join(gap.join(marks[at * (size + 1) :][:size]) for at in range(size))


def samurai(gap, outside):
    def is_inside(row, at):
        return (row // 3 != 3 != at // 3) or (6 <= row < 15 and 6 <= at < 15)

    lines = (
        [P[(row * 21 + at) % 81] if is_inside(row, at) else outside for at in range(21)]
        for row in range(21)
    )
    return "\n".join(map(gap.join, lines))


NUMBERS = [str(number) for number in range(1, 26)]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
MIXED = "123456789" + LETTERS
CAGE_NUMBERS = [str(sorted(set(CAGES)).index(cage) + 1) for cage in CAGES]
TOTALS = {c: sum(int(d) for d, its in zip(KEY, CAGES, strict=True) if its == c) for c in CAGES}
SUMS = [str(TOTALS[cage]) if CAGES.index(cage) == at else "0" for at, cage in enumerate(CAGES)]
NAMED = {
    **{
        f"{size} in {name}": (square(size, symbols, gap), f"{size}x{size}")
        for size in (7, 10, 15, 20, 25)
        for name, symbols, gap in [("numbers", NUMBERS, " "), ("letters", MIXED, "")]
    },
    "25 from A to Y": (square(25, LETTERS, " "), "25x25"),
    "25 on a line": (square(25, LETTERS, "").replace("\n", ""), "25x25"),
    "10 on a line": (square(10, MIXED, "").replace("\n", ""), "10x10"),
    "samurai": (samurai(" ", " "), "samurai"),
    "samurai, packed": (samurai("", " "), "samurai"),
    "samurai, filled out": (samurai("", "."), "samurai"),
    "samurai on a line": (samurai("", "").replace("\n", ""), "samurai"),
    "forum code": ("3x3::k:" + "4864:3331:2566:" * 27, "killer"),
    "forum code with diagonals": ("Monday 3x3:d:k:" + "4864:3331:2566:" * 27, "killer"),
    "Solo": ("3x3k:zzzc,__aa_a___ab_aa__a_,12_9a15b7_20c11", "killer"),
    "SumoCue": ("SumoCueV1=" + "19J0+0J0+0J1" * 27, "killer"),
    "arrows": ("L<<K<<F<<^^^^^^^^^" + "A<7<^B<C<" * 7, "killer"),
    "letters and sums": (f"{'.' * 81} {CAGES} {','.join(map(str, TOTALS.values()))}", "killer"),
    "K, letters and sums": (f"K{CAGES}\n{' '.join(map(str, TOTALS.values()))}", "killer"),
    "sums and cages": (f"{drawn(SUMS, ' ')}\n{drawn(CAGE_NUMBERS, ' ')}", "killer"),
    "cage numbers": (f"{drawn(P)}\n{drawn(CAGE_NUMBERS, ' ')}", "killer"),
    "table in Markdown": ("# Monday\n\n<TABLE>\n" + drawn(P, "<TD>", "&nbsp;", "<TR><TD>"), "web"),
}


@pytest.mark.parametrize("case", NAMED)
def test_what_is_not_read_is_named(case):
    text, name = NAMED[case]
    causes = [item.cause for item in read_text(text)]
    assert name in causes[0]
    assert not any("--range" in cause or "--alphabet" in cause for cause in causes)


@pytest.mark.parametrize("key", [KEY, WRONG], ids=["right", "wrong"])
@pytest.mark.parametrize(
    "form",
    [
        lambda key: str({"puzzle": matrix(P), "solution": key}),
        lambda key: str({"solution": key, "id": 7, "puzzle": matrix(P)}),
        lambda key: str({"puzzle": P, "solution": matrix(key)}),
        lambda key: str({"puzzle": matrix(P), "solution": matrix(key)}),
        lambda key: str({"puzzle": sum(matrix(P), start=[]), "solution": key}),  # noqa: RUF017
        lambda key: str({"puzzle": list(map("".join, rows(P))), "solution": key}),
        lambda key: f"check(board=np.array({matrix(P)}), answer='{key}')",
        lambda key: f"{matrix(P)} {key}",
    ],
)
def test_a_line_with_a_matrix_and_a_key(form, key):
    assert [(item.givens, item.key) for item in read_text(f"{form(key)}\n" * 2)] == [(P, key)] * 2


def test_dicts_on_one_line_keep_their_own_names_and_keys():
    book = [{"name": "a", "puzzle": matrix(Q)}, {"name": "b", "puzzle": matrix(P), "answer": KEY}]
    items = list(read_text(str(book)))
    assert (told(items), [item.label for item in items]) == ("Q P+KEY", ["a", "b"])


@pytest.mark.parametrize("more", [{"time": 1712345678901234}, {"variant": ["killer"]}])
def test_a_dict_reads_as_its_json_does(more):
    record = {"id": 7, "puzzle": matrix(P), "solution": KEY, **more}
    assert list(read_text(str(record))) == list(read_text(json.dumps(record)))


def solved(size):
    shape = shape_of(size)
    starts = [row * shape.box_columns + row // shape.box_rows for row in range(size)]
    return "".join(shape.symbols[(start + at) % size] for start in starts for at in range(size))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "form",
    [
        "{} {}".format,
        "{},{}".format,
        "{}\n{}".format,
        "Puzzle: {}\nSolution: {}".format,
        "id,puzzle,solution\n1,{},{}".format,
        "| Puzzle | Answer |\n|---|---|\n| {} | {} |".format,
        lambda puzzle, key: f"{drawn(puzzle, ' ')}\nAnswer: {key}",
        lambda puzzle, key: json.dumps({"puzzle": puzzle, "solution": key}),
        lambda puzzle, key: str({"puzzle": puzzle, "solution": key}),
    ],
)
def test_a_key_may_have_slashes_between_its_rows(form, size):
    puzzle, key = patterned(size), solved(size)
    (item,) = read_text(form(puzzle, "/".join(map("".join, rows(key)))))
    assert (item.givens, item.key) == (puzzle, key)


@pytest.mark.parametrize("gap", " ,;\t")
@pytest.mark.parametrize("spare", [(3,), (3, 6)], ids=["pairs", "triples"])
def test_a_drawing_of_marks_alone_is_refused_by_that_name(gap, spare):
    cells = ["".join(sorted(str((int(d) + by - 1) % 9 + 1) for by in (0, *spare))) for d in KEY]
    (refusal,) = read_text(drawn(cells, gap))
    assert "pencil-mark Sudoku" in refusal.cause


def test_a_saved_game_keeps_its_entries_apart():
    played = [f"u{KEY[at]}" if at in (2, 3) else mark for at, mark in enumerate(P)]
    (puzzle,) = read_text(drawn(played, " ", "0"))
    assert (puzzle.givens, puzzle.entries.rstrip(".")) == (P, "..46")


@pytest.mark.parametrize("gap", ",;\t")
def test_a_cell_that_lists_digits_starts_no_remark(gap):
    text = "1,2,3 or 4,3 or 4\n3,,,2\n,1,4,\n4,2 or 3,,1\n".replace(",", gap)
    (puzzle,) = read_text(text)
    assert (puzzle.givens, puzzle.pencil_marks[2]) == ("12..3..2.14.4..1", "34")

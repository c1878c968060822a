"""Large grids, alphabets, maps of regions, and the rules that a file or a user names."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench
from tests.reading.samples import FOUR, KEY, SIX, P, Q, drawn, rows, told
from tests.support import shared, shared_rows
from workbench.books.exercises import Exercise
from workbench.grid import shape_of
from workbench.grid.variants import region_map, rules_of
from workbench.pdf import worksheets
from workbench.reading import read

MAP = "111122222344122555334122555334111655334446665374466668377999868777799888779999888"
USUAL = "123456789ABCDEFG"
ALPHABETS = [USUAL, "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "123456789abcdefg", range(1, 17)]


def large(size, seed=0):
    """A puzzle that has every digit, and its key."""
    shape, chance = shape_of(size), random.Random(seed)
    digits = chance.sample(shape.symbols, size)
    starts = [row * shape.box_columns + row // shape.box_rows for row in range(size)]
    key = "".join(digits[(start + column) % size] for start in starts for column in range(size))
    whole = chance.randrange(1, size)
    kept = (at // size == whole or chance.random() < 0.4 for at in range(size * size))
    return "".join(digit if keep else "." for digit, keep in zip(key, kept, strict=True)), key


def cells(grid, alphabet, blank):
    marks = dict(zip(USUAL, map(str, alphabet), strict=True))
    return [[marks.get(mark, blank) for mark in row] for row in rows(grid)]


def boxed(table):
    shape, lines = shape_of(len(table)), []
    for at, row in enumerate(table):
        boxes = (row[left : left + shape.box_columns] for left in shape.rows[:: shape.box_columns])
        line = "| " + " | ".join(" ".join(f"{cell:>2}" for cell in box) for box in boxes) + " |"
        lines += ["-" * len(line)] * (at % shape.box_rows == 0) + [line]
    return "\n".join(lines)


FORMS = [
    lambda table: "\n".join(map(" ".join, table)),
    lambda table: "Monday\n\n" + "\n".join(map(",".join, table)),
    lambda table: "\n".join(f"| {' | '.join(row)} |" for row in table),
    lambda table: ",".join(cell for row in table for cell in row),
    lambda table: json.dumps({"grid": table}),
    lambda table: json.dumps({"grid": [" ".join(row) for row in table]}),
    lambda table: json.dumps({"grid": [cell for row in table for cell in row]}),
    lambda table: "grid = [\n" + "".join(f"    {row},\n" for row in table) + "]",
    lambda table: "{0} {0}\n".format(len(table)) + "\n".join(map(" ".join, table)) + " [checked]",
    boxed,
]
PACKED = [
    lambda table: "".join(map("".join, table)) + " Monday",
    lambda table: "\n".join(map("".join, table)),
    lambda table: json.dumps(list(map("".join, table))),
]


@settings(max_examples=250)
@given(
    st.sampled_from([8, 12, 16]),
    st.integers(0, 999),
    st.sampled_from(ALPHABETS),
    st.sampled_from(".0-_"),
    st.sampled_from(FORMS + PACKED),
)
def test_a_large_grid_reads_alike_in_every_form_and_alphabet(size, seed, alphabet, blank, form):
    puzzle, _ = large(size, seed)
    alphabet = USUAL if size == 8 or (alphabet[0] == 1 and form in PACKED) else alphabet
    text = form(cells(puzzle, alphabet, "." if alphabet[0] == blank else blank))
    assert told(read(text.encode())) == puzzle


def test_an_alphabet_is_asked_for_unless_the_key_shows_it(load):
    puzzle, key = large(16)
    puzzle = puzzle.replace("1", ".")
    to_hex = str.maketrans(USUAL, ALPHABETS[1])
    written = puzzle.translate(to_hex)
    assert "--alphabet 0123456789ABCDEF" in load(written)[0].cause
    assert told(load(written, alphabet="0-F")) == puzzle
    assert told(load(written, alphabet="1-9A-G")) == written
    assert told(load(f"{written},{key.translate(to_hex)}")) == f"{puzzle}+{key}"
    assert "not in the alphabet" in load(written, alphabet="A-P")[0].cause
    assert "different letters" in load(written, alphabet="AAB")[0].cause


@pytest.mark.parametrize("form", [str, drawn, lambda grid: drawn(grid, " ")])
def test_any_grid_may_have_a_chosen_alphabet(load, form):
    lettered = P.translate(str.maketrans("123456789", "WORDPLAYS"))
    assert told(load(form(lettered), alphabet="wordplays")) == "P"


def test_blanks_of_a_large_grid(load):
    puzzle, _ = large(16)
    assert told(load(",".join(map(",".join, cells(puzzle, range(1, 17), ""))))) == puzzle
    for blank in "00", "..":
        table = cells(puzzle, [f"{digit:02}" for digit in range(1, 17)], blank)
        assert told(load("\n".join(map(" ".join, table)))) == puzzle
    assert told(load("." * 256)) == "." * 256
    assert told(load(f"{'.' * 64}\n{P}")) == "P"
    assert told(load(drawn(large(8)[0], " ", " "))) == large(8)[0]


def test_small_grids_are_not_taken_for_a_large_one(load):
    assert told(load(f"{FOUR}\n" * 16)) == " ".join(["FOUR"] * 16)
    assert told(load(json.dumps([FOUR] * 16))) == " ".join(["FOUR"] * 16)
    assert told(load(" ".join([FOUR] * 4))) == " ".join(["FOUR"] * 4)
    pair = "".join(f"{''.join(row)}   {''.join(row)}\n" for row in rows(SIX))
    assert told(load(f"{pair}\n{pair}")) == "SIX SIX SIX SIX"
    assert "64 cells, 81 needed" in load(P[:64])[0].cause


def test_a_damaged_large_grid_is_named(load):
    puzzle, _ = large(16)
    assert "255 cells, 256 needed" in load(puzzle[1:])[0].cause
    assert "row 1 has 15 cells, 16 needed" in load(drawn(puzzle, " ")[2:])[0].cause
    assert "25x25" in load(("24 . . 3 17 " * 5 + "\n") * 25)[0].cause


@pytest.mark.parametrize("marks", ["123456789", "012345678", "ABCDEFGHI", "abcdefghi"])
@pytest.mark.parametrize(
    "form",
    [
        lambda regions: f"{P} {regions} {KEY}",
        lambda regions: f"{P} {KEY}\n{regions}\n",
        lambda regions: f"{drawn(P)}\n{drawn(regions)}\n{drawn(KEY)}",
        lambda regions: f"{drawn(regions, ' ')}\n{drawn(P, ' ')}\n{drawn(KEY, ' ')}",
        lambda regions: f"{drawn(P, ',')}\nRegions\n{drawn(regions, ',')}\n{drawn(KEY, ',')}",
        lambda regions: f"regions,puzzle,solution\n{regions},{P},{KEY}\n",
    ],
)
def test_a_map_gives_its_puzzle_regions_and_is_no_key(load, form, marks):
    (puzzle,) = load(form(MAP.translate(str.maketrans("123456789", marks))))
    assert (told([puzzle]), region_map(puzzle.shape)) == ("P+KEY", MAP)


def test_a_bad_map_names_its_region(load):
    bad = "2" + MAP[1:]
    for items in load(P, regions=bad), load(f"{P} {bad}"), load(f"puzzle,regions\n{P},{bad}"):
        assert "region 1 has 8 cells and region 2 has 10 cells" in items[0].cause
    assert "80 cells" in load(f"puzzle,regions\n{P},{MAP[1:]}")[0].cause
    assert "--regions" in load(P, rules="jigsaw")[0].cause


def test_rules_and_regions_can_be_chosen(tmp_path):
    (tmp_path / "map.txt").write_text("# A map\n" + drawn(MAP, " "))
    for regions in MAP, tmp_path / "map.txt", drawn(MAP):
        (puzzle,) = workbench.read(P, rules=["diagonal"], regions=regions)
        assert (rules_of(puzzle.shape), puzzle.notes) == (("diagonal", "jigsaw"), ())
    with pytest.raises(workbench.InputError, match='"killer" is not supported'):
        workbench.read(P, rules="diagonal,killer")
    with pytest.raises(workbench.InputError, match=r"absent\.txt: no such file"):
        workbench.read(P, regions="absent.txt")


@pytest.mark.parametrize("name", ["log.json", "log.csv"])
def test_a_variant_is_read_back_from_its_log(tmp_path, name):
    (puzzle,) = workbench.read(FOUR, rules="diagonal", regions="1112132233423444")
    for _ in range(2):  # The log is known as the workbench's own, and may be replaced.
        workbench.write_audit(workbench.audit(puzzle), tmp_path / name)
    assert [each.shape for each in workbench.read(tmp_path / name)] == [puzzle.shape]


@pytest.mark.parametrize("name", ["log.json", "sheet.pdf"])
def test_our_own_files_need_no_alphabet(tmp_path, name):
    givens = large(12)[1].replace("C", ".")
    (puzzle,) = workbench.read(givens, alphabet="1-9A-C")
    if name.endswith("pdf"):
        (tmp_path / name).write_bytes(worksheets([Exercise(puzzle)], answers=False))
    else:
        workbench.write_audit(workbench.audit(puzzle), tmp_path / name)
    assert told(workbench.read(tmp_path / name)) == givens


def test_each_row_has_its_own_variant(load):
    variants = ["diagonal", "", "Classic", '"windoku, diagonal"', "killer", "Tredoku"]
    items = load("puzzle,variant\n" + "".join(f"{Q},{variant}\n" for variant in variants))
    assert [rules_of(item.shape) for item in items[:4]] == [
        ("diagonal",),
        (),
        (),
        ("diagonal", "windoku"),
    ]
    assert '"killer"' in items[4].cause
    assert '"Tredoku"' in items[5].cause


@pytest.mark.parametrize(
    ("link", "name"),
    [
        (
            "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQm",
            "f-puz",
        ),
        ("https://sudokupad.app/9f2kq1xj7b", "SudokuPad"),
        ("sudokupad.app/9f2kq1xj7b", "SudokuPad"),
    ],
)
def test_a_link_to_a_variant_is_refused_by_name(link, name):
    assert name in next(read(link)).cause


def test_a_6x6_with_the_other_boxes_gets_a_note(load):
    key = "123456456123231564564231312645645312"
    turned = "".join(key[column::6] for column in range(6))
    assert load("." + key[1:])[0].notes == ()
    (note,) = load("." + turned[1:])[0].notes
    assert "boxes of three rows" in note
    assert workbench.solve(load("." + turned[1:], regions=note.split()[-1])[0])


@pytest.mark.parametrize("name", ["8x8", "12x12", "16x16", "diagonal", "jigsaw"])
def test_the_shared_variants_are_read_with_their_keys(name):
    path = f"data/variants/{name}.tsv"
    for puzzle, row in zip(read(shared(path)), shared_rows(path), strict=True):
        assert (puzzle.givens, puzzle.key) == (row["puzzle"], row["solution"])
        assert region_map(puzzle.shape) == row.get("regions", region_map(shape_of(puzzle.size)))

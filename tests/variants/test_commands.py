"""Variants through the commands."""

import csv
import io
import json
from itertools import combinations
from typing import get_args

import openpyxl
import pytest
from rich.console import Console

from workbench import InputError, Puzzle, check, generate, rate, read, write_practice
from workbench.api.puzzle_lists import Form, puzzle_file, puzzle_lines
from workbench.cli.terminal.board import draw_board
from workbench.generating.jigsaws import _beside
from workbench.grid.variants import RULES, variant_shape
from workbench.reading.rules import rules_in
from workbench.report.board import board_of
from workbench.techniques.catalogue import CATALOGUE
from workbench.wording.columns import NEW_PUZZLES, table_of

DIAGONAL = next(generate(rules="diagonal", seed=3)).givens
CLASSIC = "12..3..2.14.4..1"
COMBINATIONS = [",".join(rules) for count in (1, 2, 3) for rules in combinations(RULES, count)]


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("form", ["table", "grid", "csv", "json", "xlsx"])
@pytest.mark.parametrize(("size", "rules"), [(6, "diagonal,jigsaw"), (9, "windoku"), (12, "")])
def test_what_is_generated_reads_back_with_its_rules(run, tmp_path, form, size, rules):
    suffix = {"csv": "csv", "json": "jsonl", "xlsx": "xlsx"}.get(form, "txt")
    path = tmp_path / f"made.{suffix}"
    options = ["--size", size, "--rules", rules, "--seed", 1, "--solutions", "--ratings"]
    run("generate", *options, "-o", path, *([] if form == "xlsx" else ["--format", form]))
    (found,), (made,) = read(path), generate(size=size, rules=rules, seed=1)
    assert (found.givens, found.key, found.shape) == (made.givens, made.key, made.shape)


@pytest.mark.parametrize("rules", COMBINATIONS)
def test_every_combination_of_rules_reads_back_from_every_format(rules):
    made = list(generate(2, rules=rules, seed=1))
    for extra in False, True:
        columns = table_of(NEW_PUZZLES, solutions=extra, ratings=extra, variants=True)
        texts = ["".join(puzzle_lines(made, columns, form)) for form in get_args(Form)]
        for data in *map(str.encode, texts), puzzle_file(made, columns, None, "a4"):
            assert [(p.givens, p.shape) for p in read(data)] == [(p.givens, p.shape) for p in made]


@pytest.mark.parametrize("rules", COMBINATIONS)
def test_no_technique_in_a_generated_label_changes_its_rules(rules):
    for technique in CATALOGUE:
        label = f"extreme {technique} {rules.replace(',', ' ')} sudoku"
        assert set(rules_in(label).stated) == set(rules.split(",")), label


def test_a_map_is_known_though_its_first_regions_stand_on_end():
    line = ".36.....3...4...2..2...3...2.....51. 123333124355124355124445126465126666"
    assert [puzzle.shape.jigsaw for puzzle in read(line)] == [True]


def test_each_jigsaw_has_its_own_regions_each_in_one_piece():
    puzzles = list(generate(3, rules="jigsaw", size=8, seed=0))
    assert puzzles == list(generate(3, rules="jigsaw", size=8, seed=0, jobs=2))
    assert len({puzzle.shape for puzzle in puzzles}) == 3
    for cells in (puzzle.shape.houses[box] for puzzle in puzzles for box in puzzle.shape.boxes):
        piece = {cells[0]}
        for _ in cells:
            piece |= {at for cell in piece for at in _beside(8, cell) if at in cells}
        assert len(piece) == 8


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_a_variant_has_the_level_asked_for_and_no_minutes(level):
    rating = rate(next(generate(rules="diagonal", level=level, seed=0)))
    assert (rating.level, rating.score) == (level, None)
    assert "hardest technique alone" in rating.why
    assert "fitted on classic puzzles" in rating.why


def test_a_variant_can_be_made_for_a_technique():
    assert rate(next(generate(rules="jigsaw", technique="pointing", seed=0))).hardest == "pointing"


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"rules": "windoku", "size": 6}, "no 6x6 windoku"),
        ({"rules": "killer"}, "killer"),
        ({"regions": "1222112313334444", "rules": "diagonal"}, "no full grid fits"),
        ({"rules": "jigsaw", "technique": "group-of-three"}, "line up"),
        ({"size": 8, "technique": "pointing", "level": "easy"}, "pointing is hard"),
    ],
)
def test_impossible_requests_are_refused(asked, cause):
    with pytest.raises(InputError, match=cause):
        generate(**asked)


def test_check_names_the_variant(run, tmp_path):
    (row,) = rows(run("check", DIAGONAL, "--rules", "diagonal", "--format", "csv").out)
    assert list(row.items())[-3:] == [
        ("note", "rules: diagonal"),
        ("variant", "diagonal"),
        ("regions", ""),
    ]
    assert "variant" not in run("check", CLASSIC, "--format", "csv").out
    (book := tmp_path / "book.csv").write_text(f"puzzle,variant\n{CLASSIC},\n{DIAGONAL},diagonal\n")
    found = rows(run("check", book, "--format", "csv").out)
    assert [row["variant"] for row in found] == ["", "diagonal"]


def test_a_rule_that_is_not_named_gets_a_note(run, tmp_path):
    for command in ["check"], ["check", "--format", "csv"], ["audit", "-o", tmp_path / "a.json"]:
        assert (
            "exactly one solution; if it is one, add --rules diagonal"
            in run(*command, DIAGONAL).out
        )
    assert next(check("." * 81)).unique_as == ()


def test_a_long_list_is_tried_under_other_rules_only_at_its_start():
    assert sum(bool(finding.unique_as) for finding in check([DIAGONAL] * 210)) == 200


def test_solve_explain_and_rate_state_the_rules(run):
    given = DIAGONAL, "--rules", "diagonal"
    assert "rules: diagonal" in run("solve", *given, "--rate").err
    assert "each row, column, box and diagonal holds 1 to 9" in run("explain", *given).out
    rated = json.loads(run("rate", *given, "--format", "json").out)
    assert rated["score"] == ""
    assert rated["note"].startswith("rules: diagonal; its level is by the hardest technique")


@pytest.mark.parametrize(
    "command",
    [
        "hint",
        "hint --format json",
        "hint --cell r1c2",
        "why --cell r1c2",
        "why --cell r1c2 --format json",
        "review --moves r1c2=9",
        "review --moves r1c2=9 --format csv",
    ],
)
def test_hint_why_and_review_state_the_rules_once(run, command):
    puzzle = "3.6..7.1......39...8...2.3.......7......9......4.......6.4...2...73......4.8..3.7"
    asked = run(*command.split(), puzzle, "--rules", "diagonal")
    assert asked.err == "note: <argument>:1: rules: diagonal\n"
    assert run(*command.split(), stdin=f"{puzzle} Sudoku X").err.count("rules: diagonal") == 1
    assert "rules" not in run(*command.split(), CLASSIC).err


def test_the_levels_of_new_variants_have_their_scale(run):
    made = run("generate", "--rules", "diagonal", "--size", 6, "--seed", 1, "--ratings")
    assert made.err == "Levels are by the hardest technique alone.\n"


def test_the_report_draws_a_large_grid(run, tmp_path):
    run(
        "check",
        "CC" + "123456789AB".rjust(142, "."),
        "--rules",
        "diagonal",
        "-o",
        tmp_path / "r.xlsx",
    )
    sheet = openpyxl.load_workbook(tmp_path / "r.xlsx")["Faults"]
    assert [cell.value for cell in sheet[8][:3]] == ["C", "C", None]


def test_a_terminal_shows_regions_and_extra_houses():
    console = Console(file=io.StringIO())
    shape = variant_shape(4, ["diagonal"], "1112122233343444")
    console.print(draw_board(board_of(Puzzle("1" + "." * 15, shape=shape))))
    assert [line.rstrip() for line in console.file.getvalue().splitlines()[:5]] == [
        "┌──────────────┬────┐",
        "│ 1 \\  .    .  │ . /│",
        "│    ┌─────────┘    │",
        "│ .  │ . \\  . /  .  │",
        "├────┴─────────┬────┤",
    ]


def test_practice_refuses_with_the_reason(tmp_path):
    with pytest.raises(InputError, match=r"only for classic puzzles of at most 9x9.*9x9 diagonal"):
        write_practice(read(DIAGONAL, rules="diagonal")[0], tmp_path / "p.xlsx")

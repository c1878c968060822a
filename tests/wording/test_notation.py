import re

import pytest

from tests.support import ROOT
from tests.techniques.examples import EXAMPLES
from workbench import review
from workbench.engine import explain
from workbench.grid import Puzzle, shape_of
from workbench.proof import Move, Step
from workbench.wording.notation import notation, notation_lines
from workbench.wording.sentences import name_of

NODE = re.compile(r"\((\d)(?:=(\d))?\)([rc\d,]+)")


def candidates(shape, digit, cells):
    return sum(
        1 << shape.candidate(9 * int(row) + int(column) - 10, int(digit))
        for rows, columns in re.findall(r"r(\d+)c(\d+)", cells)
        for row in rows
        for column in columns
    )


@pytest.mark.parametrize("key", EXAMPLES)
def test_a_line_has_the_result_and_the_links_of_its_move(key):
    log = explain(Puzzle(EXAMPLES[key]["puzzle"]), EXAMPLES[key]["techniques"])
    shape, move = log.puzzle.shape, next(each for each in log.moves if each.technique == key)
    pattern, _, result = notation(shape, move).partition(": ")[2].rpartition(" => ")
    claims = [re.fullmatch(r"(r\dc\d)(=|<>)(\d)", claim) for claim in result.split(", ")]
    assert sum(candidates(shape, each[3], each[1]) for each in claims) == (
        move.placed or move.removed
    )
    assert {each[2] for each in claims} == {"=" if move.placed else "<>"}
    step = move.steps[0]
    for link, text in zip(step.chain, pattern.split(" - "), strict=False):
        ends = [
            candidates(shape, digit, cells)
            for *digits, cells in NODE.findall(text)
            for digit in filter(None, digits)
        ]
        assert [end & (link.off | link.on) for end in ends] == [link.off, link.on]
    if step.chain:
        assert pattern.count(" - ") == len(step.chain) - 1 + step.is_loop
        assert ("loop" in name_of(move)) == step.is_loop


@pytest.mark.parametrize("name", ["what-if", "chains", "fallback", "several", "six"])
def test_review_reads_it_back_as_forced_but_for_assumptions(run, name):
    path = ROOT / "samples" / f"{name}.txt"
    printed = run("explain", path, "--notation").out
    lines = [line for line in printed.splitlines() if not line.startswith("#")]
    judged = review(path, printed).moves()
    assert len(judged) == len(lines)
    for line, move in zip(lines, judged, strict=True):
        if not line.startswith(("What-if", "Backtracking")):
            assert (move.grade, move.cited) == ("forced", "holds"), line


def test_review_reads_back_the_exclusions_and_what_why_prints(run):
    path = ROOT / "samples" / "pairs.txt"
    for command in (["explain", "--all"], ["why", "--cell", "r1c2"]):
        printed = run(*command, path, "--notation").out
        assert {move.grade for move in review(path, printed).moves()} == {"forced"}
    assert printed.splitlines()[-1].count("r1c2=") == 1


def test_numbers_stay_whole_in_a_large_grid():
    shape = shape_of(16)
    base = tuple(shape.digit_in(row, 12) for row in (1, 10))
    cover = tuple(shape.digit_in(16 + column, 12) for column in (0, 15))
    move = Move("x-wing", (Step("x-wing", base, cover, 1 << shape.candidate(255, 12)),))
    assert notation(shape, move) == "X-wing: 12 r2,r11 c1,c16 => r16c16<>12"


def test_a_dead_end_is_a_comment():
    (line,) = notation_lines(explain(Puzzle("11" + "." * 14)))
    assert line == "# Contradiction: 1 repeats in r1"


def test_explain_prints_moves_between_comments_under_their_usual_names(run):
    path = ROOT / "samples" / "pairs.txt"
    first, *lines = run("explain", path, "--notation").out.splitlines()
    assert first.startswith("# ")
    assert lines[-2].startswith("# Verdict: unique")
    names = {line.partition(":")[0] for line in lines[:-2]}
    assert names == {"Naked single", "Hidden single", "Naked pair", "Pointing"}
    assert "\nExclusion: r" in run("explain", path, "--notation", "--all").out
    assert '"1 of 2" pair (naked pair): ' in run("explain", path).out
    assert run("explain", path, "--notation", "--format", "json").code == 2


def test_a_chain_with_one_wrong_link_no_longer_holds(run):
    path = ROOT / "samples" / "chains.txt"
    printed = run("explain", path, "--notation").out
    spoilt = re.sub(r"(: \([\d=]+\)r)(\d)", lambda at: f"{at[1]}{int(at[2]) % 9 + 1}", printed)
    chains = [row for row in review(path, spoilt).moves() if row.move not in printed]
    assert {(row.grade, row.cited) for row in chains} == {("forced", "")}

from random import Random

import pytest

from tests.support import random_puzzle, sample
from workbench import audit, review
from workbench.grid import names_of

EASY = sample("easy")

HOLDS = {
    "r1c1<>9": """r1c3=9; r1c3 is a 9; r1c3 already has a 9; there is a 9 in r1c3; of the 9 in r1c3
        row 1 has a 9; the box has a 9; its row already contains 9; there's already a 9 in the box
        9 is already in this row; the row already has one; it's already in the row; the box; its row
        r1c3 is 9 and r1c2 is 2; r1c3 is in the same row; r1c3 is 9 in the same box; it sees a 9
        it sees r1c3; it sees the 9 in r1c3; row 1 has a 9 in r1c3; row 1 has 2, 9 and 7
        r1c3 is 9, therefore r1c1 can't be 9; r1c3 is 9 and r1c2 isn't 9; row 1 and box 1 have a 9
        9 is in r1c3 and r1c2 is 2; row 1, column 3 is 9; 9 is already used in the row""",
    "r5c5=9": """the box; it is the only place for 9 in box 5; only place in the box; only place
        the only place for a 9 in the box is r5c5; 9 can't go anywhere else in the box
        in box 5, the 9 can only go in r5c5; 9 fits nowhere else in its box; r2c4=9 and r7c6=9
        no other cell in box 5 can be 9; columns 4 and 6 have 9s; r4c4 and r6c6 cannot be 9
        hidden single 9 in box 5; it's a hidden single in the box; column 4 and r7c6
        there is no other place for 9 in the box; it is the only cell in the box where 9 can go
        9 is ruled out of r4c4 and r6c6; box 5 needs a 9 and r4c4, r6c6 can't be 9
        box 5 has only one place for 9; there is only one spot for it in the box""",
    "r8c8=7": """r8c8 can only be 7; it is the only candidate; 7 is the only digit left
        only 7 fits; no other digit fits; all other digits are ruled out; nothing else fits here
        the only candidate for r8c8 is 7; naked single in r8c8; it sees all the other digits
        its row, its column and its box have the rest; only 7 can go there
        it can't be anything else
        r8c8 is not 1, 2, 3, 4, 5, 6, 8 or 9; 7 is the only number that fits in this cell""",
    "r1c9<>1": """r3c8 and r3c9 can only be 1 or 5; naked pair 1,5 in r3c8 and r3c9; r3c8 and r3c9
        r3c89 have candidates 1 and 5; of the naked pair in the box""",
}
FAILS = {
    "r1c1<>9": """r1c3=5; r1c3 is not 9; r1c3<>9; r1c3 isn't a 9; r1c3 can't be 9; r1c2=9; r1c2 is 2
        row 1 has no 9; row 1 doesn't have a 9; there is no 9 in the box; 9 is missing from row 1
        the column has a 9; its column; column 3 has a 9; row 1 has a 2; r1c3 is empty; r1c1
        r1c3=9 and r1c2=5; r1c3=9 and row 1 has a 5; r1c3 is 9 in row 2; r1c3 is not 5; it is not 9
        r1c3=5 and I like it; row 1 has a 9 in r1c2; r1c3 is in the same column; row 1 lacks a 9
        r1c3 is 5, not 9; row 1 and r1c3 is 9 and 5""",
    "r1c4<>9": "row 1 has no 9; 9 is not in the row; the row needs a 9",
    "r1c9<>5": "in box 3, the 5 can only be in row 2",
    "r1c1<>7": "r1c6 is in the same box",
    "r5c5=9": """only place in the row; it is the only place for 3 in box 5
        it is the only candidate
        box 5 has a 9; r2c4=9 and r7c6=8; 9 can only go in r4c4 in box 5; hidden single 3 in box 5
        it is the last empty cell in the box; r4c4 can be 9; r1c2=2; row 5 has the rest
        9 must go here""",
    "r8c8=7": "r8c8; r8c8=7; r8c8 must be 7; r8c8 can only be 3; only 3 fits; r8c8 is not 7",
    "r1c9<>1": "r3c8 and r3c9 can only be 1 or 4; naked pair 1,7 in r3c8 and r3c9",
}
NOT_JUDGED = {
    "r1c1<>9": """r1c3 is lovely; r1c3=9 and the moon is full; not r1c3; it is false that r1c3=9
        if r1c3 were 5 it would clash; r1c3 is 2 cells away; row 1 has 5 empty cells; r1c3 or r1c2
        r1c3=9 and r0c0=1; row 12; r1c3=5 or r1c3=9""",
    "r5c5=9": "it is not a hidden single; r2c4=9; box 5 needs a 9; hidden single and x-wing",
    "r4c4=3": "r4c2",
    "r1c9<>1": "r3c8",
}


def cases(cited, table):
    return [
        (f"{move} because {reason.strip()}", cited)
        for move, reasons in table.items()
        for reason in reasons.replace("\n", ";").split(";")
    ]


def judged(puzzle, move):
    (row,) = review(puzzle, move).moves()
    return row


@pytest.mark.parametrize(
    ("move", "cited"),
    [
        *cases("holds", HOLDS),
        *cases("fails", FAILS),
        *cases("", NOT_JUDGED),
        ("Hidden single in box 5: r5c5=9", "holds"),
        ("Hidden single in row 1: r5c5=9", "fails"),
        ("Naked pair: 1,5 in r3c89 => r1c9<>1", "holds"),
        ("Naked pair: 1,7 in r3c89 => r1c9<>1", "fails"),
        ("Naked pair: 1,5 in r9c12 => r1c9<>1", "fails"),
        ("Pointing: 4 in b2 => r2c1<>4", "holds"),
        ("Pointing: 4 in b7 => r2c1<>4", "fails"),
        ("X-wing: 7 r28 c89 => r4c8<>7", "holds"),
        ("X-wing: 7 r13 c89 => r4c8<>7", "fails"),
        ("r2c1<>4 because the 4 of box 2 must be in row 2", "holds"),
        ("Exclusion: r1c3 is not 9 => r1c1<>9", "fails"),
        (f"r1c1<>9 because {'r1c3=9, ' * 200}r1c3=5, {'r1c3=9, ' * 200}", ""),
        ("Not a hidden single: r5c5=9", ""),
    ],
    ids=lambda text: text[:70],
)
def test_a_reason_holds_only_if_all_of_it_is_read_and_true_and_gives_the_move(move, cited):
    row = judged(EASY, move)
    assert (row.grade, row.cited) == ("forced", cited)


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("r1c1<>9 because r1c3=5", '"r1c3=5" is not true, since r1c3 is 9.'),
        ("r1c4<>9 because row 1 has no 9", '"row 1 has no 9" is not true, since r1c3 is 9.'),
        ("r1c1<>9 because column 1 has a 9", '"column 1 has a 9" is not true on this grid.'),
        ("r1c1<>9 because r1c2 is 2", '"r1c2 is 2" does not show this.'),
        ("r5c5=9 because only 9 fits", "is not shown yet, since r5c5 could still be 1."),
        ("r8c8=7 because r8c8", "r8c8 cannot be its own reason."),
        ("r1c1<>9 because r1c3 says so", 'not judged, since "says" cannot be read.'),
        ("r4c4=3 because r4c2", "true, but it is only a part of what shows this."),
    ],
)
def test_the_person_is_told_what_is_amiss_with_a_reason(move, said):
    assert judged(EASY, move).reason.endswith(said)


@pytest.mark.parametrize("seed", range(30))
def test_a_reason_with_one_thing_spoilt_no_longer_holds(seed):
    rng = Random(seed)
    puzzle = random_puzzle(rng, rng.choice([4, 6, 9]))
    shape, grid, names = puzzle.shape, puzzle.givens, names_of(puzzle.shape)
    house, cell, witness = rng.choice(
        [
            (house, cell, witness)
            for house, cells in enumerate(shape.houses)
            for cell in cells
            for witness in cells
            if grid[cell] == "." != grid[witness]
        ]
    )
    form = rng.choice(["{0} is {1}{2} and {3} has {4}{5}", "{3} has {4}{5}, as {2} is {1}in {0}"])
    digit = grid[witness]
    parts = [names.cells[witness], "", digit, names.house(house), "", digit]
    lacking = [
        mark for mark in shape.symbols if all(grid[at] != mark for at in shape.houses[house])
    ]
    spoilt = [
        names.cells[rng.choice([at for at in shape.cells if grid[at] not in (digit, ".")])],
        "not ",
        rng.choice(shape.symbols.replace(digit, "")),
        "the moon",
        "no ",
        rng.choice(lacking),
    ]
    move = f"{names.cells[cell]}<>{digit} because {form}"
    assert judged(puzzle, move.format(*parts)).cited == "holds"
    for at, part in enumerate(spoilt):
        found = judged(puzzle, move.format(*parts[:at], part, *parts[at + 1 :]))
        assert found.cited == ("" if part == "the moon" else "fails"), found.move


def test_a_logs_false_witness_fails():
    log = audit(EASY).to_frame().query("step == 1")
    assert judged(EASY, log).cited == "holds"
    assert judged(EASY, log.assign(witness="r1c3")).cited == "fails"


@pytest.mark.parametrize(
    ("move", "cited"),
    [
        ("Naked Single: r8c8=7", "holds"),
        ("Naked Single: bananas => r8c8=7", ""),
        ("1.0, Naked Single: R1C1: 5 in block: r8c8=7", ""),
        ("What-if chain: r1c1=9 -> r5c5=1 -> no digit in r4c4 => r1c1<>9", ""),
        ("Exclusion (9)r1c1 = (9)r5c5 => r1c1<>9", ""),
        ("(9)r1c1 = (9)r5c5 => r1c1<>9 (exclusion)", ""),
        ("Exclusion: bananas => r1c1<>9 because r1c3=5", "fails"),
        ("r1c1<>9 because row 1 has 2 9s", ""),
    ],
)
def test_a_name_does_not_vouch_for_notation_that_is_not_read(move, cited):
    (row,) = review(EASY, [move]).moves()
    assert (row.grade, row.cited) == ("forced", cited)

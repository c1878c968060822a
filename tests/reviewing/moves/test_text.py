import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.grid import names_of, shape_of
from workbench.grid.variants import variant_shape
from workbench.reviewing.judgements import Reason
from workbench.reviewing.moves.text import read_move, read_moves

NINE = shape_of(9)


def claims(text, shape=NINE):
    names = names_of(shape).candidates
    found = read_move(text, shape).claims
    return " ".join(names[at] if places else names[at].replace("=", "<>") for at, places in found)


@pytest.mark.parametrize(
    "text",
    [
        *("r8c3=5", "R8C3 = 5.", "7_38=5", "r8c3 is a 5", "r8c3: 5", "r8c3,5", "r8c3\t5"),
        *("5 in r8c3", "put 5 at r8c3", "row 8, column 3 is 5", "r8 c3 = 5", "ｒ８ｃ３＝５"),
        *("12. r8c3=5", "3) r8c3=5", "- r8c3=5", "7\tr8c3=5", "1. 5 in r8c3", "+5 r8c3"),
        *("Hidden Single: r8c3=5", "Hidden single r8c3=5", "naked-single ==> r8c3 = 5"),
        *("Hidden Single: 5 in b7 => r8c3=5", "r8c3=5 (naked single)", "r8c3=5 hidden single"),
        *("r8c3=5 because r1c1=5", "r8c3=5 # easy", "r8c3=5, stte", "r8c3 -> 5"),
        *("r8,c3=5", "R8-C3 = 5", "(8, 3) = 5", "[r8c3]=5", "c3r8=5", "column 3, row 8 is 5"),
        *("I put a 5 in r8c3", "5 goes in r8c3", "5@r8c3", "5 -> r8c3", "r8c3 has to be 5"),
        *("Step 1 - r8c3=5", "(1) r8c3=5", "#1 r8c3=5", '"r8c3=5"', "**r8c3=5**", "r8c3=5 ✓"),
        *("r8c3=5?", "r8c3=5 row 8", "r8c3=5, only one left", "b7p6=5", "then r8c3=5"),
        *("Hidden Single: R8C3: 5 in block", "1.2, Hidden Single: R8C3: 5 in block: r8c3=5"),
        "27. Round: 2 - Mark only possibility for cell (Row: 8 - Column: 3 - Value: 5)",
    ],
)
def test_a_placement(text):
    assert claims(text) == "r8c3=5"


@pytest.mark.parametrize(
    "text",
    [
        *("r8c6<>7", "r8c6 != 7", "r8c6≠7", "r8c6 =/= 7", "8_68<>7", "r8c6 isn\u2019t 7"),
        *("r8c6 is not 7", "r8c6 cannot be a 7", "remove 7 from r8c6", "-7r8c6"),
        *("eliminate 7 from r8c6", "cross out the 7 in r8c6", "remove candidate 7 from r8c6"),
        "2.6, Pointing: Cells R8C1,R8C2: 7 in block and row: r8c6<>7",
        "(7)r8c1 = (7)r2c1 - (7=3)r2c6 => -7 r8c6",
        "whip[1]: c1n7{r8 .} ==> r8c6 ≠ 7",
        "What-if chain: r8c6=7 -> r1c1=2, r1c2<>3 -> no digit in r4c4 => r8c6<>7",
        "AIC: " + "r1c1 =7= " * 400 + "=> r8c6<>7",
    ],
)
def test_a_removal(text):
    assert claims(text) == "r8c6<>7"


@pytest.mark.parametrize(
    ("text", "size", "meant"),
    [
        ("r12c3,r4c5<>45", 9, "r1c3<>4 r1c3<>5 r2c3<>4 r2c3<>5 r4c5<>4 r4c5<>5"),
        ("r1c1<>3,4, r2c2=5", 9, "r1c1<>3 r1c1<>4 r2c2=5"),
        ("1_11<>3,1_21<>4", 9, "r1c1<>3 r1c2<>4"),
        ("r1c1 and r1c2 cannot be 3 or 4", 9, "r1c1<>3 r1c1<>4 r1c2<>3 r1c2<>4"),
        ("-5b2p14", 9, "r1c4<>5 r2c4<>5"),
        ("remove 3 and 4 from r1c1", 9, "r1c1<>3 r1c1<>4"),
        ("r12c3<>4,11", 12, "r12c3<>4 r12c3<>11"),
        ("r12c3=B because row 12", 12, "r12c3=11"),
        ("16_16_16=16", 16, "r16c16=16"),
    ],
)
def test_several_claims_and_large_grids(text, size, meant):
    assert claims(text, shape_of(size)) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "needs a cell and a digit"),
        ("r1c1", "needs a cell and a digit"),
        ("r1c1 - 5", "needs a cell and a digit"),
        ("maybe r1c1=5", "needs a cell and a digit"),
        ("5 from r1c1", "needs a cell and a digit"),
        ("Pointing: 5 in r1c12", "needs a cell and a digit"),
        ("Round: 2 - Remove possibilities for row (Row: 7 - Column: 1 - Value: 8)", "needs a cell"),
        ("B7=3", "a letter may mean a row or a column"),
        ("b1p0=3", "no cell b1p0"),
        ("r10c1=5", "no cell r10c1"),
        ("9_11=5", "no cell 9_11"),
        ("r1c1=0", "digits of this grid are 1 to 9"),
        ("r1c1=5 or 6", "one digit"),
        ("r1c1=5 r2c2", '"r2c2" is neither a move nor a reason'),
    ],
)
def test_what_cannot_be_read_says_why(text, cause):
    stated = read_move(text, NINE)
    assert cause in stated.error
    assert not stated.claims


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("Locked Candidates Type 1 (Pointing)", ("pointing",)),
        ("pointing pairs", ("pointing",)),
        ('"1 of 2" pair', ("naked-pair",)),
        ("XYZ-Wing", ("xyz-wing",)),
        ("Almost Locked Set XY-Wing", ("als-chain",)),
        ("X-chain (continuous loop)", ("x-chain",)),
        ("Finned Franken Swordfish", ()),
        ("WXYZ-Wing", ()),
        ("Uniqueness Test 1", ()),
    ],
)
def test_a_solvers_name_is_the_reason(name, ids):
    assert read_move(f"{name}: r1c1<>4", NINE).reason == Reason(techniques=ids)


def test_houses_are_cited_by_their_names():
    shape = variant_shape(9, ("diagonal",))
    reason = read_move("r1c1=4 because col 1, b1, r1, r2c2 and the falling diagonal", shape).reason
    assert reason == Reason((10,), (9, 18, 0, 27))


def test_only_moves_are_counted():
    lines = [
        "# mine; all mine",
        "  r1c1=1; r1c2=2;",
        "",
        "   Forcing Chain Contradiction in c1 => r1c7=7",
        "  r1c7<>7 r1c1=7 r1c1<>3",
        "r1c7<>7 r3c7=7 (r3c6<>7) r789c3=3",
        "r2c1=4",
        "  r2c2=5 r2c3=6",
    ]
    assert [len(each.claims) for each in read_moves(lines, NINE)] == [1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("r1c2=5 -> r1c3=6 -> r1c4=7", ["r1c2=5", "r1c3=6", "r1c4=7"]),
        ("1. r1c2<>5 so r1c2=6, and then r1c3=5", ["r1c2<>5", "r1c2=6", "r1c3=5"]),
        ("r1c2=5 (hidden single), R1C3=6 (naked single)", ["r1c2=5", "r1c3=6"]),
        ("r1c2=5 -> r1c3=6 -> r1c2<>5", ["r1c2<>5"]),
        ("r1c2<>5 -> r1c7=5 => r3c8<>5", ["r3c8<>5"]),
        ("What-if: r1c2=5 => r3c8<>5", ["r3c8<>5"]),
        ("r1c2=5 because so few fit; singles to the end", ["r1c2=5"]),
        ("#1 r1c2=5", ["r1c2=5"]),
        ("#1 was easy", []),
        ("-----", []),
        ("1. Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 7)", []),
    ],
)
def test_each_move_of_a_line_is_read_but_a_chain_is_one_move(line, meant):
    assert [claims(move.text) for move in read_moves([line], NINE)] == meant


@given(st.lists(st.sampled_from([*"rc_=<>!,: -(1059ab٣", "r1c2", "=>", " because "])).map("".join))
def test_any_text_is_a_move_or_has_an_error(text):
    stated = read_move(text, NINE)
    assert bool(stated.claims) != bool(stated.error)

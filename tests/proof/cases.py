"""Small logs on each side of every line of the contract, with what the checker must say of each.

An accepted log comes with its `Proof`, less the puzzle; a rejected one with the step and the
start of the cause.
"""

from tests.proof.logs import ONE_BLANK, SOLVED, assume, contradiction, deduce, log_of

EMPTY = "." * 16
OTHER = "1234341223414123"
SIX = "123456456123231564564231312645645312"
NINE = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
CLASH = "11" + "." * 14
STUCK = "123." + "...4" + "." * 8  # No two givens clash, but r1c4 can hold nothing.

TWO = deduce("r4c3", "r4#2", "r4c4=2")
THREE = deduce("r4c2", "r4#3", "r4c4=3")
FOUR = deduce("r4c1", "r4#4", "r4c4=4")
PLACE = deduce(place="r4c4=1")
STEPS = [TWO, THREE, FOUR, PLACE]
NOT_TWO = contradiction("r4c3 r4c4", "r4#2")
NO_DIGIT = contradiction("r1c1 r1c2 r1c3 r1c4 r2c4", "r1#1 r1#2 r1#3 c4#4")
CLASHING = contradiction("r1c1 r1c2", "r1#1")
IN_COLUMN = deduce("r1c1", "c1#1", "r2c1=1")
FLAG = {"fallback": True}
NESTED = [
    assume("r1c1=1", **FLAG),
    assume("r1c2=1", **FLAG),
    CLASHING | FLAG,
    assume("r1c2=2", **FLAG),
]
# With r4c4=2 assumed, r4c4=2 is assumed again: both are refuted in turn.
TWICE = [
    assume("r4c4=2", **FLAG),
    assume("r4c4=2", **FLAG),
    NOT_TWO | FLAG,
    contradiction("r4c4", **FLAG),
]


def unique(*steps, solutions=(SOLVED,), **changes):
    return log_of(ONE_BLANK, "unique", steps, solutions) | changes


def multiple(*steps, solutions=(SOLVED, OTHER)):
    return log_of(EMPTY, "multiple", steps, solutions)


def unflagged(steps, *which):
    return [step | {"fallback": False} if at in which else step for at, step in enumerate(steps)]


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def second(log, **changes):
    return log | {"format": "sudoku-audit/2"} | changes


def full(size, tall):
    """A valid grid with the usual boxes."""
    starts = [row % tall * (size // tall) + row // tall for row in range(size)]
    return "".join("123456789ABCDEFG"[(at + c) % size] for at in starts for c in range(size))


FALLING = ["r1c1", "r2c2", "r3c3", "r4c4"]
CORNERS = "1" + "." * 14 + "1"
ON_DIAGONAL = log_of(CORNERS, "invalid", [contradiction("r1c1 r4c4", "x1#1")])
IN_REGION = log_of(CORNERS, "invalid", [contradiction("r1c1 r4c4", "b1#1")])
REGIONS = "1122132233443441"
LARGE = {size: full(size, tall) for size, tall in ((8, 2), (12, 3), (16, 4))}
SIXTEEN = LARGE[16]

ACCEPTED = {
    "format 2 of a classic log": (second(unique(*STEPS)), ("unique", 4, 0, 0, 0)),
    "format 1 ignores further houses": (
        unique(*STEPS, regions=7, extra=[FALLING]),
        ("unique", 4, 0, 0, 0),
    ),
    "an open log": (second(log_of(ONE_BLANK, "open", [TWO])), ("open", 1, 0, 0, 0)),
    "an extra house": (second(ON_DIAGONAL, extra=[FALLING]), ("invalid", 1, 0, 0, 0)),
    "a region": (second(IN_REGION, regions=REGIONS), ("invalid", 1, 0, 0, 0)),
    **{
        f"{size}x{size}": (second(log_of(grid, "unique", [], [grid])), ("unique", 0, 0, 0, 0))
        for size, grid in LARGE.items()
    },
    "names above 9 are numbers": (
        second(
            log_of(
                "G" + "." * 255,
                "open",
                [deduce("r1c1", "b1#16", "r4c4=16"), deduce(place="r1c1=16")],
            )
        ),
        ("open", 2, 0, 0, 0),
    ),
    "the example of the docs": (unique(*STEPS), ("unique", 4, 0, 0, 0)),
    "three exclusions and a placement at once": (
        unique(
            deduce("r4c1 r4c2 r4c3", "r4#2 r4#3 r4#4", "r4c4=2 r4c4=3 r4c4=4", "r4c4=1"),
        ),
        ("unique", 1, 0, 0, 0),
    ),
    "a hidden single": (
        unique(deduce("r4#1", "r4c4", "r4c4=2 r4c4=3 r4c4=4", "r4c4=1")),
        ("unique", 1, 0, 0, 0),
    ),
    "a constraint named twice": (
        unique(deduce("r4c3 r4c3", "r4#2 b4#2", "r4c4=2"), *STEPS[1:]),
        ("unique", 4, 0, 0, 0),
    ),
    "a slack of one": (
        unique(deduce("r4c3", "r4#2 r4c4", "r4c4=2"), *STEPS[1:]),
        ("unique", 4, 0, 0, 0),
    ),
    "a removal named twice": (
        unique(deduce("r4c3", "r4#2", "r4c4=2 r4c4=2"), *STEPS[1:]),
        ("unique", 4, 0, 0, 0),
    ),
    "a step that does nothing": (unique({"kind": "deduce"}, *STEPS), ("unique", 5, 0, 0, 0)),
    "givens placed, and again": (
        unique(deduce(place="r1c1=1 r1c1=1"), *STEPS),
        ("unique", 5, 0, 0, 0),
    ),
    "further keys, and labels that lie": (
        unique(TWO | {"technique": "backtracking", "reason": 7, "x": {}}, *STEPS[1:], by="me"),
        ("unique", 4, 0, 0, 0),
    ),
    "the solution listed twice": (
        unique(*STEPS, solutions=[SOLVED] * 2),
        ("unique", 4, 0, 0, 0),
    ),
    "a what-if": (unique(assume("r4c4=2"), NOT_TWO, *STEPS[1:]), ("unique", 5, 1, 1, 0)),
    "a placement inside an assumption": (
        unique(assume("r4c4=2"), deduce(place="r4c4=2"), NOT_TWO, *STEPS[1:]),
        ("unique", 6, 1, 1, 0),
    ),
    "a removal that is undone, and made again": (
        log_of(
            "1" + EMPTY[1:],
            "multiple",
            [assume("r1c2=1"), IN_COLUMN, CLASHING, IN_COLUMN],
            [SOLVED, OTHER],
        ),
        ("multiple", 4, 1, 1, 0),
    ),
    "a flagged assumption alone": (
        unique(assume("r4c4=2", **FLAG), NOT_TWO | FLAG, *STEPS[1:]),
        ("unique", 5, 1, 1, 2),
    ),
    "nesting": (unique(*TWICE, *STEPS[1:]), ("unique", 7, 2, 2, 4)),
    "a full grid, with absent lists": (
        without(log_of(SOLVED, "unique", [], [SOLVED]), "steps"),
        ("unique", 0, 0, 0, 0),
    ),
    "6x6": (log_of(SIX, "unique", [], [SIX]), ("unique", 0, 0, 0, 0)),
    "9x9": (log_of(NINE, "unique", [], [NINE]), ("unique", 0, 0, 0, 0)),
    "6x6 boxes in reading order": (
        log_of(
            "..." + "1" + "." * 7 + "1" + "." * 24, "invalid", [contradiction("r1c4 r2c6", "b2#1")]
        ),
        ("invalid", 1, 0, 0, 0),
    ),
    "two solutions": (multiple(), ("multiple", 0, 0, 0, 0)),
    "a repeat among three": (
        multiple(solutions=[SOLVED, SOLVED, OTHER]),
        ("multiple", 0, 0, 0, 0),
    ),
    "none": (without(log_of(STUCK, "none", [NO_DIGIT]), "solutions"), ("none", 1, 0, 0, 0)),
    "none, where givens clash": (log_of(CLASH, "none", [CLASHING]), ("none", 1, 0, 0, 0)),
    "invalid": (log_of(CLASH, "invalid", [CLASHING]), ("invalid", 1, 0, 0, 0)),
}

REJECTED = {
    "open in format 1": (log_of(ONE_BLANK, "open", [TWO]), None, "'open' needs format 2"),
    "open, with a false step": (second(log_of(ONE_BLANK, "open", [PLACE])), 1, "r4c4=1 is not"),
    "open, inside an assumption": (
        second(log_of(ONE_BLANK, "open", [assume("r4c4=2")])),
        None,
        "an assumption is still open",
    ),
    "open, after a contradiction": (
        second(log_of(CLASH, "open", [CLASHING])),
        None,
        "an 'open' log ends in",
    ),
    "open, with a solution": (second(unique(verdict="open")), None, "an 'open' log lists"),
    "a large grid in format 1": (
        log_of(SIXTEEN, "unique", [], [SIXTEEN]),
        None,
        "the puzzle needs",
    ),
    "a size that is none": (second(unique(puzzle="." * 25)), None, "the puzzle needs 16, 36, 64,"),
    "a house dropped": (second(ON_DIAGONAL), 1, "'x1#1' is not a constraint"),
    "a house in format 1": (ON_DIAGONAL | {"extra": [FALLING]}, 1, "'x1#1' is not a constraint"),
    "a house added": (second(unique(*STEPS), extra=[FALLING]), None, "solution 1 breaks the rules"),
    "a house reshaped": (second(ON_DIAGONAL, extra=[[*FALLING[:3], "r4c3"]]), 1, "not sound"),
    "regions dropped": (second(IN_REGION), 1, "not sound"),
    "regions added": (second(unique(*STEPS), regions=REGIONS), None, "solution 1 breaks the rules"),
    **{
        f"an extra house {fault}": (
            second(ON_DIAGONAL, extra=[house]),
            None,
            "x1 needs 4 different",
        )
        for fault, house in {
            "that is short": FALLING[:3],
            "that is long": [*FALLING, "r1c2"],
            "with a cell twice": [*FALLING[:3], "r1c1"],
            "with a cell twice, and long": [*FALLING, "r1c1"],
            "with no such cell": [*FALLING[:3], ["r4c4"]],
        }.items()
    },
    "an extra house as text": (second(ON_DIAGONAL, extra=FALLING), None, "'extra' has a malformed"),
    **{
        f"regions {fault}": (second(IN_REGION, regions=regions), None, "'regions' needs 4 regions")
        for fault, regions in {
            "of two sizes": "1" + REGIONS[1:-1] + "2",
            "that are short": REGIONS[1:],
            "from 0": REGIONS.replace("4", "0"),
            "as a list": list(REGIONS),
        }.items()
    },
    "no puzzle": (without(unique(*STEPS), "puzzle"), None, "the puzzle needs 16, 36 or 81"),
    "a puzzle as a list": (unique(puzzle=list(ONE_BLANK)), None, "the puzzle needs 16, 36 or 81"),
    "a short puzzle": (unique(puzzle=ONE_BLANK[1:]), None, "the puzzle needs 16, 36 or 81"),
    "a zero for a blank": (unique(puzzle=SOLVED[:-1] + "0"), None, "the puzzle has a mark"),
    "a digit too large": (unique(puzzle=SOLVED[:-1] + "5"), None, "the puzzle has a mark"),
    "steps that are no list": (unique(steps={}), None, "'steps' is not a list"),
    "a step that is no object": (unique(*STEPS, []), None, "'steps' has a malformed item"),
    "a base that is no list": (unique(TWO | {"base": "r4c3"}), 1, "'base' is not a list"),
    "a null list": (unique(TWO | {"place": None}), 1, "'place' is not a list"),
    "a name that is no text": (unique(TWO | {"cover": ["r4#2", []]}), 1, "'cover' has a malformed"),
    "no kind": (unique(without(TWO, "kind")), 1, "None is not a kind of step"),
    "another kind": (unique(NOT_TWO | {"kind": "guess"}), 1, "'guess' is not a kind of step"),
    "a flag that is a word": (unique(TWO | {"fallback": "no"}), 1, "'fallback' is neither"),
    "a box too large": (unique(deduce("r4c3", "r4#2 b5#2")), 1, "'b5#2' is not a constraint"),
    "a name in capitals": (unique(deduce("R4C3", "r4#2")), 1, "'R4C3' is not a constraint"),
    "a dropped cover": (
        unique(deduce("r4c3", "", "r4c4=2")),
        1,
        "not sound: the cover misses r4c3=2",
    ),
    "a base twice, covered once": (unique(deduce("r4c3 r4c3", "r4#2 r1#1")), 1, "not sound"),
    "givens exclude nothing at the start": (unique(deduce("r4c4", "r4#1")), 1, "not sound"),
    "a dropped base": (unique(deduce("", "r4#2", "r4c4=2")), 1, "r4c4=2 does not outweigh"),
    "a true digit removed": (unique(deduce("r4c3", "r4#2", "r4c4=1")), 1, "r4c4=1 does not"),
    "a base's own digit removed": (unique(deduce("r4c3", "r4#2", "r4c3=2")), 1, "r4c3=2 does not"),
    "a removal made twice": (unique(TWO, TWO), 2, "'r4c4=2' is not a live candidate"),
    "a removal from a given": (
        unique(deduce("r4c3", "r4#2", "r4c1=2")),
        1,
        "'r4c1=2' is not a live",
    ),
    "a placement too early": (unique(TWO, THREE, PLACE), 3, "r4c4=1 is not alone in its cell"),
    "a dead digit placed": (
        unique(*STEPS[:3], deduce(place="r4c4=2")),
        4,
        "'r4c4=2' is not a live",
    ),
    "a dead digit assumed": (unique(TWO, assume("r4c4=2")), 2, "'r4c4=2' is not a live candidate"),
    "nothing assumed": (unique({"kind": "assume"}), 1, "'None' is not a live candidate"),
    "a list assumed": (unique(assume(["r4c4=2"])), 1, "\"['r4c4=2']\" is not a live candidate"),
    "an unsound contradiction": (unique(NOT_TWO), 1, "not sound: the cover misses r4c4=1, r4c4=3"),
    "a slack of zero": (unique(contradiction("r4c3", "r4#2")), 1, "no contradiction"),
    "a slack above zero": (unique(contradiction("", "r4#2")), 1, "no contradiction"),
    "an empty contradiction": (unique(assume("r4c4=1"), contradiction()), 2, "no contradiction"),
    "a refuted digit is gone": (
        unique(assume("r4c4=2"), NOT_TWO, TWO),
        3,
        "'r4c4=2' is not a live",
    ),
    "a contradiction undoes its scope": (
        unique(assume("r4c4=2"), NOT_TWO, contradiction("r4c4")),
        3,
        "not sound",
    ),
    "a contradiction undoes only the innermost": (
        multiple(*NESTED, assume("r1c1=2", **FLAG)),
        5,
        "'r1c1=2' is not a live candidate",
    ),
    "unflagged nesting": (unique(*unflagged(TWICE, 0, 1, 2, 3)), 2, "assumptions nest, but"),
    "only the inner flagged": (unique(*unflagged(TWICE, 0)), 2, "assumptions nest, but"),
    "only the outer flagged": (unique(*unflagged(TWICE, 1, 2)), 2, "a step inside the fallback"),
    "the last step unflagged": (unique(*unflagged(TWICE, 3)), 4, "a step inside the fallback"),
    "a step after the end": (
        log_of(CLASH, "invalid", [CLASHING, deduce()]),
        2,
        "the proof has already ended",
    ),
    "an open assumption": (unique(*STEPS, assume("r4c4=1")), None, "an assumption is still open"),
    "a log cut short": (unique(TWO, THREE), None, "the steps stop short"),
    "no placement": (unique(*STEPS[:3]), None, "r4c4 is placed 0 times"),
    "two placements": (unique(*STEPS, PLACE), None, "r4c4 is placed 2 times"),
    "unique with no solution": (unique(*STEPS, solutions=[]), None, "'unique' needs a solution"),
    "a solution as a number": (
        unique(solutions=[int(SOLVED)]),
        None,
        "'solutions' has a malformed",
    ),
    "a short solution": (unique(solutions=[SOLVED[1:]]), None, "solution 1 has the wrong length"),
    "a long solution": (unique(solutions=[SOLVED + "1"]), None, "solution 1 has the wrong length"),
    "a solution with a blank": (unique(solutions=[ONE_BLANK]), None, "solution 1 breaks the rules"),
    "a solution of another puzzle": (unique(solutions=[OTHER]), None, "solution 1 changes a given"),
    "a false grid beside the true": (
        unique(*STEPS, solutions=[SOLVED, OTHER]),
        None,
        "solution 2 changes a given",
    ),
    **{
        f"a repeat in a {house} alone": (
            multiple(solutions=[SOLVED, grid]),
            None,
            "solution 2 breaks",
        )
        for house, grid in {
            "row": "1313242431314242",
            "column": "1234341212343412",
            "box": "1234234134124123",
        }.items()
    },
    "unique, though several": (multiple() | {"verdict": "unique"}, None, "the steps stop short"),
    "multiple with one": (multiple(solutions=[SOLVED]), None, "'multiple' needs two different"),
    "multiple with one twice": (multiple(solutions=[SOLVED] * 2), None, "'multiple' needs two"),
    "no verdict": (
        without(log_of(CLASH, "", [CLASHING]), "verdict"),
        None,
        "None is not a verdict",
    ),
    "another verdict": (log_of(CLASH, "Invalid", [CLASHING]), None, "'Invalid' is not a verdict"),
    "none, unproved": (log_of(STUCK, "none"), None, "the steps do not end in a contradiction"),
    "invalid, unproved": (log_of(CLASH, "invalid"), None, "the steps do not end in a"),
    "none, from inside an assumption": (
        log_of(ONE_BLANK, "none", [assume("r4c4=2"), NOT_TWO]),
        None,
        "the steps do not end in a contradiction",
    ),
    "invalid with no clash": (log_of(STUCK, "invalid", [NO_DIGIT]), None, "'invalid' needs two"),
}

UNKNOWN = {
    "a list": [unique(*STEPS)],
    "no format": without(unique(*STEPS), "format"),
    "a later format": unique(*STEPS, format="sudoku-audit/3"),
    "a format that is a list": unique(*STEPS, format=[]),
}

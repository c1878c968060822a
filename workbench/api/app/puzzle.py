"""The jobs of the part Puzzle: read a puzzle, make one, and give the verdict on one."""

from collections.abc import Iterator
from itertools import islice

from workbench.api.app.values import Data, Progress, file_from, puzzle_data, puzzle_from
from workbench.api.checking import check
from workbench.api.generating import ShortfallError, generate
from workbench.api.verifying import Proved, verifications
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.grid import Puzzle, digit_for, names_of
from workbench.grid.repair import repaired_cell
from workbench.proof.checker import ProofError
from workbench.reading import read as read_each
from workbench.web.page import grid_data
from workbench.wording import app as say
from workbench.wording.causes import app as causes
from workbench.wording.findings import title
from workbench.wording.messages import placed, plainly
from workbench.wording.rules import rules_line
from workbench.wording.words import words_of

MOST_LISTED = 10_000


def read(arguments: Data, _: Progress) -> Data:
    """The puzzles of a `file`, or of pasted `text`. A `summary` comes if there is a choice."""
    if "file" in arguments:
        name, content = file_from(arguments["file"])
        items = read_each(content, name=name)
    else:  # As bytes, since text may be taken for a path.
        content, alphabet = arguments["text"].encode(errors="replace"), arguments.get("alphabet")
        items = read_each(content, name=say.PASTED(), encoding="utf-8", alphabet=alphabet or None)
    listed = list(islice(items, MOST_LISTED))
    puzzles = [each for each in listed if isinstance(each, Puzzle)]
    unread = [
        plainly(placed(each.source, each.cause)) for each in listed if not isinstance(each, Puzzle)
    ]
    if not puzzles:
        raise InputError(causes.NOTHING_TO_OPEN(cause=unread[0]))
    more = sum(1 for _ in items)
    proof = list(_on_proof(content)) if "file" in arguments and len(listed) == 1 else []
    found = [
        {
            "puzzle": puzzle_data(puzzle),
            "steps": [step] if (step := list(_actions(puzzle))) else [],
            "title": printable(title(puzzle)),
            "note": "; ".join([*proof, *map(plainly, puzzle.notes)]),
        }
        for puzzle in puzzles
    ]
    summary = say.on_choices(len(puzzles), more, unread) if len(listed) > 1 else ""
    return {"found": found, "summary": summary}


def _on_proof(content: bytes) -> Iterator[str]:
    """Whether a file holds, if it is an audit. Its puzzle's verdict might be taken for a pass."""
    for _, outcome, _ in islice(verifications(content, allow_open=True), 1):
        if isinstance(outcome, Proved):
            yield say.own_audit(outcome.trail) if outcome.trail else say.AUDIT_HOLDS
        elif isinstance(outcome, ProofError):
            yield say.AUDIT_FAILS


def _actions(puzzle: Puzzle) -> Iterator[Data]:
    """The entries and pencil marks that came with a puzzle, as `Action`s of `position.js`."""
    for cell, (given, held) in enumerate(zip(puzzle.givens, puzzle.filled, strict=True)):
        if given != held:
            yield {"kind": "place", "cell": cell, "digit": digit_for(held)}
    for cell, marks in enumerate(puzzle.pencil_marks):
        if puzzle.filled[cell] == ".":
            yield from ({"kind": "pencil", "cell": cell, "digit": digit_for(m)} for m in marks)


def make(arguments: Data, _: Progress) -> Data:
    """A new puzzle of some `size` and `rules`, and perhaps of a `level` or for a `technique`."""
    made = generate(
        size=arguments["size"],
        rules=arguments["rules"] or None,
        level=arguments["level"] or None,
        technique=arguments["technique"] or None,
    )
    try:
        return {"puzzle": puzzle_data(next(made))}
    except ShortfallError:
        raise InputError(causes.FOUND_NONE()) from None


def grid(arguments: Data, _: Progress) -> Data:
    """How to draw a puzzle's houses, and its rules in words."""
    shape = puzzle_from(arguments["puzzle"]).shape
    return {"grid": grid_data(names_of(shape)), "rules": rules_line(shape)}


def verdict(arguments: Data, _: Progress) -> Data:
    """Whether a puzzle has one solution. With `advice`, which is slower, its rating or repairs."""
    puzzle, advice = puzzle_from(arguments["puzzle"]), arguments.get("advice", False)
    (finding,) = check(puzzle, repairs=advice, ratings=advice)
    return {
        "verdict": finding.verdict,
        "heading": say.VERDICTS[finding.verdict],
        "text": say.on_finding(words_of(puzzle.shape), puzzle, finding),
        "why": finding.rating.why if finding.rating else "",
        "clashing": sorted(puzzle.clashing_cells()),
        "repairing": say.REPAIRING,
        "repairs": [
            {
                "cell": repaired_cell(each, puzzle.size),
                "digit": 0 if each.kind == "remove" else digit_for(each.mark),
                "text": say.on_repair(puzzle, each),
            }
            for each in finding.repairs
        ],
    }

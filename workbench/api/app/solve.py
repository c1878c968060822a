"""The jobs of the part Solve: judge a person's `moves` at a `puzzle`, and audit them."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat

from workbench.api.app.values import Data, Progress, download, puzzle_from
from workbench.api.auditing import write_audit
from workbench.api.reviewing import review
from workbench.errors import InputError
from workbench.grid import Puzzle, Shape, bits
from workbench.report.row_table import row_table
from workbench.reviewing.judge import Solve, followed
from workbench.reviewing.judgements import Judgement, Stated
from workbench.reviewing.moves.text import read_move
from workbench.reviewing.trail import MOST_MOVES
from workbench.wording import app as say
from workbench.wording.causes import app as causes
from workbench.wording.judgements import said
from workbench.wording.reviews import helped, solve_summary, status
from workbench.wording.words import words_of

# The page sends the whole solve each time. With these caches, only new moves are judged.
_read = lru_cache(maxsize=4096)(read_move)
_after = lru_cache(maxsize=4096)(Solve.after)


@lru_cache(maxsize=8)
def _start(givens: str, shape: Shape) -> Solve:
    return Solve.of(Puzzle(givens, shape=shape))


@lru_cache(maxsize=4096)
def _told(made: Solve) -> Data:
    """The last move's judgement in words."""
    words, judged = words_of(made.puzzle.shape), made.judgements[-1]
    return {
        "move": ", ".join(said(words, claim) for claim in judged.stated.claims),
        "grade": judged.outcome,
        "mistake": judged.is_mistake,
        "heading": judged.outcome.capitalize(),
        "technique": say.technique_of(judged),
        "reason": say.on_move(words, made.judgements),
    }


def _moves(arguments: Data, shape: Shape) -> list[Stated]:
    """A job's `moves`. Beside them it may list `until` when each stood, and which were `hinted`."""
    if len(arguments["moves"]) > MOST_MOVES:
        raise InputError(causes.LONG_SOLVE(limit=MOST_MOVES))
    notes = (chain(arguments.get(key, ()), repeat(0)) for key in ("until", "hinted"))
    return [
        _read(text, shape)._replace(until=int(until), hinted=bool(hinted))
        for text, until, hinted in zip(arguments["moves"], *notes, strict=False)
    ]


def trail_from(arguments: Data) -> tuple[Solve, list[tuple[Judgement, Solve]]]:
    """The solve that stands, and each of a job's `moves` judged, with the solve that it made."""
    puzzle = puzzle_from(arguments["puzzle"])
    start = _start(puzzle.givens, puzzle.shape)
    if not start.solvable:
        raise InputError(causes.UNSOLVABLE())
    trail = list(followed(start, _moves(arguments, puzzle.shape), _after))
    return trail[-1][2] if trail else start, [each[:2] for each in trail]


def entered(solve: Solve) -> Puzzle:
    """The puzzle with the digits that the person has written, right or wrong."""
    claims = (claim for each in solve.judgements for claim in each.stated.claims)
    shape, marks = solve.puzzle.shape, ["."] * len(solve.puzzle.givens)
    for candidate, places in claims:
        if places:
            marks[shape.cell_of(candidate)] = shape.symbols[shape.digit_of(candidate) - 1]
    return replace(solve.puzzle, entries="".join(marks))


def judge(arguments: Data, _: Progress) -> Data:
    """Each move's judgement, the cells that clash, how a full grid ends, and a `row`'s analysis."""
    solve, trail = trail_from(arguments)
    shape, judgements = solve.puzzle.shape, [judged for judged, _ in trail]
    filled = Puzzle(entered(solve).filled, shape=shape)
    clashing = sorted(filled.clashing_cells())
    solved = "." not in filled.givens and not clashing
    summary = solve_summary(solve.log(), judgements) if solved and trail else ()
    told = [
        _told(made) | {"notes": [*filter(None, [status(judged), helped(judged)])]}
        for judged, made in trail
    ]
    answer = {"trail": told, "clashing": clashing, "solved": solved, "summary": [*summary]}
    if (row := arguments.get("row")) is not None:
        words = words_of(shape)
        table = row_table(words, entered(solve), solve.judgements, row)
        answer["analysis"] = {
            "row": row,
            "entries": table.entries,
            "results": table.results,
            "conclusion": say.on_row(words, row, bits(table.solved)),
        }
    return answer


def own_audit(arguments: Data, _: Progress) -> Data:
    """The audit of a `pupil`'s solve, as a file in some `format` for a `paper`."""
    format, paper = arguments["format"], arguments["paper"]
    puzzle = puzzle_from(arguments["puzzle"])
    found = review(puzzle, _moves(arguments, puzzle.shape))
    report = replace(found, _pupil=" ".join(arguments.get("pupil", "").split()))
    return {"file": download(write_audit, report, "my-solve", format=format, paper=paper)}

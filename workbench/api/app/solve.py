"""The jobs of the part Solve: judge a person's `moves` at a `puzzle`, and audit them."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from workbench.api.app.values import Data, Progress, file_data, puzzle_from
from workbench.api.auditing import FORMATS, audit_file
from workbench.api.moves import MOST_MOVES
from workbench.api.outputs import vet_paper
from workbench.api.reviewing import review
from workbench.errors import InputError
from workbench.grid import Puzzle, Shape, bits
from workbench.report.row_table import row_table
from workbench.reviewing.judge import Solve
from workbench.reviewing.moves.text import read_move
from workbench.wording import app as say
from workbench.wording import words_of
from workbench.wording.judgements import said
from workbench.wording.reviews import solve_summary


@dataclass(frozen=True, eq=False)
class _Trail:
    """A solve with its judgements in words. It is hashed by identity, so look-ups cost nothing."""

    solve: Solve
    told: tuple[Data, ...] = ()


@lru_cache(maxsize=8)
def _start(givens: str, shape: Shape) -> _Trail:
    return _Trail(Solve.of(Puzzle(givens, shape=shape)))


@lru_cache(maxsize=4096)
def _after(trail: _Trail, move: str) -> _Trail:
    """The page sends the whole solve each time. With this cache, only new moves are judged."""
    words = words_of(trail.solve.puzzle.shape)
    solve = trail.solve.after(read_move(move, words.shape))
    judged = solve.judgements[-1]
    told = {
        "move": ", ".join(said(words, claim) for claim in judged.stated.claims),
        "grade": judged.grade,
        "mistake": judged.is_mistake,
        "heading": say.grade_of(judged),
        "technique": say.technique_of(judged),
        "reason": say.on_move(words, solve.judgements),
    }
    return _Trail(solve, (*trail.told, told))


def _trail(arguments: Data) -> _Trail:
    puzzle, moves = puzzle_from(arguments["puzzle"]), arguments["moves"]
    start = _start(puzzle.givens, puzzle.shape)
    if not start.solve.solvable:
        raise InputError(say.UNSOLVABLE)
    if len(moves) > MOST_MOVES:
        raise InputError(f"a solve may have at most {MOST_MOVES:,} moves")
    return reduce(_after, moves, start)


def solve_from(arguments: Data) -> Solve:
    """The judged solve of a job's `puzzle` and `moves`."""
    return _trail(arguments).solve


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
    trail = _trail(arguments)
    solve, shape = trail.solve, trail.solve.puzzle.shape
    filled = Puzzle(entered(solve).filled, shape=shape)
    clashing = sorted(filled.clashing_cells())
    solved = "." not in filled.givens and not clashing
    summary = solve_summary(solve.log(), solve.judgements) if solved and trail.told else ()
    answer = {"trail": trail.told, "clashing": clashing, "solved": solved, "summary": [*summary]}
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
    """The audit of a person's solve, as a file in some `format` for a `paper`."""
    format, paper = arguments["format"], arguments["paper"]
    if format not in FORMATS:
        raise InputError(f"an audit cannot be written as {format!r}")
    vet_paper(paper)
    report = review(puzzle_from(arguments["puzzle"]), list(arguments["moves"]))
    return {"file": file_data(f"my-solve.{format}", audit_file(report, format, None, paper))}

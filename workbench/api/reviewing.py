"""Judge a person's solve, and say why a cell has its digit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from workbench.api.auditing import audit, checked
from workbench.api.moves import Moves, handed_over, is_practice
from workbench.api.reading import Source, one_puzzle
from workbench.engine import explain
from workbench.errors import InputError
from workbench.grid import Cell, Shape
from workbench.report.judged import JudgedMove
from workbench.report.rating import rate
from workbench.report.review import Review, Why
from workbench.reviewing.answers import answers_of
from workbench.reviewing.judge import Solve, followed
from workbench.reviewing.judgements import NO_REASON, Claim, Judgement, Stated
from workbench.reviewing.moves.claims import named_cell
from workbench.reviewing.moves.text import read_move
from workbench.reviewing.why import answer as answer_to
from workbench.techniques import CATALOGUE
from workbench.wording.causes import jobs as causes
from workbench.wording.notation import notation

__all__ = ["JudgedMove", "Review", "Why", "is_practice", "review", "why"]


def review(
    puzzle: Source,
    moves: Moves | Sequence[Stated] | None = None,
    *,
    answer: Source | None = None,
    techniques: str | Iterable[str] = "all",
    encoding: str | None = None,
) -> Review:
    """Judge each move of a person's solve. The checker has accepted the review's log.

    `moves` is text, a list of lines, a file's path or bytes, or a DataFrame with the columns `cell`
    (or `row` and `column`, from 1) and `digit`. `answer` is their grid, which may also be among
    the moves. With neither, the entries, pencil marks or key that came with the puzzle are judged.
    The result's `to_frame` has the grades.

    >>> [move.grade for move in review("12..3..2.14.4..1", "r2c2=4; r1c4=3").moves()]
    ['forced', 'wrong']
    """
    if moves is None and answer is None and is_practice(puzzle):
        moves = puzzle  # type: ignore[assignment]
    puzzle, stated = handed_over(one_puzzle(puzzle), moves, answer, encoding)
    solve, answers = Solve.of(puzzle, techniques), answers_of(puzzle)
    if not solve.solvable:
        found = audit(puzzle, techniques=techniques, order="easiest")
        return Review(found.log, found.count, repairs=found.repairs, answers=answers)
    if stated is None and not answers:
        raise InputError(causes.NOTHING_TO_REVIEW(), puzzle.source or causes.PUZZLE)
    judgements = []
    if stated is None and answers[0].holds and not answers[0].blanks:
        log = explain(puzzle, techniques)  # Nothing is left to spoil, and this proves the answer.
    else:
        standing = solve
        for judged, _, standing in followed(solve, stated or ()):  # noqa: B007 (the last is wanted)
            judgements.append(_with_our_notation(judged))
        log = standing.log()
    count, rating = (1, rate(puzzle)) if log.verdict == "unique" else (None, None)
    return Review(
        checked(log),
        count,
        rating,
        judgements=tuple(judgements),
        answers=answers,
        _by_cell=stated is None,
    )


def _with_our_notation(judged: Judgement) -> Judgement:
    """A chain that we cannot read holds if it is one that we find there, from either end."""
    named = judged.stated.reason.techniques if judged.flaw.unread else ()
    for move in (
        it for key in named if (find := CATALOGUE[key].find) for it in find(judged.before)
    ):
        first, *rest = move.steps
        back = tuple(link._replace(off=link.on, on=link.off) for link in reversed(first.chain))
        ways = move, move._replace(steps=(first._replace(chain=back), *rest))
        if judged.stated.text in (notation(judged.before.shape, way) for way in ways):
            return replace(judged, cited="holds", flaw=NO_REASON)
    return judged


def why(puzzle: Source, cell: str, *, techniques: str | Iterable[str] = "all") -> Why:
    """The few moves that settle a cell such as "r5c7", or a claim such as "r5c7<>3".

    >>> why("12..3..2.14.4..1", "r2c2").answer()
    'r2c2 is 4. One move shows it, from the givens.'
    """
    puzzle = one_puzzle(puzzle)
    question, log = answer_to(puzzle, *_asked(cell, puzzle.shape), techniques)
    return Why(checked(log), _question=question)


def _asked(text: str, shape: Shape) -> tuple[Cell, Claim | None]:
    if (cell := named_cell(str(text), shape)) is not None:
        return cell, None
    claims = read_move(str(text), shape).claims
    if len(claims) != 1:
        raise InputError(causes.NO_CLAIM(text=text))
    return shape.cell_of(claims[0].candidate), claims[0]

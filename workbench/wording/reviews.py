"""Sentences that sum up a person's solve, or their answer, as pairs of a heading and its text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from workbench.files.safe_text import printable
from workbench.grid import union
from workbench.proof import AuditLog
from workbench.reviewing.judgements import Answer, Grade, Judgement
from workbench.techniques import CATALOGUE, RANKS
from workbench.wording.judgements import remark, technique_name
from workbench.wording.messages import counted, listing
from workbench.wording.words import Words

Headed = tuple[str, str]

KEY_UNREAD = "the answer key cannot be read, so it is not checked"
NO_SOLUTION = "the puzzle has no solution, so no move is graded"
NO_MOVES = "there are no moves to review"
NOT_GRADED = "No move is graded, since there is no solution to find."
NAME = "Name"
HINTED_MOVES = "Hinted moves"
MOVES_INTRODUCTION = (
    "Each move as you gave it, with its grade. Moves that you took back stay in the list. "
    "This sheet is no part of the proof."
)

_LINES_NAMED = 8
_PLURALS = {  # Of each outcome, in the order in which they are told.
    "forced": "forced",
    "leap": "leaps",
    "guess": "guesses",
    "wrong witness": "wrong witnesses",
    "wrong reason": "wrong reasons",
    "wrong": "wrong",
    "unreadable": "unreadable",
}


def status(judgement: Judgement) -> str:
    """What became of a move that no longer stands."""
    if not judgement.stated.until:
        return ""
    return "corrected" if judgement.is_mistake else "taken back"


def helped(judgement: Judgement) -> str:
    return "hinted" if judgement.stated.hinted else ""


def graded(grade: Grade, technique: str, skipped: int, cited: str) -> str:
    """A move's grade in a few words: "forced: hidden single, reason holds"."""
    name = f": {technique_name(technique)}" if technique and not skipped else ""
    shown = grade if grade == "forced" else grade.upper()
    return shown + name + {"holds": ", reason holds", "fails": ", REASON FAILS"}.get(cited, "")


def solve_summary(
    log: AuditLog, judged: Sequence[Judgement], noun: str = "move"
) -> Iterator[Headed]:
    """For a learner: the grades, the first mistake, the leaps, their hardest move, how far.

    `noun` goes before the number of one of their moves.
    """
    yield "Moves", f"{len(judged):,} in all, with {_grades(judged)}."
    mistakes = [each for each in judged if each.is_mistake and each.grade != "unreadable"]
    yield "First mistake", _first_mistake(mistakes[0], noun) if mistakes else "None."
    if back := [each for each in judged if each.stated.until]:
        if corrected := sum(each.is_mistake for each in back):
            total = counted(sum(each.is_mistake for each in judged), "mistake")
            yield "Corrected", f"You corrected {corrected:,} of your {total}."
        if true := len(back) - corrected:
            yield "Taken back", f"You took back {counted(true, 'true move')}."
    if hinted := [each for each in judged if each.stated.hinted]:
        yield "Hinted", f"You had help with {counted(len(hinted), 'move')}: {_lines(hinted, noun)}."
    if leaps := [each for each in judged if each.outcome == "leap"]:
        skipped = counted(sum(len(each.skipped) for each in leaps), "move")
        yield "Leaps", f"At {_lines(leaps, noun)} you were right, but skipped {skipped} in all."
    if unread := [each for each in judged if each.grade == "unreadable"]:
        yield "Not read", f"Please write {_lines(unread, noun)} again, like r1c2=3 or r1c2<>3."
    if forced := [each for each in judged if each.outcome == "forced" and each.technique]:
        hardest = max(forced, key=lambda each: RANKS[each.technique])
        name = CATALOGUE[hardest.technique].name
        yield "Hardest technique", f"{name}, first used at {noun} {hardest.line}."
    yield "Progress", _progress(log, judged)


def marks_note(judged: Sequence[Judgement]) -> str:
    """What a teacher should know beside the marks of a solve."""
    corrected = sum(each.is_mistake for each in judged if each.stated.until)
    hinted = sum(each.stated.hinted for each in judged)
    notes = [
        corrected and counted(corrected, "mistake was corrected", "mistakes were corrected"),
        hinted and counted(hinted, "move was hinted", "moves were hinted"),
    ]
    return "; ".join(note for note in notes if note)


def _grades(judged: Sequence[Judgement]) -> str:
    counts = Counter(each.outcome for each in judged)
    return listing(
        counted(counts[outcome], outcome, plural)
        for outcome, plural in _PLURALS.items()
        if counts[outcome]
    )


def _first_mistake(judgement: Judgement, noun: str) -> str:
    what = {"wrong": "is wrong", "guess": "is a guess"}.get(judgement.grade)
    move = f"{noun.title()} {judgement.line} ({printable(judgement.stated.text)})"
    later = " You corrected it." if judgement.stated.until else ""
    return f"{move} {what or 'is true, but not for the reason that you gave'}.{later}"


def _lines(judged: Sequence[Judgement], noun: str) -> str:
    more = [f"{len(judged) - _LINES_NAMED} more"] if judged[_LINES_NAMED:] else []
    numbers = listing([*(each.line for each in judged[:_LINES_NAMED]), *more])
    return f"{noun}{'' if len(judged) == 1 else 's'} {numbers}"


def _progress(log: AuditLog, judged: Sequence[Judgement]) -> str:
    blanks = log.puzzle.givens.count(".")
    proved = union(move.placed for move in log.moves)
    stood = (each for each in judged if each.grade in ("forced", "leap") and not each.stated.until)
    own = union(1 << at for each in stood for at, places in each.stated.claims if places)
    filled, supplied = (own & proved).bit_count(), (proved & ~own).bit_count()
    told = f"You proved {filled} of the {counted(blanks, 'empty cell')}"
    if supplied:
        told += f", and the solver filled {supplied} more that your moves rest on"
    left = blanks - filled - supplied
    return f"{told}. {counted(left, 'cell')} to go." if left else f"{told}. The puzzle is solved."


def answer_summary(answer: Answer) -> Headed:
    """Whether an answer, or a player's entries and pencil marks, hold."""
    marked = not all(cell.stated.claims[0].places for cell in answer.cells)
    heading = "Answer" if answer.kind == "answer" else "Entries and marks" if marked else "Entries"
    holds, fails = ("It holds", "It does not hold")
    if answer.kind == "entries":
        holds, fails = ("They hold", "They do not hold")
    if not answer.solvable:
        return heading, f"{fails}: the puzzle has no solution."
    if wrong := len(answer.wrong):
        return heading, f"{fails}: {counted(wrong, 'cell is', 'cells are')} wrong."
    told = f"{holds} so far, with {counted(answer.blanks, 'cell')} still empty."
    if not answer.blanks:
        told = f"{holds}: the grid is full, keeps the givens and breaks no rule."
    if guesses := sum(cell.grade == "guess" for cell in answer.cells):
        cells = counted(guesses, "cell is a guess", "cells are guesses")
        told += f" The puzzle has more than one solution, so {cells}."
    return heading, told


def answer_lines(words: Words, answer: Answer) -> list[str]:
    """The `answer_summary`, and under it each wrong cell with the rule that it breaks."""
    wrong = [f"  {remark(words, cell)}" for cell in answer.wrong]
    return [": ".join(answer_summary(answer)), *wrong]

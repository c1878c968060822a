"""Sentences that sum up a person's solve, or their answer, as pairs of a heading and its text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from workbench.files.safe_text import printable
from workbench.grid import union
from workbench.proof import AuditLog
from workbench.reviewing.judgements import Answer, Grade, Judgement
from workbench.techniques import CATALOGUE, RANKS
from workbench.wording.judgements import remark, technique_name
from workbench.wording.messages import Text, say, say_counted
from workbench.wording.words import MOVES, Words, first_few

Headed = tuple[str, str]

KEY_UNREAD = Text("the answer key cannot be read, so it is not checked")
NO_SOLUTION = Text("the puzzle has no solution, so no move is graded")
NO_MOVES = Text("there are no moves to review")
NOT_GRADED = Text("No move is graded, since there is no solution to find.")
NAME = Text("Name")
HINTED_MOVES = Text("Hinted moves")
MOVES_INTRODUCTION = Text(
    "Each move as you gave it, with its grade. Moves that you took back stay in the list. "
    "This sheet is no part of the proof."
)

_LINES_NAMED = 8
_LINES = {  # What a person's moves are called, with their numbers.
    "move": Text("move {numbers:and}", "moves {numbers:and}"),
    "line": Text("line {numbers:and}", "lines {numbers:and}"),
}
_OUTCOMES = {  # In the order in which they are told.
    "forced": Text("{count:,} forced", "{count:,} forced"),
    "leap": Text("{count:,} leap", "{count:,} leaps"),
    "guess": Text("{count:,} guess", "{count:,} guesses"),
    "wrong witness": Text("{count:,} wrong witness", "{count:,} wrong witnesses"),
    "wrong reason": Text("{count:,} wrong reason", "{count:,} wrong reasons"),
    "wrong": Text("{count:,} wrong", "{count:,} wrong"),
    "unreadable": Text("{count:,} unreadable", "{count:,} unreadable"),
}
_CITED = {"holds": Text("reason holds"), "fails": Text("REASON FAILS")}
_FIRST = {
    "wrong": Text("{line:cap} ({move}) is wrong."),
    "guess": Text("{line:cap} ({move}) is a guess."),
    "true": Text("{line:cap} ({move}) is true, but not for the reason that you gave."),
}
_CELLS = Text("{count:,} cell", "{count:,} cells")
_CORRECTED = Text("{count:,} mistake was corrected", "{count:,} mistakes were corrected")
_HINTED = Text("{count:,} move was hinted", "{count:,} moves were hinted")

# Each pair is for an answer, and for a player's entries.
_UNSOLVABLE = (
    Text("It does not hold: the puzzle has no solution."),
    Text("They do not hold: the puzzle has no solution."),
)
_FAILS = (
    Text(
        "It does not hold: {count:,} cell is wrong.", "It does not hold: {count:,} cells are wrong."
    ),
    Text(
        "They do not hold: {count:,} cell is wrong.", "They do not hold: {count:,} cells are wrong."
    ),
)
_HOLDS_SO_FAR = (
    Text("It holds so far, with {cells} still empty."),
    Text("They hold so far, with {cells} still empty."),
)
_HOLDS = (
    Text("It holds: the grid is full, keeps the givens and breaks no rule."),
    Text("They hold: the grid is full, keeps the givens and breaks no rule."),
)
_GUESSES = Text(
    "The puzzle has more than one solution, so {count:,} cell is a guess.",
    "The puzzle has more than one solution, so {count:,} cells are guesses.",
)


def status(judgement: Judgement) -> str:
    """What became of a move that no longer stands."""
    if not judgement.stated.until:
        return ""
    return say("corrected") if judgement.is_mistake else say("taken back")


def helped(judgement: Judgement) -> str:
    return say("hinted") if judgement.stated.hinted else ""


def graded(grade: Grade, technique: str, skipped: int, cited: str) -> str:
    """A move's grade in a few words: "forced: hidden single, reason holds"."""
    name = f": {technique_name(technique)}" if technique and not skipped else ""
    shown = grade if grade == "forced" else grade.upper()
    return f"{shown}{name}, {_CITED[cited]}" if cited in _CITED else shown + name


def solve_summary(
    log: AuditLog, judged: Sequence[Judgement], noun: str = "move"
) -> Iterator[Headed]:
    """For a learner: the grades, the first mistake, the leaps, their hardest move, how far.

    `noun` goes before the number of one of their moves.
    """
    counts = Counter(each.outcome for each in judged)
    grades = [text(count=counts[outcome]) for outcome, text in _OUTCOMES.items() if counts[outcome]]
    total = say("{count:,} in all, with {grades:and}.", count=len(judged), grades=grades)
    yield say("Moves"), total
    mistakes = [each for each in judged if each.is_mistake]
    first = next((each for each in mistakes if each.grade != "unreadable"), None)
    yield say("First mistake"), _first_mistake(first, noun) if first else say("None.")
    if corrected := sum(bool(each.stated.until) for each in mistakes):
        mended = Text(
            "You corrected {corrected:,} of your {count:,} mistake.",
            "You corrected {corrected:,} of your {count:,} mistakes.",
        )
        yield say("Corrected"), mended(corrected=corrected, count=len(mistakes))
    if true := sum(bool(each.stated.until) for each in judged) - corrected:
        back = Text("You took back {count:,} true move.", "You took back {count:,} true moves.")
        yield say("Taken back"), back(count=true)
    if hinted := [each for each in judged if each.stated.hinted]:
        had_help = Text("You had help with {moves}: {lines}.")
        yield say("Hinted"), had_help(moves=MOVES(count=len(hinted)), lines=_lines(hinted, noun))
    if leaps := [each for each in judged if each.outcome == "leap"]:
        skipped = MOVES(count=sum(len(each.skipped) for each in leaps))
        leapt = Text("At {lines} you were right, but skipped {moves} in all.")
        yield say("Leaps"), leapt(lines=_lines(leaps, noun), moves=skipped)
    if unread := [each for each in judged if each.grade == "unreadable"]:
        again = Text("Please write {lines} again, like r1c2=3 or r1c2<>3.")
        yield say("Not read"), again(lines=_lines(unread, noun))
    if forced := [each for each in judged if each.outcome == "forced" and each.technique]:
        hardest = max(forced, key=lambda each: RANKS[each.technique])
        name, line = CATALOGUE[hardest.technique].name, _lines([hardest], noun)
        yield say("Hardest technique"), say("{name}, first used at {line}.", name=name, line=line)
    yield say("Progress"), _progress(log, judged)


def marks_note(judged: Sequence[Judgement]) -> str:
    """What a teacher should know beside the marks of a solve."""
    corrected = sum(each.is_mistake for each in judged if each.stated.until)
    hinted = sum(each.stated.hinted for each in judged)
    notes = [corrected and _CORRECTED(count=corrected), hinted and _HINTED(count=hinted)]
    return "; ".join(note for note in notes if note)


def _first_mistake(judgement: Judgement, noun: str) -> str:
    text = _FIRST.get(judgement.grade, _FIRST["true"])
    told = text(line=_lines([judgement], noun), move=printable(judgement.stated.text))
    return " ".join([told, say("You corrected it.")]) if judgement.stated.until else told


def _lines(judged: Sequence[Judgement], noun: str) -> str:
    numbers = first_few([each.line for each in judged], _LINES_NAMED)
    return _LINES[noun](count=len(judged), numbers=numbers)


def _progress(log: AuditLog, judged: Sequence[Judgement]) -> str:
    blanks = log.puzzle.givens.count(".")
    proved = union(move.placed for move in log.moves)
    stood = (each for each in judged if each.grade in ("forced", "leap") and not each.stated.until)
    own = union(1 << at for each in stood for at, places in each.stated.claims if places)
    filled, supplied = (own & proved).bit_count(), (proved & ~own).bit_count()
    text = Text("You proved {filled} of the {cells}.")
    if supplied:
        text = Text(
            "You proved {filled} of the {cells}, "
            "and the solver filled {supplied} more that your moves rest on."
        )
    cells = say_counted("{count:,} empty cell", "{count:,} empty cells", blanks)
    left = blanks - filled - supplied
    end = say("{cells} to go.", cells=_CELLS(count=left)) if left else say("The puzzle is solved.")
    return f"{text(filled=filled, cells=cells, supplied=supplied)} {end}"


def answer_summary(answer: Answer) -> Headed:
    """Whether an answer, or a player's entries and pencil marks, hold."""
    marked = not all(cell.stated.claims[0].places for cell in answer.cells)
    heading = say("Answer")
    if entries := answer.kind == "entries":
        heading = say("Entries and marks") if marked else say("Entries")
    if not answer.solvable:
        return heading, _UNSOLVABLE[entries]()
    if answer.wrong:
        return heading, _FAILS[entries](count=len(answer.wrong))
    told = (_HOLDS_SO_FAR if answer.blanks else _HOLDS)[entries](cells=_CELLS(count=answer.blanks))
    guesses = sum(cell.grade == "guess" for cell in answer.cells)
    return heading, f"{told} {_GUESSES(count=guesses)}" if guesses else told


def answer_lines(words: Words, answer: Answer) -> list[str]:
    """The `answer_summary`, and under it each wrong cell with the rule that it breaks."""
    wrong = [f"  {remark(words, cell)}" for cell in answer.wrong]
    return [": ".join(answer_summary(answer)), *wrong]

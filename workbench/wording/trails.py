"""What `verify` says of the list of a person's moves. The proof holds only those that stand."""

from collections.abc import Sequence

from workbench.reviewing.judgements import Judgement
from workbench.wording.messages import Text
from workbench.wording.words import MOVES

NO_LIST = Text(
    "This is a person's solve with no list of their moves, so wrong moves cannot be counted."
)
UNSOLVABLE = Text("it lists a person's moves, but its puzzle has no solution to judge them by")
NO_SEAL = Text("The list of moves has no seal, so moves may be missing from it.")
_WRONG = Text("{count:,} of {moves} was wrong.", "{count:,} of {moves} were wrong.")
_HINTED = Text("{count:,} of {moves} was hinted.", "{count:,} of {moves} were hinted.")
_CORRECTED = Text("{count:,} was corrected.", "{count:,} were corrected.")
_OTHERS = Text("Guesses, wrong reasons and unreadable moves count as wrong: {count:,} here.")


def misgraded(judged: Judgement, shown: str) -> str:
    text = Text("the list of moves calls line {line} {shown!r}, but it is {outcome!r}")
    return text(line=judged.line, shown=shown, outcome=judged.outcome)


def tally(judged: Sequence[Judgement]) -> str:
    """How many moves were wrong, and how many were hinted. Nothing if there were none."""
    mistakes = [each for each in judged if each.is_mistake]
    counts = {
        _WRONG: len(mistakes),
        _OTHERS: sum(each.outcome != "wrong" for each in mistakes),
        _CORRECTED: sum(bool(each.stated.until) for each in mistakes),
        _HINTED: sum(each.stated.hinted for each in judged),
    }
    moves = MOVES(count=len(judged))
    return " ".join(text(count=count, moves=moves) for text, count in counts.items() if count)

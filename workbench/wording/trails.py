"""What `verify` says of the list of a person's moves. The proof holds only those that stand."""

from collections.abc import Sequence

from workbench.reviewing.judgements import Judgement
from workbench.wording.messages import counted

NO_LIST = "This is a person's solve with no list of their moves, so wrong moves cannot be counted."
UNSOLVABLE = "it lists a person's moves, but its puzzle has no solution to judge them by"
NO_SEAL = "The list of moves has no seal, so moves may be missing from it."


def misgraded(judged: Judgement, shown: str) -> str:
    return f"the list of moves calls line {judged.line} {shown!r}, but it is {judged.outcome!r}"


def tally(judged: Sequence[Judgement]) -> str:
    """How many moves were wrong, and how many were hinted. Nothing if there were none."""
    mistakes = [each for each in judged if each.is_mistake]
    moves, told = counted(len(judged), "move"), []
    if mistakes:
        told.append(f"{len(mistakes):,} of {moves} {_were(len(mistakes))} wrong.")
        if others := sum(each.outcome != "wrong" for each in mistakes):
            told.append(f"Guesses, wrong reasons and unreadable moves make up {others:,} of them.")
        if corrected := sum(bool(each.stated.until) for each in mistakes):
            told.append(f"{corrected:,} {_were(corrected)} corrected.")
    if hinted := sum(each.stated.hinted for each in judged):
        told.append(f"{hinted:,} of {moves} {_were(hinted)} hinted.")
    return " ".join(told)


def _were(count: int) -> str:
    return "was" if count == 1 else "were"

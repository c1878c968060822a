"""A publisher's house rules. To break one is a fault."""

import re
from collections.abc import Iterable, Iterator

from workbench.books.findings import ASSUMPTION, ASYMMETRY, NO_KEY, UNDECIDED, WRONG_LEVEL, Finding
from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.grid.symmetry import is_symmetric
from workbench.rating import LEVELS
from workbench.wording.causes import solving as causes

REQUIREMENTS = ("key", "symmetry", "level", "logic")
NEED_RATINGS = frozenset({"level", "logic"})

_LEVEL = re.compile(rf"(?<![a-z])(?:{'|'.join(LEVELS)})(?![a-z])")


def requirements_in(names: str | Iterable[str]) -> frozenset[str]:
    """The house rules that are named, in a list or with commas."""
    words = names.split(",") if isinstance(names, str) else names
    chosen = frozenset(word.strip().lower() for word in words) - {""}
    if unknown := sorted(chosen.difference(REQUIREMENTS)):
        raise InputError(causes.UNKNOWN_REQUIREMENT(name=unknown[0], known=REQUIREMENTS))
    return chosen


def level_claimed(puzzle: Puzzle) -> str:
    """The level in a puzzle's column of levels, which may be on no scale of ours, or its label."""
    stated = puzzle.stated_level.lower()
    found = _LEVEL.search(stated or puzzle.label.lower())
    return found[0] if found else stated


def with_breaches(required: frozenset[str], finding: Finding) -> Finding:
    """The finding with its breaches of the house rules."""
    if not isinstance(finding.puzzle, Puzzle):
        return finding
    broken = [fault for rule, fault in _breaches(finding, finding.puzzle) if rule in required]
    if required & NEED_RATINGS and finding.verdict == "unique" and not finding.rating:
        broken.append(UNDECIDED)
    return finding._replace(breaches=tuple(broken))


def _breaches(finding: Finding, puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    if not (puzzle.key or puzzle.key_error):
        yield "key", NO_KEY
    if not is_symmetric(puzzle.size, puzzle.givens):
        yield "symmetry", ASYMMETRY
    if rating := finding.rating:
        from workbench.techniques import CATALOGUE  # A plain check does without it.

        if level_claimed(puzzle) not in ("", rating.level):
            yield "level", WRONG_LEVEL
        if CATALOGUE[rating.hardest].grade != "pattern":
            yield "logic", ASSUMPTION

"""Every technique, easiest first, and the choice of those that a solve may use."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from workbench.errors import InputError
from workbench.proof import Move
from workbench.techniques.chains import chains, remote_pairs
from workbench.techniques.fish import basic_fish, finned_fish
from workbench.techniques.intersections import claiming, pointing
from workbench.techniques.proposals import Finder
from workbench.techniques.singles import groups_of_three, hidden_singles, naked_singles
from workbench.techniques.subsets import hidden_subsets, naked_subsets
from workbench.wording.causes import solving as causes

Family = Literal["single", "intersection", "subset", "fish", "wing", "chain", "assumption"]
Grade = Literal["pattern", "what-if", "backtracking"]


class Technique(NamedTuple):
    """A row of the catalogue. Those with no finder are the engine's own work."""

    id: str
    name: str
    family: Family
    find: Finder | None = None
    grade: Grade = "pattern"
    alias: str = ""  # The usual name, where the ACBA method has its own. `name` has both.

    @property
    def usual_name(self) -> str:
        """What most solvers call it."""
        return self.alias or self.name


def _also(technique: Technique, alias: str) -> Technique:
    return technique._replace(name=f"{technique.name} ({alias.lower()})", alias=alias)


def _row(
    key: str, name: str, family: Family, find: Callable[..., Iterator[Move]], **options: int
) -> Technique:
    return Technique(key, name, family, partial(find, key, **options))


_ROWS = (
    Technique("exclusion", "Exclusion", "single"),
    Technique("naked-single", "Naked single", "single", naked_singles),
    _also(
        Technique("group-of-three", "Group of three", "single", groups_of_three), "Hidden single"
    ),
    Technique("hidden-single", "Hidden single", "single", hidden_singles),
    _also(_row("naked-pair", '"1 of 2" pair', "subset", naked_subsets, size=2), "Naked pair"),
    Technique("pointing", "Pointing", "intersection", pointing),
    Technique("claiming", "Claiming", "intersection", claiming),
    _row("hidden-pair", "Hidden pair", "subset", hidden_subsets, size=2),
    _row("naked-triple", "Naked triple", "subset", naked_subsets, size=3),
    _row("hidden-triple", "Hidden triple", "subset", hidden_subsets, size=3),
    _row("x-wing", "X-wing", "fish", basic_fish, size=2),
    _row("naked-quad", "Naked quad", "subset", naked_subsets, size=4),
    _row("hidden-quad", "Hidden quad", "subset", hidden_subsets, size=4),
    _row("swordfish", "Swordfish", "fish", basic_fish, size=3),
    _row("skyscraper", "Skyscraper", "wing", chains),
    _row("two-string-kite", "Two-string kite", "wing", chains),
    _row("empty-rectangle", "Empty rectangle", "wing", chains),
    _row("xy-wing", "XY-wing", "wing", chains),
    _row("xyz-wing", "XYZ-wing", "wing", chains),
    _row("remote-pair", "Remote pair", "wing", remote_pairs),
    _row("w-wing", "W-wing", "wing", chains),
    _row("finned-x-wing", "Finned X-wing", "fish", finned_fish, size=2, sashimi=False),
    _row("sashimi-x-wing", "Sashimi X-wing", "fish", finned_fish, size=2, sashimi=True),
    _row("jellyfish", "Jellyfish", "fish", basic_fish, size=4),
    _row("finned-swordfish", "Finned swordfish", "fish", finned_fish, size=3, sashimi=False),
    _row("sashimi-swordfish", "Sashimi swordfish", "fish", finned_fish, size=3, sashimi=True),
    _row("x-chain", "X-chain", "chain", chains),
    _row("xy-chain", "XY-chain", "chain", chains),
    _row("finned-jellyfish", "Finned jellyfish", "fish", finned_fish, size=4, sashimi=False),
    _row("sashimi-jellyfish", "Sashimi jellyfish", "fish", finned_fish, size=4, sashimi=True),
    _row("aic", "Alternating chain", "chain", chains),
    _row("grouped-aic", "Grouped chain", "chain", chains),
    _row("als-xz", "ALS-XZ", "chain", chains),
    _row("als-chain", "ALS chain", "chain", chains),
    Technique("what-if", "What-if chain", "assumption", grade="what-if"),
    Technique("backtracking", "Backtracking", "assumption", grade="backtracking"),
)

CATALOGUE = {technique.id: technique for technique in _ROWS}
RANKS = {key: rank for rank, key in enumerate(CATALOGUE)}

_ALWAYS = {"exclusion", "naked-single", "backtracking"}
_SINGLES = {"group-of-three", "hidden-single"}
_SETS = {
    "all": set(CATALOGUE),
    "classic": {*_SINGLES, "naked-pair", "pointing", "claiming"},
    "singles": _SINGLES,
}


def choose(techniques: str | Iterable[str]) -> frozenset[str]:
    """The ids allowed by `all`, `classic`, `singles` or ids, in a list or with commas."""
    allowed = set(_ALWAYS)
    for word in techniques.split(",") if isinstance(techniques, str) else techniques:
        key = word.strip().lower()
        if key not in _SETS and key not in CATALOGUE:
            near = techniques_near(key)
            cause = causes.MISSPELT_TECHNIQUE if near else causes.UNKNOWN_TECHNIQUE
            raise InputError(cause(word=word, near=near))
        allowed |= _SETS.get(key, {key})
    return frozenset(allowed)


def techniques_near(word: str) -> list[str]:
    """The ids that a word which is none may mean. It may name several, as "pairs" does."""
    from difflib import get_close_matches

    ids = {key: key for key in [*_SETS, *CATALOGUE]} | {
        row.name.lower().partition(" (")[0]: row.id for row in _ROWS
    }
    stem = word.lower().removesuffix("s")
    near = [key for key in CATALOGUE if stem in key.split("-")][:3]
    if not near and word not in _SETS:
        near = [ids[key] for key in get_close_matches(word.lower(), ids, 1)]
    return near

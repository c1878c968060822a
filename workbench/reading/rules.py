"""The rules that a record states, and the words that may name one.

A rule is *stated* by a field such as `variant`, by a flag, or by a sure name in a title. Any other
of its words makes it only *possible*, since "killer" is also a level and "diagonal" a symmetry.
`assemble/puzzles.py` lets the puzzle decide those.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from workbench.reading.records import Field
from workbench.reading.roles import words_in

CLASSIC = "classic"


class _Words(NamedTuple):
    """A rule's words. The last two kinds are sure only before "Sudoku"."""

    sure: str = ""
    possible: str = ""
    common: str = ""  # Too common to raise a doubt.


_WORDS = {
    "diagonal": _Words(
        r"(?:sudoku|(?<=windoku)) ?x(?! ?(?:wing|chain|cycle))|xsudoku|^is x$",
        "diagonal(?:e|en|s)?",
        "x",
    ),
    "windoku": _Words("windokus?|hypersudoku", "hyper|nrc", "window|four box"),
    "jigsaw": _Words("nonomino", "jigsaw|irregular|squiggly", "chaos"),
    "killer": _Words("sumdoku|killersudoku|killer ?cages?", "killer|cages?"),
    "anti-knight": _Words("anti ?knight", "knight ?s?"),
    "anti-king": _Words("anti ?king", "king ?s move", "kings?"),
    "thermometers": _Words("thermometers|thermos?", "thermometer"),
    "non-consecutive": _Words("non ?consecutive"),
    "consecutive": _Words("", "", "(?<!non )consecutive"),
    "kropki": _Words("kropki"),
    "greater than": _Words("futoshiki", "greater than|inequalit(?:y|ies)"),
    "odd and even": _Words("", "odd (?:and )?even|even (?:and )?odd", "odd|even"),
    "disjoint groups": _Words("disjoint ?groups", "disjoint"),
    "whispers": _Words("german whispers?", "whispers?"),
    "renban": _Words("renban"),
    "extra regions": _Words("", "extra ?regions?|girandola|cent(?:er|re) dot", "asterisk"),
    "sandwich": _Words("sandwich ?sums?", "sandwich"),
    "butterfly (four overlapping 9x9 grids)": _Words("butterflysudoku", "butterfly"),
    "samurai (five overlapping 9x9 grids)": _Words("gattai", "samurai"),
    **{name: _Words("", f"{name}s?") for name in ("arrow", "xv", "palindrome", "argyle")},
    **{name: _Words("", "", f"{name}s?") for name in ("skyscraper", "quadruple")},
    CLASSIC: _Words("", "", "classic|standard|normal|regular|ordinary|plain|vanilla|traditional"),
}
_ANY = "|".join(pattern for words in _WORDS.values() for pattern in words if pattern)
_CUE = r"doku|diagonal|hyper|nrc|nonom|jigs|irreg|squig|kill|cage|knight|king|thermo|consec|kropki"
_CUE += r"|futo|greater|inequ|odd|disjoint|whisp|renban|extra|giran|cent|sandw|butterf|gattai"
_CUE += r"|samurai|arrow|xv|palind|argyle|variant|rule|constraint|type|mode|categ|is.?x"
_has_cue = re.compile(_CUE).search  # Most labels have none, and are spared all the rest.
_FIELD = (
    r"(?:sudoku |puzzle |game |extra )?"
    r"(variante?s?|rules?(?:et)?|constraints?|type|kind|mode|category)"
)
_ONE_DIAGONAL = (
    r"diagonal ?[-+]|(?:primary|secondary|main|anti|positive|negative)[-_ ]?diagonal"
    r"|diagonal[-_ ]?(?:[12pn]|positive|negative|up|down)"
)
_NO_RULE = r"none|null|false|true|default|basic|sudoku|easy|medium|hard|expert|evil|mini|hex|orig"
_OFF = {"", "false", "no", "off", "none", "null", "n/a", "0"}
_OF_ANOTHER = {"not", "without", "also", "try", "unlike", "see", "visit"}
_LONGEST_TITLE = 8  # In words. More are talk, which may be of any puzzle.


class Rules(NamedTuple):
    """What is said of a puzzle's houses. `regions` is a jigsaw's map."""

    stated: tuple[str, ...] = ()
    possible: tuple[str, ...] = ()
    regions: str = ""

    def __bool__(self) -> bool:
        return self != ((), (), "")

    def plus(self, other: "Rules") -> "Rules":
        """The rules of both. The first map holds."""
        if not (self and other):
            return self or other
        stated = tuple(dict.fromkeys(self.stated + other.stated))
        possible = tuple(dict.fromkeys(self.possible + other.possible))
        return Rules(stated, possible, self.regions or other.regions)


NO_RULES = Rules()


def rules_among(fields: Iterable[Field]) -> Rules:
    """The rules that some fields state or hint at."""
    rules, diagonals = NO_RULES, 0
    for name, text, grid, _ in fields:
        if grid:
            continue
        if not states_rules(name):
            found = rules_in(text)
        elif _is_one_diagonal(name):
            diagonals += _is_on(text)
            continue
        else:
            found = _in_field(name, text[:2000])
        if found:
            rules = rules.plus(found)
    if diagonals:
        rules = rules.plus(Rules(("diagonal" if diagonals > 1 else "one diagonal",)))
    return rules


def rules_in(text: str) -> Rules:
    """The rules of a title, a label, a sentence, or a setting such as "Variant: windoku"."""
    if not _has_cue(text[:2000].lower()):
        return NO_RULES
    text = re.sub(r"(?:://|www\.)\S+|\w+\.(?:com|org|net)\b", "", text[:2000])
    if setting := re.fullmatch(r"\W*([\w -]{3,30})[:=](.+)", text):
        name, value = setting.groups()
        is_flag = re.match(r"(?i)\W*(?:true|false|yes|no|on|off|[01])\W*$| *[\[{]", value)
        if re.fullmatch(_FIELD, _words(name)) or (is_flag and _flagged(name)):
            return _in_field(name, value)
    words = words_in(text)
    possible = _named(" ".join(words), 2)
    if len(words) > _LONGEST_TITLE or _OF_ANOTHER.intersection(words):
        return Rules((), possible)
    bare = re.sub(r"(?i)\d+ ?[x×](?![a-z]) ?\d*|\bmini\b", " ", text)  # A size parts no words.
    title = " 0 ".join(map(_words, re.split("[,:!]", bare)))
    runs = re.findall(rf"\b((?:(?:{_ANY}) (?:and )?)+)(?=su ?doku)", title)
    last = " ".join(re.findall(rf"\b({_ANY}) (?=su ?doku)", title))
    stated = _named(title, 1) + _named(" ".join(runs), 2) + _named(last, 3)
    return Rules(tuple(dict.fromkeys(stated)), possible)


def rules_listed(text: str) -> tuple[str, ...]:
    """The rules of a list such as "diagonal, windoku". A word that is not known is a rule too."""
    parts = filter(None, (part.strip(" \"'") for part in re.split("[,+;&/]", text[:2000])))
    return tuple(name for part in parts for name in _named(_words(part), 3) or [part[:40]])


@lru_cache(maxsize=256)
def states_rules(name: str) -> bool:
    """Whether a column or a member of this name is there to state rules."""
    return bool(_has_cue(name.lower())) and bool(
        re.fullmatch(_FIELD, _words(name)) or _flagged(name) or _is_one_diagonal(name)
    )


@lru_cache(maxsize=64)  # A table's rows mostly say the same.
def _in_field(name: str, text: str) -> Rules:
    field, words = re.fullmatch(_FIELD, _words(name)), _words(text)
    if not _is_on(text):
        return NO_RULES
    if not field:
        return Rules(_flagged(name))
    if words.count(" ") > 5:
        return Rules((), _named(words, 2))
    if field[1].startswith("variant"):  # Here a word is a rule, unless it is a level or a size.
        is_rule = re.compile(rf"(?i)(?!{_NO_RULE})(?:[a-z-]{{4}}|xv|odd)").match
        return Rules(tuple(filter(is_rule, rules_listed(text))))
    named = _named(words, 3 if " " not in words else 2)
    return Rules((), named) if _OF_ANOTHER.intersection(words.split()) else Rules(named)


def _is_on(text: str) -> bool:
    return text.strip(" \t\n-[]{}").lower() not in _OFF


def _is_one_diagonal(name: str) -> bool:
    return bool(re.fullmatch(_ONE_DIAGONAL, name.strip(" \"'#").lower()))


def _flagged(name: str) -> tuple[str, ...]:
    """The rule that a name such as "antiKnight" or "has_cages" switches on."""
    filler = r"\b(?:is|has|use|main|both|rule|constraint|lines?|dots|sums?|cells|map)\b"
    forms = {_words(name), re.sub(filler, "", _words(name)).strip()} - {""}
    patterns = ((rule, f"{sure}|{possible}") for rule, (sure, possible, _) in _WORDS.items())
    return tuple(rule for rule, pattern in patterns if any(re.fullmatch(pattern, f) for f in forms))


def _named(words: str, kinds: int) -> tuple[str, ...]:
    """The rules that have a word among some, of the first so many kinds."""
    patterns = ((rule, "|".join(filter(None, its[:kinds]))) for rule, its in _WORDS.items())
    return tuple(rule for rule, its in patterns if its and re.search(rf"\b(?:{its})\b", words))


def _words(text: str) -> str:
    return " ".join(words_in(text[:2000]))

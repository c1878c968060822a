"""The rules that a file names: in a heading, a sentence, a column or an object's member.

A word such as "killer" or "diagonal" also describes classic puzzles, so in free text it counts only
beside "Sudoku", or after "Rules:".
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from workbench.reading.maps import map_written

CLASSIC = "classic"

# Each rule's words: those that never mean anything else, and those that may.
_WORDS = {
    "diagonal": ("sudoku ?x(?! ?wing| \\d+x)|x ?sudoku", "diagonale?s?|^x$"),
    "windoku": ("windoku|hypersudoku", "hyper|windows?|nrc|four box"),
    "jigsaw": ("nonomino", "jigsaw|irregular|squiggly|chaos"),
    "killer": ("sumdoku|killersudoku", "killer|cages?"),
    "anti-knight": ("anti ?knight|knight ?s? move", "knights?"),
    "anti-king": ("anti ?king|king ?s move", "kings?"),
    "anti-diagonal": ("", "^anti ?diagonal$"),
    "thermometers": ("thermometers", "thermos?|thermometer"),
    "non-consecutive": ("non ?consecutive", ""),
    "kropki": ("kropki", "ratios?"),
    "greater than": ("futoshiki", "greater than|inequalit(?:y|ies)|comparison"),
    "odd and even": ("", "odd (?:and )?even|even (?:and )?odd"),
    "disjoint groups": ("disjoint ?groups", "disjoint|offset"),
    "whispers": ("german whispers?", "whispers?"),
    "renban": ("renban", ""),
    "extra regions": ("", "extra ?regions?|asterisk|girandola|cent(?:er|re) dot"),
    **{
        name: ("", f"{name}s?")
        for name in (
            *("arrow", "sandwich", "samurai", "consecutive", "xv", "palindrome", "skyscraper"),
            *("argyle", "miracle", "quadruple"),
        )
    },
    CLASSIC: ("", "classic|standard|normal|regular|ordinary|plain|vanilla|traditional"),
}
_CUE = re.compile(r"doku|diagonal|anti|king|knight|thermo|cage|consec|kropki|renban|whisper|[:=]")
_FIELD = re.compile(r"(?:sudoku |puzzle |game |extra )?(variants?|rules?|constraints?|type|kind)")
_MAP = re.compile(r"(?:jigsaw |box )?(?:regions?|map|layout|areas|zones|boxes|jigsaw)(?: map)?")
_NO_RULE = re.compile(  # Of a `variant`: it tells of a level or a size.
    r"none|null|false|default|basic|sudoku|easy|medium|hard|expert|evil|mini|hexadoku|original"
)
_ASIDE = re.compile(  # The words tell of a pattern, or of some other puzzle.
    r"(?:anti ?)?diagonal\w* (?:symmetr|mirror|reflect|pattern)\w*|symmetr\w+ (?:\w+ ){0,4}diagonal"
    r"|\b(?:no|not|non(?! ?consec)|without|also|try|unlike|than(?<!greater than)|see)\b.*"
    r"|.*\b(?:false|off|no|none)$"
)
_SENTENCES = {
    "diagonal": r"(?:both|two|main|each|long) diagonals? (?:\w+ ){0,3}(?:contain|hold|ha[sv]|must)"
    r"|(?:repeat|once|unique) (?:\w+ ){0,8}diagonals?\b",
    "killer": r"\bcages?(?: \w+){0,6} (?:sum|add|total)|^cages?\b",
}


class Rules(NamedTuple):
    """What a file says of a puzzle's houses: the names of rules, and a map of regions."""

    names: tuple[str, ...] = ()
    regions: str = ""

    def __bool__(self) -> bool:
        return bool(self.names or self.regions)

    def plus(self, other: "Rules") -> "Rules":
        """The rules of both. The first map holds."""
        names = tuple(dict.fromkeys(self.names + other.names))
        return Rules(names, self.regions or other.regions)


def rules_in(text: str) -> Rules:
    """The rules that a heading, a label or a sentence names."""
    if not _CUE.search(text.lower()):
        return Rules()
    name, *value = re.split("[:=]", text, maxsplit=1)
    if value and (stated := rules_stated([(name, value[0])])):
        return stated
    words = _ASIDE.sub("", _words(text))
    run = f"(?:(?:{'|'.join(filter(None, (usual for _, usual in _WORDS.values())))}|and) )+"
    beside = re.findall(
        rf"\b{run}(?=su ?doku|rules?\b|constraint)|(?<=^sudoku ){run}$", f"{words} "
    )
    said = [rule for rule, pattern in _SENTENCES.items() if re.search(pattern, words)]
    return Rules(_named(words, 1)).plus(Rules((*_named("".join(beside)), *said)))


def rules_stated(fields: Iterable[tuple[str, str]]) -> Rules:
    """The rules of a record, from the names and texts of its columns or members."""
    rules = Rules()
    for name, text in fields:
        words = _words(name)
        if not may_state_rules(name) or re.fullmatch(
            r"(?i)\W*(?:false|no|none|null|na|0|)\W*", text
        ):
            continue
        marks = map_written(text)
        is_patchy = len(marks) >= 12 and len(set(marks)) ** 2 <= len(marks) * 2
        if _MAP.fullmatch(words) and (is_patchy or (words == "regions" and marks.isdigit())):
            rules = rules.plus(Rules((), marks))
        elif field := _FIELD.fullmatch(words):
            rules = rules.plus(_listed(text, field[1].startswith("variant")))
        else:
            rules = rules.plus(Rules(_flagged(words)))
    return rules


@lru_cache(maxsize=256)
def may_state_rules(name: str) -> bool:
    """Whether a column or a member of this name can tell of rules."""
    words = _words(name)
    return bool(_FIELD.fullmatch(words) or _MAP.fullmatch(words) or _flagged(words))


def rules_listed(text: str) -> Rules:
    """The rules of a list such as "diagonal, windoku". A word that is not known is a rule too."""
    parts = filter(None, map(str.strip, re.split("[,+;&/]", text)))
    return Rules(tuple(name for part in parts for name in _named(_words(part)) or [part[:40]]))


def _listed(text: str, is_variant: bool) -> Rules:
    words = _words(text)
    if len(words.split()) > 6:
        return rules_in(text.replace(":", " ").replace("=", " "))
    names = rules_listed(text).names if is_variant else _named(_ASIDE.sub("", words))
    is_word = re.compile(r"[^\W\d_]{4}|xv").search
    return Rules(tuple(n for n in names if is_word(n) and not _NO_RULE.match(n.lower())))


def _flagged(words: str) -> tuple[str, ...]:
    """The rule that a name such as "antiKnight", "has_cages" or "diagonal+" switches on."""
    bare = re.sub(
        r"\b(?:is|has|use|main|both|sudoku|rule|constraint|lines?|dots|sums?)\b", "", words
    )
    bare = bare.strip().replace("killer cage", "cage").replace("killercage", "cage")
    if bare in ("x", "offset", "window", "windows", "ratio", "comparison") and bare == words:
        return ()
    return tuple(
        rule
        for rule, patterns in _WORDS.items()
        if bare and rule != CLASSIC and re.fullmatch("|".join(patterns), bare)
    )


def _named(words: str, kinds: int = 2) -> tuple[str, ...]:
    """The rules of which a word is there. With one kind, only words that are never in doubt."""
    patterns = {rule: "|".join(filter(None, each[:kinds])) for rule, each in _WORDS.items()}
    found = [
        rule for rule, each in patterns.items() if each and re.search(rf"\b(?:{each})\b", words)
    ]
    return tuple(found)


def _words(text: str) -> str:
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:2000])
    return " ".join(re.findall(r"[^\W_]+", parted.lower()))

"""The rules that a file names: in a heading, a sentence, a column or an object's member.

A word such as "killer" or "diagonal" also describes classic puzzles, so in free text it counts only
beside "Sudoku", "rule" or a sure name such as "windoku", or after "Rules:".
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from workbench.reading.maps import map_in, map_written
from workbench.regexes import regex

CLASSIC = "classic"

_X = "x(?! ?(?:wing|chain|cycle))"
# Each rule's words: those that never mean anything else, and those that may.
_WORDS = {
    "diagonal": (rf"sudoku ?{_X}(?! ?\d+ ?x)|(?<!\d )x ?sudokus?", "diagonal(?:e|en|s)?|^x$"),
    "windoku": ("windokus?|hypersudoku", "hyper|window|nrc|four box"),
    "jigsaw": (r"nonomino|^jigsaw(?: puzzle)?(?: \d+)?$", "jigsaw|irregular|squiggly|chaos"),
    "killer": ("sumdoku|killersudoku|killer ?cages?", "killer|cages?"),
    "anti-knight": ("anti ?knight|knight ?s? move", "knights?"),
    "anti-king": ("anti ?king|king ?s move", "^kings?$"),
    "thermometers": ("thermometers|thermos?", "thermometer"),
    "non-consecutive": ("non ?consecutive", ""),
    "kropki": ("kropki", ""),
    "greater than": ("futoshiki", "greater than|inequalit(?:y|ies)"),
    "odd and even": ("", "odd (?:and )?even|even (?:and )?odd|^odd$|^even$"),
    "disjoint groups": ("disjoint ?groups", "disjoint"),
    "whispers": ("german whispers?", "whispers?"),
    "renban": ("renban", ""),
    "extra regions": ("", "extra ?regions?|asterisk|girandola|cent(?:er|re) dot"),
    "consecutive": ("", "(?<!non )consecutive"),
    "sandwich": ("sandwich ?sums?", "sandwich"),
    **{
        name: ("", f"{name}s?")
        for name in ("arrow", "samurai", "xv", "palindrome", "skyscraper", "argyle", "quadruple")
    },
    CLASSIC: ("", "classic|standard|normal|regular|ordinary|plain|vanilla|traditional"),
}
_SENTENCES = {
    "diagonal": r"(?:both|two|main|each|long) diagonals? (?:\w+ ){0,3}(?:contain|hold|must)"
    r"|(?:repeat|once|unique) (?:\w+ ){0,8}(?:both|main|each|either|long) diagonals?\b",
    "killer": r"\bcages?(?: \w+){0,6} (?:sum|add|total)|^cages?\b",
    "thermometers": r"(?:along|on) (?:\w+ )?thermo",
    "anti-knight": "knight ?s? move",
    "arrow": r"(?:along|on) (?:an|the|each) arrow",
}
# Without one of these a text names no rule, which spares most labels all the other patterns.
_CUE = regex(
    "doku|diagonal|anti|king|knight|thermo|cage|consec|kropki|renban|whisp|arrow|rule|variant"
    "|constraint|nonomino|futoshiki|sandwich|disjoint|jigsaw"
)
_FIELD = (
    r"(?:sudoku |puzzle |game |extra )?"
    r"(variante?s?|rules?(?:et)?|constraints?|type|kind|mode|category)"
)
_MAP = r"(?:jigsaw |box )?(?:regions?|map|layout|areas|zones|boxes|jigsaw)(?: map)?"
_ONE_DIAGONAL = (
    r"diagonal ?[-+]|(?:primary|secondary|main|anti|positive|negative)[-_ ]?diagonal"
    r"|diagonal[-_ ]?(?:[12pn]|positive|negative|up|down)"
)
_NO_RULE = r"none|null|false|true|default|basic|sudoku|easy|medium|hard|expert|evil|mini|hex|orig"
_ASIDE = (  # The words tell of a pattern, or of some other puzzle.
    r"diagonal\w* (?:symmetr|mirror|reflect|pattern)\w*|symmetr\w+ (?:\w+ ){0,4}diagonal"
    r"|\b(?:no(?! \d)|not|without|also|try|unlike|more|see|visit)\b.*"
)
_LEVEL = (  # The words tell how hard a puzzle is, or which technique it needs.
    r"\b(?:(?:level|difficulty|grade|rating|rated|to) killer|killer (?:level|difficulty)"
    r"|(?<=\d )normal$|(?<= )(?<!^sudoku )(?:skyscraper|quadruple)s?)"
    r"\b(?! su ?doku| rule| constraint| variant)"
)
_NUMBERING = (  # A number or a size, but no count of puzzles.
    r"\b(?:(?:no |nr |number |vol |volume )?\d+(?: ?(?:x|by) ?\d+| ?x|(?! sudoku(?:s| puzzles)))"
    r"|mini|puzzles?) "
)
_ANY_WORD = "|".join(pattern for patterns in _WORDS.values() for pattern in patterns if pattern)
_RUN = regex(rf"\b(?:(?:and |with |plus )?(?:{_ANY_WORD}|{_X}) )+")
_AMBIGUOUS = regex(r"\b(?:killer|diagonal|jigsaw|irregular|hyper)\b")


class StatedRules(NamedTuple):
    """What a file says of a puzzle's houses: the names of rules, and a map of regions."""

    names: tuple[str, ...] = ()
    regions: str = ""

    def __bool__(self) -> bool:
        return bool(self.names or self.regions)

    def plus(self, other: "StatedRules") -> "StatedRules":
        """The rules of both. The first map holds."""
        names = tuple(dict.fromkeys(self.names + other.names))
        return StatedRules(names, self.regions or other.regions)


def rules_in(text: str) -> StatedRules:
    """The rules that a heading, a label or a sentence names."""
    is_cued = _CUE.search(text.lower())
    if not (is_cued or ":" in text or "=" in text):
        return StatedRules()
    text = re.sub(r"(?:://|www\.)\S+", "", text[:2000])
    name, *value = re.split("[:=]", text, maxsplit=1)
    is_flag = value and re.match(r"(?i)\W*(?:true|false|yes|no|on|off|\d+|)\W*$| *[\[{]", value[0])
    is_field = value and re.fullmatch(f"{_FIELD}|{_MAP}", _words(name))
    if is_field or (is_flag and value[0].strip() and may_state_rules(name)):
        return rules_stated([(name, value[0])])
    return _in_prose(text) if is_cued else StatedRules()


def _in_prose(text: str) -> StatedRules:
    whole = _words(text)
    said = tuple(rule for rule, pattern in _SENTENCES.items() if re.search(pattern, whole))
    words = _without_asides(text)
    if whole.count(" ") > 8 and not re.search(r"\b(?:rules?|constraints?|apply)\b", words):
        # Talk may be of any puzzle, unless it points to this one.
        words = " ".join(re.findall(r"\b(?:this|these|following|here)(?: \w+){1,5}", words))
    named = _named(words, certain=True) + _in_runs(words) + said
    return StatedRules(tuple(dict.fromkeys(named)))


def _without_asides(text: str) -> str:
    parts = re.split(r"(?i)(?<!\bno)\.|\.(?! ?\d)|[;!?]", text)  # "No. 12" ends no sentence.
    return " ".join(re.sub(_ASIDE, "", _words(part)) for part in parts).strip()


def _in_runs(words: str) -> tuple[str, ...]:
    """The rules of each run of rule words that is surely one of rules. Numbers part no words."""
    words = re.sub(r"(?<=\d )killer$", "", words)  # In "Sudoku 12 (killer)" it may be a level.
    title = re.sub(_NUMBERING, "", " ".join(re.sub(_LEVEL, "", words).split()) + " ")
    names: tuple[str, ...] = ()
    for run in _RUN.finditer(title):
        before, after = title[: run.start()], title[run.end() :]
        if run[0] == "x " and title not in ("sudoku x ", "x sudoku "):
            continue  # It may be the mark for a blank.
        is_variant = before == "sudoku " or set(names) - {CLASSIC}
        if (
            re.match(r"su ?doku|rules?\b|constraint|variant", after)
            or _named(run[0], certain=True)
            or (not after and is_variant and before.endswith("sudoku "))
            or (run[0] == title and "jigsaw" in title)
        ):
            names += _named(re.sub(r"\bx\b", "diagonal", run[0]))
    return names


def rules_hinted(label: str) -> tuple[str, ...]:
    """The rules that a label may name, though a word such as "Killer" alone is no proof."""
    if not _AMBIGUOUS.search(label.lower()):
        return ()
    return _named(" ".join(_AMBIGUOUS.findall(re.sub(_LEVEL, "", _without_asides(label)))))


def rules_stated(fields: Iterable[tuple[str, str]]) -> StatedRules:
    """The rules of a record, from the names and texts of its columns or members."""
    return _stated(tuple(field for field in fields if may_state_rules(field[0])))


@lru_cache(maxsize=16)  # A table's rows mostly say the same.
def _stated(fields: tuple[tuple[str, str], ...]) -> StatedRules:
    rules, diagonals = StatedRules(), 0
    for name, text in fields:
        if re.fullmatch(r"false|no|off|none|null|n ?a|0|", _words(text)):
            continue
        words, marks = _words(name), map_written(text)
        is_meant = words == "regions" and len(set(marks)) ** 2 <= len(marks) * 2 > 20
        if is_meant or (re.fullmatch(_MAP, words) and map_in(marks)):
            rules = rules.plus(StatedRules((), marks))
        elif field := re.fullmatch(_FIELD, words):
            rules = rules.plus(_in_field(text, field[1].startswith("variant")))
        elif _is_one_diagonal(name):
            diagonals += 1
        else:
            rules = rules.plus(StatedRules(_flagged(words)))
    return rules.plus(
        StatedRules(("diagonal" if diagonals > 1 else "one diagonal",) if diagonals else ())
    )


@lru_cache(maxsize=256)
def may_state_rules(name: str) -> bool:
    """Whether a column or a member of this name can tell of rules."""
    words = _words(name)
    return bool(
        re.fullmatch(f"{_FIELD}|{_MAP}", words) or _flagged(words) or _is_one_diagonal(name)
    )


def rules_listed(text: str) -> StatedRules:
    """The rules of a list such as "diagonal, windoku". A word that is not known is a rule too."""
    parts = filter(None, (part.strip(" \"'") for part in re.split("[,+;&/]", text[:2000])))
    return StatedRules(
        tuple(name for part in parts for name in _named(_words(part)) or [part[:40]])
    )


def _in_field(text: str, is_variant: bool) -> StatedRules:
    """Under "variant", a word is a rule unless it tells of a level or a size."""
    words = _words(text)
    if is_variant and words.count(" ") < 6:
        names = rules_listed(text).names
        return StatedRules(
            tuple(n for n in names if re.match(rf"(?i)(?!{_NO_RULE})(?:[a-z-]{{4}}|xv|odd)", n))
        )
    if words.count(" ") < 6:
        return StatedRules(_named(re.sub(_ASIDE, "", words)))
    return _in_prose(f"Rules. {text[:2000]}")


def _is_one_diagonal(name: str) -> bool:
    return bool(re.fullmatch(_ONE_DIAGONAL, name.strip(" \"'#").lower()))


def _flagged(words: str) -> tuple[str, ...]:
    """The rule that a name such as "antiKnight" or "has_cages" switches on."""
    filler = r"\b(?:is|has|use|main|both|sudoku|rule|constraint|lines?|dots|sums?|cells)\b"
    bare = re.sub(filler, "", words).strip()
    if not bare or words in ("x", "window", "odd", "even", "king"):
        return ()
    rules = (rule for rule, patterns in _WORDS.items() if re.fullmatch("|".join(patterns), bare))
    return tuple(rule for rule in rules if rule != CLASSIC)


def _named(words: str, certain: bool = False) -> tuple[str, ...]:
    """The rules of which a word is there, or only those of which a `certain` word is."""

    def found(pattern: str) -> bool:
        return bool(pattern and re.search(rf"\b(?:{pattern})\b", words))

    return tuple(
        rule
        for rule, (sure, doubtful) in _WORDS.items()
        if found(sure) or (not certain and found(doubtful))
    )


def _words(text: str) -> str:
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:2000])
    return " ".join(re.findall(r"[^\W_]+", parted.lower()))

"""Read moves as people type them and as solvers print them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from workbench.errors import InputError
from workbench.grid import Shape
from workbench.reviewing.judgements import Claim, Reason, Stated
from workbench.reviewing.moves.claims import CELL, leading_claims
from workbench.reviewing.moves.reasons import read_reason
from workbench.reviewing.moves.technique_names import techniques_in
from workbench.techniques import CATALOGUE
from workbench.wording.causes import moves as causes

LONGEST_MOVE = 2_000  # Characters. Of a longer line only the name and the conclusion are read.

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u2013\u2014\u2212", "''---", '\ufeff\u200b`"“”✓✔')
_ARROW = re.compile(r"=+>|-+>|[→⇒]")
_NUMBERING = r"(?:move |step |#|\()?\d+(?:[.):]| -(?= \D)| (?=r\d)) ?|[*•] ?|- "
# Other ways to write a move, in the order in which they are put into ours.
_SPELLINGS = [
    (re.compile(theirs), ours)
    for theirs, ours in (
        (r"\*\*", ""),
        (rf"^(?:{_NUMBERING})?(?:(?:then|so|now|next|i),? )*", ""),
        (r"^(?:r(?=\d)|[(\[])(\d\d?) ?[,-] ?c?(\d\d?)[)\]]?(?= ?[=<!≠:]| is )", r"r\1c\2"),
        (r"^c(?:ol|olumn)? ?(\d\d?),? ?r(?:ow)? ?(\d\d?)", r"r\2c\1"),
        (rf"\[({CELL})\]", r"\1"),
        (rf"^({CELL}) ?(?:{_ARROW.pattern})(?= ?\d+(?: |$))", r"\1="),
        (rf"^(\d+) ?(?:{_ARROW.pattern}) ?(?={CELL}$)", r"\1 in "),
        (r"^round: \d+ - mark (.*)\(row: (\d) - column: (\d) - value: (\d)\)", r"\1: r\2c\3=\4"),
    )
]
_NEXT_MOVE = re.compile(rf"({_ARROW.pattern})|,? (?:and )?(?:then|so) |(?<=\))[ ,]+(?=r\d)", re.I)
_REASON = re.compile(
    r"[ ,.]*(?:[(\[#:-]|//|(?:because|since|as|by|from|using|due to"
    r"|only|unique|guess|(?:in )?(?:row|column|box|block))\b)"
)
_ENDING = re.compile(r"[ ,.!?]*+(?:stte|ste|btte|lclste|singles to the end)?[ .]*")
_CHAIN_INSIDE = re.compile(rf"(?:\(?{CELL}(?:=|<>)\d+\)*(?: |$)){{2,}}")
_NO_MOVE = re.compile(r"#(?!\d+[.):]? r\d)|//|\W*$|\d+\. round: 1 - mark given")
_LETTERED = re.compile(r"\b[a-j][1-9] ?(?:[=<!≠:]|is |set |\d)")
_FISH = re.compile(r"\b(?:in )?([rc])(\d+(?:,\d+)*)\b")


def read_moves(lines: Iterable[str], shape: Shape) -> Iterator[Stated]:
    """The moves of one solve. Comments and a forcing chain's inside are skipped."""
    conclusion = ""
    for line in lines:
        if not _NO_MOVE.match(plain := _plain(line)):
            inside = conclusion and (line[0].isspace() or "forcing" in conclusion)
            if not (inside and _CHAIN_INSIDE.fullmatch(plain)):
                conclusion = plain if _ARROW.search(plain) else ""
                for part in line.split(";"):
                    if not _ENDING.fullmatch(part.strip()):
                        yield from _in_turn(part, shape) or [read_move(part, shape)]


def _in_turn(text: str, shape: Shape) -> list[Stated]:
    """The moves of "r1c2=3, then r1c3=4". None for a chain, which supposes all but its end."""
    pieces = _NEXT_MOVE.split(text)
    if len(pieces) == 1 or len(text) > LONGEST_MOVE or len(set(filter(None, pieces[1::2]))) > 1:
        return []
    moves = [read_move(piece, shape) for piece in pieces[::2]]
    if any(move.error for move in moves) or not re.match(CELL, _respelt(pieces[0])):
        return []
    return [] if moves[0].claims[0].opposite in moves[-1].claims else moves


def read_move(text: str, shape: Shape) -> Stated:
    """One move. If it cannot be read, the result says why."""
    text = text.strip()
    if len(text) > LONGEST_MOVE:
        text = f"{text[: LONGEST_MOVE // 2]} ... {text[-LONGEST_MOVE // 2 :]}"
    try:
        return Stated(text, *_parsed(_respelt(text), shape))
    except InputError as error:
        return Stated(text, error=error.cause)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())


def _respelt(text: str) -> str:
    text = _plain(text)
    for theirs, ours in _SPELLINGS:
        text = theirs.sub(ours, text)
    return text


def _parsed(text: str, shape: Shape) -> tuple[tuple[Claim, ...], Reason]:
    """Of a solver's line, the name and the account of the pattern are a part of the reason."""
    for start, conclusion in _readings(text):
        name = start.partition(":")[0]
        claims, rest = leading_claims(conclusion.strip(), shape)
        if claims and not _is_pattern(name, conclusion, claims):
            argued = techniques_in(name) or _ARROW.search(text)
            start = re.sub(r"^[\d.]+, ", "", start).strip() if argued else ""
            name, _, account = start.partition(":")
            told = f"{name} {_FISH.sub(partial(_in_words, shape), account)}"
            # Another notation may suppose things, so no piece of it is taken for a statement.
            if ":" in account or read_reason(told, shape, claims).unread:
                said = read_reason(_reason(rest), shape, claims)
                named = techniques_in(name) or said.techniques
                return claims, said._replace(techniques=named, unread=account.strip() or name)
            return claims, read_reason(f"{told}; {_reason(rest)}", shape, claims)
    if _LETTERED.search(text) and not re.search(CELL, text):
        raise InputError(causes.LETTERED_CELL())
    raise InputError(causes.NOT_A_MOVE())


def _in_words(shape: Shape, lines: re.Match[str]) -> str:
    """The lines of a fish. Up to 9x9, `r25` is two rows."""
    numbers = ",".join(lines[2]) if shape.size <= 9 else lines[2]
    return f"in {'rows' if lines[1] == 'r' else 'columns'} {numbers}"


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """The ways to part a line into a technique's name and a conclusion, likeliest first."""
    *before, conclusion = _ARROW.split(text)
    yield " => ".join(before), conclusion
    if before:
        return
    name, colon, conclusion = text.partition(":")
    if colon:
        start, _, last = text.rpartition(":")  # Sudoku Explainer has its pattern between colons.
        explained = re.fullmatch(rf"(?:,? ?{CELL}(?:=|<>)\d+)+", last)
        yield (start, last) if explained else (name, conclusion)
    elif (cell := re.search(CELL, text)) and techniques_in(text[: cell.start()]):
        yield text[: cell.start()], text[cell.start() :]


def _is_pattern(name: str, conclusion: str, claims: Sequence[Claim]) -> bool:
    """Whether this is like "Pointing: 5 in r1c12", which says where a digit may go, not must."""
    several = len(claims) > 1 and claims[0].places and "=" not in conclusion
    return several and any(CATALOGUE[key].family != "single" for key in techniques_in(name))


def _reason(text: str) -> str:
    if _ENDING.fullmatch(text):
        return ""
    if not (_REASON.match(text) or techniques_in(text)):
        raise InputError(causes.NEITHER_MOVE_NOR_REASON(text=text[:30]))
    return text

"""Read moves as people type them and as solvers print them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from workbench.errors import InputError
from workbench.grid import Puzzle, Shape
from workbench.reviewing.judgements import NO_REASON, Claim, Reason, Stated
from workbench.reviewing.moves.claims import CELL, leading_claims
from workbench.reviewing.moves.reasons import read_reason, techniques_in

LONGEST_MOVE = 2_000  # Characters. Of a longer line only the name and the conclusion are read.

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u2013\u2014\u2212", "''---", "\ufeff\u200b`")
_NUMBERING = re.compile(r"^(?:(?:move |step )?\d+(?:[.):]| (?=r\d)) ?|[*•] ?|- )")
_ARROW = re.compile(r"=+>|-+>|[→⇒]")
_CELL_ARROW = re.compile(rf"^({CELL}) ?(?:{_ARROW.pattern})(?= ?\d+(?: |$))")  # As in r1c2 -> 3.
_REASON = re.compile(r"[ ,.]*(?:[(\[#:-]|//|(?:because|since|as|by|from|using|due to)\b)")
_ENDING = re.compile(r"[ ,.!]*+(?:stte|ste|btte|lclste)?[ .]*")  # "Singles to the end", on forums.
_CHAIN_INSIDE = re.compile(rf"(?:\(?{CELL}(?:=|<>)\d+\)*(?: |$)){{2,}}")


def read_moves(lines: Iterable[str], puzzle: Puzzle) -> Iterator[Stated]:
    """The moves of one solve. Comments, the puzzle and a forcing chain's inside are skipped."""
    grid = re.compile(rf"(?<![\w.])(?:\+?[0-9A-G._*]){{{puzzle.shape.area}}}(?![\w.])")
    started, conclusion = False, ""
    for number, line in enumerate(lines, 1):
        plain = _plain(line)
        if found := grid.search(line):
            _vet_grid(re.sub("[0_*]", ".", found[0].replace("+", "")), puzzle, number, started)
        elif plain and not plain.startswith(("#", "//")):
            inside = conclusion and (line[0].isspace() or "forcing" in conclusion)
            if not (inside and _CHAIN_INSIDE.fullmatch(plain)):
                started, conclusion = True, plain if _ARROW.search(plain) else ""
                parts = (part for part in line.split(";") if not _ENDING.fullmatch(part.strip()))
                yield from (read_move(part, puzzle.shape) for part in parts)


def _vet_grid(marks: str, puzzle: Puzzle, number: int, started: bool) -> None:
    """A grid among the moves must be the puzzle before them, or else a solution."""
    if "." in marks and started:
        raise InputError(f"line {number} starts a second puzzle; give one solve at a time")
    pairs = zip(marks, puzzle.givens, strict=True)
    if "." in marks and any("." != one != other != "." for one, other in pairs):
        raise InputError(f"line {number}: these moves are for another puzzle")


def read_move(text: str, shape: Shape) -> Stated:
    """One move. If it cannot be read, the result says why."""
    text = text.strip()
    if len(text) > LONGEST_MOVE:
        text = f"{text[: LONGEST_MOVE // 2]} ... {text[-LONGEST_MOVE // 2 :]}"
    try:
        return Stated(text, *_parsed(_NUMBERING.sub("", _plain(text)), shape))
    except InputError as error:
        return Stated(text, error=str(error))


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())


def _parsed(text: str, shape: Shape) -> tuple[tuple[Claim, ...], Reason]:
    """Of a solver's line, the name is the reason, and its account of the pattern is left alone."""
    *before, conclusion = _ARROW.split(_CELL_ARROW.sub(r"\1=", text))
    head = " ".join(before).partition(":")[0]
    claims, rest = leading_claims(conclusion.strip(), shape)
    if not claims and not before:
        head, _, conclusion = text.partition(":")
        if not conclusion and (cell := re.search(CELL, text)):  # A name needs no colon.
            head, conclusion = text[: cell.start()], text[cell.start() :]
            conclusion = conclusion if techniques_in(head) else ""
        claims, rest = leading_claims(conclusion.strip(), shape)
    if not claims:
        raise InputError("a move needs a cell and a digit, like r1c2=3 or r1c2<>3")
    reason = NO_REASON
    if not _ENDING.fullmatch(rest):
        if not (_REASON.match(rest) or techniques_in(rest)):
            raise InputError(f'"{rest[:30]}" is neither a move nor a reason after "because"')
        reason = read_reason(rest, shape)
    return claims, reason._replace(techniques=reason.techniques or techniques_in(head))

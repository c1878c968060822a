"""JSON and XML to records: alone in a file, an object to a line, or among lines of other text."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.sources.decoding import lines_of, pieces_of
from workbench.reading.sources.structured.trees import records_of
from workbench.reading.sources.structured.values import Members, Tree, json_at, vet_json
from workbench.reading.sources.structured.xml import xml_tree
from workbench.reading.sources.text.scanner import COMMENT, in_lines
from workbench.wording.causes import reading as causes

_OBJECT = r'(?:\[\s{0,99}){0,9}\{\s*"[^"]*"\s*:'
_OPENING = re.compile(
    rf"(?m)^[ \t]*(?:[\w .]{{1,40}}= *(?={_OBJECT}))?(?P<json>(?P<object>{_OBJECT})|\[)"
    r"|(?:^(?P<fence>```|~~~)\w*+ *+\n|\A\s*|^(?=<\?xml))(?P<xml><(?!pre\b|code\b)[?!a-zA-Z])"
)
_MOST_TRIES = 1000  # After so many brackets that open no document, the rest is plain text.


def in_documents(head: str, pieces: Iterable[str], name: str) -> Iterator[Record]:
    """The records of text whose start, `head`, opens a document."""
    first = re.search(r"(?m)^(?![ \t]*(?:#|//|$)).*", head)
    if first and first[0].lstrip().startswith("{"):
        lines: Iterator[str] = lines_of(pieces, limits.FILE_BYTES)
        start = [next(lines) for _ in range(head.count("\n", 0, first.start()) + 1)]
        if start[-1].count("{") == start[-1].count("}") or start[-1].rstrip().endswith('"}'):
            return _in_json_lines(chain(start, lines), name)
        pieces = (f"{line}\n" for line in chain(start, lines))
    return _in_text("".join(limits.whole(pieces)), name)


def _in_json_lines(lines: Iterable[str], name: str) -> Iterator[Record]:
    idle = limits.Idle()
    for number, line in enumerate(lines, 1):
        place, records, at = Place(name, number), [], 0
        try:
            vet_json(line)
            if COMMENT.match(line):
                records.append(Record(place, "comment", [Field("", line)]))
            while not COMMENT.match(line) and (rest := line[at:].lstrip(" \t,")):
                tree, at = json_at(line, len(line) - len(rest))
                records += records_of(tree, place)
        except json.JSONDecodeError as error:
            records.append(refusal(place, _broken(error, number)))
        except InputError as error:
            records.append(refusal(place, error.cause))
        if any(field.grid for record in records for field in record.fields):
            idle.reset()
        else:
            idle.spend(number, len(line))
        yield from records


def _in_text(text: str, name: str) -> Iterator[Record]:
    """The documents of a text, and the lines between them."""

    def between(end: int) -> Iterator[Record]:
        return in_lines(lines_of(pieces_of(text[done:end])), lambda at: Place(name, at), line)

    vet_json(text)
    line, done, at, tries = 1, 0, 0, 0
    while tries < _MOST_TRIES and (opening := _OPENING.search(text, at)):
        start = opening.start("xml" if opening["xml"] else "json")
        tree, at = _document(text, start, opening)
        if tree is None:
            tries += 1
            continue
        yield from between(opening.start("xml") if opening["xml"] else opening.start())
        line += text.count("\n", done, start)
        is_whole = not (done or text[:start].strip() or text[at : at + 999].strip())
        if isinstance(tree, InputError):
            yield refusal(Place(name, 0 if is_whole else line), str(tree))
        else:
            yield from records_of(tree, Place(name, 0 if is_whole else line))
        line, done = line + text.count("\n", start, at), at
    yield from between(len(text))


def _document(text: str, start: int, opening: re.Match[str]) -> "tuple[Tree | InputError, int]":
    """The document that opens somewhere, and where it ends. None if it is only text."""
    if opening["xml"]:
        end = _fence_after(text, start) if opening["fence"] else len(text)
        try:
            return xml_tree(text[start:end]), end
        except InputError as error:
            return None if opening["fence"] else error, end
    try:
        tree, end = json_at(text, start)
    except json.JSONDecodeError as error:
        if not opening["object"]:
            return None, max(error.pos, start + 1)
        end = _fence_after(text, start)
        is_sketch = end < len(text) and len(re.findall(r"\d", text[start:end])) < 16
        return None if is_sketch else InputError(_broken(error, error.lineno)), end
    is_row = isinstance(tree, list) and len(tree) <= 25
    if is_row and not any(isinstance(it, list | Members) or len(str(it)) > 25 for it in tree):  # type: ignore[union-attr]
        is_row = bool(text[max(start - 99, 0) : start].strip() or text[end : end + 99].strip())
        return None if is_row else tree, end
    return tree, end


def _fence_after(text: str, start: int) -> int:
    fence = re.compile(r"\n(?:```|~~~)").search(text, start)
    return fence.start() if fence else len(text)


def _broken(error: json.JSONDecodeError, line: int) -> str:
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    return causes.BROKEN_JSON(line=line, column=error.colno, cause=cause)

"""JSON and XML: trees in which grids may stand anywhere, with their labels and keys beside them."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from workbench.errors import InputError
from workbench.grid import SHAPES, Unreadable
from workbench.reading import limits
from workbench.reading.missing import ObjectRecord, with_missing
from workbench.reading.pairing import Found
from workbench.reading.rule_names import may_state_rules
from workbench.reading.structured.matrices import bare_row
from workbench.reading.structured.nodes import NO_ROWS
from workbench.reading.structured.trees import record_of
from workbench.reading.structured.values import Members, Tree, trees_in
from workbench.reading.text.decoding import lines_of, pieces_of
from workbench.reading.text.lists import in_lines

_JSON = re.compile(r'\[[\[\s]*+(?:[{"\d]|null|$)|\{\s*"[^"]*"\s*:')
_OBJECTS = re.compile(r'[\[\s]*\{\s*"')  # What starts so is JSON, sound or not.


def in_json(start: str, pieces: Iterable[str], name: str) -> Iterator[Found]:
    """The grids of JSON or JSON Lines. Other text in brackets, such as code, is read as prose."""
    if not _JSON.match(start):
        yield from in_lines(pieces, name)
        return
    if start.startswith("{"):
        lines: Iterator[tuple[int, str]] = enumerate(lines_of(pieces, limits.FILE_BYTES), 1)
        number, first = next((number, line) for number, line in lines if line.strip())
        lines = chain([(number, first)], lines)
        if first.count("{") == first.count("}") or first.rstrip().endswith('"}'):
            yield from with_missing(_in_json_lines(lines, name))
            return
        pieces = chain(["\n" * (number - 1)], (f"{line}\n" for _, line in lines))
    kept = "".join(limits.whole(pieces))
    try:
        trees = list(islice(trees_in(kept), limits.BRANCHES + 1))  # Any more are bare values.
    except json.JSONDecodeError as error:
        if _OBJECTS.match(start):
            raise InputError(_broken(error, error.lineno)) from None
        trees = []
    if not trees or (len(trees) > 1 and any(_is_row(tree) for _, tree in trees)):
        yield from in_lines(pieces_of(kept), name)
        return
    yield from with_missing(
        record_of(tree, f"{name}:{line}" if len(trees) > 1 else name) for line, tree in trees
    )


def _in_json_lines(lines: Iterable[tuple[int, str]], name: str) -> Iterator[ObjectRecord]:
    idle = limits.Idle()
    for number, line in lines:
        records = _on_line(line, number, name)
        if any(record.found for record in records):
            idle.reset()
        else:
            idle.spend(number, len(line))
        yield from records


def _on_line(line: str, number: int, name: str) -> list[ObjectRecord]:
    place = f"{name}:{number}"
    records = []
    try:
        for _, tree in trees_in(line):
            record = record_of(tree, place)
            found: list[Found] = []
            records.append(record._replace(found=found))
            found += record.found  # What comes before an error is kept.
    except json.JSONDecodeError as error:
        records.append(ObjectRecord([Unreadable(place, _broken(error, number))]))
    except InputError as error:
        records.append(ObjectRecord([Unreadable(place, str(error))]))
    return records


def _is_row(tree: Tree) -> bool:
    """Whether a value may be only a part of a grid, whose other parts are the values around it."""
    if isinstance(tree, list):
        return len(tree) < 16 and not any(isinstance(item, list | Members) for item in tree)
    return not isinstance(tree, Members)


def _broken(error: json.JSONDecodeError, line: int) -> str:
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    return f"the JSON is broken at line {line}, column {error.colno}: {cause}"


def in_xml(text: str, name: str) -> Iterator[Found]:
    """The grids of XML, such as OpenSudoku's. Attributes and children alike become members."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import ParseError, iterparse

    if max(text.count("<"), text.count("=") // 4) > limits.BRANCHES:
        raise InputError(limits.too_many("the document", limits.BRANCHES, "tags"))
    opened: list[list[tuple[str, Tree]]] = [[]]
    try:
        for event, element in iterparse(io.StringIO(text.lstrip()), ("start", "end")):
            if event == "start":
                opened.append([(key, _saved_game(key, value)) for key, value in element.items()])
                if len(opened) > limits.NESTING:
                    raise InputError(limits.TOO_DEEP)
                continue
            members, tag = opened.pop(), element.tag.rpartition("}")[2]
            parts = [element.text, *(child.tail for child in element)]  # A <br/> may part the rows.
            own = "\n".join(part.strip("\n") for part in parts if part and part.strip()).strip()
            if members and own:
                members.append((tag, own))
            elif not own and not tag.endswith("s") and may_state_rules(tag):
                own = "true"  # <antiknight/> is a flag, but <cages/> is an empty list.
            opened[-1].append((tag, _element(members, own) if members else own))
            del element[:]
    except (ParseError, UnicodeError) as error:
        raise InputError(f"the XML is broken: {error}") from None
    except DefusedXmlException:
        raise InputError("the XML declares entities, which are never expanded") from None
    return iter(record_of(Members(opened[0]), name).found)


def _element(members: list[tuple[str, Tree]], text: str) -> Tree:
    """Children of one name, such as rows or cells, are a list. Columns or boxes keep their name."""
    alike = len(members) >= min(SHAPES) and len(dict(members)) == 1
    row = bare_row(members[0][1])
    is_across = NO_ROWS.fullmatch(members[0][0]) and isinstance(row, list | str) and len(row) > 3
    return [value for _, value in members] if alike and not is_across else Members(members, text)


def _saved_game(key: str, value: str) -> Tree:
    """OpenSudoku saves each cell of a game as `digit|notes|editable|`, after a version."""
    saved = re.fullmatch(r"version: [0-9]\s+(.*)\|\s*", value, re.DOTALL) if key == "data" else None
    parts = saved[1].split("|") if saved else []
    if len(parts) not in (81 * 3, 81 * 4):  # Later versions keep two kinds of notes.
        return value
    step = len(parts) // 81
    cells = zip(parts[::step], parts[step - 1 :: step], strict=True)
    return [f"+{digit}" if editable == "1" and digit != "0" else digit for digit, editable in cells]

"""XML, such as OpenSudoku's, as a tree of values. Attributes and children alike become members."""

import io
import re

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.rules import states_rules
from workbench.reading.sources.structured.values import Members, Tree
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes


def xml_tree(text: str) -> Tree:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import ParseError, iterparse

    if max(text.count("<"), text.count("=") // 4) > limits.BRANCHES:
        raise InputError(excess.TAGS(limit=limits.BRANCHES))
    opened: list[list[tuple[str, Tree]]] = [[]]
    try:
        for event, element in iterparse(io.StringIO(text.lstrip()), ("start", "end")):
            if event == "start":
                opened.append([(key, _saved_game(key, value)) for key, value in element.items()])
                if len(opened) > limits.NESTING:
                    raise InputError(excess.TOO_DEEP(limit=limits.NESTING))
                continue
            members, tag = opened.pop(), element.tag.rpartition("}")[2]
            parts = [element.text, *(child.tail for child in element)]  # A <br/> may part the rows.
            own = "\n".join(part.strip("\n") for part in parts if part and part.strip()).strip()
            if members and own:
                members.append((tag, own))
            elif not own and not tag.endswith("s") and states_rules(tag):
                own = "true"  # <antiknight/> is a flag, but <cages/> is an empty list.
            opened[-1].append((tag, Members(members, own) if members else own))
            del element[:]
    except (ParseError, UnicodeError) as error:
        raise InputError(causes.BROKEN_XML(error=str(error))) from None
    except DefusedXmlException:
        raise InputError(causes.XML_ENTITIES()) from None
    return Members(opened[0])


def _saved_game(key: str, value: str) -> Tree:
    """OpenSudoku saves each cell of a game as `digit|notes|editable|`, after a version."""
    saved = re.fullmatch(r"version: [0-9]\s+(.*)\|\s*", value, re.DOTALL) if key == "data" else None
    parts = saved[1].split("|") if saved else []
    if len(parts) not in (81 * 3, 81 * 4):  # Later versions keep two kinds of notes.
        return value
    step = len(parts) // 81
    cells = zip(parts[::step], parts[step - 1 :: step], strict=True)
    return [f"+{digit}" if editable == "1" and digit != "0" else digit for digit, editable in cells]

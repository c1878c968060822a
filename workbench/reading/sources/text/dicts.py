"""Python's dicts, which are JSON in another spelling."""

import ast
import json
import re
from contextlib import suppress


def as_json(line: str) -> str:
    """A line that is a whole dict, or a list of them, as JSON. Any other line is unchanged."""
    if found := re.fullmatch(r"(?:\w+ ?= ?)?(\[?\{'.*[\]}])", line):
        with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            return json.dumps(ast.literal_eval(found[1]))
    return line

"""Read moves from the rows of a table, or of an audit's Log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from workbench.grid import Shape
from workbench.reviewing.judgements import Stated
from workbench.reviewing.moves.text import read_move
from workbench.wording.causes import moves as causes

Row = dict[str, str]

HEADER_ROWS = 20  # The headings stand within so many rows of the top.

_HEADINGS = {"square": "cell", "value": "digit", "number": "digit", "col": "column"}
_HEADINGS |= {"why": "reason", "because": "reason"}
_PLACING = ["", "=", "place", "placed", "placement", "set", "put", "fill", "is", "solve", "enter"]
_REMOVING = ["<>", "!=", "≠", "remove", "removed", "removal", "eliminate", "eliminated"]
_REMOVING += ["elimination", "exclude", "erase", "delete", "rule out", "cross out", "not", "refute"]
_SIGNS = dict.fromkeys(_PLACING, "=") | dict.fromkeys(_REMOVING, "<>")


def headed_rows(rows: Iterable[Sequence[str]]) -> Iterator[Row] | None:
    """The rows under a table's headings, or None if it is no table of moves."""
    rows = iter(rows)
    for row in islice(rows, HEADER_ROWS):
        words = [text.strip("\ufeff ").lower() for text in row]
        names = [_HEADINGS[w] if w in _HEADINGS and _HEADINGS[w] not in words else w for w in words]
        found = set(names)
        if {"cell", "digit"} <= found or {"row", "column", "digit"} <= found or "move" in found:
            filled: Iterable[Sequence[str]] = filter(_is_filled, rows)
            if len(names) == 1:  # A list under a heading: its commas part no columns.
                filled = ([",".join(each)] for each in filled)
            return (
                dict.fromkeys(names, "") | dict(zip(names, map(str.strip, each), strict=False))
                for each in filled
            )
    return None


def _is_filled(row: Sequence[str]) -> bool:
    """Whether a row holds anything. The fence that closes a pasted table does not."""
    return bool("".join(row).strip().strip("`~"))


def table_moves(rows: Iterable[Row], shape: Shape) -> Iterator[Stated]:
    """A move for each row, or for each step of a Log."""
    for step, group in groupby(_outside_assumptions(rows), _step_of):
        if step:
            yield read_move(_logged(list(group)), shape)
        else:
            yield from (_typed(row, shape) for row in group)


def _is_logged(row: Row) -> bool:
    return {"step", "action", "technique", "witness"} <= row.keys()


def _step_of(row: Row) -> str:
    return row["step"] if _is_logged(row) else ""


def _outside_assumptions(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold for good. Notes under a Log, and its closing contradiction, are none."""
    depth = 0
    for row in rows:
        action = row.get("action", "").lower()
        if _is_logged(row):
            depth = max(0, depth + (action == "assume") - (action == "refute"))
            if depth or not (row.get("cell") and action):
                continue
        yield row


def _logged(rows: Sequence[Row]) -> str:
    """A step that fills a cell stands for that alone. An exclusion rests on its witness."""
    placed = [row for row in rows if row["action"].lower() == "place"]
    text = f"{rows[0]['technique']}: {', '.join(map(_claim, placed or rows))}"
    cited = (row["witness"] for row in rows if row["technique"].lower() == "exclusion")
    witnesses = ", ".join(dict.fromkeys(filter(None, cited)))
    return f"{text} because {witnesses}" if witnesses else text


def _claim(row: Row) -> str:
    row = {key: text.removesuffix(".0") for key, text in row.items()}  # As pandas writes numbers.
    cell = row["cell"] if "cell" in row else f"r{row['row']}c{row['column']}"
    action = row.get("action", "").lstrip("'").lower()
    return f"{cell}{_SIGNS.get(action, f' {action} ')}{row['digit']}"


def _typed(row: Row, shape: Shape) -> Stated:
    has_parts = "digit" in row and ("cell" in row or {"row", "column"} <= row.keys())
    text = _claim(row) if has_parts else row["move"]
    if has_parts and row.get("action", "").lstrip("'").lower() not in _SIGNS:
        return Stated(text, error=causes.UNKNOWN_ACTION())
    # In a review's own table, the reason and the technique are the judge's.
    cited = () if "grade" in row else (row.get(key) for key in ("reason", "technique", "witness"))
    reason = " ".join(filter(None, cited)).removeprefix("because ")
    return read_move(f"{text} because {reason}" if reason else text, shape)

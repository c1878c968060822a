"""The columns of `check`, `rate` and `generate`. To add one, add its line to a table here.

CSV, JSON, DataFrames, the terminal's table and sheets all follow from these tables.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from workbench.books.findings import NOT_UNIQUE, Finding
from workbench.grid import NameStyle, Puzzle, Unreadable, names_of
from workbench.grid.variants import region_map, rules_of
from workbench.wording.causes.solving import REPAIRING
from workbench.wording.findings import best_repairs, remarks
from workbench.wording.messages import Text, say
from workbench.wording.rules import rules_notes
from workbench.wording.scales import NO_MINUTES, scale_of

Value = str | int | float
Medium = Literal["data", "screen", "sheet"]  # Data is CSV, JSON or a DataFrame.
Look = Literal["text", "number", "fault", "verdict", "count", "note", "small", "score", "aside"]


class Column(NamedTuple):
    """`value` takes the row's item and its `Table`, and gives "" for nothing.

    Data has the column unless it `needs` something that was not asked for. The terminal has it if
    it is `on_screen`. A sheet has it at its `place`, from the left, under its `title`.
    """

    name: str
    value: Callable[[Any, "Table"], Value]
    title: str = ""
    place: float = 0
    look: Look | Literal["grid", "cells"] = "text"
    needs: str = ""
    on_screen: bool = False


class Table(NamedTuple):
    """The columns of one output, and all else that their values depend on."""

    columns: Sequence[Column]
    medium: Medium
    asked: Collection[str]
    style: NameStyle
    number: int = 0  # The place in its book of the item in hand, from 1.

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def row(self, item: object) -> list[Value]:
        return [column.value(item, self) for column in self.columns]

    def record(self, item: object) -> dict[str, Value]:
        return {column.name: column.value(item, self) for column in self.columns}


def table_of(
    columns: Sequence[Column], medium: Medium = "data", style: NameStyle = "rc", **asked: object
) -> Table:
    """Those of the columns that a medium shows. `asked` says which of their `needs` are met."""
    met = {"", *(need for need, is_met in asked.items() if is_met)}
    if medium == "sheet":
        shown = sorted(columns, key=lambda column: column.place)
    else:
        shown = [it for it in columns if (it.on_screen if medium == "screen" else it.needs in met)]
    return Table(shown, medium, met, style)


def variant_fields(puzzle: Puzzle | Unreadable) -> dict[str, str]:
    """A puzzle's rules and regions by their columns, as the readers take them back."""
    if isinstance(puzzle, Unreadable) or puzzle.shape.classic:
        return {"variant": "", "regions": ""}
    shape = puzzle.shape
    regions = region_map(shape) if shape.jigsaw else ""
    return {"variant": ",".join(rules_of(shape)), "regions": regions}


def names_variant(puzzle: Puzzle | Unreadable) -> bool:
    """Whether a table that has this puzzle needs the columns of `variants`."""
    if isinstance(puzzle, Unreadable):
        return False
    return puzzle.rules_column or (
        not puzzle.shape.classic and any(variant_fields(puzzle).values())
    )


def _count(finding: Finding, _: Table) -> str:
    if finding.verdict in ("undecided", "unreadable", "no puzzle"):
        return ""
    return f"{finding.solutions}+" if finding.capped else str(finding.solutions)


def _finding_note(finding: Finding, table: Table) -> str:
    """People get no long lists of cells. On a screen the best repairs are here too."""
    if isinstance(puzzle := finding.puzzle, Unreadable):
        return puzzle.cause
    said = remarks(finding, puzzle, table.style, table.medium != "data")
    if table.medium == "screen" and "repairs" in table.asked and finding.verdict in NOT_UNIQUE:
        none = [] if REPAIRING in finding.unfinished else [say("no one-cell edit repairs it")]
        said = [*said, *(best_repairs(finding) or none)]
    return "; ".join(said)


def _rating_note(rated: Any, table: Table) -> str:
    """On a screen, the reason for a rating is here too."""
    puzzle, rating = rated.puzzle, rated.rating
    notes = [*rules_notes(puzzle), *puzzle.notes] if isinstance(puzzle, Puzzle) else []
    if not rating:
        notes.append(say("no rating: {reason}", reason=rated.reason))
    elif table.medium == "screen" and "why" in table.asked:
        notes.append(rating.why)
    elif rating.score is None:
        notes += [say("its level is {scale}", scale=scale_of(puzzle.shape)), NO_MINUTES]
    return "; ".join(notes)


def _rated(field: str) -> Callable[[Any, Table], Value]:
    return lambda it, _: "" if (value := getattr(it.rating, field, None)) is None else value


def _hardest(item: Any, table: Table) -> str:
    """A sheet has the technique's name, and all else its id."""
    if not item.rating or table.medium != "sheet":
        return item.rating.hardest if item.rating else ""
    from workbench.techniques import CATALOGUE  # It would slow the start of `check`.

    return CATALOGUE[item.rating.hardest].name


def _named(cells: Iterable[int], finding: Finding, table: Table) -> str:
    puzzle = finding.puzzle
    names = names_of(puzzle.shape, table.style).cells if isinstance(puzzle, Puzzle) else ()
    return " ".join(names[cell] for cell in cells)


# fmt: off
FINDINGS = (  # The item is a `Finding`.
    Column("source", lambda it, _: it.puzzle.source, Text("Source"), 2, on_screen=True),
    Column("label", lambda it, _: it.puzzle.label, Text("Label"), 3, on_screen=True),
    Column("puzzle", lambda it, _: getattr(it.puzzle, "givens", ""), Text("Puzzle"), 16, "grid"),
    Column("verdict", lambda it, _: it.verdict, Text("Verdict"), 5, "verdict", on_screen=True),
    Column("solutions", _count, Text("Solutions"), 6, "count", on_screen=True),
    Column("solution", lambda it, _: it.solution, Text("Solution"), 17, "grid"),
    Column("note", _finding_note, Text("Note"), 7, "note", on_screen=True),
    Column("repairs", lambda it, _: " ".join(map(str, it.repairs)),
           Text("Repairs"), 8, "small", needs="repairs"),
    Column("number", lambda _, table: table.number, "#", 1, "number", needs="numbers"),
    Column("fault", lambda it, _: ", ".join(it.faults), Text("Fault"), 4, "fault", needs="faults"),
    Column("level", _rated("level"), Text("Level"), 9, needs="ratings"),
    Column("score", _rated("score"), Text("Score"), 10, "score", needs="ratings"),
    Column("hardest", _hardest, Text("Hardest technique"), 11, needs="ratings"),
    Column("doubt", lambda it, table: _named(it.doubt, it, table),
           Text("Cells in doubt"), 12, "cells", needs="a sheet"),
    Column("wrong", lambda it, table: _named(it.wrong_cells, it, table),
           Text("Cells where the key does not fit"), 13, "cells", needs="a sheet"),
    Column("variant", lambda it, _: variant_fields(it.puzzle)["variant"],
           Text("Variant"), 14, "aside", needs="variants"),
    Column("regions", lambda it, _: variant_fields(it.puzzle)["regions"],
           Text("Regions"), 15, "grid", needs="variants"),
)
# fmt: on
BY_NAME = {column.name: column for column in FINDINGS}
_RATING = [column for column in FINDINGS if column.needs == "ratings"]
VARIANT = [column for column in FINDINGS if column.needs == "variants"]

RATINGS = (  # The item is a `Rated`.
    *(BY_NAME[name] for name in ("source", "label", "puzzle")),
    *(column._replace(needs="", on_screen=True) for column in _RATING),
    Column("note", _rating_note, on_screen=True),
    Column("why", _rated("why"), needs="why"),
)

NEW_PUZZLES = (  # The item is a `Finding`.
    BY_NAME["puzzle"],
    BY_NAME["solution"]._replace(needs="solutions"),
    *_RATING,
    *VARIANT,
)

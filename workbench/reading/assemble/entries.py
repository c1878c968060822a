"""One record to its entries: each grid with the label, the key and the rules that stand with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.reading.cells.marks import UNCALCULATED, Grid, is_blank
from workbench.reading.cells.words import grid_in
from workbench.reading.records import Field, Place, Record
from workbench.reading.roles import Role, role_of
from workbench.reading.rules import NO_RULES, Rules, rules_among, rules_in, states_rules
from workbench.wording.causes import reading as causes

_KEY = (
    r"(?i)(?:solution|answers?|l(?:ö|oe)sung|soluci[oó]n|soluzione|oplossing)[\W_]*(?:key|grid)?\W*"
)
_REMAINS = rf"[1-9]{{9,}}\W*|#[A-Z/0]+[!?]|#N/A|{UNCALCULATED}"
_CUT = r"(?<![\w.,])(?:([1-9]{9,})(?![\w.])|\d[.,]\d+[eE]\+(?:15|35|80)\b)"
# It may be a puzzle in another form.
_CODE = r"(?<!\S)(?!\S*://)\S{41}|(?:\d\W{0,3}){60}"
_GUARD = r"(^|;)'(?=\s*[-=+@])"  # What keeps a label from being run as a formula.
_NO_LABEL = (
    "data",
    "value",
    "cells",
    "rows",
    "row",
    "game",
    "matrix",
    "content",
    "text",
    "prompt",
    "",
)
_MOST_LABELS = 20  # Cells that make one label, in a table without headings.


@dataclass(slots=True, eq=False)
class Entry:
    """A grid on its way to be a puzzle, a key or progress. `role` is what it is called."""

    place: Place
    grid: Grid
    label: str = ""
    role: Role = ""
    rules: Rules = NO_RULES
    level: str = ""
    has_rules_field: bool = False
    key: Grid | None = None
    key_source: str = ""  # If it stands apart.
    notes: tuple[str, ...] = ()
    has_progress: bool = False

    @property
    def may_be_key(self) -> bool:
        """Whether it is called a key, or is finished and called nothing."""
        return self.role == "key" or (
            not (self.role or self.key or self.grid.flaw) and self.grid.is_full
        )

    def take_progress(self, played: Grid) -> bool:
        """Take a grid's further digits as entries, with its marks, if it keeps all so far."""
        givens, now = self.grid.givens, played.givens
        if not givens or any(changed(now, each) for each in (givens, self.grid.entries or givens)):
            return False
        entries = "".join(
            mark if old == "." else "." for old, mark in zip(givens, now, strict=True)
        )
        entries = entries if entries.strip(".") else ""
        self.grid = self.grid._replace(entries=entries, pencil_marks=played.pencil_marks)
        self.has_progress = True
        return True


def changed(grid: str, givens: str) -> int:
    """How many of some givens a grid does not keep. One of another size keeps nothing."""
    if len(grid) != len(givens):
        return len(givens) + 1
    return sum(given not in (".", mark) for given, mark in zip(givens, grid, strict=True))


def entries_of(record: Record) -> list[Entry]:
    """Each puzzle of a record with its key. Keys without a puzzle are entries of their own."""
    grids, texts = _sorted_out(record.fields)
    label, said = label_of(record), [*texts, *record.under]
    rules = _rules(said)
    level = next((field.text.strip() for field in said if role_of(field.name) == "level"), "")
    has_rules_field = record.kind == "row" and any(states_rules(each.name) for each in texts)
    entries = [
        Entry(place or record.place, grid, label, _role(name, grid), rules, level, has_rules_field)
        for name, grid, place in grids
    ]
    heads, others = _parted(entries) if len(entries) > 1 else (entries, [])
    if record.kind != "row" and (len(heads) > 1 or not label):
        for entry, (name, _, _) in zip(entries, grids, strict=True):
            if name not in _NO_LABEL and (not role_of(name) or re.search(r"\d", name)):
                entry.label, entry.rules = name, rules.plus(rules_in(name))
    if others:
        return heads + _attached(heads, others, entries)
    if all(head.may_be_key for head in heads):
        if len(heads) == 1 and _has_lost_puzzle(texts, label):
            lost = Grid(flaw=causes.MISSING())
            return [Entry(record.place, lost, label, "puzzle", rules, key=heads[0].grid)]
        if any(re.search(_CODE, field.text) for field in texts):
            for head in heads:
                head.role = "key"
    if len(heads) == 1 and heads[0].role != "key":
        _take_damaged_key(heads[0], texts)
    return heads


def _sorted_out(
    fields: Sequence[Field],
) -> tuple[list[tuple[str, Grid, Place | None]], list[Field]]:
    """The grids that may be puzzles, keys or progress, and the other fields."""
    grids, texts = [], []
    for field in fields:
        name, _, grid, place = field
        if not grid or grid.is_map:
            texts.append(field)
        elif states_rules(name) and any(role_of(each.name) == "puzzle" for each in fields):
            texts.append(Field(name, "true"))  # A list of cages or lines may look like a grid.
        elif role_of(name) != "aside" or sum(bool(each.grid) for each in fields) == 1:
            grids.append((name, grid, place))
    return grids, texts


def label_of(record: Record) -> str:
    """The field that is called a name or a number, or else the words that stand with the grid."""
    texts = [(name, text.strip()) for name, text, grid, _ in record.fields if text and not grid]
    for wanted in "label", "number":
        for name, text in texts:
            if role_of(name) == wanted:
                return _unguarded(text)
    unnamed = [text for name, text in texts if not name and record.kind != "object"]
    if record.kind == "row" and not unnamed and len(record.fields) > 1 and record.fields[1].grid:
        name, text, grid, _ = record.fields[0]  # The column just before the grids.
        unnamed = [] if grid or role_of(name) == "level" or states_rules(name) else [text.strip()]
    return _unguarded(" ".join(unnamed)) if len(unnamed) < _MOST_LABELS else ""


def _unguarded(label: str) -> str:
    return (re.sub(_GUARD, r"\1", label) if "'" in label else label).replace(UNCALCULATED, "")


def offers_key(name: str, text: str) -> bool:
    """Whether a field that holds no grid is meant as a key. "solutions" may be a count."""
    if role_of(name) != "key" or is_blank(text):
        return False
    is_serial = text.isdigit() and len(set(text[:9])) < 9  # A key's first row repeats no digit.
    return bool(
        re.fullmatch(_KEY, name.strip()) or (re.fullmatch(_REMAINS, text.strip()) and not is_serial)
    )


def _role(name: str, grid: Grid) -> Role:
    """What a grid's name calls it. A finished one may be a key, though it is called a grid."""
    role = role_of(name)
    if role == "puzzle" and grid.is_full and name.lower() in ("grid", "board"):
        return ""
    return role if role in ("puzzle", "key", "progress") else ""


def _rules(fields: Sequence[Field]) -> Rules:
    rules = rules_among(fields)
    if rules.possible and any(field.name == "verdict" for field in fields):
        rules = rules._replace(possible=())  # The notes of our own report speak of other rules.
    for field in fields:
        if field.grid and field.grid.is_map:
            return rules.plus(Rules(regions=field.grid.regions))
    return rules


def _parted(entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """A record's puzzles, and the grids that belong to them. With no puzzle, each stands alone."""
    others = [
        each
        for each in entries
        if each.role in ("key", "progress") or (not each.role and each.grid.is_full)
    ]
    if not others and len(entries) == 2:
        puzzle, key = (each.grid for each in entries)
        pairs = zip(puzzle.givens, key.givens, strict=False)
        agree = key.givens and all("." in pair or pair[0] == pair[1] for pair in pairs)
        if agree and key.is_nearly_full and not (puzzle.is_nearly_full or entries[1].role):
            others = entries[1:]
    heads = [each for each in entries if each not in others]
    if not heads and not entries[0].role and entries[-1].role == "key":
        return entries[:1], entries[1:]
    return (heads, others) if heads else (entries, [])


def _attached(heads: list[Entry], others: list[Entry], entries: list[Entry]) -> list[Entry]:
    """Give keys and progress to their puzzles, and return what is left over."""
    spare, keys = [], [each for each in others if each.role != "progress"]
    for other in others:
        before = [each for each in entries[: entries.index(other)] if each in heads]
        head = before[-1] if before else heads[0]
        if other in keys:
            head = heads[keys.index(other)] if len(keys) == len(heads) else head
            if head.key and head.key.givens != other.grid.givens:
                spare.append(other)
            head.key = head.key or other.grid
        elif other.grid.flaw:
            head.notes += (causes.BAD_PROGRESS(cause=other.grid.flaw),)
        elif not head.take_progress(other.grid):
            spare.append(other)
    return spare


def _has_lost_puzzle(fields: Sequence[Field], label: str) -> bool:
    """Whether a field for the puzzle holds none. In a table of answers it has the puzzle's name."""
    texts = [text for name, text, grid, _ in fields if role_of(name) == "puzzle" and not grid]
    return any(
        is_blank(text) or (text.strip() != label and not text.strip().isdigit()) for text in texts
    )


def _take_damaged_key(entry: Entry, fields: Sequence[Field]) -> None:
    """Take what is too damaged for a grid as a key, by its name or by its first row."""
    subject = entry.place.subject
    for name, text, grid, _ in fields:
        if not grid and offers_key(name, text):
            grid = grid_in(text.strip(), causes.KEY)
            entry.key = grid if grid.flaw else Grid(flaw=causes.KEY_IS_NO_GRID(subject=subject))
            return
    for found in (
        re.finditer(_CUT, entry.label) if len(entry.label) > 8 and entry.grid.givens else ()
    ):
        size = round(len(entry.grid.givens) ** 0.5)
        is_row = (
            not found[1] or len(set(found[1][:size])) == size
        )  # As hardly any serial number is.
        pairs = zip(entry.grid.givens, found[1] or "", strict=False)
        if is_row and all(given in (".", digit) for given, digit in pairs):
            entry.key = grid_in(found[0], causes.KEY)
            entry.label = " ".join(entry.label.replace(found[0], "").split()).strip(",; ")
            return

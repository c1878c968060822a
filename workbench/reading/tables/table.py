"""Cells, from a sheet or from delimited text: columns of puzzles, and grids drawn in them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from workbench.errors import InputError
from workbench.grid import SHAPES, SIZES, Unreadable
from workbench.reading import limits
from workbench.reading.labels import Role, role_of
from workbench.reading.maps import cages_in
from workbench.reading.marks import MARKS, counts_up, is_mark, plain, puzzle_of
from workbench.reading.pairing import Drawn, Found
from workbench.reading.rule_names import StatedRules, rules_in, rules_stated
from workbench.reading.tables.clutter import Clutter, candidates_in, hides_grid, is_helper
from workbench.reading.tables.columns import Columns, is_total
from workbench.reading.tables.drawn_rules import drawn_rules
from workbench.reading.tables.find_grids import UncertainRange, Unplaced, find_grids
from workbench.reading.tables.ranges import Border, CellRange, Cells, Spot, address, clusters
from workbench.reading.text.lists import in_lines
from workbench.reading.variants import with_rules
from workbench.text import listing

_CAPTION_ROWS = 3  # How far above its grid a caption may stand.
_LONGEST_CAPTION = 80
_SETTING = re.compile(r"[^\W\d].*|1")  # What may follow "Variant" or "Diagonal".


@dataclass
class CellTable:
    """A table's name and looks. Its reader may fill in the looks while it hands over the rows."""

    file: str  # Empty for a printed table, whose cells have no addresses.
    sheet: str | None = None  # None for text, where a row is a line.
    width: int = 0  # How many columns every row has, in text.
    borders: dict[Border, float] = field(default_factory=dict)  # With their widths.
    fills: dict[Spot, Hashable] = field(default_factory=dict)
    fonts: dict[Spot, Hashable] = field(default_factory=dict)

    def source(self, spot: Spot) -> str:
        if self.sheet is None:
            return f"{self.file}:{spot[0]}"
        return f"{self.file}:{self.sheet}!{address(spot)}"

    def subject(self, spot: Spot) -> str:
        return f"line {spot[0]}" if self.sheet is None else address(spot)


def in_table(
    rows: Iterable[tuple[int, Cells]], table: CellTable, chosen: CellRange | None = None
) -> Iterator[Found | Clutter]:
    """The grids of numbered rows. Whole puzzles in cells stream; drawn grids follow them."""
    columns, idle = Columns(table.source, table.subject), limits.Idle()
    texts: dict[Spot, str] = {}
    listed = set()  # Rows whose digits are a list's numbers, unless a grid is found to hold them.
    is_long_list = False
    for number, cells in rows:
        if items := columns.take(number, cells):
            idle.reset()
            yield from items
        else:
            idle.spend(number)
        if is_long_list:
            continue
        if items or is_total(cells):
            listed.add(number)
        for column, text in cells.items():
            texts[number, column] = text
        is_long_list = columns.listing and len(texts) > limits.CELLS // 5
        if len(texts) > limits.CELLS and not is_long_list:
            cause = limits.too_many(table.sheet or "the table", limits.CELLS, "filled cells")
            raise InputError(f"{cause} in which to look for grids; choose some with --range")
    yield from columns.finish()
    if is_long_list or (columns.listing and _is_only_list(texts, listed)):
        return
    shown = {spot: text for spot in texts if (text := plain(texts[spot]).strip())}
    blocks: list[CellRange | Unplaced]
    if chosen and len(chosen.rows) == len(chosen.columns) in SIZES and not columns.listing:
        blocks = [chosen]
    else:
        blocks = find_grids(shown, listed, table.borders, table.width)
    grids = [block for block in blocks if isinstance(block, CellRange)]
    captions = {block.corner: _caption(block, texts) for block in grids}
    is_titled = [*map(bool, captions.values())].count(True) == 1  # It may speak for all the grids.
    rules = _rules_named(shown, listed, set() if is_titled else set(captions.values()))
    if rules and not grids and not columns.listing:
        yield rules  # A sheet of instructions.
    yield from _sorted_out(blocks, shown, captions, table, rules)
    if not blocks:
        texts = {spot: text for spot, text in texts.items() if spot[0] not in listed}
        yield from _pasted(texts, table, alone=columns.listing)


def _is_only_list(texts: Mapping[Spot, str], listed: set[int]) -> bool:
    """Whether many rows leave no room for a drawn grid, whose search is half of their reading."""
    others = {row for row, _ in texts} - listed
    if len(listed) < 100 or not others <= {1}:
        return False
    short = {column for (row, column), text in texts.items() if row > 1 and len(text) < 16}
    return len(short) < 3


def _sorted_out(
    blocks: Sequence[CellRange | Unplaced],
    texts: Mapping[Spot, str],
    captions: Mapping[Spot, str],
    table: CellTable,
    rules: StatedRules,
) -> Iterator[Drawn | Unreadable | Clutter]:
    """What each block holds. Those that are no attempt at a puzzle or a key are clutter."""
    grids = [block for block in blocks if isinstance(block, CellRange)]
    sizes = {9, *(len(block.rows) for block in grids)}
    margins = {spot for block in grids for spot in block.grown(1).spots()}
    for block in blocks:
        if isinstance(block, Unplaced):
            refusal = Unreadable(table.source(block.corner), block.cause)
            own = sizes | {size for size in (*SIZES, 25) if size**2 // 5 < len(block.cluster)}
            apart = set(block.cluster) - margins
            is_meant = not block.cluster or hides_grid(apart, texts, sizes if grids else own)
            yield refusal if is_meant else Clutter(refusal)
            continue
        found = grid_at(block, texts, table, captions[block.corner], rules)
        is_named = role_of(captions[block.corner]) in ("puzzle", "key")
        if candidates := candidates_in(block, texts):
            yield Clutter(found, candidates)
        else:
            yield Clutter(found) if is_helper(block, texts, is_named) else found


def _rules_named(texts: Mapping[Spot, str], listed: set[int], captions: set[str]) -> StatedRules:
    """The rules in a sheet's titles, remarks and settings. A caption's are its own grid's alone."""
    rules = StatedRules()
    for (row, column), text in texts.items():
        if len(text) > 3 and row not in listed:
            beside = texts.get((row, column + 1), "")
            named = rules_stated([(text, beside)] if _SETTING.fullmatch(beside) else [])
            if (named := named.plus(rules_in(text))) and not any(text in each for each in captions):
                rules = rules.plus(named)
    letters = [spot for spot, text in texts.items() if len(text) == 1 and text.isalpha()]
    patches = (sorted(cluster) for cluster in clusters(letters))
    has_cages = any(cages_in([texts[spot] for spot in patch]) for patch in patches)
    return rules.plus(StatedRules(("killer",))) if has_cages else rules


def grid_at(
    block: CellRange, texts: Mapping[Spot, str], table: CellTable, label: str, rules: StatedRules
) -> Drawn | Unreadable:
    """The grid in a square block, under some rules and those that its looks show."""
    spots, source = list(block.spots()), table.source(block.corner)
    cells = [texts.get(spot, "") for spot in spots]
    try:
        grid = puzzle_of(cells, (lambda at: address(spots[at])) if table.file else None)
    except InputError as error:
        return Unreadable(source, str(error), label)
    digits = [spot for spot, mark in zip(spots, grid.givens, strict=True) if mark != "."]
    notes = grid.notes
    if len({table.fonts.get(spot) for spot in digits}) > 1:
        notes += ("the digits' fonts differ, so some may be entries: all are read as givens",)
    if skipped := sorted(set(range(block.rows[0], block.rows[-1])) - set(block.rows)):
        notes += (f"rows without digits are left out: {listing(skipped)}",)
    if isinstance(block, UncertainRange):
        notes += (f"the grid is read at {block}; if it stands elsewhere, use --range",)
    role: Role = "key" if role_of(table.sheet or "") == "key" else ""
    if table.borders or table.fills:
        rules = rules.plus(drawn_rules(block, table.borders, table.fills))
    return Drawn(with_rules(rules, replace(grid, label=label, source=source, notes=notes)), role)


def _caption(block: CellRange, texts: dict[Spot, str]) -> str:
    top = block.rows[0]
    for row in range(top - 1, top - 1 - _CAPTION_ROWS, -1):
        words = [texts[row, column].strip() for column in block.columns if (row, column) in texts]
        if len(words) > 1 and counts_up(words):
            continue
        if words:
            caption = " ".join(words).rstrip(":")
            fits = len(caption) <= _LONGEST_CAPTION and not all(map(is_mark, words))
            return caption if fits and caption.isprintable() else ""
    return ""


def _pasted(texts: dict[Spot, str], table: CellTable, alone: bool) -> Iterator[Found]:
    """Text that was pasted into a table has a line in each cell of a column.

    Beside a list of puzzles, only a cell that is `alone` in its row is taken for such a line.
    """
    filled = Counter(row for row, _ in texts)
    columns: dict[int, dict[int, str]] = {}
    for (row, column), text in texts.items():
        if len(text) >= min(SHAPES) and (filled[row] == 1 or not alone):
            columns.setdefault(column, {})[row] = text.replace("\n", " ")
    for column, lines in sorted(columns.items()):
        if sum(map(_may_be_row, lines.values())) < min(SHAPES):
            continue
        pieces = (lines.get(row, "") + "\n" for row in range(1, max(lines) + 1))
        for found in in_lines(pieces, ""):
            if isinstance(found, Drawn):
                source = table.source((int(found.grid.source[1:]), column))
                yield Drawn(replace(found.grid, source=source), found.role)
            elif isinstance(found, Unreadable):
                yield replace(found, source=table.source((int(found.source[1:]), column)))


def _may_be_row(text: str) -> bool:
    """Whether a cell has digits and blanks for a row of a grid, and is no date, price or count."""
    cells = re.sub(r"[\s|!]", "", plain(text))
    is_number = re.fullmatch(r"-?\d+\.\d+|\d{4,6}|\d+-\d+-\d+", text)
    return len(cells) in SHAPES and not cells.strip(MARKS) and not is_number

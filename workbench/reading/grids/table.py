"""The grids that are drawn in a table of cells, as records, each with its caption."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from workbench.grid import SIZES
from workbench.reading.cells.maps import are_cages, map_in
from workbench.reading.cells.marks import Grid, counts_up, grid_of, is_mark, plain
from workbench.reading.grids.clutter import Clutter, candidates_in, digits_in, hides_grid, is_helper
from workbench.reading.grids.drawn_rules import drawn_rules
from workbench.reading.grids.ranges import Border, CellRange, Spot, address, clusters
from workbench.reading.grids.search import UncertainRange, Unplaced, find_grids
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.roles import role_of
from workbench.wording.causes import reading as causes

_CAPTION_ROWS = 3  # How far above its grid a caption may stand.
_LONGEST_CAPTION = 80


@dataclass
class CellTable:
    """A table's name and looks. Its reader may fill in the looks while it hands over the rows."""

    file: str  # Empty for a printed table, whose cells have no addresses.
    sheet: str | None = None  # None for text, where a row is a line.
    width: int = 0  # How many columns every row has, in text.
    borders: dict[Border, float] = field(default_factory=dict)  # With their widths.
    fills: dict[Spot, Hashable] = field(default_factory=dict)
    fonts: dict[Spot, Hashable] = field(default_factory=dict)

    def place(self, spot: Spot) -> Place:
        return Place(self.file, spot[0], self.sheet, spot[1])


def blocks_in(
    cells: Mapping[Spot, str], listed: set[Spot], table: CellTable, chosen: CellRange | None
) -> tuple[list[Record | Clutter], set[Spot]]:
    """A record for each block of digits, and the cells that they take.

    The digits in the `listed` cells belong to a list, unless a grid is found to hold them.
    """
    texts = {spot: text for spot in cells if (text := plain(cells[spot]).strip())}
    blocks: list[CellRange | Unplaced]
    if chosen and len(chosen.rows) == len(chosen.columns) in SIZES and not listed:
        blocks = [chosen]
    else:
        blocks = find_grids(texts, listed, table.borders, table.width)
    grids = [block for block in blocks if isinstance(block, CellRange)]
    margins = {spot for block in grids for spot in block.grown(1).spots()}
    captions = [_caption(block, cells) for block in grids]
    found: list[Record | Clutter] = []
    taken = {spot for block in grids for spot in block.spots()}
    if sum(map(bool, captions)) > 1:  # A lone one may also speak for the other grids.
        taken.update(*captions)
    for block in blocks:
        place = table.place(block.corner)
        if isinstance(block, Unplaced):
            is_meant = block.is_sure or _is_meant({*block.cluster} - margins, texts, bool(listed))
            record = refusal(place, block.cause)
            found.append(record if is_meant else Clutter(record))
            taken.update(block.cluster if is_meant or not listed else ())
            continue
        caption = " ".join(cells[at].strip() for at in captions[grids.index(block)]).rstrip(":")
        fields = [Field("", grid=grid_at(block, texts, table)), Field("label", caption)]
        record, candidates = Record(place, "block", fields), candidates_in(block, texts)
        is_clutter = candidates or is_helper(block, texts, role_of(caption) in ("puzzle", "key"))
        found.append(Clutter(record, candidates) if is_clutter else record)
    letters = [spot for spot, text in texts.items() if len(text) == 1 and text.isalpha()]
    for patch in map(sorted, clusters(letters)):
        if (cages := map_in([texts[spot] for spot in patch])) and are_cages(cages):
            found.insert(0, Record(table.place(patch[0]), "comment", [Field("cages", cages)]))
    return found, taken


def _is_meant(cluster: set[Spot], texts: Mapping[Spot, str], has_list: bool) -> bool:
    """Whether digits that cannot be placed are a damaged grid, or have a grid among them."""
    for spots in clusters(spot for spot in cluster if is_mark(texts[spot])):
        block, digits = CellRange.around(spots), sorted(digits_in(spots, texts).values())
        least, span = sorted(map(len, block))
        for size in (9,) if has_list else (4, 6, 9):
            is_near = max(size - 2, 3) <= least and span <= max(size + 2, size * 4 // 3)
            is_low = len(digits) >= size - 1 and digits[len(digits) * 2 // 3] <= str(size)
            if is_near and is_low and not is_helper(CellRange.square(*block.corner, size), texts):
                return True
    span = max(map(len, CellRange.around(cluster))) if cluster else 0
    sizes = {size for size in SIZES if size - 3 < span and (size > 9 or span < size + 3)}
    return hides_grid(cluster, texts, sizes | {9})


def grid_at(block: CellRange, texts: Mapping[Spot, str], table: CellTable) -> Grid:
    """The grid in a square block, with the rules that its looks show."""
    spots = list(block.spots())
    grid = grid_of(block.texts(texts), (lambda at: address(spots[at])) if table.file else None)
    if not grid.givens:
        return grid
    digits = [spot for spot, mark in zip(spots, grid.givens, strict=True) if mark != "."]
    notes = grid.notes
    if len({table.fonts.get(spot) for spot in digits}) > 1:
        notes += (causes.FONTS_DIFFER(),)
    if isinstance(block, UncertainRange):
        notes += (causes.READ_AT(block=block),)
    has_looks = table.borders or table.fills
    rules, regions = drawn_rules(block, table.borders, table.fills) if has_looks else ((), "")
    return grid._replace(notes=notes, rules=rules, regions=regions)


def _caption(block: CellRange, texts: Mapping[Spot, str]) -> list[Spot]:
    """The cells of the words above a grid."""
    top = block.rows[0]
    for row in range(top - 1, top - 1 - _CAPTION_ROWS, -1):
        spots = [(row, column) for column in block.columns if (row, column) in texts]
        words = [texts[spot].strip() for spot in spots]
        if words and not (len(words) > 1 and counts_up(words)):
            caption = " ".join(words)
            fits = len(caption) <= _LONGEST_CAPTION and not all(map(is_mark, words))
            return spots if fits and caption.isprintable() else []
    return []

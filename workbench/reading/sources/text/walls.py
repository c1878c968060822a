"""The regions that the lines of a drawing enclose: boxes on end, or those of a jigsaw."""

from collections.abc import Mapping, Sequence

from workbench.grid import shape_of


def regions_within(rows: Sequence[str], rules: Mapping[int, str]) -> str:
    """The map that the lines draw, or nothing. `rules` has the line above each row that has one."""
    size = len(rows)
    columns = sorted({at for row in rows for at, mark in enumerate(row) if mark not in " |"})
    if len(columns) != size:
        return ""
    parts = list(range(size * size))  # Each cell has a cell of its part, the same for them all.
    for cell in range(size * size):
        row, at = divmod(cell, size)
        is_open_left = at and "|" not in rows[row][columns[at - 1] : columns[at]]
        is_open_above = row and not rules.get(row, "")[columns[at] : columns[at] + 1].strip()
        for other in [cell - 1] * bool(is_open_left) + [cell - size] * bool(is_open_above):
            parts = [parts[other] if part == parts[cell] else part for part in parts]
    usual = list(map(set, shape_of(size).houses))
    regions = [{cell for cell, its in enumerate(parts) if its == part} for part in set(parts)]
    if any(len(region) != size for region in regions) or all(it in usual for it in regions):
        return ""
    symbols = dict(zip(dict.fromkeys(parts), shape_of(size).symbols, strict=True))
    return "".join(symbols[part] for part in parts)

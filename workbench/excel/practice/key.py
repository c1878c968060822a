"""What the colours and the names of cells mean. The instructions and every frame show it."""

from workbench.excel import frame_parts
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.practice import cell_styles
from workbench.grid import Names, names_of


def entries(names: Names) -> tuple[KeyEntry, ...]:
    """The most obvious come last, since a small frame has room for only the first few."""
    name = names.cells[names.shape.box_columns]
    *coloured, plain = frame_parts.GRID_KEY
    return (
        *coloured,
        KeyEntry(None, cell_styles.NARROWED, "Lost a digit just now"),
        plain,
        KeyEntry(None, cell_styles.STRUCK_OUT, "Needs no reason"),
        KeyEntry(name, cell_styles.RIGHT, "A right reason"),
        KeyEntry(name, cell_styles.WRONG, "A wrong reason"),
        KeyEntry(None, {**cell_styles.INPUT, "locked": True}, "Type here"),
    )


def naming(names: Names) -> str:
    """How to read a cell's name, and its other spelling."""
    shape = names.shape
    other = names_of(shape, "rc" if names.style == "acba" else "acba").cells[shape.box_columns]
    return f"{frame_parts.naming(shape, names.style)} You may also type that name as {other}."

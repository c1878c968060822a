from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.pdf.paper import pages_of
from workbench.books.exercises import Exercise
from workbench.grid import Puzzle, shape_of
from workbench.grid.variants import variant_shape
from workbench.pdf import worksheets

JIGSAW = "111122222344122555334122555334111655334446665374466668377999868777799888779999888"


def sheet(shape, givens=""):
    return worksheets([Exercise(Puzzle(givens.ljust(shape.area, "."), shape=shape))])


def strokes(content, operator):
    """Each line or curve as its ends, in cells from the grid's top left corner, and its width."""
    found, pen = {b"l": [], b"c": []}, {}
    for operands, name in PdfReader(BytesIO(content)).pages[0].get_contents().operations:
        pen[name] = operands
        if name in found:
            found[name].append(tuple(map(float, (*pen[b"m"], *operands[-2:], *pen[b"w"]))))
    rules = found[b"l"][2:]  # After those for the name and the date.
    left, top, right, *_ = rules[0]
    pitch = (right - left) / (len({line[0] for line in rules if line[0] == line[2]}) - 1)
    return [
        ((x - left) / pitch, (top - y) / pitch, (u - left) / pitch, (top - v) / pitch, width)
        for x, y, u, v, width in (rules if operator == b"l" else found[b"c"])
    ]


@pytest.mark.parametrize(
    "shape", [variant_shape(9, regions=JIGSAW), *map(shape_of, (4, 6, 8, 12, 16))]
)
def test_a_line_is_heavy_just_where_the_region_changes(shape):
    size, parted = shape.size, set()
    for *ends, width in strokes(sheet(shape), b"l"):
        x, y, u, v = map(round, ends)
        if width > 2 and y == v and 0 < y < size:
            parted |= {((y - 1) * size + at, y * size + at) for at in range(x, u)}
        if width > 2 and x == u and 0 < x < size:
            parted |= {(at * size + x - 1, at * size + x) for at in range(y, v)}
    pairs = [(at, at + 1) for at in shape.cells if (at + 1) % size]
    pairs += [(at, at + size) for at in shape.cells[:-size]]
    assert parted == {(a, b) for a, b in pairs if shape.regions[a] != shape.regions[b]}


def test_dashes_cross_the_diagonals_and_surround_the_windows():
    def dashed(shape):
        marks = strokes(sheet(shape), b"c")
        return {int((y + v) / 2) * 9 + int((x + u) / 2) for x, y, u, v, _ in marks}

    diagonal, windoku = variant_shape(9, ["diagonal"]), variant_shape(9, ["windoku"])
    assert dashed(diagonal) == {cell for house in diagonal.extra for cell in house}
    assert dashed(windoku) == {cell for house in windoku.extra for cell in house[:4] + house[5:]}
    assert not dashed(shape_of(9))


def test_a_variant_states_its_rules_and_a_large_grid_its_letters():
    (page,) = pages_of(sheet(variant_shape(16, ["diagonal"]), "1AG"))
    assert page.grids[0].digits == "1AG".ljust(256, ".")
    assert "each row, column, box and diagonal holds 1 to G once" in page.text
    assert "A to G stand for 10 to 16" in page.text
    assert "each row" not in pages_of(sheet(shape_of(9)))[0].text

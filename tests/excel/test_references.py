"""No formula depends on itself, even by way of a range that it reads only a part of.

Some programs look at the cells that are read, and others at the whole range, so recalculating in
one does not show that another finds no circular reference.
"""

import io
import re
from graphlib import CycleError, TopologicalSorter

import openpyxl
import pytest
from openpyxl.utils import range_boundaries

from tests.excel.audit import reader
from tests.teaching.workbook.files import practice_workbook
from workbench.grid import SHAPES, Puzzle

REFERENCE = re.compile(r"(?:(\w+)!)?\b([A-Z]{1,2}\d+(?::[A-Z]{1,2}\d+)?)\b")


def cycle(book):
    """The formulas and ranges of a circular reference, if there is one."""
    names = {name: each.value for name, each in book.defined_names.items()}
    formulas = {
        (sheet.title, cell.column, cell.row): cell.value
        for sheet in book
        for row in sheet.iter_rows()
        for cell in row
        if cell.data_type == "f"
    }
    needs = {}
    for place, formula in formulas.items():
        spelt = re.sub(r'"[^"]*"|\w+', lambda word: names.get(word[0], word[0]), formula)
        found = REFERENCE.findall(re.sub(r'"[^"]*"|\$', "", spelt))
        needs[place] = [(sheet or place[0], cells) for sheet, cells in found]
    for sheet, cells in {each for ranges in needs.values() for each in ranges}:
        left, top, right, bottom = range_boundaries(cells)
        inside = ((sheet, x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
        needs[sheet, cells] = [place for place in inside if place in formulas]
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_a_range_that_holds_its_reader_is_a_cycle():
    book = openpyxl.Workbook()
    book.active.append([1, "=C1", "=INDEX(A1:B1,1,1)"])
    assert ("Sheet", "A1:B1") in cycle(book)


@pytest.mark.parametrize("size", SHAPES)
def test_a_practice_workbook_has_no_cycle(size):
    content = practice_workbook(Puzzle("." * size**2), frames=2)
    assert not cycle(openpyxl.load_workbook(io.BytesIO(content)))


@pytest.mark.parametrize("key", [reader.BACKTRACKING, ("twins",), ("clash",)])
def test_an_audit_workbook_has_no_cycle(key):
    assert not cycle(openpyxl.load_workbook(io.BytesIO(reader.audited(*key).data)))

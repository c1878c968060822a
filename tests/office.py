"""LibreOffice and IronCalc as second opinions on workbooks. A test skips where they are absent."""

from typing import NamedTuple

import openpyxl
import pytest
from openpyxl.utils.cell import coordinate_to_tuple

from benchmarks import office


class Difference(NamedTuple):
    sheet: str
    cell: str
    stored: object
    recalculated: object


def recalculated(paths, folder):
    """Copies of the workbooks, recalculated and saved under `folder` in one start, in order."""
    return converted(paths, folder, "xlsx")


def as_pdf(paths, folder):
    """The workbooks, recalculated and printed to PDF files under `folder`, in order."""
    return converted(paths, folder, "pdf")


def values(path):
    """The stored value of each cell that shows something, by sheet name and address."""
    book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    try:
        return {
            (sheet.title, cell.coordinate): cell.value
            for sheet in book
            for row in sheet.iter_rows()
            for cell in row
            if cell.value not in (None, "")
        }
    finally:
        book.close()


def differences(original, copy):
    """Each cell whose stored value is not the one in the `recalculated` copy."""
    stored, fresh = values(original), values(copy)
    return [
        Difference(*place, stored.get(place), fresh.get(place))
        for place in stored | fresh
        if stored.get(place) != fresh.get(place)
    ]


def ironcalc_differences(path):
    """Each cell whose stored value is not the one that IronCalc works out."""
    model = pytest.importorskip("ironcalc").load_from_xlsx(str(path))
    model.evaluate()
    sheets = [sheet["name"] for sheet in model.get_worksheets_properties()]
    return [
        Difference(sheet, cell, stored, found)
        for (sheet, cell), stored in values(path).items()
        if (found := model.get_cell_value(sheets.index(sheet), *coordinate_to_tuple(cell)))
        != stored
    ]


def formualizer_differences(path, folder):
    """Each cell whose stored value is not formualizer's, which also finds cycles through ranges."""
    load, bare = pytest.importorskip("formualizer").load_workbook, folder / f"bare-{path.name}"
    openpyxl.load_workbook(path).save(bare)  # That drops every stored value.
    model = load(str(bare))
    model.evaluate_all()
    return [
        Difference(sheet, cell, stored, found)
        for (sheet, cell), stored in values(path).items()
        if (found := model.get_value(sheet, *coordinate_to_tuple(cell))) != stored
    ]


def converted(paths, folder, suffix):
    """The workbooks, recalculated and saved under `folder` as files of that suffix, in order."""
    if office.PROGRAM is None:
        pytest.skip("LibreOffice is not installed, so nothing can recalculate the workbook")
    return office.converted(paths, folder, suffix)

"""LibreOffice and IronCalc as second opinions on workbooks. A test skips where they are absent."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest
from openpyxl.utils.cell import coordinate_to_tuple

# Left alone, LibreOffice shows the values that the file stores. Mode 0 is "always recalculate".
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
</item>
</oor:items>
"""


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


def converted(paths, folder, suffix):
    """The workbooks, recalculated and saved under `folder` as files of that suffix, in order."""
    program = shutil.which("soffice") or shutil.which("libreoffice")
    if program is None:
        pytest.skip("LibreOffice is not installed, so nothing can recalculate the workbook")
    paths, folder = [Path(path).resolve() for path in paths], Path(folder).resolve()
    made = [folder / "office-output" / f"{path.stem}.{suffix}" for path in paths]
    assert len(set(made)) == len(made), "the workbooks need different names"
    for stale in made:
        stale.unlink(missing_ok=True)
    profile = folder / "office-profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_SETTINGS, "utf-8")
    options = ["--headless", "--convert-to", suffix, "--outdir", made[0].parent]
    command = [program, f"-env:UserInstallation={profile.as_uri()}", *options, *paths]
    done = subprocess.run(command, capture_output=True, check=True, timeout=900)
    assert all(path.exists() for path in made), done.stdout + done.stderr
    return made

"""Two spreadsheet engines work out every formula, and must find what the file stores."""

import io
import re
import zipfile

import pytest
from openpyxl.utils.cell import coordinate_to_tuple

from tests.office import differences, recalculated, values
from tests.proof.forging import VERDICTS
from tests.sheets.ledger.books import bare_workbook, contract_logs, forged_logs, logged, small_logs
from workbench.proof.checker import check
from workbench.sheets.verifying import verify_file
from workbench.techniques import CATALOGUE

# Between them, these use every technique. Those that easier ones would forestall are asked for.
NINES = [
    ("......4...1.9...6.2.5........82..1.4.....39..4...8...3.3...82...6..5..7.5....7.4.", "all"),
    (".698.7.....7...92...53.2....48.........6..43....5......5...4.9..3.2.584.....3.6..", "all"),
    (".9..2....6.2.4...5..8..71.65......3..69..8...1...9.6.4....6.9....3..9..........53", "all"),
    (".1..8...5..8..631...7.......9.....7....42...9....7.2.39..157.6..61.9.....2.......", "all"),
    (
        ".8.....2.5.3.8......1..9..784.2.....2.7..4.......7...89.......3.....1.6..5..4..1.",
        "singles,naked-quad,hidden-quad,finned-jellyfish,sashimi-jellyfish",
    ),
    (
        "..54.1..2..425.....1...3.567.2............2.4.3..4..75......7..69......3.57.9....",
        "singles,hidden-triple,finned-swordfish,sashimi-swordfish,what-if",
    ),
    (
        "..8....1.93.8.7....2..5...........9.61....7......1.568..23.........49...59.7..2..",
        "singles,hidden-quad,jellyfish,x-chain,als-xz",
    ),
    (
        ".4....6.2...3....7....14.8.....9.7.....12..3..56..8.1.46......88.1.4..2..2.......",
        "singles,remote-pair",
    ),
    ("......4...1.9...6.2.5........82..1.4.....39..4...8...3.3...82...6..5..7.5........", "all"),
    ("3.....4...1.9...6.2.5........82..1.4.....39..4...8...3.3...82...6..5..7.5....7.4.", "all"),
    ("4.....4...1.9...6.2.5........82..1.4.....39..4...8...3.3...82...6..5..7.5....7.4.", "all"),
]


def written(folder, logs):
    paths = [folder / f"{number}.xlsx" for number in range(len(logs))]
    for path, log in zip(paths, logs, strict=True):
        path.write_bytes(bare_workbook(log))
    return paths


def ironcalc_differences(path):
    model = pytest.importorskip("ironcalc").load_from_xlsx(str(path))
    model.evaluate()
    sheets = [sheet["name"] for sheet in model.get_worksheets_properties()]
    return [
        (sheet, cell, stored, found)
        for (sheet, cell), stored in values(path).items()
        if (found := model.get_cell_value(sheets.index(sheet), *coordinate_to_tuple(cell)))
        != stored
    ]


@pytest.fixture(scope="module")
def logs():
    return [*small_logs().values(), *(logged(*case) for case in NINES)]


@pytest.fixture(scope="module")
def books(logs, tmp_path_factory):
    return written(tmp_path_factory.mktemp("true"), logs)


@pytest.fixture
def canary(tmp_path):
    """A workbook that stores one wrong value, which an engine that does not work would miss."""
    path = tmp_path / "canary.xlsx"
    original = zipfile.ZipFile(io.BytesIO(bare_workbook(small_logs()[4, "unique"])))
    with zipfile.ZipFile(path, "w") as copy:
        for name in original.namelist():
            part = original.read(name)
            if name.endswith("sheet3.xml"):
                part = re.sub(b"<v>PASS</v>", b"<v>FAIL</v>", part, count=1)
            copy.writestr(name, part)
    return path


def test_the_logs_have_every_size_verdict_and_technique(logs):
    sorts = {(len(log["puzzle"]), log["verdict"]) for log in logs}
    assert sorts == {(area, verdict) for area in (16, 36, 81) for verdict in VERDICTS}
    assert {step["technique"] for log in logs for step in log["steps"]} == set(CATALOGUE)
    assert {len(log["puzzle"]) for log in logs if check(log).depth > 1} == {16, 36, 81}


def test_libreoffice_agrees_and_its_copies_verify(logs, books, canary, tmp_path):
    bird, *copies = recalculated([canary, *books], tmp_path)
    assert differences(canary, bird) == [("Proof", "A2", "FAIL", "PASS")]
    for log, book, copy in zip(logs, books, copies, strict=True):
        assert differences(book, copy) == []
        assert values(copy)["Summary", "A1"] == "PASS"
        assert verify_file(copy) == [check(log)]


def test_libreoffice_agrees_on_faulty_logs(tmp_path):
    books = written(tmp_path, contract_logs()[1::3] + forged_logs(3, (4,))[::5])
    for book, copy in zip(books, recalculated(books, tmp_path), strict=True):
        assert differences(book, copy) == []


def test_ironcalc_agrees(books, canary):
    assert ironcalc_differences(canary) == [("Proof", "A2", "FAIL", "PASS")]
    for book in books:
        assert ironcalc_differences(book) == []


def test_ironcalc_agrees_on_faulty_logs(tmp_path):
    for book in written(tmp_path, contract_logs() + forged_logs(4, (4,))):
        assert ironcalc_differences(book) == []

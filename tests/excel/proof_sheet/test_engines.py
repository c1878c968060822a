"""Two spreadsheet engines work out every formula, and must agree with the file and the checker."""

import copy
import io
import random
import zipfile

import pytest

from tests.excel.proof_sheet.books import (
    SEVERAL,
    SMALL,
    audited,
    bare_workbook,
    contract_logs,
    named,
    opened,
    outcome_of,
    small_logs,
    with_changes,
)
from tests.excel.proof_sheet.edits import EDITS
from tests.office import differences, formualizer_differences, formualizer_values, recalculated
from tests.proof import cases
from tests.proof.forging import VERDICTS
from workbench.api.verifying import verify
from workbench.excel import audit_format as spec
from workbench.proof.checker import check

pytestmark = pytest.mark.slow

WINGS = "5..4..6...1..68..5..42...3.1....69....5...1....61....2.4...57..2..93..8...9..4..6"
AUDITS = [
    (SMALL, "all", "rows"),
    (SEVERAL, "all", "easiest"),
    (cases.STUCK, "all", "rows"),
    ("11".ljust(36, "."), "all", "rows"),
    ("6.1...3......5..1......3...12.....36", "singles", "rows"),
    (WINGS, "all", "easiest"),
]
CANARY = ("Proof", "C1", "FAIL", "PASS")


def written(folder, stem, contents):
    paths = [folder / f"{stem}-{number}.xlsx" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return paths


def seeded_edits(book, log, seeds):
    """Edited logs, each with the cells of the workbook that make the same edit."""
    for rng in map(random.Random, seeds):
        for edit in EDITS:
            edited = copy.deepcopy(log)
            yield edited, edit(rng, edited, book)


def statuses(book):
    """Where the Summary has the status and the link to the first failure."""
    (status,) = named(book, spec.PROOF_STATUS)
    row = book[spec.SUMMARY_SHEET][status.row]
    return [(spec.SUMMARY_SHEET, cell.coordinate) for cell in row if cell.data_type == "f"]


@pytest.fixture
def audits(tmp_path):
    return written(tmp_path, "audit", [audited(*case)[1] for case in AUDITS])


@pytest.fixture
def canary(tmp_path):
    """A workbook that stores one wrong value, which only a real recalculation puts right."""
    path = tmp_path / "canary.xlsx"
    original = zipfile.ZipFile(io.BytesIO(bare_workbook(cases.unique(*cases.STEPS))))
    with zipfile.ZipFile(path, "w") as archive:
        for name in original.namelist():
            part = original.read(name)
            if name.endswith("sheet2.xml"):
                part = part.replace(b"<v>PASS</v>", b"<v>FAIL</v>", 1)
            archive.writestr(name, part)
    return path


def test_the_audits_have_every_size_and_verdict():
    logs = [audited(*case)[0] for case in AUDITS]
    assert {len(log["puzzle"]) for log in logs} == {16, 36, 81}
    assert {log["verdict"] for log in logs} == set(VERDICTS)
    assert any(check(log).fallback_steps for log in logs)
    assert check(small_logs()[6, "unique"]).depth > 1


def test_libreoffice_agrees_with_each_stored_value_and_its_copies_verify(audits, canary, tmp_path):
    logs = [cases.unique(*cases.TWICE, *cases.STEPS[1:]), *contract_logs()[::12]]
    others = written(tmp_path, "bare", list(map(bare_workbook, logs)))
    bird, *copies = recalculated([canary, *audits, *others], tmp_path)
    assert differences(canary, bird) == [CANARY]
    for book, again in zip(audits + others, copies, strict=True):
        assert differences(book, again) == []
    for case, again in zip(AUDITS, copies, strict=False):
        assert verify(again) == [check(audited(*case)[0])]


def test_formualizer_agrees_with_each_stored_value(audits, canary, tmp_path):
    assert formualizer_differences(canary) == [CANARY]
    small = [log for log in contract_logs() if len(log["puzzle"]) == 16]
    logs = [small_logs()[6, "unique"], *small]
    for book in audits + written(tmp_path, "bare", list(map(bare_workbook, logs))):
        assert formualizer_differences(book) == []


@pytest.mark.parametrize("givens", [SMALL, SEVERAL])
def test_the_formulas_fail_an_edited_ledger_where_the_checker_does(givens):
    log, content = audited(givens)
    book, failures = opened(content), 0
    for edited, changes in seeded_edits(book, log, range(2)):
        if (expected := outcome_of(edited))[0] == "FAIL":
            value = formualizer_values(with_changes(book, changes))
            status, failure = (value(*place) for place in statuses(book))
            assert status == "FAIL"
            assert failure == expected[1] or "in step" not in expected[1]
            failures += 1
    assert failures > len(EDITS)

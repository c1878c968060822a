"""The values that the Proof sheet stores. `test_engines` holds its formulas to them."""

import re

import pytest

from tests.excel.proof_sheet.books import (
    SEVERAL,
    audited,
    bare_workbook,
    contract_logs,
    forged_logs,
    opened,
    outcome_of,
)
from tests.proof import cases
from tests.proof.logs import ONE_BLANK, deduce, log_of
from workbench.excel.ledger_entries import step_of
from workbench.excel.proof_sheet import Ledger

# All are in Excel 2010, LibreOffice and Google Sheets, and none is volatile.
FUNCTIONS = {
    *("AND", "OR", "NOT", "IF", "IFERROR", "ISNUMBER", "INT", "MIN", "SUM", "ROWS"),
    *("COUNTA", "COUNTIF", "COUNTIFS", "SUMIF", "SUMPRODUCT", "INDEX", "MATCH", "VLOOKUP"),
    *("EXACT", "FIND", "LEN", "MID", "REPLACE", "REPT", "HYPERLINK"),
    *("CHAR", "MOD", "RIGHT", "ROW", "SUBSTITUTE"),
}


def proof_sheet(log):
    return opened(bare_workbook(log))["Proof"]


def test_the_stored_status_and_first_failure_are_the_checkers():
    seen = set()
    for log in contract_logs() + forged_logs(1, (4, 6)) + forged_logs(2, (4, 6)):
        ledger, expected = Ledger(log, {}), outcome_of(log)
        assert (ledger.status.value, ledger.first_failure.value) == expected, log
        seen.add(expected[1][:12])
    assert len(seen) == 3


def test_a_frame_has_the_status_of_its_own_steps():
    ledger = Ledger(cases.unique(cases.TWO, deduce("r4c2", "", "r4c4=3"), *cases.STEPS[2:]), {})
    spans = [(1, 1), (1, 2), (2, 2), (2, 4), (3, 4)]
    statuses = [ledger.status_of(range(a, b + 1), ("Z4", 0)).value for a, b in spans]
    assert statuses == ["PASS", "FAIL", "FAIL", "FAIL", "PASS"]


def test_a_link_leads_to_the_rows_of_its_step():
    log = cases.unique(*cases.STEPS)
    sheet, _, cells = Ledger(log, {}).place(2).partition("!")
    assert sheet == "Proof"
    assert [[cell.value for cell in row[:4]] for row in proof_sheet(log)[cells]] == [
        [None, "base", "r4c2", -1],
        [None, "cover", "r4#3", 1],
        [None, "remove", "r4c4=3", None],
        [2, "deduce", None, None],
    ]


def test_the_formulas_are_plain_and_within_the_limits():
    book = opened(audited(SEVERAL)[1])
    cells = [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    formulas = " ".join(cell.value for cell in cells)
    assert len(cells) > 500
    assert set(re.findall(r"([A-Z.]+)\(", formulas)) <= FUNCTIONS
    assert "{" not in formulas
    assert max(map(len, re.findall(r'"([^"]*)"', formulas))) < 256
    assert not any(cell.hyperlink for cell in cells)


def test_a_constraint_named_very_often_takes_several_rows():
    log = cases.unique(deduce("r4c3 " * 250, "r4#2 " * 250, "r4c4=2"), *cases.STEPS[1:])
    cells = proof_sheet(log)[Ledger(log, {}).place(1).partition("!")[2]]
    rows = [[cell.value for cell in row[1:5]] for row in cells]
    assert [count for _, _, count, _ in rows] == [-99, -99, -52, 99, 99, 52, None, None]
    assert step_of(rows) == log["steps"][0] | {"fallback": False}


def test_a_third_solution_is_refused_rather_than_lost():
    with pytest.raises(ValueError, match="room for 2 solutions"):
        Ledger(log_of(ONE_BLANK, "multiple", [], [cases.SOLVED] * 3), {})

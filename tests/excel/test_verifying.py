"""`verify` on an edited workbook: what it lets pass, and the sheet, row and cause that it names."""

import pytest
from openpyxl.workbook.defined_name import DefinedName

from tests.excel.proof_sheet.books import (
    SEVERAL,
    audited,
    ledger_rows,
    named,
    opened,
    saved,
    small_logs,
)
from tests.proof import cases
from workbench.api.auditing import audit
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.ledger_entries import EntryError, step_of
from workbench.excel.verifying import check_workbook
from workbench.grid import Puzzle
from workbench.proof.checker import ProofError, UnknownFormatError, check
from workbench.reading import limits

ROLE, NAME, COUNT = 1, 2, 3  # Columns of the ledger.


@pytest.fixture
def book():
    return opened(audited(cases.ONE_BLANK)[1])


def checked(book):
    return check_workbook(saved(book), "audit.xlsx").proof


def failure(book):
    with pytest.raises(ProofError) as caught:
        checked(book)
    return str(caught.value)


def first(book, role):
    return next(row for row in ledger_rows(book) if row[ROLE].value == role)


def log_table(book):
    """The Log's rows, each a dictionary from heading to cell."""
    rows = list(book[spec.LOG_SHEET].iter_rows())
    top = next(at for at, row in enumerate(rows) if row[0].value == "Step")
    headings = [cell.value for cell in rows[top]]
    return [dict(zip(headings, row, strict=True)) for row in rows[top + 1 :]]


def at(cell):
    return f"sheet {cell.parent.title}, row {cell.row}, cell {cell.coordinate}"


def define(book, name, cells):
    book.defined_names[name] = DefinedName(name, attr_text=cells)


def test_cells_may_be_named_in_either_style():
    report = audit(Puzzle(cases.ONE_BLANK))
    for names in ("acba", "rc"):
        assert check_workbook(audit_workbook(report, names), "a.xlsx").proof == check(
            report.to_dict()
        )


def test_sorting_notes_and_retyped_digits_do_no_harm(book):
    rows = log_table(book)
    for heading, top in rows[0].items():
        bottom = rows[-1][heading]
        top.value, bottom.value = bottom.value, top.value
    book[spec.LOG_SHEET].cell(40, 12, "A note in the margin")
    book[spec.PROOF_SHEET].cell(400, 1, "Checked")
    book.create_sheet("Notes", 0)
    one, two, *_ = named(book, spec.GIVENS)
    one.value, two.value = "1", "2.0"
    two.data_type = "n"  # A number, written with its decimal point.
    assert checked(book) == check(audited(cases.ONE_BLANK)[0])


def test_a_false_step_fails_though_pass_is_typed_over_every_formula(book):
    row = first(book, "remove")
    row[NAME].value = "r4c4=1"
    for sheet in book:
        for cell in (cell for cells in sheet for cell in cells if cell.data_type == "f"):
            cell.value = "PASS"
    with pytest.raises(ProofError) as caught:
        checked(book)
    cause = "r4c4=1 does not outweigh the slack"
    assert str(caught.value) == f"sheet Proof, row {row[0].row}: step 1: {cause}"
    assert caught.value.step == 1


def test_a_fault_of_a_whole_step_is_at_its_closing_row(book):
    first(book, "cover")[NAME].value = "r1c1"
    place = f"sheet Proof, row {first(book, 'deduce')[0].row}"
    assert failure(book).startswith(f"{place}: step 1: not sound")


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        (NAME, "r?c?", "step 1: 'r?c?' is not a constraint"),
        (NAME, '="r4c1"', "step 1: '=\"r4c1\"' is not a constraint"),
        (ROLE, None, "the entry is empty"),
    ],
)
def test_a_faulty_entry_is_named_by_its_row(book, column, value, cause):
    cell = first(book, "base")[column]
    cell.value = value
    assert failure(book) == f"sheet Proof, row {cell.row}: {cause}"


DEDUCE, ASSUME = ("deduce", "label", None, None), ("assume", None, None, "yes")
CANDIDATE = ("candidate", "r1c1=1", None, None)


@pytest.mark.parametrize(
    ("rows", "row", "cause"),
    [
        ([("base", "r1c1", 1, None), DEDUCE], 0, "a base counts from -1 to -99"),
        *(
            ([("cover", "r1c1", count, None), DEDUCE], 0, "a cover counts from 1 to 99")
            for count in (0, 0.5, 100, 1e300, "1", True, None)
        ),
        ([("remove", "r1c1=1", 1, None), DEDUCE], 0, "only a base or a cover has a count"),
        ([("deduce", None, 5, None)], 0, "only a base or a cover has a count"),
        ([("place", 7, None, None), DEDUCE], 0, "the place row names nothing"),
        ([CANDIDATE, DEDUCE], 0, "'candidate' has no place in a step of kind 'deduce'"),
        ([CANDIDATE, CANDIDATE, ASSUME], 2, "exactly one candidate"),
        ([ASSUME], 0, "exactly one candidate"),
        ([CANDIDATE, ("assume", None, None, "no")], 1, "the fallback flag is 'no'"),
    ],
)
def test_rows_that_spell_no_step(rows, row, cause):
    with pytest.raises(EntryError, match=cause) as caught:
        step_of(rows)
    assert caught.value.row == row


def test_a_ledger_that_ends_too_soon_or_too_late(book):
    last = ledger_rows(book)[-1][ROLE]
    last.offset(2).value = "deduce"
    assert failure(book).startswith(f"sheet Proof, row {last.row + 2}: an entry stands below")
    last.value = last.offset(2).value = None
    assert failure(book) == f"sheet Proof, row {last.row}: the ledger's last row closes no step"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        (spec.GIVENS, 5, "'5' is not a digit from 1 to 4"),
        (spec.GIVENS, "=1", "'=1' is not a digit from 1 to 4"),
        (spec.SOLUTIONS[0], 2, "the solution shows 2, but the ledger has 1"),
        (spec.SOLUTIONS[0], None, "the solution shows nothing, but the ledger has 1"),
        (spec.VERDICT, "None", "the verdict reads 'None', but the ledger claims 'unique'"),
        (spec.LEDGER_VERDICT, "none", "the steps do not end in a contradiction"),
    ],
)
def test_a_changed_claim_is_named_by_its_cell(book, name, value, cause):
    cell = named(book, name)[-1]
    cell.value = value
    assert failure(book) == f"{at(cell)}: {cause}"


@pytest.mark.parametrize(
    ("name", "cells", "cause"),
    [
        (spec.GIVENS, "Names!$A$1:$D$4", "sheet Summary: the name Givens is missing, or points"),
        (spec.GIVENS, "#REF!", "the name Givens is missing"),
        (spec.GIVENS, "Summary!$A:$D", "the name Givens is missing"),
        (spec.GIVENS, "Summary!$A$1:$E$5", "the grid is not 4x4, 6x6, 8x8, 9x9, 12x12 or"),
        (spec.SOLUTIONS[0], "Summary!$A$500:$F$505", "Solution points at A500:F505, not G8:J11"),
        (spec.VERDICT, "Summary!$A$2:$B$2", "the name Verdict points at A2:B2, not G14"),
        (spec.SOLUTIONS[1], "Summary!$A$500:$D$503", "'unique' has no grid SecondSolution"),
    ],
)
def test_a_name_that_was_moved(book, name, cells, cause):
    define(book, name, cells)
    assert cause in failure(book)


@pytest.mark.parametrize("name", [spec.VERDICT, spec.GIVENS, *spec.SOLUTIONS])
def test_a_name_cannot_point_at_a_true_copy_while_the_summary_shows_something_else(name):
    book = opened(audited(SEVERAL)[1])
    shown = named(book, name)
    copies = [cell.offset(900, 50) for cell in shown]
    for cell, copy in zip(shown, copies, strict=True):
        copy.value = cell.value
        cell.value = spec.HEADLINES["unique"] if name == spec.VERDICT else None
    define(book, name, f"Summary!{copies[0].coordinate}:{copies[-1].coordinate}")
    assert failure(book).startswith(
        f"sheet Summary: the name {name} points at {copies[0].coordinate}"
    )


def test_a_shown_solution_cannot_escape_by_losing_its_name(book):
    one, other = (named(book, name)[0] for name in spec.LEDGER_SOLUTIONS)
    one.value, other.value = None, one.value
    define(book, spec.SOLUTIONS[1], book.defined_names.pop(spec.SOLUTIONS[0]).value)
    assert failure(book).startswith("sheet Summary: the name Solution is missing, or points")


@pytest.mark.parametrize("label", ["", "A label"])
@pytest.mark.parametrize("techniques", ["all", "exclusion"])
def test_the_writer_puts_each_name_where_it_is_required(label, techniques):
    for givens in (log["puzzle"] for log in small_logs().values()):
        report = audit(Puzzle(givens, label=label), techniques=techniques)
        assert check_workbook(audit_workbook(report), "a.xlsx").proof == check(report.to_dict())


@pytest.mark.parametrize(
    ("heading", "value", "told"),
    [
        ("Digit", 1, "'remove r4c4=1' in step 1"),
        ("Action", "place", "'place r4c4=2' in step 1"),
        ("Fallback", "yes", "'remove r4c4=2' in step 1 of the fallback"),
    ],
)
def test_a_log_row_that_the_ledger_lacks(book, heading, value, told):
    row = log_table(book)[0]
    row["Digit"].value, row[heading].value = 2, value
    assert failure(book) == f"sheet Log, row {row[heading].row}: the ledger does not have {told}"


@pytest.mark.parametrize(
    "note",
    [
        {"Step": "Checked by Ann"},
        {"Step": 2026, "Digit": 5},
        {"Step": "Checked by", "Cell": "Ann", "Action": "none needed", "Fallback": "yes"},
        {"Step": "Look again at", "Cell": "r4c4"},
    ],
)
def test_a_note_under_the_log_passes(book, note):
    for heading, value in note.items():
        log_table(book)[0][heading].offset(50).value = value
    assert checked(book).verdict == "unique"


@pytest.mark.parametrize(
    "forged",
    [
        {"Step": 5, "Cell": "r1c1", "Digit": 2, "Action": "place"},
        {"Step": "Note", "Cell": "R1C1 ", "Digit": 2, "Action": "Place"},
        {"Step": 5, "Cell": "r1c1", "Digit": 2, "Action": "put"},
        {"Step": 5, "Action": "contradiction"},
    ],
)
def test_a_forged_row_under_a_note_fails(book, forged):
    row = log_table(book)[0]
    row["Step"].offset(49).value = "Checked by Ann"
    for heading, value in forged.items():
        row[heading].offset(50).value = value
    assert failure(book).startswith(f"sheet Log, row {row['Step'].row + 50}: the ledger does not")


def test_a_log_that_lacks_a_row_or_is_gone(book):
    for cell in log_table(book)[-1].values():
        cell.value = None
    assert failure(book).startswith("sheet Log: a row is missing for 'place r4c4=1' in step")
    book[spec.LOG_SHEET]["A3"] = "Pace"
    assert failure(book).startswith("sheet Log: no row has the headings Step, Cell")
    del book[spec.LOG_SHEET]
    assert failure(book).startswith("sheet Log is missing")


def test_a_ledger_past_a_limit_is_not_judged(book, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 3)
    with pytest.raises(UnknownFormatError, match="the limit of 3 values"):
        checked(book)


def test_a_later_format_is_not_judged(book):
    named(book, spec.WORKBOOK_FORMAT)[0].value = "sudoku-workbook/3"
    with pytest.raises(UnknownFormatError, match="format is 'sudoku-workbook/3'"):
        checked(book)

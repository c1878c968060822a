"""`PASS` accounts for all that the Summary says, and a failure leaves no verdict standing."""

import random
import re
import shutil
import subprocess
from copy import copy
from functools import cache

import pytest
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill

from tests import office
from tests.excel.proof_sheet.books import ledger_rows, named, opened, saved
from tests.support import FIXTURES, shared
from workbench import InputError, audit, review, verify
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.verifying import check_workbook
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.proof.checker import ProofError

SMALL = "12..3..2.14.4..1"
REPORTS = {
    "unique": lambda: audit(Puzzle(SMALL, label="Monday")),
    "multiple": lambda: audit("1...3..2.1......"),
    "none": lambda: audit("23....1........."),
    "invalid": lambda: audit("11.............."),
    "open": lambda: review(Puzzle(SMALL, key="1214341221434321"), "r1c3=3; r1c4=1"),
    "backtracking": lambda: audit(
        ".13.2...4..6........2.4....3..5.....", techniques="naked-single"
    ),
    "diagonal": lambda: audit(Puzzle("123....1........", shape=variant_shape(4, ["diagonal"]))),
    "long": lambda: audit("1" * 36),
}
LARGE = "long", "backtracking"
VERDICTS = re.compile(
    "(?i)exactly one solution|no other solution|more than one solution|has no solution"
    "|the givens clash|two of them differ|steps hold so far|verdict follows"
    "|reach no verdict|cannot be solved"
    "|^(the|one|another) solution$|^proved so far$"
)


@cache
def content_of(name):
    return audit_workbook(REPORTS[name]())


def answer(content):
    """What `verify` makes of a workbook."""
    try:
        return check_workbook(content, "a.xlsx")
    except ProofError as error:
        return str(error)


def reword(book, cell, text):
    """Change a cell of the Summary, and the ledger's copy of it to match."""
    cell.value = text
    for sheet, cells, words in book["Proof"].iter_rows(min_col=21, max_col=23):
        if sheet.value == "Summary" and cell.coordinate in (addresses := cells.value.split()):
            texts = words.value.split("|")
            texts[addresses.index(cell.coordinate)] = text or ""
            words.value = "|".join(texts)


def vouched_for(book):
    """The Summary's cells, but for the parts that the `PASS` line names."""
    claim, last = named(book, spec.VERDICT)[0], book["Summary"].max_column
    own = named(book, spec.ANSWER) if spec.ANSWER in book.defined_names else ()
    return [
        cell
        for row in book["Summary"].iter_rows(min_row=2, max_row=claim.row)
        for cell in row
        if cell.value is not None and cell not in own
        if cell.column < last - 1 or cell.row < 6
    ]


@pytest.mark.parametrize("name", ["multiple", "none", "open"])
def test_no_sentence_can_be_changed_though_the_ledgers_copy_is_changed_to_match(name):
    assert "the key moves" in answer(content_of(name)).unchecked
    for cell in vouched_for(opened(content_of(name))):
        if isinstance(cell.value, str) and len(cell.value) > 3:
            book = opened(content_of(name))
            reword(book, book["Summary"][cell.coordinate], "It has two solutions.")
            assert f"cell {cell.coordinate}: " in answer(saved(book))


def whitened(_, cell):
    cell.font, cell.fill = Font(color="FFFFFF"), PatternFill()


def ruled_out(_, cell):
    rule = FormulaRule(["TRUE"], font=Font(color="123456"), fill=PatternFill(bgColor="123456"))
    cell.parent.conditional_formatting.add(cell.coordinate, rule)


SPOILERS = [
    whitened,
    ruled_out,
    lambda book, cell: reword(book, cell, None),
    lambda book, cell: reword(book, cell, "2" if str(cell.value) == "1" else "1"),
    lambda _, cell: setattr(cell, "font", Font(size=2)),
    lambda _, cell: setattr(cell, "number_format", ";;;"),
    lambda _, cell: setattr(cell.parent.row_dimensions[cell.row], "hidden", True),
]


@pytest.mark.parametrize("seed", range(21))
def test_a_workbook_with_one_thing_spoilt_gets_another_answer(seed):
    rng = random.Random(seed)
    book = opened(content_of(rng.choice([name for name in REPORTS if name not in LARGE])))
    cell = rng.choice([each for each in vouched_for(book) if "Start at" not in str(each.value)])
    SPOILERS[seed % len(SPOILERS)](book, cell)
    assert isinstance(answer(saved(book)), str), cell.coordinate


@pytest.mark.parametrize("seed", range(40))
def test_a_log_with_one_thing_spoilt_gets_another_answer(seed):
    rng = random.Random(seed)
    log = audit(SMALL).to_dict()
    assert verify(log)[0].verdict == "unique"
    step, at = rng.choice(log["steps"]), rng.randrange(16)
    (solution,) = log["solutions"]
    other = rng.choice("1234".replace(solution[at], ""))
    match seed % 5:
        case 0:
            log["verdict"] = rng.choice(["multiple", "none", "invalid", "open"])
        case 1:
            log["solutions"] = [solution[:at] + other + solution[at + 1 :]]
        case 2:
            log["puzzle"] = SMALL[:at] + other + SMALL[at + 1 :]
        case 3:
            step["remove"] = [f"r{at // 4 + 1}c{at % 4 + 1}={solution[at]}"]
        case 4:
            log["steps"].remove(step)
    with pytest.raises(ProofError):
        verify(log)


def test_what_is_not_checked_is_named_and_only_if_it_is_there():
    book = opened(content_of("open"))
    plain = answer(saved(book)).unchecked
    assert plain.startswith('all but the moves themselves on the sheet "Your moves", ')
    assert not re.search("label|typed|picture", plain)
    book["Summary"]["G1"], book["Summary"]["A5"] = "Monday", "It is unique."
    book["Summary"]["A1"].comment = Comment("Seen", "Ann")
    book.create_sheet("Notes")
    named_now = answer(saved(book)).unchecked
    for part in "the label", "typed in A5 of", "comment", 'the sheet "Notes"':
        assert part in named_now


def test_a_persons_grids_are_named():
    report = audit(Puzzle(SMALL, key="1234341221434321", entries="123.3..2.14.4..1"))
    left = answer(audit_workbook(report)).unchecked
    assert left.startswith("the entries, the answer that came with it, the key moves")


@pytest.mark.parametrize(
    ("givens", "techniques", "how"),
    [
        ("3.62..........5..323.6........5...14", "naked-single", "with backtracking"),
        ("3.62..........5..323.6........5...14", "naked-single,what-if", "with what-if chains"),
    ],
)
def test_a_dead_end_is_told_with_the_reasoning_that_it_took(givens, techniques, how):
    book = opened(audit_workbook(audit(givens, techniques=techniques)))
    assert answer(saved(book)).proof.verdict == "none"
    book["Summary"]["A4"] = book["Summary"]["A4"].value.replace(how, "by patterns alone")
    assert "cell A4: the conclusion reads" in answer(saved(book))


@pytest.mark.parametrize("words", ["It is unique", '="It is unique"', "=Z99"])
def test_the_link_beside_the_check_cannot_be_given_other_words(words):
    book = opened(content_of("multiple"))
    book["Proof"]["H2"] = words
    assert answer(saved(book)).startswith("sheet Proof, row 2, cell H2: ")


def test_the_warning_of_backtracking_cannot_be_taken_away():
    book = opened(content_of("backtracking"))
    book["Summary"]["A5"] = None
    assert "cell A5: the warning reads nothing" in answer(saved(book))


def test_the_findings_keep_the_heading_that_disclaims_them():
    book = opened(content_of("unique"))
    reword(book, book["Summary"]["A15"], "Proved too")
    assert "cell A15: the heading reads 'Proved too'" in answer(saved(book))


@pytest.mark.parametrize("address", ["A3", "I8"])
def test_format_1_has_its_conclusion_and_headings_checked(address):
    book = opened((FIXTURES / "audit-1.xlsx").read_bytes())
    book["Summary"][address] = "One of several solutions"
    assert f"cell {address}: " in answer(saved(book))


def rearranged(name):
    """A workbook with its tables sorted backwards and filtered, and a note under each."""
    book = opened(content_of(name))
    for sheet in (book[title] for title in ("Cells", "Log", "Your moves") if title in book):
        for merged in [each for each in sheet.merged_cells.ranges if each.min_row > 3]:
            sheet.unmerge_cells(str(merged))
        rows = list(sheet.iter_rows(min_row=4))
        kept = [[(cell.value, copy(cell._style)) for cell in row] for row in reversed(rows)]
        for row, new in zip(rows, kept, strict=True):
            for cell, (value, style) in zip(row, new, strict=True):
                cell.value, cell._style, cell.hyperlink = value, style, None
        sheet.row_dimensions[5].hidden = True
        sheet.append(["Look again at", "1_22", "with Ann"])
    return saved(book)


@pytest.mark.parametrize("name", ["unique", "open"])
def test_tables_may_be_sorted_filtered_and_noted(name):
    assert answer(rearranged(name)) == answer(content_of(name))
    assert office.formualizer_values(rearranged(name))("Summary", "A3") == spec.PASS


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ([30, "1_22", 3], "the ledger has no further row for 1_22 in step 30"),
        (["Also", "R1C1 ", 2], "the ledger has no further row for R1C1  in step Also"),
        (None, "sheet Cells: a row is missing for "),
    ],
)
def test_the_cells_sheet_has_no_row_more_or_less(row, cause):
    book = opened(content_of("unique"))
    if row:
        book["Cells"].append(row)
    else:
        book["Cells"].delete_rows(book["Cells"].max_row)
    assert cause in answer(saved(book))


def on_disk(folder, contents):
    paths = [folder / f"{number}.xlsx" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return paths


def saved_by_gnumeric(paths, folder):
    if not shutil.which("ssconvert"):
        pytest.skip("Gnumeric is not installed")
    copies = [folder / f"saved-{path.name}" for path in paths]
    for path, other in zip(paths, copies, strict=True):
        command = ["ssconvert", "--recalc", "-T", "Gnumeric_Excel:xlsx2", path, other]
        subprocess.run(command, check=True, capture_output=True)
    return copies


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Workbook contains no default style")
@pytest.mark.parametrize("save", [office.recalculated, saved_by_gnumeric])
def test_another_program_may_save_the_workbook(save, tmp_path):
    contents = [*map(content_of, REPORTS), rearranged("unique")]
    for content, path in zip(contents, save(on_disk(tmp_path, contents), tmp_path), strict=True):
        assert answer(path.read_bytes()) == answer(content)
        assert office.values(path)["Summary", "A3"] == spec.PASS


def broken(name):
    book = opened(content_of(name))
    next(row for row in ledger_rows(book) if row[1].value == "base")[2].value = "r9c9"
    return saved(book)


@pytest.mark.slow
def test_after_a_failure_only_the_claim_names_a_verdict_and_it_is_marked(tmp_path):
    paths = on_disk(tmp_path, [broken(name) for name in REPORTS])
    for path in office.recalculated(paths, tmp_path):
        book, shown = opened(path.read_bytes()), office.values(path)
        claim = named(book, spec.VERDICT)[0]
        assert shown["Summary", f"A{claim.row}"] == "This claim is not proved"
        explained = "With none open, the puzzle has no solution."  # The rule, on the Proof sheet.
        assert [
            (sheet, cell)
            for (sheet, cell), text in shown.items()
            if sheet != "Lookup" and not (sheet == "Proof" and re.match("[H-Z]|A[A-Z]", cell))
            if VERDICTS.search(str(text).replace(explained, ""))
        ] == [("Summary", claim.coordinate)]
        assert "sound proof" not in shown.get(("Summary", "A5"), "")
        assert not VERDICTS.search(answer(path.read_bytes()))


@pytest.mark.parametrize(
    ("names", "outcome"),
    [
        ("cells_filtered cells_sorted saved_by_gnumeric log_note log_sorted_part", None),
        ("false_rules false_captions white_solution", ProofError),
        ("decoy_sheet hidden_row local_name title_note", ProofError),
        ("far_row repeated_row", InputError),
    ],
)
def test_the_collected_workbooks(names, outcome):
    for path in (shared(f"faults/workbooks/{name}.xlsx") for name in names.split()):
        if outcome is None:
            assert verify(path)[0].verdict == "unique"
            continue
        with pytest.raises(outcome):
            verify(path)

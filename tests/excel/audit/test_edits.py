"""What is read is what is checked: edits to a workbook, in the formulas and in `verify`."""

import io
import random
import re
from functools import cache
from zipfile import ZipFile

import pytest
from openpyxl.workbook.defined_name import DefinedName

from tests import office
from tests.excel.audit import reader
from tests.excel.proof_sheet.books import named, opened, saved, with_changes
from tests.support import ROOT
from workbench import audit, review
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.verifying import check_workbook
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.proof.checker import ProofError
from workbench.reading.xlsx.workbook import Workbook

pytestmark = pytest.mark.slow

REGIONS = "1112122233343444"
ROWS = ["123456789ABCDEFG"[start:] + "123456789ABCDEFG"[:start] for start in range(16)]
LARGE = "".join(ROWS[row % 4 * 4 + row // 4] for row in range(16))
REPORTS = {
    "pair": lambda: reader.audited("pair").report,
    "easiest": lambda: reader.audited("small", "all", "easiest").report,
    "twins": lambda: reader.audited("twins").report,
    "dead-digit": lambda: reader.audited("dead-digit").report,
    "person": lambda: review(Puzzle("12..3..2.14.4..1", key="1214341221434321"), "r1c3=3; r1c4=1"),
    "jigsaw": lambda: audit(Puzzle("12..........3...", shape=variant_shape(4, [], REGIONS))),
    "diagonal": lambda: audit(Puzzle("123....1........", shape=variant_shape(4, ["diagonal"]))),
    "large": lambda: audit(Puzzle("." * 3 + LARGE[3:-12] + "." * 12)),
}


@cache
def content_of(name):
    return audit_workbook(REPORTS[name]())


def on_disk(folder, contents):
    paths = [folder / f"{number}.xlsx" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return paths


def failure(content):
    with pytest.raises(ProofError) as caught:
        check_workbook(content, "a.xlsx")
    return str(caught.value)


def changed(rng, value):
    """The value with another digit in place of one of its own."""
    text = str(value)
    at = rng.choice([found.start() for found in re.finditer(r"\d", text)])
    text = text[:at] + rng.choice("1234".replace(text[at], "")) + text[at + 1 :]
    return int(text) if isinstance(value, int) else text


def seeded_edits(name, count):
    """Cells with a digit, each with a new value: some of each kind of frame, and of each grid."""
    rng, book = random.Random(name), opened(content_of(name))
    kinds = {re.sub(r"\d", "", title.value): title for title in reader.titles(book)}
    parts = [named(book, f"Frame_{re.search(r'[0-9]+', at.value)[0]}") for at in kinds.values()]
    names = (spec.SOLVED_CELLS, spec.REACHED, spec.ANSWER, *spec.SOLUTIONS)
    parts += [named(book, each) for each in names if each in book.defined_names]
    for cells in parts:
        cells = [at for at in cells if at.data_type != "f" and re.search(r"\d", str(at.value))]
        for cell in rng.sample(cells, min(count, len(cells))):
            yield cell, with_changes(book, {cell: changed(rng, cell.value)})


@pytest.mark.parametrize("name", ["easiest", "twins", "dead-digit", "person"])
def test_each_edit_fails_in_formualizer_and_verify_names_its_cell(name):
    for cell, content in seeded_edits(name, 1):
        place = f"sheet {cell.parent.title}, row {cell.row}, cell {cell.coordinate}: "
        assert failure(content).startswith(place)
        assert office.formualizer_values(content)("Summary", "A2") == spec.NOT_PROVED, place


def sorted_log(columns):
    """The workbook with the Log sorted by cell, in some of its columns, and a note beside it."""
    book = opened(content_of("pair"))
    rows = list(book["Log"].iter_rows(min_row=4, max_col=columns))
    values = sorted(([cell.value for cell in row] for row in rows), key=lambda row: row[3])
    for row, new in zip(rows, values, strict=True):
        for cell, value in zip(row, new, strict=True):
            cell.value = value
    book["Log"]["L5"] = "Checked on Monday"
    return saved(book)


def with_local_givens():
    """A true copy of the puzzle has the name `Givens` on the Proof sheet. The Summary's differs."""
    book = opened(content_of("pair"))
    givens = named(book, spec.GIVENS)
    copies = [cell.offset(90) for cell in givens]
    for cell, copy in zip(givens, copies, strict=True):
        copy.value = cell.value
    place = f"Summary!$B${copies[0].row}:$G${copies[-1].row}"
    book["Proof"].defined_names[spec.GIVENS] = DefinedName(spec.GIVENS, attr_text=place)
    givens[0].value = None
    return saved(book)


def with_other_houses():
    for name, defined in ("jigsaw", spec.REGIONS), ("diagonal", spec.EXTRA_HOUSES):
        book = opened(content_of(name))
        first, *_, last = named(book, defined)
        yield with_changes(
            book, {first: last.value, last: first.value if name == "jigsaw" else "r2c1"}
        )


def banner_and_status(path):
    book = Workbook(path.read_bytes(), path.name)
    return [book.stored_result(spec.SUMMARY_SHEET, (row, 1)) for row in (2, 3)]


def test_libreoffice_and_verify_fail_what_is_false_and_pass_what_is_harmless(tmp_path):
    false = [content for _, content in seeded_edits("pair", 1)]
    false += [sorted_log(6), with_local_givens(), *with_other_houses()]
    harmless = [sorted_log(10), *map(content_of, ("person", "jigsaw", "diagonal", "large"))]
    copies = office.recalculated(on_disk(tmp_path, harmless + false), tmp_path)
    for copy in copies[: len(harmless)]:
        assert banner_and_status(copy)[1] == spec.PASS
        assert check_workbook(copy.read_bytes(), "a.xlsx")
    for copy, content in zip(copies[len(harmless) :], false, strict=True):
        assert banner_and_status(copy) == [spec.NOT_PROVED, spec.FAIL]
        assert failure(content).startswith("sheet ")


@pytest.mark.parametrize("name", ["person", "jigsaw", "diagonal", "large"])
def test_formualizer_agrees_on_any_shape_and_verify_gives_that_shape(name, tmp_path):
    (path,) = on_disk(tmp_path, [content_of(name)])
    assert office.formualizer_differences(path) == []
    assert check_workbook(content_of(name), "a.xlsx").shape is REPORTS[name]().puzzle.shape


def test_the_open_xml_sdk_accepts_every_kind_of_workbook(run, tmp_path):
    paths = on_disk(tmp_path, [content_of("person"), content_of("diagonal")])
    samples = ROOT / "samples"
    for command, source in (
        ("check", "several.txt"),
        ("mark", "practice-filled.xlsx"),
        ("practice", "small.txt"),
    ):
        paths.append(tmp_path / f"{command}.xlsx")
        run(command, samples / source, "-o", paths[-1])
    run("audit", samples / "small.txt", "--into", tmp_path / "book")
    assert office.validated([*paths, tmp_path / "book" / "index.xlsx"]) == {}


def test_a_frame_cannot_be_named_at_a_copy():
    book = opened(content_of("twins"))
    book.defined_names["Frame_1"].value = "Frames!$A$900:$P$909"
    assert failure(saved(book)).startswith("sheet Frames: the name Frame_1 points at A900:P909")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        (spec.BANNER, spec.HEADLINES["unique"], "the banner reads 'Unique"),
        (spec.BANNER, '="Unique"', "the banner reads"),
        (spec.RULES, "Jigsaw sudoku: and so on.", "the line of rules reads 'Jigsaw"),
        (spec.LEDGER_NAMES, "chess", "'chess' is no way to name cells"),
    ],
)
def test_a_changed_claim(name, value, cause):
    book = opened(content_of("twins"))
    assert cause in failure(with_changes(book, {named(book, name)[0]: value}))


def test_the_banners_stored_result_counts_too():
    forged, (true, false) = io.BytesIO(), (spec.HEADLINES[at] for at in ("multiple", "unique"))
    with ZipFile(io.BytesIO(content_of("twins"))) as source, ZipFile(forged, "w") as copy:
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(f"<v>{true}".encode(), f"<v>{false}".encode()))
    assert "the banner reads 'Unique" in failure(forged.getvalue())


@pytest.mark.parametrize(
    ("cell", "value", "cause"),
    [
        ("S4", "picture", "frame 1 cannot show 'picture'"),
        ("S4", None, "the table LedgerFrames has a gap"),
        ("U4", "Elsewhere", "'Elsewhere' is no sheet of an audit"),
        ("V4", "A1", "these cells and the words beside them differ"),
    ],
)
def test_the_ledgers_record_of_the_frames_may_be_spoilt(cell, value, cause):
    book = opened(content_of("twins"))
    assert cause in failure(with_changes(book, {book["Proof"][cell]: value}))


def test_a_sentence_must_be_the_ledgers():
    book = opened(content_of("twins"))
    told = failure(with_changes(book, {book["Log"]["I4"]: "Because I say so."}))
    assert told.startswith("sheet Log, row 4, cell I4: the reason shows 'Because I say so.', but")


def test_format_1_keeps_its_guards():
    book = opened((ROOT / "tests/fixtures/audit-1.xlsx").read_bytes())
    assert "the frames" in check_workbook(saved(book), "a.xlsx").unchecked
    cell = named(book, spec.SOLUTIONS[0])[0]
    assert f"cell {cell.coordinate}: the solution shows nothing" in failure(
        with_changes(book, {cell: None})
    )
    book.defined_names[spec.VERDICT].value = "Summary!$A$900"
    assert "points at A900, not A2 or A3" in failure(saved(book))

"""Whole files: in LibreOffice, on paper, under `verify`, and as the samples."""

import io
import random
from contextlib import closing
from itertools import takewhile

import openpyxl
import pytest
from pypdf import PdfReader

from benchmarks.puzzles import damaged
from tests import office
from tests.excel.audit import reader
from tests.excel.audit.reader import ink, shade
from tests.support import ROOT, random_puzzle
from workbench.api.verifying import verify
from workbench.engine import explain
from workbench.excel.audit import audit_workbook
from workbench.report import Report

BOOKS = [
    reader.BACKTRACKING,
    ("small", "all", "easiest"),
    *zip(["go-challenge", "dead-cell", "clash", "empty", "full"]),
]


def saved(folder, name, data):
    (path := folder / f"{name}.xlsx").write_bytes(data)
    return path


def with_a_false_removal(data, step):
    """The workbook with the first removal of a step turned into that of a given."""
    book, edited = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    rows = list(book["Proof"].iter_rows(max_col=3))
    end = next(
        at for at, row in enumerate(rows) if (row[0].value, row[1].value) == (step, "deduce")
    )
    assert rows[end - 1][1].value == "remove"
    rows[end - 1][2].value = "r1c2=4"
    book.save(edited)
    return edited.getvalue()


@pytest.fixture(scope="module")
def resaved(tmp_path_factory):
    """Each book as written and as LibreOffice recalculates it, and last a forged one."""
    folder = tmp_path_factory.mktemp("resaved")
    paths = [saved(folder, key[0], reader.audited(*key).data) for key in BOOKS]
    paths.append(saved(folder, "forged", with_a_false_removal(reader.audited("small").data, 1)))
    return list(zip(paths, office.recalculated(paths, folder), strict=True))


def test_the_books_cover_every_verdict_and_verify(tmp_path):
    verdicts = set()
    for key in BOOKS:
        audit = reader.audited(*key)
        (proof,) = verify(saved(tmp_path, "audit", audit.data))
        assert proof.verdict == audit.report.verdict
        verdicts.add(proof.verdict)
    assert verdicts == {"unique", "multiple", "none", "invalid"}


@pytest.mark.parametrize("index", range(len(BOOKS)), ids=[key[0] for key in BOOKS])
@pytest.mark.slow
def test_libreoffice_agrees_with_every_stored_value(resaved, index):
    original, copy = resaved[index]
    assert office.differences(original, copy) == []
    assert verify(copy)[0].verdict == reader.audited(*BOOKS[index]).report.verdict


@pytest.mark.slow
def test_a_false_removal_fails_its_frame_and_the_summary(resaved):
    shown = office.values(resaved[-1][1])
    statuses = [(sheet, value) for (sheet, _), value in shown.items() if value in ("PASS", "FAIL")]
    assert statuses[:2] == [("Summary", "FAIL"), ("Frames", "FAIL")]
    assert ("Frames", "PASS") in statuses
    assert "The first failure is in step 1" in shown.values()


@pytest.mark.slow
def test_the_summary_takes_one_page_and_no_frame_is_cut_on_either_paper(tmp_path):
    books = {"small": "a4", "dead-cell": "letter", "dead-digit": "a4", "clash": "letter"}
    audits = [reader.audited(name) for name in books]
    paths = [
        saved(tmp_path, name, audit_workbook(audit.report, paper=paper))
        for (name, paper), audit in zip(books.items(), audits, strict=True)
    ]
    for pdf, paper in zip(office.as_pdf(paths, tmp_path), books.values(), strict=True):
        summary, *pages = PdfReader(pdf).pages
        assert round(summary.mediabox.height) == {"a4": 595, "letter": 612}[paper]
        assert "Key moves" in summary.extract_text()
        texts = [page.extract_text() for page in pages]
        assert "The frames" in texts[0]
        for text in takewhile(lambda text: "The solved cells" not in text, texts):
            assert text.count("Proof check") == text.count("Log: step")  # Each head has its foot.


def looks(path):
    """Each cell's content and format. The bytes would vary with XlsxWriter's version."""
    with closing(openpyxl.load_workbook(path, read_only=True)) as book:
        return [
            (sheet.title, cell.coordinate, cell.value, ink(cell), cell.font.sz, shade(cell))
            for sheet in book
            for row in sheet.iter_rows()
            for cell in row
            if cell.value is not None
        ]


@pytest.mark.parametrize("name", ["easy", "small"])
def test_the_sample_workbooks_are_current(name, run, tmp_path):
    samples = ROOT / "samples"
    assert run("audit", samples / f"{name}.txt", "-o", tmp_path / "new.xlsx").code == 0
    assert (tmp_path / "new.xlsx").stat().st_size < 1_000_000
    current = looks(samples / f"{name}.xlsx") == looks(tmp_path / "new.xlsx")
    assert current, f"run: workbench audit samples/{name}.txt -o samples/{name}.xlsx"


@pytest.mark.parametrize("order", ["rows", "easiest"])
def test_damaged_puzzles_get_workbooks_that_verify(order, tmp_path):
    rng = random.Random(order)
    for _ in range(5):
        report = Report(explain(damaged(rng, random_puzzle(rng, 4)), order=order))
        (proof,) = verify(saved(tmp_path, "audit", audit_workbook(report)))
        assert proof.verdict == report.verdict


def test_the_same_report_gives_the_same_bytes():
    audit = reader.audited("small")
    assert audit_workbook(audit.report) == audit.data

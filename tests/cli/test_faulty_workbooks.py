"""`check`, `verify` and `mark` refuse the same faulty workbooks, in the same words."""

import io
import random
import zipfile

import pytest

from tests.reading.samples import with_part
from tests.support import ROOT
from workbench.reading import limits

SHEET, BOOK = "xl/worksheets/sheet1.xml", "xl/workbook.xml"
LINKS = "xl/_rels/workbook.xml.rels"
END = "</sheetData>"
FILES = {"check": "audit-1.xlsx", "verify": "audit-1.xlsx", "mark": "practice-1.xlsx"}


@pytest.fixture(params=FILES)
def command(request):
    return request.param


@pytest.fixture
def sound(command):
    return (ROOT / "tests/fixtures" / FILES[command]).read_bytes()


@pytest.fixture
def refusal(run, command, tmp_path):
    def refusal(data):
        (tmp_path / "a.xlsx").write_bytes(data)
        code, out, err = run(command, tmp_path / "a.xlsx")
        assert code == 2
        return " ".join((out + err).split())

    return refusal


def edited(data, part, old, new):
    text = zipfile.ZipFile(io.BytesIO(data)).read(part).decode()
    assert old in text
    return with_part(data, part, text.replace(old, new, 1))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ('<row r="900"/><row r="900"/>', "row 900 is repeated or out of order"),
        ('<row r="900"/><row/><row r="901"/>', "row 901 is repeated or out of order"),
        ('<row r="901"/><row r="900"/>', "row 900 is repeated or out of order"),
        ('<row r="900"><c/><c r="A900"/></row>', "cell A900 is repeated or out of order"),
        ('<row r="900"><c r="B900"/><c r="A900"/></row>', "cell A900 is repeated or out of order"),
        ('<row r="900"><c r="B9"><v>1</v></c></row>', "cell B9 is repeated or out of order"),
        ('<row r="900"><c><v>1</v><v>2</v></c></row>', "cell A900 has two values"),
        ('<row r="900"><row r="901"/></row>', "a <row> tag is out of its place"),
        ('<row r="900"><other r="A900"/></row>', "a <other> tag is out of its place"),
        ('<row r="900000000"/>', "past the limit of 1,048,576 rows"),
        ('<row r="900"><c r="ZZZ900"/></row>', "past the limit of 16,384 columns"),
        ('<row r="900"><c r="?900"/></row>', "a cell's address is damaged"),
        ("<a>" * 70, "nesting is deeper than the limit"),
        ("<row", "it is damaged"),
    ],
)
def test_faulty_rows(sound, refusal, rows, cause):
    assert cause in refusal(edited(sound, SHEET, END, rows + END))


@pytest.mark.parametrize(
    ("part", "old", "new", "cause"),
    [
        (SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "it is damaged"),
        (BOOK, 'name="Lookup"', 'name="Names" r:id="rId2"/><sheet name="Names"', "is repeated"),
        (LINKS, "sheet2.xml", "sheet1.xml", f'the part "{SHEET}" is repeated'),
        (LINKS, 'Id="rId2"', 'Id="rId1"', 'the link "rId1" is repeated'),
        (LINKS, '"sharedStrings.xml"', '"styles.xml"', "it is damaged"),
    ],
    ids=range(5),
)
def test_faulty_parts(sound, refusal, part, old, new, cause):
    assert cause in refusal(edited(sound, part, old, new))


def test_a_part_that_is_zipped_twice(sound, refusal):
    data = io.BytesIO(sound)
    with zipfile.ZipFile(data, "a") as archive, pytest.warns(UserWarning, match="Duplicate"):
        archive.writestr(SHEET, archive.read(SHEET))
    assert f'the part "{SHEET}" is repeated' in refusal(data.getvalue())


def test_eight_million_tags_in_a_small_file(sound, refusal):
    rng = random.Random(1)  # Noise keeps the file within the limit on how far it may unzip.
    rows = "".join(f'<row x="{rng.randbytes(64).hex()}">{"<c/>" * 1000}</row>' for _ in range(8000))
    said = refusal(edited(sound, SHEET, END, rows + END))
    assert "the limit of 2,000,000 XML tags" in said


def test_strict_open_xml_is_named(sound, refusal):
    usual = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    said = refusal(edited(sound, BOOK, usual, "http://purl.oclc.org/ooxml/spreadsheetml/main"))
    assert "Strict Open XML" in said
    assert '"Excel Workbook (*.xlsx)"' in said


def test_a_long_audit_is_not_held_to_the_limit_for_small_files(run, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_TAGS", 50)
    assert run("verify", ROOT / "samples/easy.xlsx").code == 0

import openpyxl
import pytest

from tests.office import converted
from workbench import pack
from workbench.errors import InputError
from workbench.teaching.class_list import read_class

BOTH = ["Zoë Li", "Bo Ek"]


def read_names(data, source):
    return read_class(data, source).names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Zoë Li\n\n  Bo   Ek \n", BOTH),
        ("\ufeffName\r\nZoe\u0308 Li\r\nBo Ek", BOTH),
        ("id,Student name,email\n1,Zoë Li,z@example.org\n2,Bo Ek,\n", BOTH),
        ("Class 7B\nSurname;First name;Form\nLi;Zoë;7B\nEk;Bo;7B\n", BOTH),
        ("1\tZoë\tLi\t7B\n2\tBo\tEk\t7B\n", BOTH),
        ("Li, Zoë\nEk, Bo\n", ["Li, Zoë", "Ek, Bo"]),
        ('name\n"Li, Zoë"\n"Bo ""B"" Ek"\n', ["Li, Zoë", 'Bo "B" Ek']),
        ("1. Zoë Li\n2) Bo Ek\n", BOTH),
        ("• Zoë Li\n• Bo Ek\n", BOTH),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("pupil2\npupil10\npupil2", ["pupil2", "pupil10", "pupil2"]),
        ("李明\nمريم\nप्रिया\n", ["李明", "مريم", "प्रिया"]),
        ("number,name\n1,'=1+1\n", ["=1+1"]),
        ('number,name\n1,"a;\'=1"\n2,Total\n', ["a;=1", "Total"]),
        ("Here it is:\n```csv\nFirst name,Surname\nZoë,Li\nBo,Ek\n```\nEnjoy", BOTH),
        ("Zoë Li\nBo Ek\n```\n", BOTH),
        ('First name,Surname\n"Zoë\nLi",\nBo,Ek\n', BOTH),
        ('"Zoë\nLi"\nBo Ek\n', BOTH),
        ("| Name | Form |\n|---|---|\n| Zoë Li | 7B |\n| Bo Ek | 7B |\n", BOTH),
        ("sep=;\nName;Form\nZoë Li;7B\nName;Form\nBo Ek;7B\nAverage;3\n", BOTH),
        ("Students\n" + "Hill School\n" * 6 + "ID,Name\n1,Zoë Li\n2,Bo Ek\nTotal,2\n", BOTH),
        ("Student,,Test\nFirst name,Last name,Score\nZoë,Li,3\nBo,Ek,4\nClass mean,,3", BOTH),
        ("Legal Surname,Preferred Forename\nLi,Zoë\nEk,Bo\nPrinted on 2 May,\n", BOTH),
        ("Student,Name\n301,Zoë Li\n302,Bo Ek\n", BOTH),
        ("Kid,Class\nZoë Li,7B\nBo Ek,7B\n", BOTH),
        ("Class 7B\nZoë Li\nBo Ek\n-----\n2 pupils\n", BOTH),
        ("Max\nMin\nPage\nMean Sok\nAnna List\n", ["Max", "Min", "Page", "Mean Sok", "Anna List"]),
    ],
)
def test_names_come_as_people_save_them(text, names):
    assert read_names(text.encode(), "names") == names


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_the_usual_encodings_need_no_name(encoding):
    assert read_names("Zoë Li\nBo Ek\n".encode(encoding), "names") == BOTH


@pytest.mark.parametrize(
    "suffix", ["xlsx", *(pytest.param(each, marks=pytest.mark.slow) for each in ("ods", "xls"))]
)
def test_a_sheet_may_start_anywhere(suffix, tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "names.xlsx"
    for row in [], [None, "No.", "Pupil"], [None, 1, "Zoë Li"], [], [None, 2, "Bo Ek"]:
        book.active.append(row)
    book.save(path)
    if suffix != "xlsx":
        (path,) = converted([path], tmp_path, suffix)
    assert read_names(path.read_bytes(), "names") == BOTH


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n \n", "there is no name"),
        (b"Name\n", "there is no name"),
        (b"First name,Surname,Class\n", "there is no name"),
        (b'Ann\n"Bo\nCy\n', "line 2 opens a quotation mark"),
        (b"%PDF-1.4\nAnn", "this is a document"),
        (b"{\\rtf1 Ann}", "this is a document"),
        (b"\xd0\xcf\x11\xe0 torn", "no .xls workbook"),
        (b"Ann\n" * 1001, "limit of 1,000 pupils"),
        (b"A" * 201, "name 1 has more than"),
        (b"A" * 200_000, "line 1 is longer"),
    ],
    ids=range(10),
)
def test_what_is_no_class_is_refused(content, cause):
    with pytest.raises(InputError, match=f"^names: .*{cause}"):
        read_names(content, "names")


def test_the_teacher_is_told_what_became_of_each_row():
    export = b'Student,ID,Test\n\n  Points Possible,,20\n"Li, Ann",1,18\n,2,7\n"Ek, Bo",3,15\n'
    assert pack(export, size=4, seed=1).notes[:4] == [
        "The class list has 2 pupils: Li, Ann; Ek, Bo.",
        'Row 1 was taken for headings: "Student, ID, Test".',
        'Row 3 was not taken for a pupil: "Points Possible, 20".',
        'Row 5 was not taken for a pupil: "2, 7".',
    ]

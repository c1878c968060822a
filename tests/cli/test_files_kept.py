"""What each command and each writer of the API does with a file that is in its way."""

import os
import shutil
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from zipfile import ZipFile

import openpyxl
import pypdf
import pytest
from pypdf.annotations import Text

import workbench
from tests.support import FIXTURES
from workbench.cli.messages import notices_shown
from workbench.files.writing import vet_output, write_file

SMALL, OTHER = "12..3..2.14.4..1", ".4.3.1....2.4.3."
PUPIL = FIXTURES / "practice-1.xlsx"

AUDITS = [(["audit", SMALL], f"out.{suffix}") for suffix in ("xlsx", "html", "pdf")]
WORK = [
    *((["audit", SMALL], f"out.{suffix}") for suffix in ("json", "csv")),
    *(
        (["review", SMALL, "--moves", "r2c2=4"], f"out.{suffix}")
        for suffix in ("xlsx", "html", "pdf", "json", "csv")
    ),
    (["review", f"{SMALL} 1234341221434321"], "out.xlsx"),
    (["check", f"{SMALL} Zoë, 1\n11{'.' * 14} clash"], "out.csv"),
    (["check", SMALL, "--rules", "diagonal"], "out.csv"),
    (["check", SMALL], "out.xlsx"),
    (["print", SMALL], "out.pdf"),
    (["mark", PUPIL], "out.xlsx"),
    (["mark", PUPIL], "out.csv"),
    *(
        (["generate", "--size", "4", "--solutions", "--ratings"], f"out.{suffix}")
        for suffix in ("txt", "csv", "jsonl", "xlsx")
    ),
    (["practice", SMALL, "--force"], "out.xlsx"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(("command", "name"), AUDITS + WORK)
def test_every_command_keeps_what_is_in_its_way(run, command, name):
    Path(name).write_bytes(b"my notes")
    lines = run(*command, "-o", name).err.splitlines()
    warning = f"warning: {name}: the old file may hold someone's work, so it is kept as {name}.bak"
    assert lines.count(warning) == 1
    assert sorted(contents()) == [name, f"{name}.bak"]
    assert contents()[f"{name}.bak"] == b"my notes"


def is_kept(path):
    """Whether a file gets a backup, with all that it held, when it is replaced."""
    old, backup = path.read_bytes(), Path(f"{path}.bak")
    backup.unlink(missing_ok=True)
    with warnings.catch_warnings(record=True, action="always") as caught:
        write_file(path, b"new")
    assert len(caught) == backup.exists()
    return backup.exists() and backup.read_bytes() == old


@pytest.mark.parametrize(("command", "name"), AUDITS + WORK)
def test_only_the_solvers_own_audit_goes_without_a_copy(run, command, name):
    run(*command, "-o", name)
    assert is_kept(Path(name)) == ((command, name) in WORK)


def test_a_second_class_set_keeps_the_first(run):
    run("print", "-o", "class.pdf", stdin=SMALL)
    first = contents()["class.pdf"]
    assert "kept as class.pdf.bak" in run("print", "-o", "class.pdf", stdin=OTHER).err
    assert contents()["class.pdf.bak"] == first


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (lambda path: workbench.write_audit(workbench.audit(SMALL), path), "out.json"),
        (lambda path: workbench.write_book_report(workbench.check(SMALL), path), "out.csv"),
        (lambda path: workbench.write_worksheets(SMALL, path), "out.pdf"),
        (lambda path: workbench.write_practice(SMALL, path, force=True), "out.xlsx"),
    ],
)
def test_every_function_keeps_work_and_warns_its_caller(write, name):
    Path(name).write_bytes(b"my notes")
    with pytest.warns(UserWarning, match=f"kept as {name}.bak") as caught:
        write(name)
    assert [warning.filename for warning in caught] == [__file__]
    assert contents()[f"{name}.bak"] == b"my notes"


def test_a_forgotten_report_name_costs_no_book(run):
    Path("week1.csv").write_text(f"puzzle\n{SMALL}\n")
    Path("week2.csv").write_text(f"puzzle\n{OTHER}\n")
    assert run("check", "-o", "week1.csv", "week2.csv").code == 0
    assert Path("week1.csv.bak").read_text() == f"puzzle\n{SMALL}\n"


def annotate_workbook(path):
    book = openpyxl.load_workbook(path)
    book.active["Z1"] = "See me"
    book.save(path)


def repack(path):
    """As LibreOffice may: the same properties, in parts of today's date."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def redate(path):
    """As Excel does: parts dated 1980, and today's date in the properties."""
    with ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.infolist()}
    with ZipFile(path, "w") as archive:
        for part, content in parts.items():
            archive.writestr(part, content.replace(b"2000-01-01T", b"2025-06-01T"))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-99])


def annotate_pdf(path):
    writer = pypdf.PdfWriter(path, incremental=True)
    writer.add_annotation(0, Text(text="See me", rect=(0, 0, 9, 9)))
    writer.write(path)


def replacing(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


def flipping(seed):
    def flip(path):
        content = bytearray(path.read_bytes())
        reach = 150 if seed % 2 else len(content)  # The seal itself is near the end.
        content[-Random(seed).randint(1, reach)] ^= 1
        path.write_bytes(content)

    return flip


def add_line(path):
    path.write_bytes(path.read_bytes() + b"See me\n")


EDITS = {
    ".xlsx": [annotate_workbook, repack, redate, cut_short],
    ".pdf": [annotate_pdf, lambda path: pypdf.PdfWriter(clone_from=path).write(path)],
    ".html": [replacing(b"</body>", b"<p>See me</p></body>")],
}


@pytest.mark.parametrize(("command", "name"), AUDITS)
def test_our_file_is_work_once_someone_has_saved_it(run, command, name):
    run(*command, "-o", name)
    path, written = Path(name), contents()[name]
    for edit in [*EDITS[path.suffix], add_line, *map(flipping, range(20))]:
        path.write_bytes(written)
        edit(path)
        assert is_kept(path)


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
@pytest.mark.parametrize("command", [["audit", SMALL], ["check", SMALL], ["mark", PUPIL]])
def test_a_pipe_is_written_to(run, command):
    run(*command, "-o", "file.csv")
    os.mkfifo("pipe.csv")
    with ThreadPoolExecutor() as pool:
        received = pool.submit(Path("pipe.csv").read_bytes)
        assert run(*command, "-o", "pipe.csv").code == 0
    assert received.result() == Path("file.csv").read_bytes()
    assert Path("pipe.csv").is_fifo()


@pytest.mark.skipif(os.name == "nt", reason="needs a terminal device")
def test_a_device_is_written_to_even_if_it_is_also_the_input():
    screen, terminal = os.openpty()
    name = os.ttyname(terminal)
    vet_output(name, [name])
    write_file(name, b"new")
    assert os.read(screen, 9) == b"new"
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("command", [["mark"], ["check"], ["rate"], ["print", "-o", "out.pdf"]])
def test_lock_files_from_a_wildcard_are_skipped(run, command):
    shutil.copy(PUPIL, "ann.xlsx")
    locks = ["~$ann.xlsx", "./.~lock.ann.xlsx#", "._ann.xlsx"]
    for lock in locks:
        Path(lock).write_bytes(b"\x03Ann".ljust(165))
    alone = run(*command, "ann.xlsx")
    assert alone.code == 0
    assert run(*command, "ann.xlsx", *locks) == alone
    code, _, err = run(*command, locks[0])
    assert (code, locks[0] in err) == (2, True)


def test_a_typed_puzzle_is_no_lock_file(run):
    assert run("check", SMALL, "._" + SMALL[2:], "--format", "json").out.count("\n") == 2


def test_other_warnings_are_shown_as_usual(capsys):
    with pytest.warns(UserWarning, match="other"), notices_shown():
        warnings.warn("other", stacklevel=1)
    assert capsys.readouterr().err == ""

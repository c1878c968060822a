"""Run the examples of the README, the manual and the docstrings."""

import doctest
import re
import shutil
from importlib import import_module
from pathlib import Path

import openpyxl
import pytest

from tests.manual import techniques_page
from tests.manual.shell import FLAGS, shell
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "workbench").rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]
matches = doctest.OutputChecker().check_output


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    for folder in ("samples", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("console")
def test_commands_print_what_the_page_shows(run, page):
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.M)[1:]:
            line, _, shown = example.partition("\n")
            if line.startswith("cat "):  # A file that the reader is told to save.
                Path(line.removeprefix("cat ")).write_text(shown, "utf-8")
                continue
            code, out, err = shell(run, line)
            printed = out + err, err + out
            assert code != 2 or "error" in shown, printed[0]
            assert any(matches(shown, text, FLAGS) for text in printed), f"{line}\n{printed[0]}"


def edit(source, target, sheet, **cells):
    book = openpyxl.load_workbook(source)
    for address, text in cells.items():
        book[sheet][address] = text
    book.save(target)


def test_the_audit_that_the_guide_spoils_fails_as_shown(run):
    run("audit", "samples/easy.txt", "-o", "audit.xlsx")
    assert openpyxl.load_workbook("audit.xlsx")["Proof"]["C7"].value == "r4c1=4"
    edit("audit.xlsx", "edited.xlsx", "Proof", C7="r4c1=8")
    (shown,) = blocks(ROOT / "docs" / "audit.md", "text")
    assert matches(shown, run("verify", "edited.xlsx").out, FLAGS)


def test_the_work_that_the_guide_hands_in_is_marked_as_shown(run):
    guide = ROOT / "docs" / "teach.md"
    shell(run, re.search(r"^\$ (workbench pack .*)", guide.read_text("utf-8"), re.M)[1])
    Path("lesson3/handed-in").mkdir()
    for file, one, other in ("1-Ann.xlsx", "r4c1", "r6c1"), ("2-Bo.xlsx", "r8c7", "r7c5"):
        edit(f"lesson3/workbooks/{file}", f"lesson3/handed-in/{file}", "Frames", P5=one, S5=other)
    _, out, err = run("mark", "lesson3")
    (shown,) = blocks(guide, "text")
    assert set(shown.splitlines()) <= set((out + err).splitlines())


@pages_with("pycon")
def test_python_gives_what_the_page_shows(page):
    text = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, page.name, 0)
    assert not doctest.DocTestRunner(optionflags=FLAGS).run(test).failed


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_docstrings_give_what_they_show(module):
    failed, tried = doctest.testmod(import_module(module), optionflags=FLAGS)
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_architecture_names_paths_that_exist():
    text = (ROOT / "docs" / "reference" / "architecture.md").read_text("utf-8")
    named = re.findall(r"`([\w.-]+/[\w./-]*)`", text)
    assert named
    missing = [
        path
        for path in named
        if not (ROOT / path).exists() and not any((ROOT / "workbench").rglob(path.rstrip("/")))
    ]
    assert missing == []


def test_every_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = {path.name for path in (ROOT / "docs" / "images").iterdir()}
    assert pictures == set(re.findall(r"images/([^)]+)\)", text))


def test_the_techniques_page_is_current():
    assert techniques_page.PAGE.read_text("utf-8") == techniques_page.page()

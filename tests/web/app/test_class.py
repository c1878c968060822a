import io
from zipfile import ZipFile

import openpyxl
from playwright.sync_api import expect
from pypdf import PdfReader

import workbench
from tests.support import ROOT
from tests.web.browsing import PHONE, downloaded, serious_findings

NAMES = ["Zoë <b>Ames</b>", "=1+1", "Bo"]


def in_class(page):
    page.get_by_role("button", name="Class", exact=True).click()
    return page.locator("#packing"), page.locator("#marking")


def choose(card, files):
    files = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    card.locator("input[type=file]").set_input_files(files)


def test_names_become_a_pack_and_its_workbooks_marks_and_slips(app):
    page = app(viewport=PHONE)
    packing, marking = in_class(page)
    packing.get_by_role("textbox").fill("\n".join(NAMES[:2]))
    choose(packing, {"more.csv": b"Name,Age\nBo,9\n"})
    expect(packing.get_by_role("textbox")).to_have_value("\n".join(NAMES))
    expect(packing).to_contain_text('Row 1 was taken for headings: "Name, Age".')
    packing.get_by_role("combobox", name="Size").select_option("4")
    _, zipped = downloaded(page, packing.get_by_role("button", name="Make the pack"))
    pack = ZipFile(io.BytesIO(zipped))
    assert len(PdfReader(pack.open("worksheets.pdf")).pages) == 3
    books = {name[10:]: pack.read(name) for name in pack.namelist() if name.endswith(".xlsx")}
    assert [workbench.mark(book).pupil for book in books.values()] == NAMES

    choose(marking, {"lesson-pack.zip": zipped})
    expect(marking.locator("table").first.locator("td:first-child")).to_have_text(NAMES)

    marking.get_by_role("button", name="Forget these files").click()
    expect(marking.locator("table")).to_have_count(0)
    choose(marking, {"photo.png": b"\x89PNG"})
    expect(marking.get_by_role("alert")).to_contain_text("photo.png")

    late = dict([books.popitem()])
    filled = (ROOT / "samples/practice-filled.xlsx").read_bytes()
    choose(marking, books | {"done.xlsx": filled, "photo.png": b"\x89PNG"})
    expect(marking.get_by_text("Not handed in: Bo.")).to_be_visible()
    pupils = marking.locator("table").first.locator("td:first-child")
    expect(pupils).to_have_text([*NAMES[:2], "Worked example", "photo.png"])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    remark = marking.get_by_role("cell", name="workbook")
    assert remark.bounding_box()["width"] > PHONE["width"] / 2
    assert not serious_findings(page)

    choose(marking, late | {"done again.xlsx": filled})
    expect(pupils).to_have_text([*NAMES, "Worked example", "photo.png"])
    expect(marking.get_by_text("done again.xlsx is not counted")).to_be_visible()
    expect(marking.get_by_text("Not handed in")).to_have_count(0)
    _, marks = downloaded(page, marking.get_by_role("button", name="Download the marks"))
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(marks))["Marks"] for cell in row]
    assert {NAMES[0], NAMES[1], "solved"} <= {cell.value for cell in cells}
    assert all(cell.data_type != "f" for cell in cells)
    _, slips = downloaded(page, marking.get_by_role("button", name="Download the slips"))
    assert NAMES[0] in PdfReader(io.BytesIO(slips)).pages[0].extract_text()


def test_a_cancelled_pack_and_a_reload_lose_no_name(app):
    page = app()
    packing, _ = in_class(page)
    names = "\n".join(f"Pupil number {number}" for number in range(80))
    make = packing.get_by_role("button", name="Make the pack")
    make.click()
    expect(packing.get_by_role("alert")).to_contain_text("The list of names")
    packing.get_by_role("textbox").fill(names)
    packing.get_by_role("combobox", name="Teach").select_option("technique jellyfish")  # Slow.
    make.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(packing.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(packing.get_by_role("progressbar")).to_be_hidden()
    expect(make).to_be_focused()
    choose(packing, {"one.txt": b"Ann"})
    expect(packing.get_by_role("textbox")).to_have_value(f"{names}\nAnn")
    page.reload()
    expect(packing.get_by_role("textbox")).to_have_value(f"{names}\nAnn")


def test_a_drop_during_marking_joins_it_and_no_pack_stays_under_a_failure(app):
    packing, marking = in_class(app())
    pack = workbench.pack(["Ann", "Bo"], size=4, seed=1)
    books = [[name, list(pack[name])] for name in pack if name.endswith(".xlsx")]
    drop_each = """(card, books) => books.forEach(([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      card.dispatchEvent(new DragEvent("drop", {dataTransfer}));
    })"""
    marking.evaluate(drop_each, books)
    expect(marking.locator("table").first.locator("td:first-child")).to_have_text(["Ann", "Bo"])
    expect(marking).to_contain_text(f"From {books[0][0]}, {books[1][0]}")

    packing.get_by_role("combobox", name="Size").select_option("4")
    for names, role, text in [("Ann", "heading", "A pack for 1"), ("", "alert", "list of names")]:
        packing.get_by_role("textbox").fill(names)
        packing.get_by_role("button", name="Make the pack").click()
        expect(packing.get_by_role(role).last).to_contain_text(text)
    assert not packing.locator(".result").count()

from itertools import combinations

import pytest
from pypdf import PdfReader

from tests.office import as_pdf
from workbench.excel import frame_parts
from workbench.excel.frame_layout import Frame
from workbench.excel.ranges import Range
from workbench.excel.writer import Book
from workbench.grid import SHAPES, names_of


def places(block):
    return {block.at(down, across) for down in range(block.rows) for across in range(block.columns)}


def three_frames(shape, paper, style):
    book = Book("Frames", paper)
    sheet = book.sheet("Frames")
    frame_parts.lay_out(sheet, [Frame(shape, index) for index in range(3)])
    for index in range(3):
        frame, home = Frame(shape, index), Frame(shape).target(sheet.name)
        frame_parts.draw_header(sheet, frame, f"Analysis {index + 1}", None, home, home)
        frame_parts.draw_grids(sheet, frame, studied=index or None)
        frame_parts.draw_table(sheet, frame, names_of(shape, style).cells[: shape.size])
        frame_parts.draw_key(sheet, frame, style, frame_parts.GRID_KEY)
        for cell in shape.cells:
            row, column = divmod(cell, shape.size)
            sheet.put(*frame.before.at(row, column), None, frame.grid_style(cell))
            sheet.put(*frame.after.at(row, column), None, frame.grid_style(cell))
            sheet.put(*frame.table.at(row, column), None, frame.table_style(row + 1, column))
            sheet.put(*frame.result.at(0, column), None, frame.result_style())
    return book.close()


def test_a_block_spells_its_cells():
    assert Range(2, 1, 9, 9).cells() == "B3:J11"
    assert Range(2, 1).cells(fixed=True) == "$B$3"


@pytest.mark.parametrize("shape", SHAPES.values())
def test_the_parts_lie_apart_and_on_the_page(shape):
    frame = Frame(shape, 2)
    fixed = [frame.title, frame.links, frame.status, frame.before, frame.after, frame.foot]
    analysis = [frame.table, frame.heads, frame.digits, frame.result, frame.notes]
    for one, other in combinations(fixed + analysis, 2):
        assert not places(one) & places(other)
    assert all(places(part) <= places(frame.page) for part in fixed + analysis)


def test_a_frame_is_one_page_on_either_paper(tmp_path):
    paths = []
    for size, shape in SHAPES.items():
        for paper, style in (("a4", "acba"), ("letter", "rc")):
            paths.append(tmp_path / f"{paper}-{size}.xlsx")
            paths[-1].write_bytes(three_frames(shape, paper, style))
    for pdf in as_pdf(paths, tmp_path):
        texts = [page.extract_text() for page in PdfReader(pdf).pages]
        assert len(texts) == 3
        for number, text in enumerate(texts, 1):
            assert f"Analysis {number}" in text
            assert "Cell names" in text

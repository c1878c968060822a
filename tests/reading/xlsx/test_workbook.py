"""The cells that are streamed are those that openpyxl reads."""

import datetime
import io

import openpyxl
import pytest
import xlsxwriter

from tests.reading.samples import saved, with_part, workbook
from workbench.errors import InputError
from workbench.reading.grids.ranges import CellRange
from workbench.reading.xlsx.sheet import NAMESPACE
from workbench.reading.xlsx.workbook import Workbook

VALUES = [5, -2.5, 1e80, True, " a <b> & é ", "x" * 30_000, None, "=1+1", "x_y", "#N/A"]
TIMES = [datetime.datetime(2026, 4, 8, 9, 30), datetime.time(9), datetime.timedelta(hours=30)]
ALL = CellRange.named("A1:M4")


def by_openpyxl(iso_dates):
    book = workbook(VALUES, [], TIMES)
    book.iso_dates = iso_dates
    book.active["A4"], book.active["A4"].number_format = 1e12, "yyyy-mm-dd"
    return saved(book)


def by_xlsxwriter(**options):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, options) as book:
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Sheet!$A$1:$B$1"})
        book.add_chartsheet().set_chart(chart)
        sheet = book.add_worksheet("Sheet")
        sheet.print_area("A1:C3")
        sheet.write_row("A1", VALUES)
        sheet.write_rich_string("B2", "in ", book.add_format({"bold": True}), "runs")
        sheet.write_datetime("A4", TIMES[0], book.add_format({"num_format": "d mmm yy"}))
    return stream.getvalue()


@pytest.mark.filterwarnings("ignore:Cell A4 is marked as a date")
@pytest.mark.parametrize(
    "data",
    [
        by_openpyxl(False),
        by_openpyxl(True),
        by_xlsxwriter(),
        by_xlsxwriter(constant_memory=True, date_1904=True),
    ],
    ids=range(4),
)
def test_values_agree_with_openpyxl(data):
    expected = openpyxl.load_workbook(io.BytesIO(data))["Sheet"].iter_rows(1, 4, 1, 13, True)
    book = Workbook(data, "f", formulas=True)
    assert book.sheets == ["Sheet"]
    assert list(book.values("Sheet", ALL)) == list(map(list, expected))


@pytest.mark.parametrize(
    "cell", ["<c><v>five</v></c>", '<c t="s"><v>-1</v></c>', '<c s="99"/>', "<c><v>1<b/>2</v></c>"]
)
def test_a_damaged_cell_is_refused(cell):
    xml = f'<worksheet xmlns="{NAMESPACE}"><sheetData><row>{cell}</row></sheetData></worksheet>'
    book = Workbook(with_part(saved(workbook(["a"])), "xl/worksheets/sheet1.xml", xml), "f")
    with pytest.raises(InputError, match=r"^f: .*save it again"):
        list(book.rows("Sheet"))

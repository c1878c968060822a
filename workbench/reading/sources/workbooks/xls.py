"""Excel 97-2003 workbooks (.xls), through xlrd, which also gives their borders."""

import io
from functools import cache
from typing import Any

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.grids.ranges import CellRange
from workbench.reading.sources.workbooks.books import LoadedBook, Look, refusing
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

_WIDTHS = (0, 1, 2, 1, 1, 3, 3, 0.5, 2, 1, 2, 1, 2, 2)  # Of each style of line, by its number.
_BLACK = (None, (0, 0, 0))


def load_xls(data: bytes) -> LoadedBook:
    if len(data) > limits.XLS_BYTES:
        raise InputError(excess.XLS(megabytes=limits.XLS_BYTES // limits.MB))
    with refusing(causes.XLS, causes.DAMAGED_XLS()):
        import xlrd

        log = io.StringIO()
        _refuse_loops(xlrd.compdoc.CompDoc(data, log))
        stored = xlrd.open_workbook(
            None, log, file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True
        )
        book, look = LoadedBook(), cache(lambda style: _look(stored, style))
        for title in stored.sheet_names():
            sheet, rows = stored.sheet_by_name(title), book.add_sheet(title)
            book.spend(sum(map(sheet.row_len, range(sheet.nrows))))
            for row in range(sheet.nrows):
                cells = enumerate(sheet.row(row), 1)
                shown = [(at, _value(stored, cell), look(cell.xf_index)) for at, cell in cells]
                rows += [(row + 1, shown)] if shown else []
            stored.unload_sheet(title)
        for name in stored.name_obj_list:
            if name.result and name.result.kind == xlrd.oREF and len(name.result.value or ()) == 1:
                at, _, top, bottom, left, right = name.result.value[0].coords
                if at >= 0:
                    area = CellRange(range(top + 1, bottom + 1), range(left + 1, right + 1))
                    book.names[name.name] = book.sheets[at], area
        return book


def _refuse_loops(file: Any) -> None:
    """xlrd would follow a small stream's chain of sectors for ever, if it led back to itself."""
    links = [sector for sector in file.SSAT if sector >= 0]
    small = (each for each in file.dirlist if 0 < each.tot_size < file.min_size_std_stream)
    links += [each.first_SID for each in small if each.etype == 2]
    if len(set(links)) < len(links):
        raise InputError(causes.DAMAGED_XLS())


def _value(book: Any, cell: Any) -> object:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_DATE if 0 <= cell.value < 2_900_000:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
    return cell.value


def _look(book: Any, number: int) -> Look:
    style = book.xf_list[number]
    font, fill = book.font_list[style.font_index], style.background
    lines = (getattr(style.border, f"{at}_line_style") for at in ("left", "right", "top", "bottom"))
    ink = book.colour_map.get(font.colour_index)
    return Look(
        [_WIDTHS[line] for line in lines],
        (font.weight, font.italic, None if ink in _BLACK else ink),
        fill.pattern_colour_index if fill.fill_pattern else None,
    )

"""Where each frame and each solved cell stands, for drawing them and for linking to them."""

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import FrameLayout
from workbench.excel.ranges import Range, address, on_sheet
from workbench.grid import Cell
from workbench.report.frames import Frame, FramedLog

_SMALLEST_CELL, _SMALLEST_TABLE_CELL = 24, 54  # In pixels, as are all lengths here.
_GRID, _TABLE = 252, 495
_SCREEN = 1130, 530  # For the cells at 1366x768. LibreOffice draws columns a tenth wider.


def cell_side(size: int) -> int:
    """The side of a cell of a small grid."""
    return max(_GRID // size, _SMALLEST_CELL)


def zoom(width: int, height: int) -> int:
    """The percentage at which so much fits the screen."""
    return min(100, 100 * _SCREEN[0] // width, 100 * _SCREEN[1] // height)


class Places:
    def __init__(self, framed: FramedLog) -> None:
        size = framed.shape.size
        grid, table = [cell_side(size)] * size, [max(_TABLE // size, _SMALLEST_TABLE_CELL)] * size
        self.widths = [30, *grid, 10, 66, *table, 40, *grid]  # Of the Frames sheet's columns.
        self.pages: dict[int, FrameLayout] = {}  # By the frame's number.
        self._frame_of: dict[Cell, int] = {}
        self._cell_rows: dict[Cell, int] = {}
        self._framed = framed
        top = spec.INDEX_HEAD + len(framed.frames) + 2
        for frame in framed.frames:
            page = self.pages[frame.number] = FrameLayout(_kind(framed, frame), size, top)
            top += page.whole.rows
            for placement in framed.solved_in(frame):
                cell = framed.shape.cell_of(placement.candidate)
                self._frame_of[cell] = frame.number
                self._cell_rows[cell] = spec.CELLS_HEAD + 1 + len(self._cell_rows)

    def width(self, block: Range) -> int:
        return sum(self.widths[block.column : block.column + block.columns])

    def frame(self, number: int) -> str:
        """A link to a frame, if there is one. Selecting all its rows scrolls it into view."""
        page = self.pages.get(number)
        return on_sheet(spec.FRAMES_SHEET, page.whole._replace(columns=1).cells()) if page else ""

    def frame_of(self, cell: Cell) -> str:
        """A link to the frame that solves a cell, if one does."""
        return self.frame(self._frame_of.get(cell, 0))

    def cell_row(self, cell: Cell) -> int:
        return self._cell_rows[cell]

    def reason(self, cell: Cell) -> str:
        """A link to a solved cell's row of the Cells sheet, or to a given in the puzzle."""
        size = self._framed.shape.size
        if cell in self._cell_rows:
            row = Range(self._cell_rows[cell], 0, 1, spec.CELLS_COLUMNS)
            return on_sheet(spec.CELLS_SHEET, row.cells())
        spot = spec.grid_place(size, 0).at(*divmod(cell, size))
        return on_sheet(spec.SUMMARY_SHEET, address(*spot))


def _kind(framed: FramedLog, frame: Frame) -> spec.FrameKind:
    if frame.move.row is not None:
        return "row"
    unmarked = frame.move.placed or frame.move.refutes or framed.withholds_marks(frame)
    return "digits" if unmarked else "marks"

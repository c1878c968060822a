"""The Frames sheet: the index, and what every frame has: its title, links, key and live status."""

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit.frame import FrameBody
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, zoom
from workbench.excel.audit_format import FrameLayout
from workbench.excel.board import WARM, key_line
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Run, Sheet, Style
from workbench.report import palette
from workbench.report.frames import Frame, FramedLog
from workbench.report.summary import what_happens
from workbench.wording import boards, sheets
from workbench.wording import workbook as say
from workbench.wording.frames import NOUNS
from workbench.wording.key import naming

_PAGE_SHAPES = {"a4": 1.42, "letter": 1.28}  # Printed height for width, with a little to spare.
_LANDSCAPE = 0.64  # The same, for either paper on its side.
_TITLE_HEIGHT, _FOOT_HEIGHT = 32, 26
_LINK: Style = {**styles.CENTRED, **styles.LINK, "font_size": 10}
_TEXT: Style = {"text_wrap": True, "valign": "vcenter", "font_size": 10}
_RULE: Style = {"top": 2, "top_color": palette.HEADING}  # Above each frame.


class FramesSheet:
    def __init__(
        self, sheet: Sheet, framed: FramedLog, places: Places, log: LogSheet, ledger: Ledger
    ) -> None:
        self.sheet, self.framed, self.places = sheet, framed, places
        self.log, self.ledger = log, ledger
        page = FrameLayout("row", framed.shape.size, 0)
        self._index = (  # The columns of a frame's title, what happens in it, and its status.
            Range(0, 0, 1, page.table.column),
            Range(0, page.table.column, 1, page.size + 1),
            page.after.line(0)._replace(row=0),
        )
        self._heights: dict[int, list[int]] = {}  # Of the rows that print together, by the first.

    def write(self) -> None:
        sheet, widths = self.sheet, self.places.widths
        sheet.set_widths(widths)
        self._write_head()
        for frame in self.framed.frames:
            self._write_frame(frame)
        end = self._paginate()
        show_status(sheet, self._index[2]._replace(rows=end).cells())
        sheet.raw.set_zoom(zoom(sum(widths), max(map(sum, self._heights.values()))))
        sheet.raw.print_area(0, 0, end - 1, len(widths) - 1)
        sheet.raw.ignore_errors({"number_stored_as_text": Range(0, 0, end, len(widths)).cells()})
        if any(frame.move.fallback for frame in self.framed.frames):
            sheet.raw.set_tab_color(palette.WARNING)

    def _write_head(self) -> None:
        part, framed = Part(self.sheet, self.ledger), self.framed
        noun, whole = NOUNS[framed.log.order], Range(1, 0, 1, len(self.places.widths))
        part.say(self._index[0], sheets.INDEX_TITLES[noun], styles.TITLE)
        part.say(self._index[2], spec.SUMMARY_SHEET, _LINK, link=spec.HOME)
        about = say.ABOUT_FRAMES[framed.log.order] if framed.frames else say.NO_FRAMES
        part.say(whole, f"{about} {naming(framed.shape, framed.words.names.style)}", _TEXT)
        for block, heading in zip(self._index, (noun, sheets.HAPPENS, sheets.CHECK), strict=True):
            look = styles.CENTRED if heading == sheets.CHECK else {}
            part.say(block._replace(row=spec.INDEX_HEAD), heading, styles.TABLE_HEAD, look)
        part.close(sheets.INDEX_PART, on_sheet(spec.FRAMES_SHEET, "A1"))
        self._heights[0] = [40, 42, 22]

    def _write_frame(self, frame: Frame) -> None:
        sheet, framed, places = self.sheet, self.framed, self.places
        part, page, row = Part(sheet, self.ledger), places.pages[frame.number], frame.move.row
        body = FrameBody(part, framed, frame, places)
        heights, key = body.move() if row is None else body.row_analysis(row)
        self._heights[page.top] = [_TITLE_HEIGHT, *heights, _FOOT_HEIGHT]
        self._draw_title(part, frame, page)
        self._draw_foot(part, frame, page, key)
        line = self._list(part, frame)
        self.ledger.shown.add_frame(page.kind, body.step_shown if row is None else row + 1)
        status = self.ledger.status_of(
            frame.steps, part.close(frame.name, places.frame(frame.number))
        )
        for top, look in (page.top, {**styles.STATUS, **_RULE}), (line, styles.CENTRED):
            block = self._index[2]._replace(row=top)
            sheet.merge(*block, look)
            sheet.formula(*block.at(), *status, look)
        sheet.book.define(spec.frame_name(frame.number), sheet, page.whole.cells(fixed=True))

    def _draw_title(self, part: Part, frame: Frame, page: FrameLayout) -> None:
        links = Range(page.top, page.after.column - 4, 1, 3)
        look = {**styles.TITLE, "font_size": 16, "shrink": True, **_RULE}
        title = Range(page.top, 0, 1, links.column)
        part.say(title, self.framed.title(frame), look, WARM if frame.move.fallback else {})
        index = on_sheet(spec.FRAMES_SHEET, f"A{spec.INDEX_HEAD + frame.number + 1}")
        previous, following = (self.places.frame(frame.number + way) for way in (-1, 1))
        targets = {boards.BACK: previous, boards.INDEX: index, boards.NEXT: following, "": ""}
        for across, (text, link) in enumerate(targets.items()):
            part.say(Range(*links.at(0, across)), text if link else "", _LINK, _RULE, link=link)

    def _draw_foot(self, part: Part, frame: Frame, page: FrameLayout, key: list[Run]) -> None:
        foot, half = page.whole.line(page.whole.rows - 1), page.size * 2 // 3
        look = {"valign": "top", "font_size": 9}
        part.say(foot._replace(columns=page.after.column), key_line(key), look)
        first, last = frame.steps[0], frame.steps[-1]
        steps = boards.IN_LOG(count=len(frame.steps), first=first, last=last)
        log = Range(foot.row, page.after.column, 1, half)
        proof = log._replace(column=log.column + half, columns=page.size - half)
        part.say(log, steps, _LINK, look, link=self.log.place(first))
        part.say(proof, spec.PROOF_SHEET, _LINK, look, link=self.ledger.place(first))

    def _list(self, part: Part, frame: Frame) -> int:
        """Add a frame to the index, and give its row."""
        row, told = spec.INDEX_HEAD + frame.number, what_happens(self.framed, frame)
        title, happens, _ = (block._replace(row=row) for block in self._index)
        look = {**_TEXT, **styles.RULED, **(WARM if frame.move.fallback else {})}
        name, link = self.framed.title(frame), self.places.frame(frame.number)
        part.say(title, name, look, styles.LINK, link=link)
        part.say(happens, told, look)
        texts = (name, title), (told, happens)
        self._heights[row] = [
            3 + max(height_of(at, self.places.width(its), 10) for at, its in texts)
        ]
        return row

    def _paginate(self) -> int:
        """Size the rows, and break pages between frames. Give the number of rows."""
        shape = _PAGE_SHAPES[self.sheet.book.paper]
        if self.framed.shape.size > 9:  # Upright, such a frame would be too small to read.
            self.sheet.raw.set_landscape()
            shape = _LANDSCAPE
        page = room = sum(self.places.widths) * shape
        breaks, row = [], 0
        for top, heights in sorted(self._heights.items()):
            if sum(heights) > room:
                breaks.append(top)
                room = page
            room -= sum(heights) + 20 * (top - row)
            for row, height in enumerate(heights, top + 1):
                self.sheet.raw.set_row_pixels(row - 1, height)
        self.sheet.raw.set_h_pagebreaks(breaks)
        return row

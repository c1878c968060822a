"""Draw the Summary: the verdict, its check, the grids and the key moves, on one screen."""

from collections.abc import Sequence

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, cell_side, zoom
from workbench.excel.board import HEADING, KEY, draw_board, key_line, role_of
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Sheet, Style
from workbench.report import palette
from workbench.report.board import Board
from workbench.report.frames import FramedLog
from workbench.report.summary import Summary, key_moves, what_happens
from workbench.reviewing.trail import TrailRow
from workbench.wording import claims, sheets
from workbench.wording import workbook as say
from workbench.wording.frames import NOUNS
from workbench.wording.rules import rules_in_words
from workbench.wording.summaries import FALLBACK_WARNING

_WIDTH, _LEAST_PANEL, _AXIS, _LINK = 1130, 200, 30, 74  # In pixels.
_TALLEST_ROW = 545
_ONE_PAGE = 900  # A longer list of mistakes runs on to further pages.
_TEXT: Style = {"text_wrap": True, "valign": "vcenter", "align": "left", "font_size": 10}
_BANNER: Style = {"bold": True, "font_size": 16, "indent": 1, "valign": "vcenter"}
_FAULTY: Style = {"font_color": palette.PRESET, "bg_color": palette.PRESET_SHADE}
_OPEN: Style = {"font_color": palette.HEADING, "bg_color": palette.PAIR_SHADE}
_KEY_LOOKS: dict[str, Style] = {
    **{kind: KEY[kind][1] for kind in ("preset", "pair")},
    **{kind: {"bold": True} for kind in ("differs", "dead-end", "clash")},
}
_NAMES = {  # The defined names by which `verify` and other programs find the grids.
    "puzzle": spec.GIVENS,
    "solution": spec.SOLUTIONS[0],
    "first": spec.SOLUTIONS[0],
    "second": spec.SOLUTIONS[1],
    "reached": spec.REACHED,
    "so far": spec.REACHED,
    "answer": spec.ANSWER,
    "entries": spec.ENTRIES,
}


class SummarySheet:
    """Across the sheet stand the grids, each after its axis, and then the key moves."""

    def __init__(
        self, sheet: Sheet, shown: Summary, framed: FramedLog, places: Places, ledger: Ledger
    ) -> None:
        self.sheet, self.shown, self.framed = sheet, shown, framed
        self.places, self.ledger, self.part = places, ledger, Part(sheet, ledger)
        self.size = size = framed.shape.size
        widths = [_AXIS, *[cell_side(size)] * size] * len(shown.boards) + [_AXIS, _LINK]
        self._widths = [*widths, max(_WIDTH - sum(widths), _LEAST_PANEL)]
        self._heights: list[int] = []

    def write(self) -> None:
        sheet, size, shown = self.sheet, self.size, self.shown
        sheet.set_widths(self._widths)
        self._write_verdict()
        self._heights += [24, 16, *[cell_side(size)] * size]
        for index, (kind, board) in enumerate(shown.boards.items()):
            self._draw_grid(spec.grid_place(size, index), kind, board)
        self._write_key_moves()
        self._write_key()
        first_screen = sum(self._heights)
        self._write_judged(say.WRONG_CELLS, shown.wrong_cells)
        if shown.findings:
            self.part.say(self._take(24), claims.ALSO_FOUND, styles.SECTION, {"valign": "bottom"})
        for heading, text in shown.findings:
            left, right = self._take_two(text)
            self.part.say(left, heading, _TEXT, styles.RULED, {"bold": True})
            self.part.say(right, text, _TEXT, styles.RULED)
        self._write_judged(say.MISTAKES, shown.mistakes)
        self._strike_if_unproved()
        self.part.close(sheets.SUMMARY_PART, on_sheet(sheet.name, "A1"))
        for name, place in spec.summary_places(size).items():
            sheet.book.define(name, sheet, place.cells(fixed=True))
        for row, height in enumerate(self._heights):
            sheet.raw.set_row_pixels(row, min(height, _TALLEST_ROW))
        sheet.raw.set_zoom(zoom(sum(self._widths), first_screen))
        sheet.raw.fit_to_pages(1, int(sum(self._heights[size + 10 :]) < _ONE_PAGE))

    def _take(self, height: int) -> Range:
        """The whole of the next row."""
        self._heights.append(height)
        return Range(len(self._heights) - 1, 0, 1, len(self._widths))

    def _take_two(self, text: str) -> tuple[Range, Range]:
        """The next row, as tall as the text needs: the part under the puzzle, and the rest."""
        cut = self.size + 2
        row = self._take(2 + height_of(text, 1.1 * sum(self._widths[cut:]), 10))
        return row._replace(columns=cut), row._replace(column=cut, columns=row.columns - cut)

    def _claim(self, block: Range, text: str, otherwise: str, *looks: Style) -> None:
        """Words that are true only if the proof holds, and so give way when its check fails."""
        shown = text if self.ledger.status.value == spec.PASS else otherwise
        self.sheet.merge(*block, *looks)
        formula = spec.while_proved(self.size, text, otherwise)
        self.sheet.formula(*block.at(), formula, shown, *looks)

    def _strike_if_unproved(self) -> None:
        """The check reads the claim and the findings, so they cannot give way to its result."""
        places = spec.summary_places(self.size)
        claim, status = places[spec.VERDICT], places[spec.PROOF_STATUS].cells(fixed=True)
        cells = claim._replace(rows=len(self._heights) - claim.row).cells()
        look = self.sheet.book.format({"font_strikeout": True, "font_color": palette.FAINT})
        rule = {"type": "formula", "criteria": f'={status}<>"{spec.PASS}"', "format": look}
        self.sheet.raw.conditional_format(cells, rule)

    def _write_verdict(self) -> None:
        sheet, framed, part, size = self.sheet, self.framed, self.part, self.size
        verdict, title, cut = framed.log.verdict, self._take(34), size + 2
        part.say(title._replace(columns=cut), say.TITLE, styles.TITLE)
        label = title._replace(column=cut, columns=title.columns - cut)
        look = {**styles.TEXT, "font_size": 14, "valign": "vcenter"}
        sheet.put_merged(label, framed.log.puzzle.label, look)
        banner = self._take(34)
        look = {**{"unique": styles.PASS, "open": _OPEN}.get(verdict, _FAULTY), **_BANNER}
        sheet.merge(*banner, look)
        headline = (
            spec.HEADLINES[verdict] if self.ledger.status.value == spec.PASS else spec.NOT_PROVED
        )
        sheet.formula(*banner.at(), spec.banner_formula(size), headline, look)
        rule = {"type": "cell", "criteria": "==", "value": f'"{spec.NOT_PROVED}"'}
        sheet.raw.conditional_format("A2", rule | {"format": sheet.book.format(styles.FAIL)})
        self._write_status(self._take(24))
        conclusion = spec.fitted(self.shown.conclusion)
        line = self._take(6 + height_of(conclusion, sum(self._widths), 11))
        self._claim(line, conclusion, claims.WITHDRAWN, _TEXT, {"font_size": 11})
        if any(frame.move.fallback for frame in framed.frames):
            look = {**_TEXT, **styles.BANNER, "indent": 1}
            self._claim(self._take(24), FALLBACK_WARNING, spec.NOT_PROVED, look)
        else:
            self._take(6)

    def _write_status(self, row: Range) -> None:
        sheet, status = self.sheet, row._replace(columns=self.size + 1)
        failure = row._replace(column=status.columns, columns=row.columns - status.columns)
        has_room = len(self.shown.boards) > 1  # For a link to the first frame, in the last column.
        failure = failure._replace(columns=failure.columns - has_room)
        sheet.merge(*status, styles.STATUS)
        sheet.formula(*status.at(), *self.ledger.status, styles.STATUS)
        show_status(sheet, status.cells())
        beside = {**styles.LINK, "valign": "vcenter", "indent": 1}
        sheet.span(*failure)
        sheet.formula(*failure.at(), *self.ledger.first_failure, beside)
        for frame in self.framed.frames[:1] if has_room else ():
            start, link = Range(*row.at(0, row.columns - 1)), self.places.frame(frame.number)
            text = claims.START.format(noun=NOUNS[self.framed.log.order].lower())
            self.part.say(start, text, beside, {"align": "right"}, link=link)

    def _draw_grid(self, place: Range, kind: str, board: Board) -> None:
        part, name = self.part, _NAMES[kind]
        heading, is_proved = claims.GRID_HEADINGS[kind], name in (spec.REACHED, *spec.SOLUTIONS)
        part.axes(place, None if is_proved else heading)
        if is_proved:
            self._claim(place.line(-2), heading, spec.NOT_PROVED, HEADING)
        self.sheet.book.define(name, self.sheet, place.cells(fixed=True))
        if name == spec.REACHED:
            last = sum(len(frame.steps) for frame in self.framed.frames)
            part.draw(draw_board(board, place), last, self.places.frame_of)
            return
        for square in draw_board(board, place):
            cell, spot, text, look = square.cell, square.spot, square.value, square.style
            if name in (spec.ANSWER, spec.ENTRIES):
                part.say(Range(*spot), text, look)
            elif name != spec.GIVENS and (link := self.places.frame_of(cell)):
                self.sheet.link(*spot, link, text, look)
            else:  # The ledger reads the givens and the solutions by itself.
                self.sheet.put(*spot, text, look)

    def _write_key_moves(self) -> None:
        framed, part = self.framed, self.part
        top = Range(spec.grid_place(self.size, 0).row, len(self._widths) - 2)
        tall = 1 if self._widths[-1] > 2 * _LEAST_PANEL else -(-self.size // 5)
        if chosen := key_moves(framed, self.size // tall):
            heading = Range(*top.at(-2), 1, 2)
            part.say(heading, sheets.KEY_MOVES, styles.SECTION)
        for at, frame in enumerate(chosen):
            row, look = top._replace(row=top.row + at * tall, rows=tall), {**_TEXT, **styles.RULED}
            part.say(row, frame.name, look, styles.LINK, link=self.places.frame(frame.number))
            told = f"{framed.subject(frame)}: {what_happens(framed, frame)}"
            fits = height_of(told, self._widths[-1], 10) <= tall * cell_side(self.size)
            part.say(
                row._replace(column=row.column + 1), told, look, {"font_size": 10 if fits else 8}
            )

    def _write_key(self) -> None:
        """The key to the grids, the rules, and the claim that the check reads."""
        framed, part = self.framed, self.part
        boards, cells = self.shown.boards.values(), framed.shape.cells
        states = {role_of(board, cell, board.at(cell)[0]) for board in boards for cell in cells}
        entries = claims.summary_key(framed.words.names, {*self.shown.boards, *states})
        key = [(text, _KEY_LOOKS.get(kind, {})) for kind, text in entries.items()]
        part.say(self._take(30), key_line(key), _TEXT)
        look, bold = {**_TEXT, **styles.RULED}, {"bold": True}
        left, right = self._take_two("")
        part.say(left, claims.RULES, look, bold)
        part.say(right, rules_in_words(framed.shape), look)
        left, right = self._take_two("")
        self._claim(left, claims.CLAIM, claims.CLAIM_WITHDRAWN, look, bold)
        part.say(right, spec.HEADLINES[framed.log.verdict], look)

    def _write_judged(self, heading: str, judged: Sequence[TrailRow]) -> None:
        """A person's own text, which may be of any length, so the ledger keeps no copy."""
        if judged:
            self.sheet.put_merged(self._take(24), heading, styles.SECTION, {"valign": "bottom"})
        for each in judged:
            left, right = self._take_two(each.remark)
            look = {**_TEXT, **styles.RULED}
            move = f"{each.move} ({each.label})"
            move = sheets.LINE(line=each.line, move=move) if heading == say.MISTAKES else move
            self.sheet.put_merged(left, move, look, {"text_wrap": False, "shrink": True})
            self.sheet.put_merged(right, each.remark, look)

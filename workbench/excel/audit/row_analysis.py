"""The row analysis: for each open cell of a row, what rules out each digit, and what is left."""

from enum import StrEnum

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids, remarks
from workbench.excel.audit.text_box import Section, write_sections
from workbench.excel.audit.trail import Page, PagedTrail
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Candidate, Cell, Mask, bits, union
from workbench.report import Pencilled
from workbench.text import counted, listing
from workbench.wording import reason, sentence

IN_ROW = "in row"

_NEW: Style = {"bold": True}
_OLD: Style = {"font_color": palette.FAINT}
_CITED: Style = {**styles.LINK, "font_size": 9}
_DROPPED: Style = {**grids.POSSIBLE, "font_color": palette.FAINT, "font_strikeout": True}


class _Meaning(StrEnum):
    """What an entry of the table can mean. Those that least explain themselves come first."""

    NEW = "This cell rules it out"
    OLD = "Ruled out by this cell in an earlier frame"
    DROPPED = "Dropped: another digit needs the cell"
    POSSIBLE = "Still possible"
    IN_ROW = "The row has this digit"
    CITED = "Ruled out by that step"
    FILLED = "Cell already filled"
    SOLVED = "The cell's digit"


_STEP = KeyEntry("step", _CITED, _Meaning.CITED)


class Analysis:
    """Draws one page."""

    def __init__(self, sheet: Sheet, trail: PagedTrail, page: Page) -> None:
        row = page.scenes[0].move.row
        assert row is not None, "only a page that studies a row is an analysis"
        self.sheet, self.trail, self.page, self.row = sheet, trail, page, row
        self.shape, self.words, self.frame = trail.shape, trail.words, page.frame
        self.cells = self.shape.houses[row]
        self.in_row = self.shape.digits_in(page.before.solved & self.shape.house_masks[row])

    def draw(self) -> None:
        sheet, frame, page = self.sheet, self.frame, self.page
        frame_parts.draw_grids(sheet, frame, self.row)
        self._draw_grid(frame.before, page.before, 0)
        self._draw_grid(frame.after, page.after, page.placed)
        frame_parts.draw_table(sheet, frame, [self.words.names.cells[cell] for cell in self.cells])
        for column, cell in enumerate(self.cells):
            for digit in self.shape.digits:
                self._draw_reason(column, cell, digit)
            value, look = self._result(cell)
            sheet.put(*frame.result.at(0, column), value, frame.result_style(), look)
        write_sections(sheet, frame, frame.notes, self._notes())
        frame_parts.draw_key(sheet, frame, self.words.names.style, self._key())

    def _draw_grid(self, grid: Range, marks: Pencilled, placed: Mask) -> None:
        contents = {}
        for cell in self.shape.cells:
            value, look = grids.shown(self.shape, cell, marks, self.trail.givens, placed)
            contents[cell] = value, {**styles.STUDY, **look} if cell in self.cells else look
        grids.draw_grid(self.sheet, grid, self.shape, contents)

    def _draw_reason(self, column: int, cell: Cell, digit: int) -> None:
        spot, border = self.frame.table.at(digit - 1, column), self.frame.table_style(digit, column)
        candidate = self.shape.candidate(cell, digit)
        if entry := self._entry(candidate):
            self.sheet.put(*spot, entry.sample, border, grids.scaled(self.shape, entry.style))
        else:
            step, page, _ = self.trail.causes[candidate]
            self.sheet.link(*spot, page.target, f"step {step}", border, _CITED)

    def _entry(self, candidate: Candidate) -> KeyEntry | None:
        """What the table says of a candidate; nothing if an earlier technique removed it."""
        shape, page = self.shape, self.page
        cell, digit = shape.cell_of(candidate), shape.digit_of(candidate)
        new = page.removed >> candidate & 1
        if page.before.solved & shape.masks[cell]:
            return KeyEntry(None, styles.UNUSED, _Meaning.FILLED)
        if digit in self.in_row:
            look = {**_NEW, "font_size": 9} if new else styles.NOTE
            return KeyEntry(IN_ROW, look, _Meaning.IN_ROW)
        if page.placed >> candidate & 1:
            return KeyEntry(digit, {**grids.POSSIBLE, **styles.SOLVED}, _Meaning.SOLVED)
        if page.after.live >> candidate & 1:
            pair = (page.after.live & shape.masks[cell]).bit_count() == 2
            look = {**grids.POSSIBLE, **(styles.PAIR if pair else {})}
            return KeyEntry(f"{digit}?", look, _Meaning.POSSIBLE)
        if (witness := self.trail.causes[candidate].witness) is not None:
            look, meaning = (_NEW, _Meaning.NEW) if new else (_OLD, _Meaning.OLD)
            return KeyEntry(self.words.names.cells[witness], look, meaning)
        return KeyEntry(f"{digit}?", _DROPPED, _Meaning.DROPPED) if new else None

    def _result(self, cell: Cell) -> tuple[Value, Style]:
        after, placed = self.page.after, self.page.placed
        if len(left := self.shape.digits_at(after.live, cell)) == 2:
            return listing(left, "or"), styles.PAIR
        value, look = grids.shown(self.shape, cell, after, self.trail.givens, placed)
        return (value, look) if value else ("open", {"font_size": 11})

    def _notes(self) -> list[Section]:
        page = self.page
        solved = [sentence(self.words, each.move.steps) for each in page.scenes if not each.routine]
        return [
            Section("Passed over", self._skipped()),
            Section("Ruled out", self._exclusions()),
            Section("From earlier steps", self._citations()),
            Section("Solved", "\n".join(solved) or "No cell this time."),
            Section("For next time", self._overtaken()),
            remarks.ending(self.trail, page),
        ]

    def _skipped(self) -> str:
        rows = [row + 1 for row in self.page.skipped]
        return f"Nothing would change in row {listing(rows, 'or')}." if rows else ""

    def _exclusions(self) -> str:
        steps = [step for each in self.page.scenes if each.routine for step in each.move.steps]
        if not steps:
            return "Nothing new: the earlier frames have ruled out enough."
        count = counted(sum(step.remove.bit_count() for step in steps), "candidate")
        lead = "For example: " * (len(steps) > 1)
        return f"{count} in this frame. {lead}{reason(self.words, steps[-1])}"

    def _citations(self) -> str:
        """Where to find each step that the table cites, for a reader on paper."""
        row = bits(self.shape.house_masks[self.row])
        cited = [self.trail.causes[each] for each in row if not self._entry(each)]
        pages = {cause.step: cause.page for cause in cited}
        return " ".join(
            f"Step {step} is in {pages[step].name.lower()} ({pages[step].subject})."
            for step in sorted(pages)
        )

    def _overtaken(self) -> str:
        """Why a digit may still stand as possible beside the cell that has just taken it."""
        rivals = union(self.shape.rivals[each] for each in bits(self.page.placed))
        stale = self.page.after.live & rivals & self.shape.house_masks[self.row]
        if not stale:
            return ""
        return (
            f"The row still lists {listing(self.shape.digits_in(stale))} as possible in "
            f"{self.words.cells(self.shape.cells_in(stale))}. A cell that is solved in this frame "
            "rules nothing out until the next look at the row."
        )

    def _key(self) -> list[KeyEntry]:
        """Only what this table holds, since a small grid has room for few entries."""
        row = bits(self.shape.house_masks[self.row])
        used = {entry.meaning: entry for entry in (self._entry(each) or _STEP for each in row)}
        return [used[meaning] for meaning in _Meaning if meaning in used]

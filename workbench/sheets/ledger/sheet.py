"""Lay out the Proof sheet, and offer its results to the other sheets."""

from collections.abc import Iterable, Sequence
from math import ceil

from workbench import palette
from workbench.sheets import audit_format as spec
from workbench.sheets import styles
from workbench.sheets.audit_format import FAIL, PASS, PROOF_SHEET, Log
from workbench.sheets.canvas import Book, Sheet, Style, on_sheet
from workbench.sheets.ledger import passage
from workbench.sheets.ledger.cells import Formula, Row, judged
from workbench.sheets.ledger.claim import Claim, Places
from workbench.sheets.ledger.steps import Steps

# Where each part starts. Rows count from 1 here, as formulas name them.
_RESULT = 2
_RULE = 4
_CLAIM = _RULE + len(passage.RULE) + 2
_CHECKS = _CLAIM + 6
_CELLS = _CHECKS + len(passage.CHECKS) + 2
_PLACES = Places(f"$C${_CLAIM + 1}", (f"$C${_CLAIM + 2}", f"$C${_CLAIM + 3}"), _CELLS + 3)

_WIDTHS = {"A": 7, "B": 14, "C": 19, **dict.fromkeys("DEFGHIJ", 9), "K": 90}
_COLUMNS = {letter: column for column, letter in enumerate(_WIDTHS)}
_PRINTED = _COLUMNS["K"]  # How many columns print. The text of live candidates is far too long.
_LINE_CHARACTERS, _LINE_HEIGHT = 104, 15

_ENTRY: Style = {"align": "center"}
_CLOSING: Style = {**_ENTRY, "bold": True}
_LIVE: Style = {**styles.NOTE, "font_name": "Courier New"}
_HEAD: Style = {**styles.TABLE_HEAD, "text_wrap": True}
_SHADED: Style = {"bg_color": palette.UNUSED, "bottom": 1, "bottom_color": palette.RULE}


class Ledger:
    """The proof of a log of format 1, true or forged, as rows that a spreadsheet checks.

    The workbook's Summary must show the same log under the names of `audit_format`. Steps count
    from 1.
    """

    def __init__(self, log: Log) -> None:
        self._claim = claim = Claim(log, _PLACES)
        self._opening = _PLACES.table + claim.puzzle.shape.area + 4
        self._steps = Steps(claim.lookup, self._opening, claim.start)
        for step in log.get("steps", ()):
            self._steps.take(step)
        self._checks = claim.checks(self._steps)
        self._end = self._steps.closings[-1]
        self._passes = all(check.value == PASS for check in self._checks)

    @property
    def status(self) -> Formula:
        """`PASS` or `FAIL` for the whole proof: the formula of `ProofStatus`."""
        return judged(f'{on_sheet(PROOF_SHEET, f"$C${_RESULT}")}="{PASS}"', self._passes)

    @property
    def first_failure(self) -> Formula:
        """A link to the first step that fails, or else to the checks. Allow it 45 characters."""
        numbers, checks = (self._range(column, self._opening, self._end) for column in "AI")
        found, result = f'MATCH("{FAIL}",{checks},0)', on_sheet(PROOF_SHEET, f"$C${_RESULT}")
        good, bad = "Every step holds: see the proof", "A check on the whole fails: see which"
        text = (
            f'=HYPERLINK("#{PROOF_SHEET}!A"&IFERROR({self._opening - 1}+{found},{_RESULT}),'
            f'IFERROR("The first failure is in step "&INDEX({numbers},{found}),'
            f'IF({result}="{PASS}","{good}","{bad}")))'
        )
        if all(passed := self._steps.passed):
            return Formula(text, good if self._passes else bad)
        return Formula(text, f"The first failure is in step {passed.index(False) + 1}")

    def status_of(self, first: int, last: int) -> Formula:
        """`PASS` if the steps from `first` to `last`, inclusive, all hold; otherwise `FAIL`."""
        closings = self._steps.closings
        checks = self._range("I", closings[first], closings[last])
        holds = all(self._steps.passed[first - 1 : last])
        return judged(f'COUNTIF({checks},"{PASS}")={last - first + 1}', holds)

    def place(self, step: int) -> str:
        """The rows of a step, as a target for `Sheet.link`."""
        closings = self._steps.closings
        return on_sheet(PROOF_SHEET, f"A{closings[step - 1] + 1}:J{closings[step]}")

    def write_lookup(self, book: Book) -> None:
        """Add the Lookup sheet."""
        self._claim.lookup.write(book)

    def write_proof(self, book: Book) -> None:
        """Add the Proof sheet."""
        sheet = book.sheet(PROOF_SHEET, landscape=False)
        for letter, width in _WIDTHS.items():
            sheet.raw.set_column(f"{letter}:{letter}", width)
        self._write_top(sheet)
        self._write_claim(sheet)
        self._write_cells(sheet)
        self._write_steps(sheet)
        show_status(sheet, f"C{_RESULT}")
        show_status(sheet, f"I{_CHECKS}:I{_CELLS}")
        sheet.raw.print_area(0, 0, self._end - 1, _PRINTED - 1)
        whole = f"A1:K{self._end}"
        flags = ("number_stored_as_text", "formula_differs", "formula_range")
        sheet.raw.ignore_errors(dict.fromkeys(flags, whole))

    def _write_top(self, sheet: Sheet) -> None:
        sheet.raw.set_row(0, 30)
        sheet.put(0, 0, "The proof", styles.TITLE)
        sheet.link(0, _PRINTED - 1, on_sheet(spec.SUMMARY_SHEET, "A1"), "Summary", styles.LINK)
        checks = f"I{_CHECKS + 1}:I{_CHECKS + len(self._checks)}"
        result = judged(f'COUNTIF({checks},"{PASS}")={len(self._checks)}', self._passes)
        sheet.put(_RESULT - 1, 0, "Checked by formulas")
        sheet.formula(_RESULT - 1, 2, *result, _CLOSING)
        sheet.formula(_RESULT - 1, 3, *self.first_failure, styles.LINK, {"indent": 1})
        sheet.put(_RULE - 1, 0, "The rule", styles.SECTION)
        for r, paragraph in enumerate(passage.RULE, _RULE + 1):
            _paragraph(sheet, r, paragraph)

    def _write_claim(self, sheet: Sheet) -> None:
        sheet.put(_CLAIM - 1, 0, "The claim", styles.SECTION)
        first, second = [*self._claim.solutions, None, None][:2]
        for row, (label, value, name) in enumerate(
            (
                ("Verdict", self._claim.verdict, spec.LEDGER_VERDICT),
                ("Solution", first, spec.LEDGER_SOLUTIONS[0]),
                ("Second solution", second, spec.LEDGER_SOLUTIONS[1]),
                ("Workbook format", spec.FORMAT, spec.WORKBOOK_FORMAT),
            ),
            _CLAIM,
        ):
            sheet.put(row, 0, label)
            sheet.put(row, 2, value, styles.TEXT, {"font_size": 10})
            sheet.book.define(name, sheet, f"$C${row + 1}")
        sheet.put(_CHECKS - 1, 0, "The checks on the whole", styles.SECTION)
        checks = zip(passage.CHECKS, self._checks, strict=True)
        for r, (label, check) in enumerate(checks, _CHECKS + 1):
            _paragraph(sheet, r, label, _COLUMNS["I"])
            sheet.formula(r - 1, _COLUMNS["I"], *check, styles.CENTRED)

    def _write_cells(self, sheet: Sheet) -> None:
        rows = self._claim.table(self._steps)
        _table(sheet, _CELLS, "The cells", passage.CELLS, passage.CELL_HEADINGS, rows)
        below = _PLACES.table - 1 + len(rows)
        for row in range(_PLACES.table - 2, below):
            sheet.raw.set_row(row, None, None, {"level": 1, "hidden": True})
        sheet.raw.set_row(below, None, None, {"collapsed": True})

    def _write_steps(self, sheet: Sheet) -> None:
        top, end, raw = self._opening, self._end, sheet.raw
        _table(sheet, top - 3, "The steps", passage.STEPS, passage.STEP_HEADINGS, self._steps.rows)
        sheet.book.define(spec.LEDGER, sheet, f"$A${top}:$E${end}")
        raw.set_row(top - 2, 2 * _LINE_HEIGHT + 2)
        raw.repeat_rows(top - 2)
        raw.set_h_pagebreaks([top - 4])
        show_status(sheet, f"H{_PLACES.table}:I{end}")
        rule = {"type": "formula", "criteria": f'=$I{top}<>""'}
        raw.conditional_format(f"A{top}:J{end}", rule | {"format": sheet.book.format(_SHADED)})

    @staticmethod
    def _range(column: str, first: int, last: int) -> str:
        return on_sheet(PROOF_SHEET, f"${column}${first}:${column}${last}")


def show_status(sheet: Sheet, cells: str) -> None:
    """Colour each of `cells`, such as `B2:B9`, for as long as it reads `PASS` or `FAIL`."""
    for word, style in ((PASS, styles.PASS), (FAIL, styles.FAIL)):
        rule = {"type": "cell", "criteria": "==", "value": f'"{word}"'}
        sheet.raw.conditional_format(cells, rule | {"format": sheet.book.format(style)})


def _paragraph(sheet: Sheet, r: int, text: str, columns: int = _PRINTED) -> None:
    """Wrap text across columns. No spreadsheet fits the height of merged cells by itself."""
    widths = list(_WIDTHS.values())
    lines = ceil(len(text) / (_LINE_CHARACTERS * sum(widths[:columns]) / sum(widths[:_PRINTED])))
    sheet.merge(r - 1, 0, 1, columns, styles.PROSE)
    sheet.put(r - 1, 0, text, styles.PROSE)
    sheet.raw.set_row(r - 1, lines * _LINE_HEIGHT + 4)


def _table(
    sheet: Sheet, r: int, title: str, note: str, headings: Sequence[str], rows: Iterable[Row]
) -> None:
    sheet.put(r - 1, 0, title, styles.SECTION)
    _paragraph(sheet, r + 1, note)
    for column, heading in enumerate(headings):
        sheet.put(r + 1, column, heading, _HEAD, _ENTRY if column < _PRINTED else {})
    for row, cells in enumerate(rows, r + 2):
        for letter, cell in cells.items():
            look = _LIVE if letter == "K" else _ENTRY
            if isinstance(cell, Formula):
                sheet.formula(row, _COLUMNS[letter], *cell, look)
            elif cell is not None:
                sheet.put(row, _COLUMNS[letter], cell, look)

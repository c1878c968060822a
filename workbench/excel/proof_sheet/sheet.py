"""Lay out the Proof sheet, and offer its results to the other sheets."""

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit_format import FAIL, PASS, PROOF_SHEET, Log
from workbench.excel.proof_sheet import formatting
from workbench.excel.proof_sheet.cells import Formula, judged
from workbench.excel.proof_sheet.steps import Steps
from workbench.excel.proof_sheet.verdict import Places, VerdictChecks
from workbench.excel.ranges import on_sheet
from workbench.excel.writer import Book, Sheet
from workbench.wording import proof_sheet as texts

# The row of each part's title. Rows count from 1 here, as formulas name them.
_RESULT = 2
_CHECKS = _RESULT + 2
_RULE = _CHECKS + len(texts.CHECKS) + 1
_VERDICT = _RULE + len(texts.RULE) + 1
_CELLS = _VERDICT + 5
_PLACES = Places(f"$C${_VERDICT + 1}", (f"$C${_VERDICT + 2}", f"$C${_VERDICT + 3}"), _CELLS + 3)


class Ledger:
    """The proof of a log of format 1, true or forged, as rows that a spreadsheet checks.

    The workbook's Summary must show the same log under the names of `audit_format`. Steps count
    from 1.
    """

    def __init__(self, log: Log) -> None:
        self._verdict = verdict = VerdictChecks(log, _PLACES)
        self._title = _PLACES.table + verdict.puzzle.shape.area + 1  # Of the steps.
        self._opening = self._title + len(texts.ENTRIES) + 4
        self._steps = Steps(verdict.lookup, self._opening, verdict.start)
        for step in log.get("steps", ()):
            self._steps.take(step)
        self._checks = verdict.checks(self._steps)
        self._end = self._steps.closings[-1]
        self._passes = all(check.value == PASS for check in self._checks)

    @property
    def status(self) -> Formula:
        """`PASS` or `FAIL` for the whole proof: the formula of `ProofStatus`."""
        return judged(f'{on_sheet(PROOF_SHEET, f"$A${_RESULT}")}="{PASS}"', self._passes)

    @property
    def first_failure(self) -> Formula:
        """A link to the first step that fails, or else to the checks. Allow it 45 characters."""
        numbers, checks = (self._range(column, self._opening, self._end) for column in "AI")
        found, result = f'MATCH("{FAIL}",{checks},0)', on_sheet(PROOF_SHEET, f"$A${_RESULT}")
        text = (
            f'=HYPERLINK("#{PROOF_SHEET}!A"&IFERROR({self._opening - 1}+{found},{_RESULT}),'
            f'IFERROR("{texts.STEP_FAILS}"&INDEX({numbers},{found}),'
            f'IF({result}="{PASS}","{texts.HOLDS}","{texts.CHECK_FAILS}")))'
        )
        if all(passed := self._steps.passed):
            return Formula(text, texts.HOLDS if self._passes else texts.CHECK_FAILS)
        return Formula(text, f"{texts.STEP_FAILS}{passed.index(False) + 1}")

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
        self._verdict.lookup.write(book)

    def write_proof(self, book: Book) -> None:
        """Add the Proof sheet."""
        sheet = book.sheet(PROOF_SHEET, landscape=False)
        for letter, width in formatting.WIDTHS.items():
            sheet.raw.set_column(f"{letter}:{letter}", width)
        self._write_top(sheet)
        self._write_verdict(sheet)
        self._write_cells(sheet)
        self._write_steps(sheet)
        formatting.show_status(sheet, f"A{_RESULT}:B{_RULE}")
        formatting.show_status(sheet, f"H{_PLACES.table}:I{self._end}")
        formatting.shade_closings(sheet, self._opening, self._end)
        sheet.raw.print_area(0, 0, self._end - 1, formatting.PRINTED - 1)
        flags = ("number_stored_as_text", "formula_differs", "formula_range")
        sheet.raw.ignore_errors(dict.fromkeys(flags, f"A1:K{self._end}"))

    def _write_top(self, sheet: Sheet) -> None:
        sheet.raw.set_row(0, 30)
        sheet.put(0, 0, "The proof", styles.TITLE)
        for column, target, text in (
            ("G", on_sheet(PROOF_SHEET, f"A{self._title}:J{self._opening + 9}"), "The steps"),
            ("J", on_sheet(spec.SUMMARY_SHEET, "A1"), "Summary"),
        ):
            sheet.link(0, formatting.COLUMNS[column], target, text, styles.LINK, styles.CENTRED)
        checks = f"A{_CHECKS + 1}:A{_CHECKS + len(self._checks)}"
        result = judged(f'COUNTIF({checks},"{PASS}")={len(self._checks)}', self._passes)
        sheet.raw.set_row(_RESULT - 1, 26)
        sheet.merge(_RESULT - 1, 0, 1, 2)
        sheet.formula(_RESULT - 1, 0, *result, styles.DIGIT)
        beside = {"indent": 1, "valign": "vcenter"}
        sheet.formula(_RESULT - 1, 2, *self.first_failure, styles.LINK, beside)
        formatting.paragraph(sheet, _RESULT + 1, texts.IDEA)
        formatting.section(sheet, _CHECKS, "What is checked")
        formatting.glossary(sheet, _CHECKS + 1, zip(self._checks, texts.CHECKS, strict=True))
        formatting.section(sheet, _RULE, "How a step is checked")
        formatting.glossary(sheet, _RULE + 1, texts.RULE)

    def _write_verdict(self, sheet: Sheet) -> None:
        formatting.section(sheet, _VERDICT, "The claim")
        first, second = [*self._verdict.solutions, None, None][:2]
        for row, (label, value, name) in enumerate(
            (
                ("Verdict", self._verdict.verdict, spec.LEDGER_VERDICT),
                ("Solution", first, spec.LEDGER_SOLUTIONS[0]),
                ("Second solution", second, spec.LEDGER_SOLUTIONS[1]),
                ("Workbook format", spec.FORMAT, spec.WORKBOOK_FORMAT),
            ),
            _VERDICT,
        ):
            sheet.put(row, 0, label, {"bold": True})
            sheet.put(row, 2, value, styles.TEXT, {"font_size": 10, "indent": 1})
            sheet.book.define(name, sheet, f"$C${row + 1}")

    def _write_cells(self, sheet: Sheet) -> None:
        formatting.section(sheet, _CELLS, "The cells")
        formatting.paragraph(sheet, _CELLS + 1, texts.CELLS)
        formatting.table(
            sheet, _PLACES.table, texts.CELL_HEADINGS, self._verdict.table(self._steps)
        )
        below = self._title - 2
        for row in range(_PLACES.table - 2, below):
            sheet.raw.set_row(row, None, None, {"level": 1, "hidden": True})
        sheet.raw.set_row(below, None, None, {"collapsed": True})

    def _write_steps(self, sheet: Sheet) -> None:
        top = self._opening
        formatting.section(sheet, self._title, "The steps")
        formatting.paragraph(sheet, self._title + 1, texts.STEPS)
        formatting.glossary(sheet, self._title + 2, texts.ENTRIES)
        formatting.table(sheet, top, texts.STEP_HEADINGS, self._steps.rows)
        sheet.book.define(spec.LEDGER, sheet, f"$A${top}:$E${self._end}")
        sheet.raw.set_row(top - 2, 2 * formatting.LINE_HEIGHT + 2)
        sheet.raw.repeat_rows(top - 2)
        sheet.raw.set_h_pagebreaks([self._title - 1])

    @staticmethod
    def _range(column: str, first: int, last: int) -> str:
        return on_sheet(PROOF_SHEET, f"${column}${first}:${column}${last}")

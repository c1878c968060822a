"""Lay out the Proof sheet, and offer its results to the other sheets. Rows count from 1."""

from collections.abc import Mapping, Sequence
from itertools import count

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit_format import FAIL, PASS, PROOF_SHEET, Log, Told
from workbench.excel.proof_sheet import formatting
from workbench.excel.proof_sheet.cells import OK, WRONG, Formula, judged
from workbench.excel.proof_sheet.facts import FactFormulas
from workbench.excel.proof_sheet.shown import Shown
from workbench.excel.proof_sheet.steps import Steps
from workbench.excel.proof_sheet.verdict import VerdictCells, VerdictChecks
from workbench.excel.ranges import on_sheet
from workbench.excel.writer import Book, Sheet
from workbench.grid import NameStyle, names_of
from workbench.wording import proof_sheet as texts

_HEAD = 3
_TOP = _HEAD + 1  # The first row of each table. Under the ledger stand the claim and the checks.
_RESULT = "$C$1"
_CLAIMED = spec.LEDGER_VERDICT, *spec.LEDGER_SOLUTIONS, spec.LEDGER_NAMES, spec.WORKBOOK_FORMAT


class Ledger:
    """The proof of a log, true or forged, as rows that a spreadsheet checks. Steps count from 1.

    The other sheets take formulas from `facts`, and add their checks to `shown`, before the Proof
    sheet is written.
    """

    def __init__(self, log: Log, told: Mapping[int, Told], style: NameStyle = "rc") -> None:
        self.verdict = verdict = VerdictChecks(log, _TOP)
        self._names = names_of(verdict.puzzle.shape, style)
        self._steps = steps = Steps(verdict.lookup, self._names, _TOP, verdict.start)
        for number, step in enumerate(log.get("steps", ()), 1):
            said = zip(spec.TOLD_COLUMNS.values(), told.get(number, Told()), strict=True)
            steps.take(step, dict(said))
        self.facts, self.shown = FactFormulas(steps), Shown(_TOP)
        self._end = end = steps.states[-1].row
        self._claim = VerdictCells(f"$C${end + 3}", (f"$C${end + 4}", f"$C${end + 5}"))
        self._checks_title = end + 8
        self._checks = verdict.checks(steps, self._claim)
        self._passes = all(check.value == PASS for check in self._checks)

    @property
    def status(self) -> Formula:
        """`PASS` or `FAIL` for the whole workbook: the formula of `ProofStatus`."""
        return Formula(spec.STATUS_FORMULA, PASS if self._passes else FAIL)

    @property
    def first_failure(self) -> Formula:
        """A link to the first step or part that fails, or else to the checks."""
        return Formula(spec.FAILURE_FORMULA, self._failure()[1].value)

    def status_of(self, steps: Sequence[int], results: tuple[str, int]) -> Formula:
        """`PASS` if some steps in a row all hold, and so do the `results` of `Shown.add`."""
        first, last = (self._steps.states[step].row for step in (steps[0], steps[-1]))
        checks = on_sheet(PROOF_SHEET, f"$G${first}:$G${last}")
        conditions = f'COUNTIF({checks},"{PASS}")={len(steps)},COUNTIF({results[0]},"{OK}")='
        return judged(
            f"{conditions}{results[1]}", all(self._steps.passed[steps[0] - 1 : steps[-1]])
        )

    def place(self, step: int) -> str:
        """The rows of a step, as a target for `Sheet.link`."""
        states = self._steps.states
        return on_sheet(PROOF_SHEET, f"A{states[step - 1].row + 1}:G{states[step].row}")

    def write_lookup(self, book: Book) -> None:
        """Add the Lookup sheet."""
        self.verdict.lookup.write(book, self._names)

    def write_proof(self, sheet: Sheet) -> None:
        """Fill the Proof sheet."""
        shown, end = self.shown, self._end
        formatting.lay_out(sheet, texts.HEADINGS, _HEAD)
        cells = self.verdict.table(self._steps, self._claim)
        tables = self._steps.rows, shown.frames, shown.words, shown.checks, cells
        for rows in tables:
            formatting.table(sheet, _TOP, rows)
        for name, place in (
            (spec.LEDGER, f"$A${_TOP}:$E${end}"),
            (spec.LEDGER_FRAMES, f"$S${_HEAD}:$T${_HEAD + len(shown.frames)}"),
            (spec.LEDGER_WORDS, f"$U${_HEAD}:$W${_HEAD + len(shown.words)}"),
        ):
            sheet.book.define(name, sheet, place)
        self._write_top(sheet)
        self._write_claim(sheet)
        last = self._write_checks(sheet)
        formatting.show_status(sheet, f"G{_TOP}:G{end}")
        formatting.shade_closings(sheet, _TOP, end)
        sheet.raw.print_area(0, 0, last, len(formatting.WIDTHS) - 1)
        flags = ("number_stored_as_text", "formula_differs", "formula_range")
        sheet.raw.ignore_errors(dict.fromkeys(flags, f"A1:AL{last + max(map(len, tables))}"))

    def _failure(self) -> tuple[Formula, Formula]:
        """The place of the first failure, and its words."""
        step = f'MATCH("{FAIL}",G{_TOP}:G{self._end},0)'
        number = f"INDEX(A{_TOP}:A{self._end},{step})"
        part = f'MATCH("{WRONG}",{self.shown.column("Z")},0)'
        checks = f"{PROOF_SHEET}!A{self._checks_title}"
        place = (
            f'=IFERROR("{PROOF_SHEET}!A"&({_HEAD}+{step}),'
            f'IFERROR(INDEX({self.shown.column("Y")},{part}),"{checks}"))'
        )
        holds = texts.HOLDS_SO_FAR if self.verdict.verdict == "open" else texts.HOLDS
        words = (
            f'=IFERROR("{texts.STEP_FAILS}"&{number},'
            f'IFERROR(INDEX({self.shown.column("X")},{part})&"{texts.PART_FAILS}",'
            f'IF({_RESULT}="{PASS}","{holds}","{texts.CHECK_FAILS}")))'
        )
        if all(passed := self._steps.passed):
            told: str = holds if self._passes else texts.CHECK_FAILS
            return Formula(place, checks), Formula(words, told)
        first = passed.index(False) + 1
        row, told = self._steps.states[first].row, f"{texts.STEP_FAILS}{first}"
        return Formula(place, f"{PROOF_SHEET}!A{row}"), Formula(words, told)

    def _write_top(self, sheet: Sheet) -> None:
        sheet.raw.set_row(0, 30)
        sheet.put(0, 0, texts.TITLE, styles.TITLE)
        title, checks = self._checks_title, len(texts.CHECKS)
        result = judged(f'COUNTIF(A{title + 1}:A{title + checks},"{PASS}")={checks}', self._passes)
        sheet.merge(0, 2, 1, 3)
        sheet.formula(0, 2, *result, styles.STATUS)
        formatting.show_status(sheet, "C1:E1")
        sheet.formula(0, 5, *self.first_failure, styles.LINK, {"indent": 1, "valign": "vcenter"})
        for row, formula in enumerate(self._failure()):
            sheet.formula(row, 7, *formula)
        sheet.link(0, 6, spec.HOME, spec.SUMMARY_SHEET, styles.LINK, styles.CENTRED)
        sheet.merge(1, 0, 1, 3)
        target = on_sheet(PROOF_SHEET, f"A{title}:A{title + 12}")
        sheet.link(1, 0, target, texts.HOW, styles.LINK, {"valign": "vcenter"})
        formatting.paragraph(sheet, 2, texts.IDEA, "D")

    def _write_claim(self, sheet: Sheet) -> None:
        formatting.section(sheet, self._end + 2, texts.CLAIM)
        first, second = [*self.verdict.solutions, None, None][:2]
        values = self.verdict.verdict, first, second, self._names.style, spec.FORMAT
        for row, label, value, name in zip(count(self._end + 2), texts.CLAIMED, values, _CLAIMED):
            sheet.put(row, 0, label, {"bold": True})
            look = styles.TEXT if len(value or "") < 256 else {}  # Or Excel would show ####.
            sheet.put(row, 2, value, look, {"font_size": 10, "indent": 1})
            sheet.book.define(name, sheet, f"$C${row + 1}")

    def _write_checks(self, sheet: Sheet) -> int:
        """The checks on the whole, and how a step is checked. Give the last row."""
        r, shown = self._checks_title, self.shown
        every_part = judged(f'COUNTIF({shown.column("Z")},"{OK}")={len(shown.checks)}', True)
        formatting.show_status(sheet, f"A{r + 1}:B{r + len(texts.CHECKS)}")
        results = list(zip([*self._checks, every_part], texts.CHECKS, strict=True))
        sections: list[Sequence[tuple[str | Formula, str]]]
        sections = [results, [*texts.RULE.items()], [*texts.ENTRIES.items()]]
        for title, terms in zip(texts.SECTIONS, sections, strict=True):
            formatting.section(sheet, r, title)
            formatting.glossary(sheet, r + 1, terms)
            r += len(terms) + 1
        formatting.paragraph(sheet, r, texts.COLUMNS)
        return r

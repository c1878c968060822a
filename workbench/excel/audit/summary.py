"""The Summary sheet: the verdict, how it was reached, and the way to everything else."""

from collections import Counter

from workbench import palette
from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit.summary_grids import draw_grids
from workbench.excel.audit.summary_layout import Flow
from workbench.excel.audit.trail import Page, PagedTrail
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Book, Style
from workbench.grid import Repair, bits
from workbench.report import COUNT_LIMIT, Report
from workbench.techniques import CATALOGUE
from workbench.text import counted, listing
from workbench.wording import FALLBACK_WARNING, GRADES, SUMMARIES, conclusion
from workbench.wording.key import naming

TITLE = "Sudoku audit"

_REPAIRS_SHOWN = 5
_HEADLINE: Style = {"bold": True, "font_size": 16, "indent": 1}
_FAULTY: Style = {"font_color": palette.PRESET, "bg_color": palette.PRESET_SHADE}
_UNIQUE = "Each digit is forced by the steps before it, so no other solution is possible."
_GRADES = {
    "pattern": "Read off the grid, with nothing supposed.",
    "what-if": "One digit is supposed, and followed to a dead end.",
    "backtracking": "Trial and error, where the allowed techniques are stuck.",
}
_FRAMES = {
    "rows": "Each frame is one page. Most take a row, rule out candidates (digits that a cell "
    "might hold), and read off the results. When the rows stall, a frame shows another technique.",
    "easiest": "Each move is one page, and is the easiest that the grid allows at that point.",
}
_SHEETS = {
    spec.LOG_SHEET: "Every digit that is removed or placed, with its reason, in a table to filter.",
    spec.PROOF_SHEET: "Formulas that check each step, from the puzzle to the verdict.",
    spec.NAMES_SHEET: "What each cell is called.",
}


def write_summary(book: Book, report: Report, trail: PagedTrail, ledger: Ledger) -> None:
    flow = Flow(book.sheet(spec.SUMMARY_SHEET, landscape=False), trail.shape)
    flow.line([TITLE], styles.TITLE, least=40)
    if report.puzzle.label:
        flow.line([report.puzzle.label], styles.TEXT, {"font_size": 13})
    _write_verdict(flow, trail, ledger)
    draw_grids(flow, trail)
    flow.line([naming(trail.shape, trail.words.names.style)], styles.NOTE, least=28)
    _write_findings(flow, report, trail)
    _write_guide(flow, trail)
    if report.techniques:
        _write_reasoning(flow, report)
    if trail.pages:
        _write_index(flow, trail)


def _write_verdict(flow: Flow, trail: PagedTrail, ledger: Ledger) -> None:
    sheet, log = flow.sheet, trail.log
    unique = log.verdict == "unique"
    shade = styles.PASS if unique else _FAULTY
    (headline,) = flow.line([spec.HEADLINES[log.verdict]], shade, _HEADLINE, least=40)
    _define(flow, spec.VERDICT, headline)
    told = _UNIQUE if unique else conclusion(trail.words, log)
    (line,) = flow.line([told], least=30)
    if log.verdict == "none":
        look = {"text_wrap": True, "valign": "vcenter"}
        sheet.link(*line.at(), trail.pages[-1].target, told, styles.LINK, look)
    status, failure = flow.take(30, cells=2)
    sheet.merge(*status, styles.STATUS)
    sheet.formula(*status.at(), *ledger.status, styles.STATUS)
    show_status(sheet, status.cells())
    _define(flow, spec.PROOF_STATUS, status)
    sheet.merge(*failure)
    sheet.formula(
        *failure.at(), *ledger.first_failure, styles.LINK, {"valign": "vcenter", "indent": 1}
    )
    if any(move.fallback for move in log.moves):
        flow.take(8)
        flow.line([FALLBACK_WARNING], styles.BANNER, {"font_size": 12, "indent": 1}, least=54)


def _define(flow: Flow, name: str, block: Range) -> None:
    flow.sheet.book.define(name, flow.sheet, Range(*block.at()).cells(fixed=True))


def _write_findings(flow: Flow, report: Report, trail: PagedTrail) -> None:
    """What a reader wants beside the proof, under a heading that keeps the two apart."""
    findings = []
    if rating := report.rating:
        findings.append(("Rating", f"{rating.why} Its score is {rating.score:g}."))
    if report.verdict == "multiple" and report.count:
        findings.append(
            ("Solutions", f"{report.count:,}" + " or more" * (report.count >= COUNT_LIMIT))
        )
    if report.repairs:
        edits = [_repair(trail, repair) for repair in report.repairs[:_REPAIRS_SHOWN]]
        more = len(report.repairs) - len(edits)
        edits += [f"({counted(more, 'other edit')} would do too.)"] * (more > 0)
        findings.append(("Repairs", " ".join(["Any one of these edits makes it unique.", *edits])))
    if findings:
        flow.heading("Also found, but no part of the proof")
    for finding in findings:
        flow.entry(*finding)


def _repair(trail: PagedTrail, repair: Repair) -> str:
    cell, mark = (repair.row - 1) * trail.shape.size + repair.column - 1, repair.mark
    name, given = trail.words.names.cells[cell], trail.log.puzzle.givens[cell]
    if given == ".":
        return f"Put {mark} in {name}."
    return (
        f"Take the {given} out of {name}."
        if mark == "."
        else f"Change {name} from {given} to {mark}."
    )


def _write_guide(flow: Flow, trail: PagedTrail) -> None:
    flow.heading("Where to go")
    for page in trail.pages[:1]:
        flow.entry(f"Start at {page.name.lower()}", _FRAMES[trail.log.order], target=page.target)
    for name, about in _SHEETS.items():
        flow.entry(name, about, target=on_sheet(name, "A1"))


def _write_reasoning(flow: Flow, report: Report) -> None:
    """A step counts for the technique of its move, so an assumption owns all that it holds."""
    moves, steps = report.techniques, Counter[str]()
    for move in report.log.moves:
        steps[move.technique] += 0 if move.refutes else len(move.steps)
    flow.heading("The reasoning")
    flow.head("Grade", "Moves", "Steps", "What it means")
    for grade, name in GRADES.items():
        keys = [key for key in moves if CATALOGUE[key].grade == grade]
        counts = sum(moves[key] for key in keys), sum(steps[key] for key in keys)
        flow.entry(name, *counts, _GRADES[grade])
    flow.take(12)
    flow.head("Technique", "Moves", "Steps", "How it works")
    for key, count in moves.items():
        flow.entry(CATALOGUE[key].name, count, steps[key], SUMMARIES[key])


def _write_index(flow: Flow, trail: PagedTrail) -> None:
    noun = trail.pages[0].noun
    flow.heading(f"Every {noun.lower()}")
    flow.head(noun, "Sheet", "From step", "What happens")
    for page in trail.pages:
        look = {"bg_color": palette.WARNING_SHADE} if page.fallback else {}
        told = f"{page.subject}: {_outcome(trail, page)}"
        flow.entry(page.name, page.sheet, page.steps[0], told, target=page.target, look=look)


def _outcome(trail: PagedTrail, page: Page) -> str:
    if page.placed:
        words, shape = trail.words, trail.shape
        return listing(
            f"{words.cell(each)} is {shape.digit_of(each)}" for each in bits(page.placed)
        )
    if page.removed:
        return f"{counted(page.removed.bit_count(), 'candidate')} ruled out"
    return "the puzzle cannot be solved"

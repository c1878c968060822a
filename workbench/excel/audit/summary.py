"""Draw the Summary sheet: the verdict, how it was reached, and the way to everything else."""

from workbench import palette
from workbench.excel import audit_format as spec
from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit.places import Places
from workbench.excel.audit.summary_layout import SummaryLayout
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Book, Style, Value
from workbench.report.frames import FramedLog
from workbench.report.summary import Summary
from workbench.wording import FALLBACK_WARNING
from workbench.wording import workbook as say
from workbench.wording.frames import NOUNS
from workbench.wording.key import naming

_HEADLINE: Style = {"bold": True, "font_size": 16, "indent": 1}
_FAULTY: Style = {"font_color": palette.PRESET, "bg_color": palette.PRESET_SHADE}
_FAULT_SAMPLES: dict[str, tuple[Value, Style]] = {
    "multiple": (3, {**styles.DIGIT, **grids.LOOKS["differs"]}),
    "none": (grids.NOTHING_LEFT, styles.FAIL),
    "invalid": (3, {**styles.DIGIT, **grids.LOOKS["clash"]}),
}
_GRID_NAMES = {  # The defined names by which formulas and `verify` find the grids.
    "puzzle": spec.GIVENS,
    "solution": spec.SOLUTIONS[0],
    "first": spec.SOLUTIONS[0],
    "second": spec.SOLUTIONS[1],
}
_SHEETS = (spec.LOG_SHEET, spec.PROOF_SHEET, spec.NAMES_SHEET)


def write_summary(
    book: Book, shown: Summary, framed: FramedLog, places: Places, ledger: Ledger
) -> None:
    out = SummaryLayout(book.sheet(spec.SUMMARY_SHEET, landscape=False), framed.shape)
    out.line([say.TITLE], styles.TITLE, least=40)
    if label := framed.log.puzzle.label:
        out.line([label], styles.TEXT, {"font_size": 13})
    _write_verdict(out, shown, framed, places)
    _write_status(out, ledger)
    if any(frame.move.fallback for frame in framed.frames):
        out.take(8)
        out.line([FALLBACK_WARNING], styles.BANNER, {"font_size": 12, "indent": 1}, least=54)
    _draw_grids(out, shown, framed)
    if shown.findings:
        out.heading(say.ALSO_FOUND)
    for finding in shown.findings:
        out.entry(*finding)
    _write_guide(out, framed, places)
    if shown.techniques:
        _write_reasoning(out, shown)
    if framed.frames:
        _write_index(out, shown, framed, places)


def _write_verdict(out: SummaryLayout, shown: Summary, framed: FramedLog, places: Places) -> None:
    verdict = framed.log.verdict
    shade = styles.PASS if verdict == "unique" else _FAULTY
    (headline,) = out.line([spec.HEADLINES[verdict]], shade, _HEADLINE, least=40)
    out.define(spec.VERDICT, Range(*headline.at()))
    (line,) = out.line([shown.conclusion], least=30)
    if verdict == "none":
        last, look = places[framed.frames[-1].number], {"text_wrap": True, "valign": "vcenter"}
        out.sheet.link(*line.at(), last.target, shown.conclusion, styles.LINK, look)


def _write_status(out: SummaryLayout, ledger: Ledger) -> None:
    sheet, beside = out.sheet, {"valign": "vcenter", "indent": 1}
    status, failure = out.take(30, cells=2)
    sheet.merge(*status, styles.STATUS)
    sheet.formula(*status.at(), *ledger.status, styles.STATUS)
    show_status(sheet, status.cells())
    out.define(spec.PROOF_STATUS, Range(*status.at()))
    sheet.merge(*failure)
    sheet.formula(*failure.at(), *ledger.first_failure, styles.LINK, beside)


def _draw_grids(out: SummaryLayout, shown: Summary, framed: FramedLog) -> None:
    sheet, shape, verdict = out.sheet, framed.shape, framed.log.verdict
    places = [place for _ in range(0, len(shown.grids), 2) for place in out.band()]
    for place, (kind, grid) in zip(places, shown.grids.items(), strict=False):
        sheet.put(*place.at(-2), say.GRID_HEADINGS[kind], styles.SECTION)
        frame_parts.draw_axes(sheet, place)
        grids.draw_grid(sheet, place, shape, map(grids.shown, grid))
        if kind in _GRID_NAMES:
            out.define(_GRID_NAMES[kind], place)
    preset, solved, pair, earlier = frame_parts.GRID_KEY
    key = [preset, earlier, pair, solved]
    if verdict != "unique":
        key.insert(1, KeyEntry(*_FAULT_SAMPLES[verdict], say.FAULTS[verdict]))
    sheet.put(places[0].row - 2, out.key_column, "Key", styles.SECTION)
    frame_parts.draw_entries(sheet, places[0].row, out.key_column, key[: shape.size])
    out.line([naming(shape, framed.words.names.style)], styles.NOTE, least=28)


def _write_guide(out: SummaryLayout, framed: FramedLog, places: Places) -> None:
    out.heading("Where to go")
    for frame in framed.frames[:1]:
        about = say.ABOUT_FRAMES[framed.log.order]
        out.entry(f"Start at {frame.name.lower()}", about, target=places[frame.number].target)
    for name, about in zip(_SHEETS, say.ABOUT_SHEETS, strict=True):
        out.entry(name, about, target=on_sheet(name, "A1"))


def _write_reasoning(out: SummaryLayout, shown: Summary) -> None:
    out.heading("The reasoning")
    out.head("Grade", "Moves", "Steps", "What it means")
    for usage in shown.grades:
        out.entry(*usage)
    out.take(12)
    out.head("Technique", "Moves", "Steps", "How it works")
    for usage in shown.techniques:
        out.entry(*usage)


def _write_index(out: SummaryLayout, shown: Summary, framed: FramedLog, places: Places) -> None:
    noun = NOUNS[framed.log.order]
    out.heading(f"Every {noun.lower()}")
    out.head(noun, "Sheet", "From step", "What happens")
    for frame, outcome in zip(framed.frames, shown.outcomes, strict=True):
        sheet, _, target = places[frame.number]
        look = {"bg_color": palette.WARNING_SHADE} if frame.move.fallback else {}
        out.entry(frame.name, sheet, frame.steps[0], outcome, target=target, look=look)

"""The order in which the parts of a workbook are checked."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import NAMES_SHEET, SUMMARY_SHEET
from workbench.excel.verifying import shown, summary
from workbench.excel.verifying.facts import Facts
from workbench.excel.verifying.hidden_cells import SheetLayout
from workbench.excel.verifying.ledger import SavedLedger
from workbench.excel.verifying.log import compare_log
from workbench.excel.verifying.sheets import SavedSheet, spots
from workbench.grid import NameStyle, Puzzle, Shape, names_of
from workbench.proof import checker
from workbench.proof.checker import Proof
from workbench.proof.record import puzzle_in
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook
from workbench.wording.workbook import UNCHECKED, UNCHECKED_1, foreign_sheet

_FIXED_SHEETS = {SUMMARY_SHEET, spec.LOG_SHEET, spec.PROOF_SHEET, NAMES_SHEET, spec.LOOKUP_SHEET}
_LINK_TO_FRAME_1 = re.compile(r"'?(Moves|Round [1-9][0-9]*)'?[!.]")


class Checked(NamedTuple):
    """What a workbook proves, for which houses, and in a few words what it shows beside that."""

    proof: Proof
    shape: Shape
    unchecked: str


def check_workbook(data: bytes, name: str, note: Callable[[str], object] | None = None) -> Checked:
    """Rebuild the log from the givens and the ledger, check it, and hold the other sheets to it.

    `note` is told what a reader should know whether or not the proof holds.
    """
    book = Workbook(data, name, formulas=True)  # No formula passes for data.
    layouts = {title: SheetLayout(title in book.hidden) for title in (SUMMARY_SHEET, NAMES_SHEET)}
    # These may be hidden as a whole, since a sheet that stood in for one would be named.
    layouts |= {title: SheetLayout(False) for title in (spec.FRAMES_SHEET, spec.CELLS_SHEET)}
    book.check_sheets(limits.audit_tags(len(data)), {at: layouts[at].take for at in layouts})
    ledger = SavedLedger(book)
    is_current = ledger.format == spec.FORMAT
    own = {spec.FRAMES_SHEET, spec.CELLS_SHEET}
    if not is_current:
        own = {at[1] for at in map(_LINK_TO_FRAME_1.match, layouts[SUMMARY_SHEET].links) if at}
    unchecked = {spec.MOVES_SHEET} & set(book.tabs) if is_current else set()
    for title in book.tabs:
        if note and title not in _FIXED_SHEETS | own | unchecked:
            note(foreign_sheet(title))
    front = SavedSheet(book, SUMMARY_SHEET)
    place = front.named(spec.GIVENS)
    head, sheets = {"puzzle": summary.grid_in(front, place)}, {SUMMARY_SHEET: front}
    if is_current:
        sheets |= {title: SavedSheet(book, title) for title in (*sorted(own), NAMES_SHEET)}
        head |= summary.houses_in(sheets[NAMES_SHEET], layouts[NAMES_SHEET], place.rows)
    proof = ledger.check(head)
    puzzle = puzzle_in(head | {"format": checker.FORMAT_2})
    places = (summary.places_2 if is_current else summary.places_1)(front, proof, puzzle.size)
    summary.compare_summary(front, layouts[SUMMARY_SHEET], places, proof.verdict, ledger.solutions)
    for title, sheet in sheets.items():
        sheet.require_plain_rules(layouts[title])
    if is_current:
        summary.compare_claims(front, proof.verdict, puzzle.shape)
        _compare_shown(sheets, layouts, ledger, puzzle, proof.verdict)
    compare_log(book, puzzle.shape, ledger.steps, ledger.told() if is_current else ())
    left_out = [*(f'the sheet "{title}"' for title in unchecked), UNCHECKED]
    return Checked(proof, puzzle.shape, ", ".join(left_out) if is_current else UNCHECKED_1)


def _compare_shown(
    sheets: dict[str, SavedSheet],
    layouts: dict[str, SheetLayout],
    ledger: SavedLedger,
    puzzle: Puzzle,
    verdict: str,
) -> None:
    if (style := ledger.cell(spec.LEDGER_NAMES)) not in get_args(NameStyle):
        spot = ledger.sheet.named(spec.LEDGER_NAMES).at()
        raise ledger.sheet.fault(spot, f"{style!r} is no way to name cells")
    facts = Facts(puzzle, ledger.steps, names_of(puzzle.shape, cast(NameStyle, style)))
    told, words, front = ledger.told(), shown.words_in(ledger), sheets[SUMMARY_SHEET]
    if spec.REACHED in spec.GRIDS[verdict]:
        reached = partial(facts.small, len(told))
        shown.compare_grid(front, spots(front.named(spec.REACHED)), reached, facts, words)
    frames, cells = sheets[spec.FRAMES_SHEET], sheets[spec.CELLS_SHEET]
    shown.compare_frames(frames, layouts[frames.title], ledger, told, facts, words)
    shown.compare_cells(cells, layouts[cells.title], told, facts)
    shown.compare_words(sheets, words)

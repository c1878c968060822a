"""The order in which the parts of a workbook are checked."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import NAMES_SHEET, SUMMARY_SHEET, Told
from workbench.excel.verifying import shown, summary
from workbench.excel.verifying.claims import (
    Proven,
    compare_claims,
    compare_claims_1,
    compare_outcome,
)
from workbench.excel.verifying.facts import Facts
from workbench.excel.verifying.ledger import SavedLedger, data_columns
from workbench.excel.verifying.log import compare_log
from workbench.excel.verifying.sheets import SavedSheet, SavedSheets
from workbench.grid import NameStyle, Shape, names_of
from workbench.proof import checker
from workbench.proof.checker import Proof
from workbench.proof.record import puzzle_in
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook
from workbench.wording import workbook as say
from workbench.wording.causes import verifying as causes

_FIXED_SHEETS = {SUMMARY_SHEET, spec.LOG_SHEET, spec.PROOF_SHEET, NAMES_SHEET, spec.LOOKUP_SHEET}
_SHOWING = (SUMMARY_SHEET, spec.CELLS_SHEET, spec.FRAMES_SHEET, NAMES_SHEET)  # In format 2.
_COMPARED = {*_SHOWING, spec.LOG_SHEET, spec.PROOF_SHEET}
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
    sheets = _read(book, limits.audit_tags(len(data)))
    ledger = SavedLedger(book, sheets)
    is_current = ledger.format == spec.FORMAT
    own = {spec.FRAMES_SHEET, spec.CELLS_SHEET}
    if not is_current:
        links = sheets[SUMMARY_SHEET].layout.links
        own = {at[1] for at in map(_LINK_TO_FRAME_1.match, links) if at}
    others = [title for title in book.tabs if title not in _FIXED_SHEETS | own]
    for title in others:
        if note and not (is_current and title == spec.MOVES_SHEET):
            note(say.foreign_sheet(title))
    front = sheets[SUMMARY_SHEET]
    place = front.named(spec.GIVENS)
    head = {"puzzle": summary.grid_in(front, place)}
    showing = {title: sheets[title] for title in (_SHOWING if is_current else [SUMMARY_SHEET])}
    if is_current:
        head |= summary.houses_in(sheets[NAMES_SHEET], place.rows)
    proof = ledger.check(head)
    puzzle = puzzle_in(head | {"format": checker.FORMAT_2})
    places = (summary.places_2 if is_current else summary.places_1)(front, proof, puzzle.size)
    summary.compare_summary(front, places, proof.verdict, ledger.solutions)
    for sheet in showing.values():
        sheet.require_plain_rules()
    proven = Proven(proof, puzzle, ledger.solutions, ledger.steps)
    if is_current:
        told = ledger.told()
        left = [*_compare_shown(showing, ledger, proven, told), say.UNCHECKED]
    else:
        compare_claims_1(front, proven, places)
        told, left = [], [say.UNCHECKED_1]
    compare_log(sheets[spec.LOG_SHEET], puzzle.shape, ledger.steps, told)
    return Checked(proof, puzzle.shape, ", ".join([*map(_unchecked_on, others), *left]))


def _unchecked_on(title: str) -> str:
    """What is taken on trust of a sheet that is no part of the proof."""
    is_moves = title == spec.MOVES_SHEET
    return say.unchecked_beside_moves(title) if is_moves else say.unchecked_sheet(title)


def _read(book: Workbook, most_tags: int) -> SavedSheets:
    """Parse each sheet once, so that a damaged file is refused before any part of it is judged."""
    kept = [title for title in book.sheets if title in _COMPARED]
    book.check_sheets(most_tags, but=kept)
    columns = {spec.PROOF_SHEET: data_columns(book)}
    return SavedSheets({title: SavedSheet(book, title, columns.get(title)) for title in kept})


def _compare_shown(
    sheets: dict[str, SavedSheet], ledger: SavedLedger, proven: Proven, told: list[Told]
) -> list[str]:
    """Give the parts of the Summary that are unchecked."""
    puzzle, verdict = proven.puzzle, proven.proof.verdict
    if (style := ledger.cell(spec.LEDGER_NAMES)) not in get_args(NameStyle):
        spot = ledger.sheet.named(spec.LEDGER_NAMES).at()
        raise ledger.sheet.fault(spot, causes.WRONG_STYLE(style=style))
    facts = Facts(puzzle, ledger.steps, names_of(puzzle.shape, cast(NameStyle, style)))
    words, front = shown.words_in(ledger), sheets[SUMMARY_SHEET]
    if spec.REACHED in spec.GRIDS[verdict]:
        reached = partial(facts.digit if verdict == "open" else facts.small, len(told))
        dead_ends = words if verdict == "none" else {}
        shown.compare_grid(front, front.named(spec.REACHED).spots(), reached, facts, dead_ends)
    shown.compare_frames(sheets[spec.FRAMES_SHEET], ledger, told, facts, words)
    shown.compare_cells(sheets[spec.CELLS_SHEET], told, facts)
    copied = {spot for title, spot in words if title == SUMMARY_SHEET}
    left = compare_claims(front, proven, facts.names.style, told, copied)
    compare_outcome(ledger.sheet, verdict)
    shown.compare_words(sheets, words)
    return left

"""Hold the frames, the Cells sheet and all copied words to the ledger. Only format 2 has this."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import cast, get_args

from openpyxl.utils.cell import coordinate_to_tuple

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import FrameKind, FrameLayout, Told
from workbench.excel.ranges import Range
from workbench.excel.verifying.facts import Facts
from workbench.excel.verifying.ledger import SavedLedger
from workbench.excel.verifying.sheets import SavedSheet, Spot, fault, quoted
from workbench.grid import Cell, NameStyle, names_of
from workbench.wording.causes import verifying as causes

Words = Mapping[tuple[str, Spot], str]  # By sheet and cell.

_ADDRESS = re.compile(r"[A-Z]{1,3}[1-9][0-9]{0,6}")
_POINTER = re.compile(f"not .|{spec.NOTHING_LEFT}")  # Words that may stand in a blank grid cell.


def words_in(ledger: SavedLedger) -> Words:
    """The ledger's copy of the text that is no fact."""
    words = {}
    for row in ledger.table(spec.LEDGER_WORDS):
        sheet, cells, joined = ledger.sheet.texts(row._replace(columns=3))
        addresses, texts = cells.split(), joined.split(spec.WORD_GAP)[:-1]
        if len(addresses) != len(texts) or not all(map(_ADDRESS.fullmatch, addresses)):
            raise ledger.sheet.fault(row.at(0, 1), causes.WORDS_UNPAIRED())
        for (down, across), text in zip(map(coordinate_to_tuple, addresses), texts, strict=True):
            words[sheet, (down - 1, across - 1)] = text
    return words


def compare_words(sheets: Mapping[str, SavedSheet], words: Words) -> None:
    for (title, spot), text in words.items():
        if title not in sheets:
            raise fault(spec.PROOF_SHEET, causes.WORDS_ELSEWHERE(sheet=title))
        sheets[title].require(spot, text, causes.TEXT, sheets[title].text(spot).replace("\n", " "))


def compare_grid(
    sheet: SavedSheet,
    places: Sequence[Spot],
    expected: Callable[[Cell], str],
    facts: Facts,
    words: Words,
) -> None:
    """`places` has the place of each cell of the grid."""
    for cell, spot in enumerate(places):
        fact, shown = expected(cell), sheet.text(spot)
        if not fact and _POINTER.fullmatch(words.get((sheet.title, spot), "")):
            continue
        sheet.require(spot, fact, facts.names.cells[cell], shown.replace(" ", ""))


def compare_frames(
    sheet: SavedSheet, ledger: SavedLedger, told: Sequence[Told], facts: Facts, words: Words
) -> None:
    """The frames fill the sheet below their index, so none can stand out of the reader's way."""
    rows = list(ledger.table(spec.LEDGER_FRAMES))
    lengths = [(key, len([*steps])) for key, steps in groupby(at.frame or at.move for at in told)]
    if [str(key) for key, _ in lengths] != [str(at) for at in range(1, len(rows) + 1)]:
        raise fault(spec.PROOF_SHEET, causes.FRAMES_DIFFER())
    top, after, size = spec.INDEX_HEAD + len(rows) + 2, 0, facts.shape.size
    for number, (row, (_, length)) in enumerate(zip(rows, lengths, strict=True), 1):
        before, after = after, after + length
        kind, text = ledger.sheet.texts(row._replace(columns=2))
        allowed = (
            facts.shape.digits if kind == "row" else facts.states.keys() & range(before, after + 1)
        )
        if (
            kind not in get_args(FrameKind)
            or text not in map(str, allowed)
            or after not in facts.states
        ):
            raise ledger.sheet.fault(
                row.at(), causes.WRONG_FRAME(number=number, kind=kind, text=text)
            )
        page = FrameLayout(cast(FrameKind, kind), size, top)
        top += sheet.named(spec.frame_name(number), page.whole).rows
        if kind == "row":
            for place, step in (page.before, before), (page.after, after):
                compare_grid(sheet, place.spots(), partial(facts.small, step), facts, words)
            _compare_table(sheet, page, int(text) - 1, before, after, facts)
            continue
        expected = partial(facts.marks if kind == "marks" else facts.digit, int(text))
        compare_grid(sheet, list(map(page.spot, facts.shape.cells)), expected, facts, words)
        placed = [each for each in facts.placements if before < each.step <= after]
        for placement in placed[: kind == "digits"]:
            _compare_row(sheet, page.strip, facts.grounds(placement), causes.WITNESS)
    sheet.require_uncovered(FrameLayout("row", size, 0).whole._replace(rows=top))


def _compare_table(
    sheet: SavedSheet, page: FrameLayout, row: int, before: int, after: int, facts: Facts
) -> None:
    shape = facts.shape
    for column, cell in enumerate(shape.houses[row]):
        name = facts.names.cells[cell]
        sheet.require(page.table.at(-1, column), name, causes.HEADING)
        for digit in shape.digits:
            entry = facts.entry(before, after, shape.candidate(cell, digit))
            what = causes.DIGIT(digit=digit, cell=name)
            sheet.require(page.table.at(digit - 1, column), entry, what)
        sheet.require(page.strip.at(0, column), facts.small(after, cell), causes.RESULT(cell=name))


def compare_cells(sheet: SavedSheet, told: Sequence[Told], facts: Facts) -> None:
    """The sheet has a row for each placement, in any order. It may have notes, and hide rows."""
    shape, names = facts.shape, facts.names.cells
    table = Range(
        spec.CELLS_HEAD, 0, len(facts.placements) + 1, spec.CELLS_COLUMNS + shape.size - 1
    )
    sheet.named(spec.SOLVED_CELLS, table)
    missing = {}
    for placement in facts.placements:
        step, cell = placement.step, shape.cell_of(placement.candidate)
        said = told[step - 1]
        own = step, names[cell], facts.digit(step, cell), said.technique, said.frame or said.move
        texts = [*own, said.reason, *facts.grounds(placement), *filter(None, [said.by])]
        missing[str(step), names[cell]] = list(map(str, texts))
    known = {name for style in get_args(NameStyle) for name in names_of(shape, style).cells}
    rows = sorted({row for row, _ in sheet.values if row > table.row})
    sheet.require_uncovered(table._replace(rows=max(rows, default=table.row) + 1 - table.row), True)
    for row in rows:
        number, name, digit = sheet.texts(Range(row, 0, 1, 3))
        if entry := missing.pop((number, name), None):
            _compare_row(sheet, Range(row, 0), entry, causes.ROW(cell=name))
        elif name.strip().lower() in known and (number.isdigit() or len(digit.strip()) == 1):
            wrong = 0 if any(name == each for _, each in missing) else 1
            raise sheet.fault((row, wrong), causes.FURTHER_ROW(cell=name, step=number or "?"))
        elif row < table.row + table.rows and any(number == each for each, _ in missing):
            raise sheet.fault((row, 1), causes.NOT_SOLVED(step=number, cell=quoted(name)))
    for _, name in missing:
        raise fault(sheet.title, causes.NO_ROW(entry=name))


def _compare_row(sheet: SavedSheet, row: Range, texts: Sequence[str], what: str) -> None:
    for across, text in enumerate(texts):
        sheet.require(row.at(0, across), text, what)

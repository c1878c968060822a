"""What a cell of the Proof sheet can hold."""

from typing import NamedTuple

from workbench.excel.audit_format import FAIL, PASS
from workbench.excel.writer import Value

OK, WRONG = "ok", "wrong"  # Of a row. Only a whole step, or the whole proof, passes or fails.


class Formula(NamedTuple):
    """A formula with its true value: `sheet.formula(row, column, *formula)`."""

    text: str
    value: Value


Row = dict[str, Value | Formula]  # By column letter.


def judged(conditions: str, holds: bool, word: str = PASS) -> Formula:
    """A formula that shows `word` if all the conditions hold. An error counts as failure."""
    other = FAIL if word == PASS else WRONG
    text = f'=IFERROR(IF(AND({conditions}),"{word}","{other}"),"{other}")'
    return Formula(text, word if holds else other)

"""The Proof sheet, whose own formulas check every step, and the Lookup sheet that they use.

Each formula is written beside the Python that works out its value, so the file stores what a
spreadsheet would calculate, for a forged log too.
"""

from workbench.sheets.ledger.cells import Formula
from workbench.sheets.ledger.page import show_status
from workbench.sheets.ledger.sheet import Ledger

__all__ = ["Formula", "Ledger", "show_status"]

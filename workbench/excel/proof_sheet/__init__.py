"""The Proof sheet, whose own formulas check every step, and the Lookup sheet that they use.

Each formula is written beside the Python that works out its value, so the file stores what a
spreadsheet would calculate, for a forged log too.
"""

from workbench.excel.proof_sheet.formatting import show_status
from workbench.excel.proof_sheet.sheet import Ledger

__all__ = ["Ledger", "show_status"]

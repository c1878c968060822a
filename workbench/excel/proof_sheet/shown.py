"""The Proof sheet's record of what the other sheets show, and the checks that hold them to it.

Rows count from 1 here. Three tables stand side by side, in working columns:

    S kind   T number                 each frame
    U sheet   V cells   W words       the ledger's copy of all text that is no fact
    X part   Y link   Z holds         the checks
"""

from collections.abc import Mapping, Sequence

from workbench.excel.audit_format import PROOF_SHEET, WORD_GAP, FrameKind
from workbench.excel.proof_sheet.cells import OK, Row, judged
from workbench.excel.ranges import on_sheet

_WORDS_A_ROW = 50  # Formulas are limited in length, and formualizer fails at 300 operands.
_CONDITIONS_A_ROW = 60


class Shown:
    def __init__(self, top: int) -> None:
        self.top = top
        self.frames: list[Row] = []
        self.words: list[Row] = []
        self.checks: list[Row] = []

    def add_frame(self, kind: FrameKind, number: int) -> None:
        self.frames.append({"S": kind, "T": number})

    def copy(self, sheet: str, words: Mapping[str, str]) -> list[str]:
        """Keep a copy of some cells' text, and give the conditions that they still hold it."""
        conditions, cells = [], list(words)
        for start in range(0, len(cells), _WORDS_A_ROW):
            some = cells[start : start + _WORDS_A_ROW]
            text = "".join(words[cell] + WORD_GAP for cell in some).replace("\n", " ")
            joined = "&".join(f'{sheet}!{cell}&"{WORD_GAP}"' for cell in some)
            copy = f"W{self.top + len(self.words)}"
            conditions.append(f'EXACT(SUBSTITUTE({joined},CHAR(10)," "),{copy})')
            self.words.append({"U": sheet, "V": " ".join(some), "W": text})
        return conditions

    def add(self, part: str, target: str, groups: Sequence[Sequence[str]]) -> tuple[str, int]:
        """Check groups of conditions that hold as written. Give the results' range and number."""
        first = len(self.checks)
        for group in groups:
            for start in range(0, len(group), _CONDITIONS_A_ROW):
                check = judged(",".join(group[start : start + _CONDITIONS_A_ROW]), True, OK)
                self.checks.append({"X": part, "Y": target, "Z": check})
        return on_sheet(PROOF_SHEET, self.column("Z", first)), len(self.checks) - first

    def column(self, letter: str, first: int = 0) -> str:
        """A column of the checks, from one of them to the last so far."""
        last = max(first, len(self.checks) - 1)
        return f"${letter}${self.top + first}:${letter}${self.top + last}"

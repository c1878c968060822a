"""The practice workbook, in which a pupil makes the audit trail and formulas judge each reason.

Its rules are written twice, on purpose: as formulas for the pupil, and in Python for the marking
and the stored values. Tests hold the two together.

    work, board             what is typed, and the digits that it leaves
    rules, remarks          the judgement, in `row_rules` and `line_rules`, and its words
    phrases, lookup         the same as formulas, in `row_formulas` and `line_formulas`
    places, looks, key      the layout, the colours and what they mean
    workbook                the sheets: `start`, `instructions` and `frames`
    typed, marking          read a pupil's file by `practice_format`, and mark it
"""

from workbench.excel.practice.marking import Marks, mark_file
from workbench.excel.practice.workbook import write_practice

__all__ = ["Marks", "mark_file", "write_practice"]

"""The practice workbook, in which a pupil makes the audit trail and formulas judge each reason.

Its rules are written twice, on purpose: here as formulas for the pupil, and in `teaching.practice`
for the marking. Tests type entries, recalculate, and hold the two together.

Only blank workbooks are written, so each formula is stored with its value before any typing.
"""

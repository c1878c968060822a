"""The practice workbook, in which a pupil makes the audit trail and formulas judge each reason.

Its rules are written twice, on purpose: here as formulas for the pupil, and in `teaching.practice`
for the marking and the stored values. Tests hold the two together.
"""

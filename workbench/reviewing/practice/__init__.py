"""Judge a pupil's work in a practice workbook. The judgements are data, which `wording` words.

These are the rules of `sudoku-practice/1`. Pupils' files outlive a release, so a change of rule
needs a new format.
"""

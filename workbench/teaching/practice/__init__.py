"""Judge a pupil's work in a practice workbook. The judgements are data, which `wording` words.

Pupils' files outlive a release, so a change of rule needs a new format. One set of rules serves
both formats, and asks for the `version` where they differ: format 2 knows more spellings, takes a
house for a reason, tells what was misread, and lets a single rest on its frame's removals.
"""

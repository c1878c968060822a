"""A lesson's pack for a class, and the marks for what comes back.

```text
packs/         an exercise for each pupil, and the files of the lesson
marks/         the files that were handed in -> marks, slips, and who is missing
workbook/      writes and reads the practice workbook, whose formulas judge each reason
practice/      what a pupil types, and the same rules in Python
class_list.py  the names of a class
```
"""

"""Practice workbooks and their marks, each in one call."""

from workbench.teaching.marks.table import marked_file
from workbench.teaching.practice.work import Entries, Work
from workbench.teaching.workbook.workbook import FRAMES, filled_workbook


def practice_workbook(puzzle, style="acba", paper="a4", frames=None):
    """The content of a workbook with every analysis. An empty grid gives a template."""
    unused = (Entries(),) * (frames or FRAMES[puzzle.size])
    work = Work(puzzle.shape, puzzle.givens, unused, style=style)
    return filled_workbook(work, paper, puzzle.label)


def mark_file(*arguments):
    return marked_file(*arguments).marks

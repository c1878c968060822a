"""Practice workbooks and their marks, each in one call."""

from workbench.excel.practice.marking import marked_file
from workbench.excel.practice.workbook import FRAMES, filled_workbook
from workbench.reviewing.practice.work import Entries, Work


def practice_workbook(puzzle, style="acba", paper="a4", frames=None):
    """The content of a workbook with every analysis. An empty grid gives a template."""
    unused = (Entries(),) * (frames or FRAMES[puzzle.size])
    work = Work(puzzle.shape, puzzle.givens, unused, style=style)
    return filled_workbook(work, paper, puzzle.label)


def mark_file(*arguments):
    return marked_file(*arguments).marks

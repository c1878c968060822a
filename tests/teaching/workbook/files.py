"""Practice workbooks as a pupil leaves them."""

import io
import re
from functools import partial
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from tests.office import formualizer_values
from workbench.teaching.practice.work import Entries, Work
from workbench.teaching.workbook.formulas import ref
from workbench.teaching.workbook.layout import PracticeFrame
from workbench.teaching.workbook.workbook import FRAMES, blank_workbook

_PARTS = {"xl/worksheets/sheet1.xml": "Start", "xl/worksheets/sheet3.xml": "Frames"}


def practice_workbook(puzzle, style="acba", paper="a4", frames=None):
    """The content of a workbook with every analysis. An empty grid gives a template."""
    unused = (Entries(),) * (frames or FRAMES[puzzle.size])
    work = Work(puzzle.shape, puzzle.givens, unused, style=style)
    return blank_workbook(work, paper, puzzle.label)


def typed_cells(work):
    """What is typed in the Frames sheet, by address."""
    typed = {}
    for index, entries in enumerate(work.frames):
        frame = PracticeFrame(work, index)
        typed[ref(frame.pick)] = entries.row
        for (digit, column), name in entries.reasons.items():
            typed[ref(frame.table, digit - 1, column)] = name
        for kind, line in entries.lines.items():
            typed |= {ref(frame.line(kind).entry(at)): text for at, text in enumerate(line)}
    return {address: text for address, text in typed.items() if text}


def filled_workbook(work, paper="a4"):
    """The work's blank workbook with its entries typed in. The results are still the blank's."""
    typed = typed_cells(work)

    def type_in(sheet, cell):
        if sheet != "Frames" or cell[1] not in typed:
            return cell[0]
        text = f'<is><t xml:space="preserve">{escape(typed.pop(cell[1]))}</t></is>'
        return f'<c r="{cell[1]}" {cell[2]} t="inlineStr">{text}</c>'

    content = _with_cells(blank_workbook(work, paper), r'<c r="(\w+)" (s="\d+")/>', type_in)
    assert not typed, "the workbook has no empty cell for these"
    return content


def calculated(content):
    """The workbook with the result of each formula stored, as formualizer works it out."""
    value_at = formualizer_values(content)

    def store(sheet, cell):
        value = value_at(sheet, cell[1])
        kind, text = (' t="str"', escape(value)) if isinstance(value, str) else ("", f"{value:g}")
        return f'<c r="{cell[1]}"{cell[2]}{kind}>{cell[3]}<v>{text}</v>'

    formula = r'<c r="(\w+)"((?: s="\d+")?)(?: t="\w+")?>(<f>[^<]*</f>)<v>[^<]*</v>'
    return _with_cells(content, formula, store)


def _with_cells(content, pattern, change):
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(changed, "w", ZIP_DEFLATED) as copy:
        for part in source.infolist():
            xml = source.read(part).decode()
            if sheet := _PARTS.get(part.filename):
                xml = re.sub(pattern, partial(change, sheet), xml)
            copy.writestr(part, xml)
    return changed.getvalue()

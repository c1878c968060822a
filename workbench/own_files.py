"""Recognise an audit, report, lesson or PDF that the workbench wrote and nobody has saved since.

Such a file can be made again, so it is replaced without a backup. Each kind has a pattern that must
match from the first byte to the last. Lists of puzzles and practice workbooks have none. A writer
that changes its form needs a new pattern; until then its files merely get needless backups.
"""

import re
import zlib
from pathlib import Path

LARGEST = 64_000_000  # Bytes. A larger file is not read, and counts as someone's work.

INDEX_FILE, INDEX_SHEET = "index.xlsx", "Index"  # Of a folder of audits.

_WORKBOOK_PARTS = ("docProps/core.xml", "xl/workbook.xml")
_PART_DATE = (1980, 1, 1, 0, 0, 0)  # What XlsxWriter gives every part.
_PART_BYTES = 4096  # The properties and the first sheet's name come sooner than this.
_DAMAGED = (EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)  # Of a zip.
_ROWS = rb"(?:(?:[^,\r\n]*+,){11}[^\r\n]*+\n)*+"  # Excel ends its lines with \r\n.

# Atomic groups and possessive repeats keep the time linear, whatever the file holds.
_PATTERNS = {
    # Our workbooks are dated 2000. Excel dates a file anew when it saves it.
    "audit, report or marks workbook": (
        rb"(?s)(?>.*?<cp:lastModifiedBy></cp:lastModifiedBy>)"
        rb"(?>.*?>2000-01-01T00:00:00Z</dcterms:modified>)"
        rb'(?>.*?<sheets>)<sheet name="(?:Summary|Report|Index|Marks)".*'
    ),
    # A viewer adds its notes after the first %%EOF, or writes the file without ReportLab's comment.
    "PDF": (
        rb"(?s)%PDF(?>.*?/Creator \(Sudoku Workbench\))"
        rb"(?>.*?\n% ReportLab generated PDF)(?>.*?%%EOF\n)"
    ),
    "lesson": (
        rb'(?s)<!doctype html>\n<html lang="en">\n'
        rb'(?>.*?<script id="lesson" type="application/json">).*</script>\n</body>\n</html>'
    ),
    "app": (
        rb'(?s)<!doctype html>\n<html lang="en">\n'
        rb'(?>.*?<script type="application/json" id="engine">)[^<]*+</script>\n</body>\n</html>\n'
    ),
    "log as JSON": rb'\{"format": "sudoku-audit/.*+\n(?:  \{"kind": .*\},\n)*+  .*\n?\]\}\n',
    "log as CSV": (
        rb"step,move,frame,cell,digit,action,technique,witness,reason,fallback,depth,puzzle,verdict"
        rb"(?:,variant,regions)?\n" + _ROWS
    ),
    "report as CSV": (
        rb"(?:\xef\xbb\xbf)?source,label,puzzle,verdict,solutions,solution,note,repairs,"
        rb"number,fault,level,score,hardest(?:,variant,regions)?\n" + _ROWS
    ),
    # The note of a readable workbook is nearly always empty, so one that is not may be a teacher's.
    "marks as CSV": (
        rb"(?:\xef\xbb\xbf)?file,pupil,result,solved,blanks,right,wrong,missing,frames,"
        rb"first_mistake,note,puzzle\n"
        rb"(?:.*,(?:not started)?,[.\w]++\n|(?>.*,unreadable,)[^\r\n]*+\n)*+"
    ),
}


def is_own_output(path: Path) -> bool:
    """Whether a regular file matches one of the patterns. One that is damaged does not."""
    if path.stat().st_size > LARGEST:
        return False
    content = path.read_bytes()
    if content.startswith(b"PK"):
        content = _workbook_parts(path)
    return any(re.fullmatch(pattern, content) for pattern in _PATTERNS.values())


def is_index(path: Path) -> bool:
    """Whether a file is the index of a folder of audits, saved again or not. It holds no proof."""
    from zipfile import BadZipFile, ZipFile

    if path.name != INDEX_FILE or not path.is_file():
        return False
    try:
        with ZipFile(path) as archive:
            listed = archive.open("xl/workbook.xml").read(16 * _PART_BYTES)
    except (BadZipFile, *_DAMAGED):
        return False
    return re.findall(rb'<sheet [^<>]*?\bname="([^"]*)"', listed) == [INDEX_SHEET.encode()]


def _workbook_parts(path: Path) -> bytes:
    """The start of a workbook's properties and of its sheet list. Nothing if it was repacked."""
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(path) as archive:
            if any(part.date_time != _PART_DATE for part in archive.infolist()):
                return b""  # LibreOffice may keep a workbook's date, but not those of its parts.
            return b"".join(archive.open(name).read(_PART_BYTES) for name in _WORKBOOK_PARTS)
    except (BadZipFile, *_DAMAGED):
        return b""

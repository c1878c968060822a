"""The jobs of the part Class: read a list of names, make a lesson's pack, and mark the work."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from workbench.api import marking, packing
from workbench.api.app.values import Data, Progress, counting, file_data, file_from
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.teaching.class_list import ClassList, read_class
from workbench.teaching.marks.handed_in import is_part_of_pack, uploaded
from workbench.teaching.marks.marks import Marks, cells_solved
from workbench.wording.account import ABSENT, marks_summary
from workbench.wording.causes import teaching as causes
from workbench.wording.messages import plainly
from workbench.wording.pack import A_PACK, CLASS_LIST, GUIDE, TYPED_LIST, UNZIP


def names(arguments: Data, _: Progress) -> Data:
    """The names in a `file`, and notes on how it was read."""
    name, content = file_from(arguments["file"])
    found = read_class(content, name)
    return {"names": found.names, "notes": list(map(printable, found.notes))}


def _class_in(text: str) -> ClassList:
    return read_class(text.encode(errors="replace"), TYPED_LIST, "utf-8")


def pack(arguments: Data, progress: Progress) -> Data:
    """A zip of all for one lesson, for the pupils in the text of `names`."""
    found = _class_in(arguments["names"])
    pupils = found.names
    files = packing.pack(
        pupils,
        technique=arguments["technique"] or None,
        level=arguments["level"] or None,
        size=arguments["size"],
        whole=arguments["whole"],
        paper=arguments["paper"],
        progress=lambda done: progress(done, len(pupils)),
    )
    with ZipFile(zipped := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {
        "file": file_data("lesson-pack.zip", zipped.getvalue()),
        "heading": A_PACK(count=len(pupils)),
        "notes": [UNZIP(guide=GUIDE), *map(printable, map(plainly, [*found.notes, *files.notes]))],
    }


def mark(arguments: Data, progress: Progress) -> Data:
    """The marks and slips for `files` or zips. The class is a pack's list there, or `names`."""
    files = uploaded(map(file_from, arguments["files"]))
    lists = [file for file in files if file.path.name == CLASS_LIST and not is_part_of_pack(file)]
    pupils = _class_in(arguments["names"]).names if arguments["names"].strip() else []
    pupils = read_class(lists[0].content(), lists[0].name).names if lists else pupils
    work = [file for file in files if file not in lists]
    marked = marking.mark_class(counting(work, len(work), progress), pupils)
    if not marked.marks:
        raise InputError(causes.NO_WORK())
    if all(each.result == "unreadable" for each in marked.marks):
        first = marked.marks[0]
        raise InputError(causes.NO_READABLE_WORK(cause=first.note), first.file)
    absent = [name for _, name in marked.absent]
    return {
        "heading": marks_summary([each.result for each in marked.marks]),
        "absent": printable(ABSENT(names=absent)) if absent else "",
        "notes": list(map(printable, marked.warnings + marked.notes)),
        "marks": list(map(_row, marked.marks)),
        "commonest": [(each.mistake, printable(each.who)) for each in marked.commonest],
        "table": file_data("marks.xlsx", marked.table(paper=arguments["paper"])),
        "slips": file_data("slips.pdf", marked.slips(paper=arguments["paper"])),
    }


def _row(marks: Marks) -> list[str]:
    """The pupil, the result, the cells that are solved, and a remark."""
    remark = "; ".join(filter(None, [plainly(marks.note), marks.first_mistake]))
    return [
        printable(marks.pupil or marks.file),
        marks.result,
        cells_solved(marks),
        printable(remark),
    ]

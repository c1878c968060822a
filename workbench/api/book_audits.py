"""Audit a whole book: a workbook for each puzzle, and an index."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path

from workbench.api.auditing import audit, audit_file
from workbench.api.batches import Batch, Puzzles
from workbench.api.indexed_folders import INDEX_FILE, identity, outdated, retire
from workbench.api.reading import readable
from workbench.books.checking import check
from workbench.books.findings import Finding
from workbench.errors import InputError
from workbench.files.seals import sealed
from workbench.files.writing import (
    Paper,
    StrPath,
    files_of,
    prepare_folder,
    vet_paper,
    workbook_names,
    write_file,
)
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.proof import Order
from workbench.rating import Rating
from workbench.report.audit_index import Audited
from workbench.wording.causes import jobs as causes
from workbench.workers.batch import Workers, map_each

__all__ = ["Audited", "write_audits"]

_FULL_GRID = Puzzle("1234341221434321")


def write_audits(
    puzzles: Puzzles,
    folder: StrPath,
    *,
    techniques: str | Iterable[str] = "all",
    order: Order = "rows",
    names: NameStyle | None = None,
    paper: Paper = "a4",
    jobs: int = 1,
    scheduler: str | None = None,
    _on_each: Callable[[int, Audited], None] = lambda _number, _audited: None,
) -> list[Finding]:
    """Write an audit workbook for each puzzle, and `index.xlsx`. Gives the index's findings.

    A puzzle that is faulty or cannot be read does not stop it. What the folder's old index lists,
    and the new one does not, is taken away.

    >>> [each.verdict for each in write_audits(["12..3..2.14.4..1", "11" + "." * 14], "audits")]
    ['unique', 'invalid']
    """
    from workbench.excel.audit_index import audit_index

    vet_paper(paper)
    book = list(Batch(puzzles).puzzles())
    techniques = techniques if isinstance(techniques, str) else tuple(techniques)
    # A bad option is the caller's error, and must not pass for a fault of each puzzle.
    audit(_FULL_GRID, techniques=techniques, order=order).sentences(names or "acba")
    if not book:
        raise InputError(causes.NOTHING_TO_AUDIT())
    if not any(isinstance(each, Puzzle) for each in book):
        readable(book[0])
    files = workbook_names([each.label for each in book])
    work, audits = partial(_workbook, techniques, order, names, paper), []
    with map_each(work, book, Workers(jobs, scheduler), size=1) as results:
        old = outdated(Path(folder), inputs := files_of(book))
        prepare_folder(folder, [*files, INDEX_FILE], inputs, force=True)
        again = {identity(each) for each in book if isinstance(each, Puzzle)}
        for path in sorted(old.keys() - {Path(folder, file) for file in files}):
            retire(path, old[path], again)
        for file, finding, result in zip(files, check(book, duplicates=True), results, strict=True):
            if isinstance(result, str):
                audits.append(Audited(finding, failure=result))
                if (path := Path(folder, file)) in old:
                    retire(path, old[path], ())
            else:
                write_file(Path(folder, file), result[0])
                audits.append(Audited(finding._replace(rating=result[1]), file))
            _on_each(len(audits), audits[-1])
    index = audit_index(audits, names or "acba", paper)
    write_file(Path(folder, INDEX_FILE), sealed(index, "xlsx"))
    return [each.finding for each in audits]


def _workbook(
    techniques: str | Collection[str],
    order: Order,
    names: NameStyle | None,
    paper: Paper,
    puzzle: Puzzle | Unreadable,
) -> tuple[bytes, Rating | None] | str:
    """A puzzle's workbook and rating, or why it has none."""
    if isinstance(puzzle, Unreadable):
        return puzzle.cause
    try:
        report = audit(puzzle, techniques=techniques, order=order)
        return audit_file(report, "xlsx", names, paper), report.rating
    except InputError as error:
        return error.cause

"""The public functions. Each does what a command does, and prints nothing.

Wherever a function takes a puzzle, it also takes what the commands take: a line or a grid as text,
or the path of a file. It takes a list of rows too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, get_args

from workbench import reading
from workbench.api import auditing
from workbench.api.outputs import audit_form, book_form
from workbench.api.verifying import verify_file
from workbench.books import checking
from workbench.books.exercises import exercises
from workbench.books.findings import Finding
from workbench.engine import explain
from workbench.errors import InputError
from workbench.files import Paper, StrPath, refuse_overwrite, write_file
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.proof import Order, checker
from workbench.proof.checker import Proof
from workbench.reading import objects
from workbench.reading.objects import Source
from workbench.report import Rating, Report, rating
from workbench.reviewing import hints
from workbench.reviewing.hints import Hint
from workbench.search import smallest_solution

if TYPE_CHECKING:
    from workbench.report.marks import Marks


def read(source: StrPath, *, sheet: str | None = None, cells: str | None = None) -> list[Puzzle]:
    """Every puzzle of a file or a text. One that cannot be read raises `InputError`.

    `sheet` picks a sheet of a workbook, and `cells` a range such as "B2:J10".

    >>> [puzzle.label for puzzle in read("1..4.4....4.4..1 Monday\\n12..3..2.14.4..1 Tuesday")]
    ['Monday', 'Tuesday']
    """
    return list(map(_readable, reading.read(source, sheet=sheet, cells=cells)))


def is_valid_sudoku(board: Sequence[Sequence[str]]) -> bool:
    """Whether nine rows of nine strings hold only "." and "1" to "9", with no repeat in a house.

    It says nothing of whether the grid can be solved. Another shape raises `ValueError`.

    >>> board = [["."] * 9 for _ in range(9)]
    >>> board[0][0] = board[1][1] = "5"
    >>> is_valid_sudoku(board)
    False
    """
    try:
        fits = [len(row) for row in board] == [9] * 9
    except TypeError:
        fits = False
    if not fits:
        raise InputError("a board is nine rows of nine strings")
    marks, allowed = [mark for row in board for mark in row], list(".123456789")
    return all(mark in allowed for mark in marks) and not Puzzle("".join(marks)).clashes()


def solve(puzzle: Source) -> str | None:
    """The solution, the smallest if there are several, or None.

    >>> solve("12..3..2.14.4..1")
    '1234341221434321'
    """
    return smallest_solution(_one(puzzle))


def audit(
    puzzle: Source, *, techniques: str | Iterable[str] = "all", order: Order = "rows"
) -> Report:
    """Solve a puzzle as a person does. The checker has accepted the report's log.

    `techniques` is "all", "classic", "singles" or ids, and `order` is "rows" or "easiest".

    >>> report = audit("123434122143432.")
    >>> report.verdict, report.sentences()
    ('unique', ['Every other digit is ruled out for r4c4, so it must be 1.'])
    """
    return auditing.audit(_one(puzzle), techniques, order)


def write_audit(
    report: Report, path: StrPath, *, names: NameStyle | None = None, paper: Paper = "a4"
) -> None:
    """Write a workbook (.xlsx), a lesson page (.html) or the log (.json, .csv).

    `names` is "acba" or "rc"; the default is "acba" in a workbook and "rc" elsewhere.

    >>> write_audit(audit("12..3..2.14.4..1"), "audit.xlsx")
    >>> verify("audit.xlsx")[0].verdict
    'unique'
    """
    _vet(paper)
    if not isinstance(report, Report):
        raise InputError(f"write_audit takes what `audit` gives, not {type(report).__name__}")
    _write(path, audit_form(path)(report, names, paper), [report.puzzle])


def verify(log: StrPath | Mapping[str, Any] | Report) -> list[Proof]:
    """What a log proves: one `Proof` for each log of a file, or for a log in memory.

    Raises `ProofError` if a proof fails, and `InputError` if it is given no log.

    >>> log = audit("12..3..2.14.4..1").to_dict()
    >>> verify(log | {"steps": log["steps"][:-1]})
    Traceback (most recent call last):
    workbench.proof.checker.ProofError: ...
    """
    if isinstance(log, Report):
        log = log.to_dict()
    if isinstance(log, str) and log.lstrip().startswith('{"'):
        raise InputError("this is the text of a log; give its path, or what `json.loads` makes")
    if not isinstance(log, Mapping):
        return verify_file(log)
    try:
        return [checker.check(dict(log))]
    except checker.UnknownFormatError as error:
        raise InputError(str(error)) from error


def hint(
    puzzle: Source, *, techniques: str | Iterable[str] = "all", names: NameStyle = "rc"
) -> Hint:
    """The easiest way from a puzzle's givens and `entries` to one more digit.

    >>> hint("12..3..2.14.4..1").where
    'Look at box 2.'
    """
    return hints.hint(_one(puzzle), techniques, names)


def rate(puzzle: Source) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`.

    >>> rate("12..3..2.14.4..1").level
    'easy'
    """
    return rating.rate(_one(puzzle))


def check(
    puzzles: Source | Iterable[Source],
    *,
    count_to: int = 2,
    doubt: bool = False,
    repairs: bool = False,
    ratings: bool = False,
    duplicates: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Finding]:
    """Stream a finding for each puzzle, in order. What cannot be read gets a finding too.

    Solutions are counted up to `count_to`. `doubt`, `repairs`, `ratings` and `duplicates` fill in
    those parts of a finding. The work runs in `jobs` processes, or on a Dask `scheduler`.

    >>> [finding.verdict for finding in check(["12..3..2.14.4..1", "11.............."])]
    ['unique', 'invalid']
    """
    return checking.check(
        objects.each_of(puzzles),
        count_to=count_to,
        doubt=doubt,
        repairs=repairs,
        rate=rating.rate if ratings else None,
        duplicates=duplicates,
        jobs=jobs,
        scheduler=scheduler,
    )


def write_book_report(
    findings: Iterable[Finding],
    path: StrPath,
    *,
    names: NameStyle | None = None,
    paper: Paper = "a4",
) -> None:
    """Write the findings of `check` as a report (.xlsx or .csv), with the faults first.

    >>> write_book_report(check(".....1..1.43.31.", doubt=True, repairs=True), "report.xlsx")
    """
    _vet(paper)
    form, book = book_form(path), list(findings)
    _write(path, form(book, names, paper), (finding.puzzle for finding in book))


def write_worksheets(
    puzzles: Source | Iterable[Source],
    path: StrPath,
    *,
    title: str = "Sudoku",
    per_page: int | None = None,
    paper: Paper = "a4",
    large_print: bool = False,
    answers: bool = True,
    levels: bool = True,
    labels: bool = True,
    font: StrPath | None = None,
    force: bool = False,
) -> None:
    """Write a PDF of puzzles, 1, 2, 4 or 6 to a page, with answer pages.

    A puzzle that is not unique raises `InputError`, unless `force` is set.

    >>> write_worksheets(["12..3..2.14.4..1", ".4.3.1....2.4.3."], "class.pdf", title="Warm-up")
    """
    from workbench.pdf import worksheets

    book = list(map(_readable, objects.each_of(puzzles)))
    content = worksheets(
        exercises(book, levels=levels, force=force),
        title=title,
        per_page=per_page,
        paper=paper,
        large_print=large_print,
        answers=answers,
        labels=labels,
        font=font,
    )
    _write(path, content, book)


def write_practice(
    puzzle: Source,
    path: StrPath,
    *,
    names: NameStyle = "acba",
    paper: Paper = "a4",
    frames: int | None = None,
    force: bool = False,
) -> str:
    """Write a workbook that judges a pupil's reasons. Only `force` replaces a file.

    Returns "" or, if the puzzle cannot be finished in the workbook, why not.

    >>> write_practice("12..3..2.14.4..1", "practice.xlsx")
    ''
    """
    from workbench.excel import practice

    _vet(paper)
    chosen = _one(puzzle)
    refuse_overwrite(path, objects.files_of([chosen]))
    log = explain(chosen, "classic", "rows")
    return practice.write_practice(log, path, names=names, paper=paper, frames=frames, force=force)


def mark(path: StrPath) -> "Marks":
    """Mark a practice workbook from what was typed into it.

    >>> marks = mark("samples/practice-filled.xlsx")
    >>> marks.result, marks.wrong
    ('solved', 0)
    """
    from workbench.excel.practice import mark_file

    return mark_file(path)


def _write(path: StrPath, content: bytes, puzzles: Iterable[Puzzle | Unreadable]) -> None:
    refuse_overwrite(path, objects.files_of(puzzles))
    write_file(path, content)


def _one(source: Source) -> Puzzle:
    first, *others = map(_readable, islice(objects.puzzles_in(source), 2))
    if others:
        raise InputError(f"{others[0].source}: a second puzzle; choose one from `read`")
    return first


def _readable(item: Puzzle | Unreadable) -> Puzzle:
    if isinstance(item, Unreadable):
        raise InputError(str(item))
    return item


def _vet(paper: Paper) -> None:
    if paper not in get_args(Paper):
        raise InputError(f"paper must be 'a4' or 'letter', not {paper!r}")

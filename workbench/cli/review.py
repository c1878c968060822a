"""`workbench review`: judge a person's solve."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from workbench.api.moves import is_practice
from workbench.api.reviewing import review
from workbench.cli import options
from workbench.cli.inputs import Reader, show_rules
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.cli.report_files import ReportFiles
from workbench.cli.terminal.moves import heading, summary_lines, wrapped
from workbench.cli.terminal.tables import print_rows
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.grid import NameStyle
from workbench.report.judged import JudgedMove
from workbench.report.review import Review
from workbench.wording import reviews, words_of

Input = Annotated[
    str | None,
    Argument(
        metavar="[INPUT]",
        help="A file, a puzzle typed here, a practice workbook, or - for standard input.",
        show_default=False,
    ),
]
Moves = Annotated[
    str | None,
    Option(
        "--moves",
        metavar="MOVES",
        help='A file of moves, or moves typed here: "r1c2=3; r4c5<>6 because r4c9". '
        "With neither this nor --answer, the input's entries, pencil marks or key are judged.",
    ),
]
Grid = Annotated[
    str | None,
    Option(
        "--answer",
        metavar="GRID",
        help="A filled grid to judge, typed here or in a file, whatever key the puzzle has.",
    ),
]
Outputs = Annotated[
    list[Path] | None,
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="Write their audit trail, in any form that audit writes. May repeat.",
    ),
]
Strict = Annotated[bool, Option("--strict", help="Exit with 1 for any move that is not forced.")]


def command(
    source: Input = None,
    moves: Moves = None,
    answer: Grid = None,
    outputs: Outputs = None,
    strict: Strict = False,
    form: options.Formatted = "table",
    techniques: options.Techniques = "all",
    names: options.Names = None,
    paper: options.Paper = "a4",
    *,
    reader: Reader,
) -> None:
    """Judge a person's solve: each move is forced, a leap, a guess or wrong.

    Exits with 1 if a move or cell is wrong or there is no solution; with 2 if a move is unreadable.
    """
    if source is None:
        source = moves if moves and is_practice(moves) else "-"
    if [source, moves, answer].count("-") > 1:
        raise InputError("the puzzle and the moves or answer cannot both come from standard input")
    files = ReportFiles(outputs or [], [source, moves or "-", answer or "-"])
    puzzle = reader.one(source)
    show_rules(puzzle)
    if moves is None and answer is None and is_practice(source):
        moves = source
    found = review(puzzle, moves, answer=answer, techniques=techniques, encoding=reader.encoding)
    if not found.summary() and found.verdict not in ("none", "invalid"):
        raise InputError(reviews.NO_MOVES)
    wrote = files.write(found, names, paper)
    rows = found.moves(names or "rc")
    if form == "table":
        print(*_lines(found, rows, names or "rc"), *wrote, sep="\n")
    else:
        print_rows(JudgedMove._fields, rows, form)
        sys.stdout.flush()
        if not found.solutions and found.verdict != "open":
            warn(f"{puzzle.source}: {reviews.NO_SOLUTION}")
        for row in rows:
            if row.grade == "unreadable":
                warn(f"move {row.line} ({row.move}): {row.reason}", "error")
        for unlisted in found.answers[0 if found.judgements else 1 :]:
            for line in reviews.answer_lines(words_of(puzzle.shape, names or "rc"), unlisted):
                warn(line, "note")
    if found.puzzle.key_error:
        warn(f"{puzzle.source}: {reviews.KEY_UNREAD}")
    cells = (cell for each in found.answers for cell in each.cells)
    raise Exit(_code(found, {row.grade for row in rows} | {cell.grade for cell in cells}, strict))


def _lines(found: Review, rows: list[JudgedMove], names: NameStyle) -> list[str]:
    lines = [heading(found.puzzle)]
    if found.verdict in ("none", "invalid"):
        return [*lines, *summary_lines(found, names), reviews.NOT_GRADED]
    for row in rows if found.judgements else (row for row in rows if row.grade == "guess"):
        lines.append(f"{row.line:3}. {printable(row.move)}  {reviews.graded(*row[2:6])}")
        lines.append(wrapped(printable(row.reason), indent=5))
    return [*lines, "", *map(wrapped, found.summary(names))]


def _code(found: Review, grades: set[str], strict: bool) -> int:
    if "unreadable" in grades:
        return UNUSABLE
    failing = {"wrong", "guess", "leap"} if strict else {"wrong"}
    return ANSWER_IS_NO if grades & failing or found.verdict in ("none", "invalid") else 0

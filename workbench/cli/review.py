"""`workbench review`: judge a person's solve."""

import sys
from pathlib import Path

from typer import Argument, Exit

from workbench.api.auditing import FORMATS, write_audit
from workbench.api.reviewing import JudgedMove, Review, is_practice, review
from workbench.api.values import NameStyle, vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, printable, show, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.moves import heading, summary_lines, wrapped
from workbench.cli.terminal.tables import print_rows
from workbench.errors import InputError
from workbench.wording import commands as say
from workbench.wording import reviews
from workbench.wording.causes import jobs as causes
from workbench.wording.words import words_of


def command(
    source: str | None = Argument(
        None,
        metavar="[INPUT]",
        help="A file, a puzzle typed here, a practice workbook, or - for standard input.",
        show_default=False,
    ),
    moves: str | None = option(
        "--moves MOVES",
        'A file of moves, or moves typed here: "r1c2=3; r4c5<>6 because r4c9". '
        "With neither this nor --answer, the input's entries, pencil marks or key are judged.",
    ),
    answer: str | None = option(
        "--answer GRID",
        "A filled grid to judge, typed here or in a file, whatever key the puzzle has.",
    ),
    outputs: list[Path] | None = option(
        "--output -o OUT", "Write their audit trail, in any form that audit writes. May repeat."
    ),
    strict: bool = flag("--strict", "Exit with 1 for any move that is not forced."),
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
        raise InputError(causes.STDIN_TWICE())
    for output in (outputs := outputs or []):
        vet_output(output, [source, moves or "-", answer or "-"], FORMATS)
    puzzle = reader.one(source, tell_rules=True)
    if moves is None and answer is None and is_practice(source):
        moves = source
    found = review(puzzle, moves, answer=answer, techniques=techniques, encoding=reader.encoding)
    if not found.summary() and found.verdict not in ("none", "invalid"):
        raise InputError(reviews.NO_MOVES)
    write_audit(found, outputs, names=names, paper=paper)
    rows = found.moves(names or "rc")
    if form == "table":
        print(*_lines(found, rows, names or "rc"), sep="\n")
        show(*(say.WROTE(path=output) for output in outputs))
    else:
        print_rows(JudgedMove._fields, rows, form)
        sys.stdout.flush()
        if not found.solutions and found.verdict != "open":
            warn(f"{puzzle.source}: {reviews.NO_SOLUTION}")
        for row in rows:
            if row.grade == "unreadable":
                warn(say.UNREADABLE_MOVE(line=row.line, move=row.move, reason=row.reason), "error")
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

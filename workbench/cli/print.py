"""`workbench print`: worksheets with answer pages."""

from pathlib import Path
from typing import Literal

from typer import Exit

from workbench.api.printing import NotUniqueError, write_worksheets
from workbench.api.values import Unreadable, vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, show, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.progress import progress_bar
from workbench.errors import InputError
from workbench.wording import commands as say
from workbench.wording.causes import jobs as causes


def command(
    output: Path = option("--output -o OUT.pdf", "The file to write.", ...),
    sources: options.Inputs = None,
    per_page: Literal[1, 2, 4, 6] | None = option(
        "--per-page", "Puzzles to a page. The default is up to 4, or 1 in large print."
    ),
    paper: options.Paper = "a4",
    title: str = option("--title TEXT", "The heading of every page.", "Sudoku"),
    large_print: bool = flag("--large-print", "Large, bold digits and heavy lines."),
    no_answers: bool = flag("--no-answers", "Leave out the answer pages."),
    no_levels: bool = flag("--no-levels", "Leave out the levels."),
    no_labels: bool = flag("--no-labels", "Leave out the puzzles' labels."),
    font: Path | None = option("--font FILE.ttf", "A TrueType font for the title and other words."),
    force: bool = flag("--force", "Print even puzzles that are not unique."),
    no_name: bool = flag("--no-name", 'Leave out the "Name" and "Date" line.'),
    sort: bool = flag("--sort", "Order the puzzles by level and score, easy first."),
    show_rules: bool = flag(
        "--show-rules", "State the rules under each grid, as a variant always does."
    ),
    task: str = option("--task TEXT", "What to do, under each grid.", ""),
    numbers: bool = flag("--numbers", "Number the rows and columns."),
    pencil_marks: bool = flag(
        "--pencil-marks", "Show the digits that the clues leave for each cell."
    ),
    lines: int = option("--lines N", "Lines for the reason, under each grid.", 0, min=0),
    technique: str = option(
        "--technique ID", "Show with the answers where this technique was.", ""
    ),
    *,
    reader: Reader,
) -> None:
    """Make worksheets with answer pages, as a PDF.

    Writes nothing, and exits with 1, if a puzzle is not unique.
    """
    if output.suffix.lower() != ".pdf":
        raise InputError(causes.WORKSHEETS_SUFFIX(), output)
    vet_output(output, sources or ["-"])
    book = list(reader.each(sources))
    for item in book:
        show_notes(item)
    if any(isinstance(item, Unreadable) for item in book):
        raise Exit(UNUSABLE)  # To leave one out would shift the numbers of the others.

    def tell(number: int, caution: str) -> None:
        report(number)
        if caution:
            warn(caution)

    try:
        with progress_bar(len(book)) as report:
            write_worksheets(
                book,
                output,
                title=title,
                per_page=per_page,
                paper=paper,
                large_print=large_print,
                answers=not no_answers,
                levels=not no_levels,
                labels=not no_labels,
                font=font,
                force=force,
                name_line=not no_name,
                sort=sort,
                show_rules=show_rules,
                task=task,
                numbers=numbers,
                pencil_marks=pencil_marks,
                lines=lines,
                technique=technique,
                _on_each=tell,
            )
    except NotUniqueError as refusal:
        for fault in refusal.faults:
            warn(fault, "error")
        for advice in say.NOTHING_PRINTED:
            warn(advice, "note")
        raise Exit(ANSWER_IS_NO) from None
    show(say.WROTE_PUZZLES(count=len(book), path=output))

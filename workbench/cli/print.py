"""`workbench print`: worksheets with answer pages."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from workbench.api.printing import (
    Exercise,
    NotUniqueError,
    exercises,
    fault_message,
    worksheets_file,
)
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.cli.terminal.progress import progress
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import vet_output, write_file
from workbench.grid import Puzzle
from workbench.wording.findings import WRONG_KEY_NOT_PRINTED
from workbench.wording.messages import counted

Output = Annotated[Path, Option("--output", "-o", metavar="OUT.pdf", help="The file to write.")]
PerPage = Annotated[
    Literal[1, 2, 4, 6] | None,
    Option("--per-page", help="Puzzles to a page. The default is up to 4, or 1 in large print."),
]
Title = Annotated[str, Option("--title", metavar="TEXT", help="The heading of every page.")]
LargePrint = Annotated[bool, Option("--large-print", help="Large, bold digits and heavy lines.")]
NoAnswers = Annotated[bool, Option("--no-answers", help="Leave out the answer pages.")]
NoLevels = Annotated[bool, Option("--no-levels", help="Leave out the levels.")]
NoLabels = Annotated[bool, Option("--no-labels", help="Leave out the puzzles' labels.")]
Font = Annotated[
    Path | None,
    Option("--font", metavar="FILE.ttf", help="A TrueType font for the title and other words."),
]
Force = Annotated[bool, Option("--force", help="Print even puzzles that are not unique.")]
NoName = Annotated[bool, Option("--no-name", help='Leave out the "Name" and "Date" line.')]
Sort = Annotated[bool, Option("--sort", help="Order the puzzles by level and score, easy first.")]
ShowRules = Annotated[
    bool, Option("--show-rules", help="State the rules under each grid, as a variant always does.")
]
Task = Annotated[str, Option("--task", metavar="TEXT", help="What to do, under each grid.")]
Numbers = Annotated[bool, Option("--numbers", help="Number the rows and columns.")]
PencilMarks = Annotated[
    bool, Option("--pencil-marks", help="Show the digits that the clues leave for each cell.")
]
Lines = Annotated[
    int, Option("--lines", min=0, metavar="N", help="Lines for the reason, under each grid.")
]
Technique = Annotated[
    str,
    Option("--technique", metavar="ID", help="Show with the answers where this technique was."),
]


def command(
    output: Output,
    sources: options.Inputs = None,
    per_page: PerPage = None,
    paper: options.Paper = "a4",
    title: Title = "Sudoku",
    large_print: LargePrint = False,
    no_answers: NoAnswers = False,
    no_levels: NoLevels = False,
    no_labels: NoLabels = False,
    font: Font = None,
    force: Force = False,
    no_name: NoName = False,
    sort: Sort = False,
    show_rules: ShowRules = False,
    task: Task = "",
    numbers: Numbers = False,
    pencil_marks: PencilMarks = False,
    lines: Lines = 0,
    technique: Technique = "",
    *,
    reader: Reader,
) -> None:
    """Make worksheets with answer pages, as a PDF.

    Writes nothing, and exits with 1, if a puzzle is not unique.
    """
    if output.suffix.lower() != ".pdf":
        raise InputError(f"{output}: the name of a set of worksheets must end in .pdf")
    vet_output(output, sources or ["-"])
    items = list(reader.each(sources))
    for item in items:
        show_notes(item)
    puzzles = [item for item in items if isinstance(item, Puzzle)]
    if len(puzzles) < len(items):  # To leave one out would shift the numbers of the others.
        raise Exit(UNUSABLE)
    try:
        run = exercises(puzzles, levels=not no_levels, force=force, ranks=sort, technique=technique)
    except NotUniqueError as refusal:
        for fault in refusal.faults:
            warn(fault, "error")
        warn("nothing was written. `workbench check --repairs` suggests repairs", "note")
        warn("--force prints the puzzles as they are", "note")
        raise Exit(ANSWER_IS_NO) from None
    with progress(run, len(puzzles)) as run:
        content = worksheets_file(
            _with_warnings(run),
            title=title,
            per_page=per_page,
            paper=paper,
            large_print=large_print,
            answers=not no_answers,
            labels=not no_labels,
            font=font,
            name_line=not no_name,
            sort=sort,
            rules=show_rules,
            task=task,
            numbers=numbers,
            pencil_marks=pencil_marks,
            lines=lines,
        )
    write_file(output, content)
    print(f"Wrote {counted(len(puzzles), 'puzzle')} to {printable(str(output))}")


def _with_warnings(run: Iterable[Exercise]) -> Iterator[Exercise]:
    for number, exercise in enumerate(run, 1):
        if exercise.fault:
            warn(f"{fault_message(exercise, number)}, so it gets no answer")
        elif exercise.puzzle.key not in ("", exercise.solution):
            warn(f"{exercise.puzzle.source}: {WRONG_KEY_NOT_PRINTED}")
        yield exercise

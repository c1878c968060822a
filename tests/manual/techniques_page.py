"""The examples of the techniques page. `python -m tests.manual.techniques_page` rewrites them."""

import textwrap
from io import StringIO

from rich.console import Console

from tests.support import ROOT
from tests.techniques.examples import EXAMPLES, example
from workbench.cli.terminal.board import draw_board
from workbench.report.picture import picture
from workbench.techniques import CATALOGUE
from workbench.wording.sentences import sentence
from workbench.wording.summaries import SUMMARIES
from workbench.wording.words import words_of

PAGE = ROOT / "docs" / "reference" / "techniques.md"
MARKER = "<!-- The rest is written by: python -m tests.manual.techniques_page -->\n"


def section(technique):
    puzzle, scene = example(technique.id)
    console = Console(file=StringIO(), width=120, color_system=None, legacy_windows=False)
    console.print(draw_board(picture(scene, puzzle.shape.mask_of(puzzle.givens))))
    allowed = EXAMPLES[technique.id]["techniques"]
    option = "" if allowed == "all" else f" --techniques {allowed}"
    told = sentence(words_of(puzzle.shape), scene.move.steps)
    return (
        f"### {technique.name} (`{technique.id}`)\n\n"
        f"{textwrap.fill(SUMMARIES[technique.id], 100)}\n\n"
        f"```text\n{puzzle.givens}{option}\n{console.file.getvalue()}```\n\n"
        f"{textwrap.indent(textwrap.fill(f'Move {scene.number}: {told}', 98), '> ')}\n"
    )


def page():
    start = PAGE.read_text("utf-8").partition(MARKER)[0]
    return "\n".join([start + MARKER, *map(section, CATALOGUE.values())])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")

"""The files that `-o` asks for, in the forms that `audit` writes."""

from collections.abc import Sequence
from pathlib import Path

from workbench.api.auditing import FORMATS, audit_file
from workbench.files.safe_text import printable
from workbench.files.writing import Paper, format_of, vet_output, write_file
from workbench.grid import NameStyle
from workbench.report import Report


class ReportFiles:
    """The paths are vetted at once, so that a bad one is refused before any work is done."""

    def __init__(self, outputs: Sequence[Path], inputs: Sequence[str]) -> None:
        self.formats = {output: format_of(output, FORMATS) for output in outputs}
        for output in outputs:
            vet_output(output, inputs)

    def write(self, report: Report, names: NameStyle | None, paper: Paper) -> list[str]:
        """Make every file and then write them all. Gives a line to print for each."""
        made = {path: audit_file(report, form, names, paper) for path, form in self.formats.items()}
        for path, content in made.items():
            write_file(path, content)
        return [f"Wrote {printable(str(path))}" for path in made]

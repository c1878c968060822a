"""The job of the part Explain: the solver's audit of a puzzle, as a file."""

from workbench.api.app.values import Data, Progress, file_data, puzzle_from
from workbench.api.auditing import FORMATS, audit, audit_file
from workbench.errors import InputError
from workbench.files.writing import vet_paper
from workbench.wording.causes import app as causes

_STEMS = {"html": "lesson", "pdf": "handout"}


def explain(arguments: Data, _: Progress) -> Data:
    """The audit by some `techniques` in some `order`, as a file in some `format` for a `paper`."""
    format, paper = arguments["format"], arguments["paper"]
    if format not in FORMATS:
        raise InputError(causes.UNKNOWN_FORMAT(format=format))
    vet_paper(paper)
    puzzle = puzzle_from(arguments["puzzle"])
    report = audit(puzzle, techniques=arguments["techniques"], order=arguments["order"])
    name = f"{_STEMS.get(format, 'audit')}.{format}"
    return {"file": file_data(name, audit_file(report, format, None, paper))}

"""The job of the part Explain: the solver's audit of a puzzle, as a file."""

from workbench.api.app.values import Data, Progress, download, puzzle_from
from workbench.api.auditing import audit, write_audit

_STEMS = {"html": "lesson", "pdf": "handout"}


def explain(arguments: Data, _: Progress) -> Data:
    """The audit by some `techniques` in some `order`, as a file in some `format` for a `paper`."""
    format, paper = arguments["format"], arguments["paper"]
    puzzle = puzzle_from(arguments["puzzle"])
    report = audit(puzzle, techniques=arguments["techniques"], order=arguments["order"])
    stem = _STEMS.get(format, "audit")
    return {"file": download(write_audit, report, stem, format=format, paper=paper)}

"""An auditable Sudoku workbench. The names in `__all__` are the public API: see `docs/api.md`.

>>> import workbench
>>> workbench.audit("12..3..2.14.4..1").verdict
'unique'
"""

from importlib import import_module

TYPE_CHECKING = False  # `typing` is slow to load, and a command cannot catch Ctrl-C this early.

__all__ = [
    "Finding",
    "Hint",
    "InputError",
    "Marks",
    "Proof",
    "ProofError",
    "Puzzle",
    "Rating",
    "Repair",
    "Report",
    "ShortfallError",
    "Unreadable",
    "audit",
    "check",
    "generate",
    "hint",
    "is_valid_sudoku",
    "mark",
    "rate",
    "read",
    "solve",
    "verify",
    "write_audit",
    "write_book_report",
    "write_practice",
    "write_worksheets",
]

if TYPE_CHECKING:
    from workbench.api import (
        audit,
        check,
        hint,
        is_valid_sudoku,
        mark,
        rate,
        read,
        solve,
        verify,
        write_audit,
        write_book_report,
        write_practice,
        write_worksheets,
    )
    from workbench.books.findings import Finding
    from workbench.errors import InputError
    from workbench.generating import ShortfallError, generate
    from workbench.grid import Puzzle, Repair, Unreadable
    from workbench.proof.checker import Proof, ProofError
    from workbench.report import Rating, Report
    from workbench.report.marks import Marks
    from workbench.reviewing.hints import Hint
else:
    # Names load on first use, so that a command does not pay for the whole package.
    _NOT_IN_API = {
        "Marks": "report.marks",
        "ProofError": "proof.checker",
        "Repair": "grid",
        "ShortfallError": "generating",
        "generate": "generating",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_NOT_IN_API.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__

"""An auditable Sudoku workbench. `__all__` is the public API: see `docs/reference/api.md`.

>>> import workbench
>>> workbench.audit("12..3..2.14.4..1").verdict
'unique'
"""

from importlib import import_module

TYPE_CHECKING = False  # `typing` is slow to load, and a command cannot catch Ctrl-C this early.

__all__ = [
    "Account",
    "ClassMarks",
    "Finding",
    "Hint",
    "InputError",
    "JudgedMove",
    "Marks",
    "Pack",
    "Proof",
    "ProofError",
    "Puzzle",
    "Rated",
    "Rating",
    "Repair",
    "Report",
    "Results",
    "Review",
    "ShortfallError",
    "Unreadable",
    "Why",
    "audit",
    "check",
    "generate",
    "hint",
    "is_valid_sudoku",
    "mark",
    "mark_all",
    "mark_class",
    "pack",
    "rate",
    "rate_all",
    "read",
    "review",
    "solve",
    "verify",
    "why",
    "write_audit",
    "write_audits",
    "write_book_report",
    "write_practice",
    "write_worksheets",
]

if TYPE_CHECKING:
    from workbench.api.auditing import audit, write_audit
    from workbench.api.batches import Results
    from workbench.api.book_audits import write_audits
    from workbench.api.checking import Finding, check, write_book_report
    from workbench.api.generating import ShortfallError, generate
    from workbench.api.hinting import Hint, hint
    from workbench.api.marking import ClassMarks, mark, mark_all, mark_class
    from workbench.api.packing import Pack, pack
    from workbench.api.practice import write_practice
    from workbench.api.printing import write_worksheets
    from workbench.api.rating import Rated, rate, rate_all
    from workbench.api.reading import read
    from workbench.api.reviewing import review, why
    from workbench.api.solving import is_valid_sudoku, solve
    from workbench.api.verifying import verify
    from workbench.errors import InputError
    from workbench.grid import Puzzle, Repair, Unreadable
    from workbench.proof.checker import Proof, ProofError
    from workbench.reading.account import Account
    from workbench.report import Rating, Report
    from workbench.report.judged import JudgedMove
    from workbench.report.review import Review, Why
    from workbench.teaching.marks.marks import Marks
else:
    # Names load on first use, so that a program pays only for the jobs that it calls.
    _HOMES = {
        "api.auditing": ("audit", "write_audit"),
        "api.batches": ("Results",),
        "api.book_audits": ("write_audits",),
        "api.checking": ("Finding", "check", "write_book_report"),
        "api.generating": ("ShortfallError", "generate"),
        "api.hinting": ("Hint", "hint"),
        "api.marking": ("ClassMarks", "mark", "mark_all", "mark_class"),
        "api.packing": ("Pack", "pack"),
        "api.practice": ("write_practice",),
        "api.printing": ("write_worksheets",),
        "api.rating": ("Rated", "rate", "rate_all"),
        "api.reading": ("read",),
        "api.reviewing": ("review", "why"),
        "api.solving": ("is_valid_sudoku", "solve"),
        "api.verifying": ("verify",),
        "errors": ("InputError",),
        "grid": ("Puzzle", "Repair", "Unreadable"),
        "proof.checker": ("Proof", "ProofError"),
        "reading.account": ("Account",),
        "report": ("Rating", "Report"),
        "report.judged": ("JudgedMove",),
        "teaching.marks.marks": ("Marks",),
        "report.review": ("Review", "Why"),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__

"""What the command `check` says after its rows."""

from collections.abc import Iterator

from workbench.books.findings import NOT_UNIQUE, Tally
from workbench.reading.account import Account
from workbench.wording.findings import rest_of_input, summary, title
from workbench.wording.messages import say


def check_summary(tally: Tally, account: Account, repairs: bool, in_full: bool) -> Iterator[str]:
    """The summary, and the first faults again, since their rows may have scrolled away."""
    yield summary(tally.total, tally.keys, tally.faulty)
    for finding in tally.recalled:
        yield f"  {title(finding.puzzle)}: {', '.join(finding.faults)}"
    if others := tally.faulty.total() - len(tally.recalled):
        yield "  " + say("and {others:,} more", others=others)
    if rest := rest_of_input(account):
        yield rest
    if account.passed_over and not account.on_passed:
        yield say("Add --passed-over to see what was passed over.")
    if tally.faulty.keys() & NOT_UNIQUE.values() and not repairs:
        yield say("Add --repairs for the one-cell edits that make a puzzle unique.")
    if not in_full:
        yield say("Add -o report.xlsx to look for duplicates and rate the puzzles too.")

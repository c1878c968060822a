"""`workbench verify`: re-check a saved proof."""

from collections import Counter

from typer import Argument, Exit

from workbench.api.verifying import ProofError, Proved, Verification, verifications
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, show, warn
from workbench.cli.options import flag
from workbench.wording import commands as say
from workbench.wording.proofs import proved

_FILE_HELP = (
    "A .json log, a .jsonl file of logs, an audit workbook, a folder of them, "
    "or - for standard input."
)


def command(
    file: str = Argument(metavar="FILE", help=_FILE_HELP, show_default=False),
    others: list[str] | None = Argument(
        None, metavar="[FILE]...", help="More of them.", show_default=False
    ),
    allow_open: bool = flag("--allow-open", "Accept a log whose steps hold but reach no verdict."),
) -> None:
    """Re-check saved audit logs or workbooks, step by step.

    Only the evidence is checked, not the techniques' names or the sentences. Of a person's solve
    it says first how many moves were wrong. Exits with 0 if every proof holds, 1 if one fails, and
    2 if a file is no log.
    """
    codes = Counter(map(_shown, verifications([file, *(others or [])], allow_open)))
    if codes.total() > 1:
        tally = ", ".join(say.LOGS_BY_CODE[code](count=codes[code]) for code in sorted(codes))
        show(say.LOGS(count=codes.total(), tally=tally))
    raise Exit(max(codes))


def _shown(verification: Verification) -> int:
    """Print what came of a log, and give its exit code."""
    source, outcome, notes = verification
    for note in notes:
        warn(f"{source}: {note}")
    if isinstance(outcome, Proved):
        proof, shape, unchecked, trail = outcome
        if trail:
            show(f"{source}: {trail}")
        show(say.PASS(source=source, proof=proved(proof, shape, unchecked)))
        return 0
    if isinstance(outcome, ProofError):
        show(say.FAIL(source=source, cause=outcome))
        return ANSWER_IS_NO
    warn(str(outcome), "error")
    return UNUSABLE

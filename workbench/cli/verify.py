"""`workbench verify`: re-check a saved proof."""

from collections import Counter
from typing import Annotated

import typer

from workbench.api.verifying import Proved, Verification, verifications_in
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.proof.checker import ProofError
from workbench.wording.messages import counted
from workbench.wording.proofs import proved

File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A .json log, a .jsonl file of logs, an audit workbook, a folder of them, "
        "or - for standard input.",
        show_default=False,
    ),
]
Others = Annotated[
    list[str] | None, typer.Argument(metavar="[FILE]...", help="More of them.", show_default=False)
]
AllowOpen = Annotated[
    bool, typer.Option("--allow-open", help="Accept a log whose steps hold but reach no verdict.")
]


def command(file: File, others: Others = None, allow_open: AllowOpen = False) -> None:
    """Re-check saved audit logs or workbooks, step by step.

    Only the evidence is checked, not the techniques' names or the sentences. Of a person's solve
    it says first how many moves were wrong. Exits with 0 if every proof holds, 1 if one fails, and
    2 if a file is no log.
    """
    codes = Counter(map(_shown, verifications_in([file, *(others or [])], allow_open)))
    if codes.total() > 1:
        words = {0: "passed", ANSWER_IS_NO: "failed", UNUSABLE: "unreadable"}
        tally = ", ".join(f"{codes[code]:,} {words[code]}" for code in sorted(codes))
        print(f"{counted(codes.total(), 'log')}: {tally}")
    raise typer.Exit(max(codes))


def _shown(verification: Verification | InputError) -> int:
    """Print what came of a log, and give its exit code."""
    if isinstance(verification, InputError):
        warn(str(verification), "error")
        return UNUSABLE
    source, outcome, notes = verification
    for note in notes:
        warn(f"{source}: {note}")
    if isinstance(outcome, Proved):
        proof, shape, unchecked, trail = outcome
        if trail:
            print(f"{printable(source)}: {trail}")
        print(f"{printable(source)}: PASS: {proved(proof, shape, unchecked)}")
        return 0
    if isinstance(outcome, ProofError):
        print(printable(f"{source}: FAIL: {outcome}"))
        return ANSWER_IS_NO
    warn(f"{source}: {outcome}", "error")
    return UNUSABLE

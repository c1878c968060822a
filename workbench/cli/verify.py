"""`workbench verify`: re-check a saved proof."""

from collections import Counter
from typing import Annotated

import typer

from workbench.api.verifying import Proved, verifications
from workbench.cli.messages import ANSWER_IS_NO, UNUSABLE, warn
from workbench.proof.checker import ProofError
from workbench.text import counted, printable
from workbench.wording.proofs import proved

File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A .json log, a .jsonl file of logs, an audit workbook, or - for standard input.",
        show_default=False,
    ),
]
AllowOpen = Annotated[
    bool, typer.Option("--allow-open", help="Accept a log whose steps hold but reach no verdict.")
]


def command(file: File, allow_open: AllowOpen = False) -> None:
    """Re-check a saved audit log or workbook, step by step.

    Only the evidence is checked, not the techniques' names or the sentences. Exits with 0 if every
    proof holds, 1 if one fails, and 2 if the file is no log.
    """
    codes: Counter[int] = Counter()
    for source, outcome, notes in verifications(file, allow_open):
        for note in notes:
            warn(f"{source}: {note}")
        if isinstance(outcome, Proved):
            print(f"{printable(source)}: PASS: {proved(*outcome)}")
            codes[0] += 1
        elif isinstance(outcome, ProofError):
            print(printable(f"{source}: FAIL: {outcome}"))
            codes[ANSWER_IS_NO] += 1
        else:
            warn(f"{source}: {outcome}", "error")
            codes[UNUSABLE] += 1
    if codes.total() > 1:
        words = {0: "passed", ANSWER_IS_NO: "failed", UNUSABLE: "unreadable"}
        tally = ", ".join(f"{codes[code]:,} {words[code]}" for code in sorted(codes))
        print(f"{counted(codes.total(), 'log')}: {tally}")
    raise typer.Exit(max(codes))

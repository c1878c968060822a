"""What the app says of a puzzle and a solve, to someone who has no command line."""

from collections.abc import Sequence

from workbench.books.findings import Finding
from workbench.grid import Puzzle, Repair
from workbench.grid.repair import repaired_cell
from workbench.reviewing.judgements import Judgement
from workbench.techniques import CATALOGUE
from workbench.wording.judgements import flaw_in, remark
from workbench.wording.messages import Text, plainly, say, say_counted
from workbench.wording.scales import scale_of
from workbench.wording.sentences import sentence
from workbench.wording.verdicts import clashes
from workbench.wording.words import Words

PASTED, MOVE = Text("Pasted text"), Text("Move {line}: {claim}")
VERDICTS = {
    "unique": Text("Exactly one solution"),
    "multiple": Text("More than one solution"),
    "none": Text("No solution"),
    "invalid": Text("Two digits clash"),
    "undecided": Text("No verdict"),
}
OUTCOMES = {  # Of verifying, in the order in which they are listed.
    "failed": Text("This audit fails"),
    "unreadable": Text("This is not an audit"),
    "amiss": Text("A person's solve, with more to say than that it holds"),
    "open": Text("Each step holds, but the solve is not finished"),
    "passed": Text("Verified: each step holds"),
}
STANDING = {  # After the count of a person's wrong moves.
    "open": Text("The proof has only the true moves. They hold, but the solve is not finished."),
    "passed": Text("The proof has only the true moves. They hold, and they solve the puzzle."),
}
AUDIT_HOLDS = Text("This file is an audit, and each of its steps holds. Its puzzle is in the grid")
AUDIT_FAILS = Text(
    "This file is an audit that FAILS: verify it under Check. Only its puzzle was taken"
)
WHAT_TO_VERIFY = Text(
    "Choose a workbook or a log that was downloaded under Solve or Explain. "
    "Pupils' workbooks are marked under Class."
)
REPAIRING = Text("One change would leave exactly one solution.")
LOOK_AGAIN = Text("Something is amiss")


def on_finding(words: Words, puzzle: Puzzle, finding: Finding) -> str:
    """What stands under a verdict."""
    if finding.rating:
        level, scale = finding.rating.level, scale_of(puzzle.shape)
        return say("Its level is {level}, {scale}.", level=level, scale=scale)
    if finding.verdict == "invalid":
        return clashes(words, puzzle)
    if finding.verdict == "none":
        return say("No digit is repeated, but the grid cannot be finished. One may be mistyped.")
    if finding.verdict == "undecided":
        return say("The search reached its limit on work. Add more digits.")
    if rules := finding.unique_as:
        return say("As a {rules:and} sudoku it has exactly one. Is that its rule?", rules=rules)
    if finding.verdict == "unique":
        return ""
    return say_counted(
        "With {count} digit so far, it can be finished in several ways. "
        "Keep typing, or look for a misprint.",
        "With {count} digits so far, it can be finished in several ways. "
        "Keep typing, or look for a misprint.",
        len(puzzle.givens.replace(".", "")),
    )


def on_repair(puzzle: Puzzle, repair: Repair) -> str:
    cell = f"r{repair.row}c{repair.column}"
    old = puzzle.givens[repaired_cell(repair, puzzle.size)]
    return {
        "add": Text("Write {new} in {cell}"),
        "change": Text("Change {cell} from {old} to {new}"),
        "remove": Text("Empty {cell}"),
    }[repair.kind](cell=cell, old=old, new=repair.mark)


def on_more_faults(shown: int, total: int) -> str:
    return say(
        "This page shows the first {shown:,} of the {total:,} faulty puzzles. "
        "The report also lists the other {rest:,}.",
        shown=shown,
        total=total,
        rest=total - shown,
    )


def on_choices(found: int, more: int, unread: list[str]) -> str:
    """What a file holds, above the list of its puzzles."""
    told = [say_counted("Found {count:,} puzzle.", "Found {count:,} puzzles.", found)]
    if unread:
        text = Text("{count:,} more cannot be read, such as {first}. Check says why for each.")
        told.append(text(count=len(unread), first=unread[0]))
    if more:
        text = Text(
            "The list stops there, but the file has {count:,} more. "
            "To open one of those, copy it and paste it into the grid."
        )
        told.append(text(count=more))
    return " ".join(told)


def own_audit(trail: str) -> str:
    """In place of `AUDIT_HOLDS`, for a solve in which something went amiss."""
    return say("{trail} This file is the audit of a solve. Its puzzle is in the grid", trail=trail)


def on_move(words: Words, judgements: Sequence[Judgement]) -> str:
    """Why the last move has its grade. A leap may have supplied it, unseen on the person's grid."""
    *earlier, last = judgements
    if last.cited == "fails":  # The judge's other words would give the cell away.
        return say("That does not show it: {flaw}.", flaw=flaw_in(words, last))
    claimed = {1 << candidate for candidate, places in last.stated.claims if places}
    for leap in earlier if last.grade == "forced" and not last.moves else ():
        for move in leap.skipped:
            if move.placed in claimed:
                why = sentence(words, move.steps)
                return say("Move {line} skipped this. {why}", line=leap.line, why=why)
    return plainly(remark(words, last))


def technique_of(judgement: Judgement) -> str:
    proved = judgement.outcome == "forced" and judgement.technique
    return CATALOGUE[judgement.technique].name if proved else ""


def on_why(claim: str, moves: int) -> str:
    """The answer to "why?", whose moves start from the person's grid and not from the givens."""
    return say_counted(
        "It takes {count:,} move to show that {claim}.",
        "It takes {count:,} moves to show that {claim}.",
        moves,
        claim=claim,
    )


def on_row(words: Words, row: int, solved: list[int]) -> str:
    """What a row analysis has come to."""
    if not solved:
        return ""
    found = [words.filled(candidate) for candidate in solved]
    return say("In row {row} you have shown that {found:and}.", row=row + 1, found=found)

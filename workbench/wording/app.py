"""What the app says of a puzzle and a solve, to someone who has no command line."""

import re
from collections.abc import Sequence

from workbench.books.findings import Finding
from workbench.grid import Puzzle, Repair
from workbench.grid.repair import repaired_cell
from workbench.reviewing.judgements import Judgement
from workbench.techniques import CATALOGUE
from workbench.wording.judgements import flaw_in, remark
from workbench.wording.messages import counted, listing
from workbench.wording.scales import scale_of
from workbench.wording.sentences import sentence
from workbench.wording.verdicts import clashes
from workbench.wording.words import Words

VERDICTS = {
    "unique": "Exactly one solution",
    "multiple": "More than one solution",
    "none": "No solution",
    "invalid": "Two digits clash",
    "undecided": "No verdict",
}
OUTCOMES = {  # Of verifying, in the order in which they are listed.
    "failed": "This audit fails",
    "unreadable": "This is not an audit",
    "amiss": "A person's solve, with more to say than that it holds",
    "open": "Each step holds, but the solve is not finished",
    "passed": "Verified: each step holds",
}
STANDING = {  # After the count of a person's wrong moves.
    "open": "The proof has only the true moves. They hold, but the solve is not finished.",
    "passed": "The proof has only the true moves. They hold, and they solve the puzzle.",
}
AUDIT_HOLDS = "This file is an audit, and each of its steps holds. Its puzzle is in the grid"
AUDIT_FAILS = "This file is an audit that FAILS: verify it under Check. Only its puzzle was taken"
UNSOLVABLE = "This puzzle has no solution, so no move can be judged. Mend it under Puzzle."
WHAT_TO_OPEN = "Try a spreadsheet, a PDF or text that holds a grid, or type the puzzle in."
FOUND_NONE = "No such puzzle turned up. Try again, or choose another level or technique."
WHAT_TO_VERIFY = (
    "Choose a workbook or a log that was downloaded under Solve or Explain. "
    "Pupils' workbooks are marked under Class."
)
REPAIRING = "One change would leave exactly one solution."
LOOK_AGAIN = "Something is amiss"

# What to do in place of a flag. Any other clause that names a flag or a command is dropped.
_IN_PLACE_OF = {
    "--range": "copy just the grid's cells and paste them here",
    "--sheet": "copy just the grid's cells and paste them here",
    "--alphabet": "press Paste, and choose the grid's symbols there",
    "--regions": "paste its map of regions under it, as a second grid",
    "--whole": "try a larger size, or whole puzzles",
    "--size": "choose a larger size",
    "--encoding": "save it as UTF-8, or copy the puzzle and paste it here",
}
_COMMAND_CLAUSE = re.compile(r"(?:; |(?<=\.) )(?:(?!; |\. ).)*?(?:`workbench |(?<!\S)--[a-z]).*")


def without_commands(message: str) -> str:
    """A message whose closing advice needs no command line.

    >>> without_commands("no grid is framed; name its cells with --range")
    "no grid is framed; copy just the grid's cells and paste them here"
    >>> without_commands("r1c1 cannot be 3. For every move, use `workbench why --cell r1c1`.")
    'r1c1 cannot be 3.'
    """

    def instead(clause: re.Match[str]) -> str:
        advice = [text for flag, text in _IN_PLACE_OF.items() if flag in clause[0]]
        return f"; {advice[0]}" if advice else ""

    return _COMMAND_CLAUSE.sub(instead, message)


def as_sentence(message: str) -> str:
    """An error that starts with no file's name, as the page shows it.

    >>> as_sentence("there is no such puzzle")
    'There is no such puzzle.'
    """
    opened = re.sub("^[a-z]+ ", lambda word: word[0].capitalize(), message)
    return opened if opened.endswith((".", "?")) else f"{opened}."


def on_finding(words: Words, puzzle: Puzzle, finding: Finding) -> str:
    """What stands under a verdict."""
    if finding.rating:
        return f"Its level is {finding.rating.level}, {scale_of(puzzle.shape)}."
    if finding.verdict == "invalid":
        return clashes(words, puzzle)
    if finding.verdict == "none":
        return "No digit is repeated, but the grid cannot be finished. One may be mistyped."
    if finding.verdict == "undecided":
        return "The search reached its limit on work. Add more digits."
    if finding.unique_as:
        return f"As a {listing(finding.unique_as)} sudoku it has exactly one. Is that its rule?"
    if finding.verdict == "unique":
        return ""
    so_far = f"With {counted(len(puzzle.givens.replace('.', '')), 'digit')} so far"
    return f"{so_far}, it can be finished in several ways. Keep typing, or look for a misprint."


def on_repair(puzzle: Puzzle, repair: Repair) -> str:
    cell = f"r{repair.row}c{repair.column}"
    old = puzzle.givens[repaired_cell(repair, puzzle.size)]
    return {
        "add": f"Write {repair.mark} in {cell}",
        "change": f"Change {cell} from {old} to {repair.mark}",
        "remove": f"Empty {cell}",
    }[repair.kind]


def on_more_faults(shown: int, total: int) -> str:
    return (
        f"This page shows the first {shown:,} of the {total:,} faulty puzzles. "
        f"The report also lists the other {total - shown:,}."
    )


def on_choices(found: int, more: int, unread: list[str]) -> str:
    """What a file holds, above the list of its puzzles."""
    told = [f"Found {counted(found, 'puzzle')}."]
    if unread:
        told.append(f"{len(unread):,} more cannot be read, such as {unread[0]}.")
        told.append("Check says why for each.")
    if more:
        told.append(f"The list stops there, but the file has {more:,} more.")
        told.append("To open one of those, copy it and paste it into the grid.")
    return " ".join(told)


def own_audit(trail: str) -> str:
    """In place of `AUDIT_HOLDS`, for a solve in which something went amiss."""
    return f"{trail} This file is the audit of a solve. Its puzzle is in the grid"


def on_move(words: Words, judgements: Sequence[Judgement]) -> str:
    """Why the last move has its grade. A leap may have supplied it, unseen on the person's grid."""
    *earlier, last = judgements
    if last.cited == "fails":  # The judge's other words would give the cell away.
        return f"That does not show it: {flaw_in(words, last)}."
    claimed = {1 << candidate for candidate, places in last.stated.claims if places}
    for leap in earlier if last.grade == "forced" and not last.moves else ():
        for move in leap.skipped:
            if move.placed in claimed:
                return f"Move {leap.line} skipped this. {sentence(words, move.steps)}"
    return without_commands(remark(words, last))


def technique_of(judgement: Judgement) -> str:
    proved = judgement.outcome == "forced" and judgement.technique
    return CATALOGUE[judgement.technique].name if proved else ""


def on_why(claim: str, moves: int) -> str:
    """The answer to "why?", whose moves start from the person's grid and not from the givens."""
    return f"It takes {counted(moves, 'move')} to show that {claim}."


def on_row(words: Words, row: int, solved: list[int]) -> str:
    """What a row analysis has come to."""
    if not solved:
        return ""
    found = listing(words.filled(candidate) for candidate in solved)
    return f"In row {row + 1} you have shown that {found}."

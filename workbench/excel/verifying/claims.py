"""Word the Summary's sentences again from the proof, and require that the sheet has them.

The ledger's copy of the words cannot vouch for these, since it can be changed to match.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import Told
from workbench.excel.proof_sheet.cells import WRONG
from workbench.excel.ranges import Range
from workbench.excel.verifying.account import Account
from workbench.excel.verifying.sheets import SavedSheet, Spot
from workbench.grid import NameStyle, Puzzle, names_of
from workbench.proof.checker import Proof
from workbench.reading.xlsx.sheet import LAST_COLUMN, LAST_ROW
from workbench.techniques import Grade
from workbench.wording import claims, proof_sheet, verdicts
from workbench.wording import workbook as say
from workbench.wording.causes import verifying as causes
from workbench.wording.frames import NOUNS
from workbench.wording.messages import FORMS
from workbench.wording.rules import rules_in_words
from workbench.wording.summaries import FALLBACK_WARNING
from workbench.wording.words import Words, words_of

_KINDS = {  # Of the Summary's grids, as the headings have them.
    spec.GIVENS: "puzzle",
    spec.REACHED: "reached",
    spec.SOLUTIONS[0]: "first",
    spec.SOLUTIONS[1]: "second",
    spec.ANSWER: "answer",
    spec.ENTRIES: "entries",
}
_OWN_KINDS = {("unique", spec.SOLUTIONS[0]): "solution", ("open", spec.REACHED): "so far"}
_MARKS = {"multiple": ["reached", "differs"], "none": ["reached", "dead-end"]}
_EVERY_COLUMN = range(LAST_COLUMN)


class Proven(NamedTuple):
    """A ledger that the checker has accepted."""

    proof: Proof
    puzzle: Puzzle
    solutions: Sequence[str]
    steps: Sequence[Mapping[str, Any]]

    @property
    def dead_end(self) -> int:
        """The constraint that the last step finds empty, if there is no solution."""
        return names_of(self.puzzle.shape).constraints.index(self.steps[-1]["base"][0])


def compare_claims(
    sheet: SavedSheet, proven: Proven, style: NameStyle, told: Sequence[Told], copied: set[Spot]
) -> list[str]:
    """Give the parts of the Summary that are unchecked. The ledger has `copied` some cells."""
    size, verdict = proven.puzzle.size, proven.proof.verdict
    account, words = Account(sheet, size), words_of(proven.puzzle.shape, style)
    places = {name: place.at() for name, place in spec.summary_places(size).items()}
    own = [name for name in (spec.ANSWER, spec.ENTRIES) if name in sheet.book.defined_names]
    grids = [*spec.GRIDS[verdict], *sorted(own, key=sheet.named)]
    panel = spec.grid_place(size, len(grids))
    account.leave(say.UNCHECKED_LABEL, [0], [size + 2])
    _compare_status(account, verdict, size, panel)
    conclusion = _conclusion(words, proven, told[-1] if told else Told())
    account.require(spec.CONCLUSION, causes.CONCLUSION, conclusion, otherwise=claims.WITHDRAWN)
    if proven.proof.fallback_steps:
        account.require(spec.WARNING, causes.WARNING, FALLBACK_WARNING, otherwise=spec.NOT_PROVED)
    for index, name in enumerate(grids):
        place = sheet.named(name, spec.grid_place(size, index))
        _compare_heading(account, place, name, verdict)
        for at in range(size):
            for spot in place.at(-1, at), place.at(at, -1):
                account.require(spot, causes.NUMBER, str(at + 1))
        if name in own:
            account.leave(say.UNCHECKED_GRIDS[name], place.down, place.across)
        account.checked(place)
    moves = Range(*panel.at(-2), size + 2, 2)
    account.leave(say.UNCHECKED_MOVES, moves.down, moves.across)
    rules, claim = places[spec.RULES], places[spec.VERDICT]
    account.require((rules[0] - 1, 0), causes.KEY, *_keys(words, verdict))
    account.require((rules[0], 0), causes.HEADING, claims.RULES)
    account.require(rules, causes.RULES, rules_in_words(words.shape))
    account.require((claim[0], 0), causes.HEADING, claims.CLAIM, otherwise=claims.CLAIM_WITHDRAWN)
    account.require(claim, causes.VERDICT, spec.HEADLINES[verdict])
    sheet.require((0, 0), say.TITLE, causes.TITLE)
    account.checked(Range(0, 0))
    if findings := [spot for spot in copied if spot[0] > claim[0]]:
        account.require(min(findings), causes.HEADING, claims.ALSO_FOUND)
    account.leave(say.unchecked_below(claim[0] + 1), range(claim[0] + 1, LAST_ROW), _EVERY_COLUMN)
    return account.unchecked()


def compare_claims_1(sheet: SavedSheet, proven: Proven, places: Mapping[str, Range]) -> None:
    """Format 1 has a conclusion and headings too. It does not say how it names cells."""
    account, verdict = Account(sheet, proven.puzzle.size), proven.proof.verdict
    styles = (words_of(proven.puzzle.shape, style) for style in get_args(NameStyle))
    texts = [_conclusion_1(words, proven) for words in styles]
    account.require(places[spec.VERDICT].at(1), causes.CONCLUSION, *texts)
    for name in filter(places.__contains__, _KINDS):
        _compare_heading(account, places[name], name, verdict)


def compare_outcome(sheet: SavedSheet, verdict: str) -> None:
    """The Proof sheet's formula for the link beside the Summary's check has no other words."""
    own = {_holds(verdict), proof_sheet.CHECK_FAILS, proof_sheet.STEP_FAILS, proof_sheet.PART_FAILS}
    text = sheet.text(spec.OUTCOME)
    found = set(text.split('"')[1::2]) - {spec.PASS, spec.FAIL, WRONG}
    if found != own and text not in own:
        raise sheet.fault(spec.OUTCOME, causes.LINK_CHANGED())


def _holds(verdict: str) -> str:
    return proof_sheet.HOLDS_SO_FAR if verdict == "open" else proof_sheet.HOLDS


def _compare_status(account: Account, verdict: str, size: int, panel: Range) -> None:
    """The banner, the proof check, and the links beside it."""
    places, banner = spec.summary_places(size), (spec.HEADLINES[verdict], spec.NOT_PROVED)
    status = places[spec.PROOF_STATUS]
    is_result = (spec.PASS, spec.FAIL).__contains__

    def is_outcome(text: str) -> bool:
        return (
            text in (_holds(verdict), proof_sheet.CHECK_FAILS)
            or text.rstrip("0123456789") == proof_sheet.STEP_FAILS
            or text.endswith(proof_sheet.PART_FAILS)
        )

    spot = places[spec.BANNER].at()
    account.require_result(spot, causes.BANNER, banner.__contains__, spec.banner_formula(size))
    account.require_result(status.at(), causes.CHECK, is_result, spec.STATUS_FORMULA)
    account.require_result(status.at(0, size + 1), causes.LINK, is_outcome, spec.FAILURE_FORMULA)
    if (start := (status.row, panel.column + 1)) in account.sheet.values:
        texts = (claims.START.format(noun=noun.lower()) for noun in NOUNS.values())
        account.require(start, causes.LINK, *texts)


def _compare_heading(account: Account, grid: Range, name: str, verdict: str) -> None:
    heading = claims.GRID_HEADINGS[_OWN_KINDS.get((verdict, name), _KINDS[name])]
    account.require(grid.at(-2), causes.HEADING, heading, otherwise=spec.NOT_PROVED)


def _keys(words: Words, verdict: str) -> list[str]:
    """A mark may be explained only if this verdict can have it."""
    marks = _MARKS.get(verdict, [])
    choices = [marks, [*marks, "clash"], marks[:1], [*marks[:1], "clash"]]
    entries = (claims.summary_key(words.names, shown).values() for shown in choices)
    return [claims.KEY_GAP.join([claims.KEY_WORD, *each]) for each in entries]


def _conclusion(words: Words, proven: Proven, last: Told) -> str:
    proof = proven.proof
    match proof.verdict:
        case "unique":
            return claims.UNIQUE
        case "open":
            lines = verdicts.OPEN_LINES
        case "multiple":
            pairs = enumerate(zip(*proven.solutions, strict=True))
            lines = verdicts.multiple_lines(words, [at for at, (a, b) in pairs if a != b])
        case "invalid":
            lines = verdicts.invalid_lines(words, proven.puzzle)
        case _:
            grade: Grade = "what-if" if proof.assumptions else "pattern"
            grade = "backtracking" if proof.fallback_steps else grade
            lines = verdicts.none_lines(words, grade, last.move, last.frame, proven.dead_end)
    return spec.fitted(" ".join(lines))


def _conclusion_1(words: Words, proven: Proven) -> str:
    if proven.proof.verdict != "none":
        return _conclusion(words, proven, Told())
    if words.shape.is_cell(empty := proven.dead_end):
        lack = claims.NO_DIGIT_1.format(cell=words.names.cells[empty])
    else:
        digit = FORMS["a"](words.digit(empty))
        lack = claims.NO_PLACE_1.format(digit=digit, house=words.house(empty))
    return claims.NO_SOLUTION_1.format(lack=lack)

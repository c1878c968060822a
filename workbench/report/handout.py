"""What a handout shows: the puzzle, a few singles, each key move, the rest in brief, the result."""

from collections import Counter
from collections.abc import Iterator, Sequence

from workbench.grid import NameStyle
from workbench.report.board import board_of
from workbench.report.leaflet import Block, Figure, Heading, Leaflet, Listing, Paragraph
from workbench.report.overlays import on_paper
from workbench.report.person import hinted, mistakes, person_summary, wrong_cells
from workbench.report.report import Report
from workbench.report.scenes import Scene, marks_after, scenes
from workbench.report.worksheets import key_to
from workbench.techniques.catalogue import choose
from workbench.wording import handout as say
from workbench.wording.key import naming
from workbench.wording.reviews import HINTED_MOVES
from workbench.wording.sentences import sentence
from workbench.wording.summaries import FALLBACK_WARNING
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words, words_of
from workbench.wording.workbook import repaired
from workbench.wording.worksheets import rules_on_paper

_SINGLES = 3


def most_pages(report: Report) -> int | None:
    """The pages that a handout must fit. Only techniques beyond the classic ones lift the limit."""
    if report.puzzle.size == 4:
        return 1
    return 2 if report.techniques.keys() <= choose("classic") else None


def drafts(report: Report, names: NameStyle, label: str = "") -> Iterator[Leaflet]:
    """The handout, and then ever shorter ones.

    Those draw fewer singles, and then fewer key moves: last of all go the first of each technique.
    """
    words = words_of(report.puzzle.shape, names)
    told = [each for each in scenes(report.log) if not each.routine or each.move.line]
    if report.verdict == "invalid":  # The puzzle's own grid shows the clash.
        told = []
    singles = _first_of_each_kind([each for each in told if each.move.placed])[:_SINGLES]
    keys = [each for each in told if not (each.move.placed or each.routine or each.move.fallback)]
    if report.verdict == "open" and told and told[-1].move.placed:  # What was asked about.
        keys.append(told[-1])
    drawn = [*_first_of_each_kind(keys), *singles]
    for count in range(len(drawn), 0, -1) or [0]:
        yield _leaflet(report, words, label, told, drawn[:count])


def _first_of_each_kind(moves: Sequence[Scene]) -> list[Scene]:
    """The first move of each technique, then the second of each, and so on. A dead end leads."""
    seen: Counter[str] = Counter()

    def turn(scene: Scene) -> int:
        seen[scene.move.technique] += 1
        return 0 if scene.move.refutes else seen[scene.move.technique]

    return sorted(moves, key=turn)


def _leaflet(
    report: Report, words: Words, label: str, told: Sequence[Scene], drawn: Sequence[Scene]
) -> Leaflet:
    by_person, numbers = report.log.order == "person", {each.number for each in drawn}
    givens = words.shape.mask_of(report.puzzle.givens)
    figures = [
        Figure(
            on_paper(each, givens),
            say.heading(each.number, each.move, by_person),
            [sentence(words, each.move.steps)],
        )
        for each in told
        if each.number in numbers
    ]
    others = [
        say.in_brief(words, each.number, each.move, by_person)
        for each in told
        if each.number not in numbers and not each.move.refutes
    ]
    blocks: list[Block] = [_opening(report, words, label, told, figures)]
    if remarks := list(_remarks(report, words)):
        blocks += [*remarks, Heading(say.MOVES)] if figures else remarks
    blocks += [*figures, *_results(report)]
    if others:
        blocks += [Heading(say.OTHER_MOVES), Listing(others)]
    return Leaflet(say.PERSON_TITLE if by_person else say.TITLE, blocks)


def _opening(
    report: Report, words: Words, label: str, told: Sequence[Scene], figures: Sequence[Figure]
) -> Figure:
    """The puzzle, beside its rules, its verdict, and how to read the rest."""
    puzzle = report.puzzle
    lines = [rules_on_paper(puzzle.shape), conclusion(words, report.log)]
    if "backtracking" in report.techniques:
        lines.append(FALLBACK_WARNING)
    if report.repairs:
        lines.append(repaired(words, puzzle, report.repairs))
    lines.append(naming(puzzle.shape, words.names.style))
    if told:
        lines += [key_to(figures), say.NUMBERING]
    if report.log.order == "person" and any(each.move.line is None for each in told):
        lines.append(say.SUPPLIED)
    board = board_of(puzzle, marked=sorted(puzzle.clashing_cells()))
    return Figure(board, label or say.GRIDS["puzzle"], lines, beside=True)


def _remarks(report: Report, words: Words) -> Iterator[Block]:
    """What is said of the person's solve or answer, with the mistakes apart from the moves."""
    summary = person_summary(report, words.names.style)
    yield from (Paragraph(text, f"{heading}:") for heading, text in summary)
    for heading, found in (say.MISTAKES, mistakes), (HINTED_MOVES, hinted):
        if moves := found(report, words):
            yield Heading(heading)
            for each in moves:
                yield Paragraph(each.remark, say.mistake(each.line, each.move, each.label))
    if cells := wrong_cells(report, words):
        yield Heading(say.WRONG_CELLS)
        yield Listing([each.remark for each in cells])


def _results(report: Report) -> Iterator[Figure]:
    """The solutions. An open log shows only what its own moves have filled in."""
    puzzle, log = report.puzzle, report.log
    reached = puzzle.shape.spell(marks_after(log).solved)
    if log.verdict == "open" and reached != puzzle.givens:
        yield Figure(board_of(puzzle, reached), say.GRIDS["reached"])
    keys = ["first", "second"] if log.differences else ["solution"]
    for key, solution in zip(keys, log.solutions, strict=False):
        board = board_of(puzzle, solution, log.differences)
        yield Figure(board, say.GRIDS[key], [say.DIFFERENCES] if key == "second" else [])

"""Check puzzles: count their solutions in bulk, then look closer at the few that need it."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import chain, count, islice, repeat
from operator import length_hint
from typing import Any, NamedTuple

from workbench.books.findings import Finding, Outcome, Rater
from workbench.books.repairs import repairs as repairs_of
from workbench.books.requirements import with_breaches
from workbench.books.unnamed_rules import unique_as
from workbench.errors import InputError, WorkLimitError
from workbench.grid import Cell, Puzzle, Shape, Unreadable, sweep_of
from workbench.search import STOPPED, Effort, completions, solutions, tally_mixed
from workbench.wording.causes import solving as causes
from workbench.workers.batch import Crew, Workers, chunks, crew_of

_Grids = tuple[list[Shape], list[str]]

BATCH = 32768  # The bulk search has idle lanes at the end of each batch.
_SLOW_BATCH = 8  # Other shapes are searched one by one.
RULES_TRIED = 200  # Without `doubt`, only so many puzzles are tried under further rules.
_NEIGHBOURS = 1000  # In a stream, how far off the owner of a misplaced key is looked for.


def check(
    puzzles: Iterable[Puzzle | Unreadable],
    *,
    count_to: int = 2,
    doubt: bool = False,
    repairs: bool = False,
    rate: Rater | None = None,
    duplicates: bool = False,
    require: frozenset[str] = frozenset(),
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Finding, None, None]:
    """One finding for each puzzle, in order, with solutions counted up to `count_to`.

    `doubt` adds the cells in doubt and two solutions, `repairs` the one-cell edits that make a
    puzzle unique, `rate` how hard a unique one is, and `duplicates` the earlier puzzle that it
    copies. Only the last makes memory grow with the input. `require` names house rules. The work
    runs in `jobs` processes, or on the Dask cluster whose `scheduler` is named; closing the
    generator stops it.

    >>> [finding.verdict for finding in check([Puzzle("12..3..2.14.4..1"), Puzzle("." * 16)])]
    ['unique', 'multiple']
    """
    if count_to < 2:
        raise InputError(causes.LOW_COUNT(count_to=count_to))
    reach = max(_NEIGHBOURS, length_hint(puzzles))
    with crew_of(Workers(jobs, scheduler)) as crew:
        source = iter(puzzles)
        first = list(islice(source, 1))
        slow = any(isinstance(each, Puzzle) and not each.shape.classic for each in first)
        sizes = partial(repeat, _SLOW_BATCH) if slow else partial(_batch_sizes, crew)
        batches = chunks(chain(first, source), sizes())
        findings = _counted(crew, batches, count_to, 0 if doubt else RULES_TRIED)
        # A wrong key holds findings back, so the slow work comes after it and can show progress.
        findings = _with_key_owners(findings, reach)
        if doubt or repairs or rate:
            study = partial(_Study(doubt, repairs, rate).of_batch, crew)
            findings = chain.from_iterable(map(study, chunks(findings, sizes())))
        if require:
            findings = map(partial(with_breaches, require), findings)
        yield from _with_duplicates(findings) if duplicates else findings


def _with_key_owners(findings: Iterable[Finding], reach: int) -> Iterator[Finding]:
    """Where a wrong key solves another puzzle, up to `reach` places away, say which.

    Findings are held back only from a wrong key on, to see those that follow it.
    """
    source = iter(findings)
    behind: deque[Finding] = deque(maxlen=reach)
    for finding in source:
        if not finding.wrong_cells:
            behind.append(finding)
            yield finding
            continue
        ahead = [finding]
        while ahead:
            block, ahead = ahead, list(islice(source, reach if any(map(_wrong_key, ahead)) else 0))
            owners = {near.solution: near.puzzle for near in chain(ahead, behind, block)}
            for held in block:
                owner = owners.get(key) if (key := _wrong_key(held)) else None
                yield held._replace(key_of=owner) if isinstance(owner, Puzzle) else held
            behind.extend(block)


def _wrong_key(finding: Finding) -> str:
    puzzle = finding.puzzle
    return puzzle.key if isinstance(puzzle, Puzzle) and finding.wrong_cells else ""


def _counted(
    crew: Crew, batches: Iterable[list[Puzzle | Unreadable]], limit: int, rules_tried: int
) -> Iterator[Finding]:
    """Findings with a verdict. Only bare grids travel to the workers."""
    sent: deque[list[Puzzle | Unreadable]] = deque()
    tries = iter(range(rules_tried))

    def grids() -> Iterator[_Grids]:
        for batch in batches:
            sent.append(batch)
            readable = [puzzle for puzzle in batch if isinstance(puzzle, Puzzle)]
            yield [puzzle.shape for puzzle in readable], [puzzle.givens for puzzle in readable]

    for answers in crew.tasks(partial(_tally, limit), grids()):
        yield from findings_from(sent.popleft(), iter(answers), limit, tries)


def _batch_sizes(crew: Crew) -> Iterator[int]:
    """How many puzzles to count at a time. Small first batches share a short list among workers."""
    if crew.pool is None:
        return repeat(BATCH)
    return (min(BATCH, 256 * number**2) for number in count(1))


def _tally(limit: int, grids: _Grids) -> list[tuple[int, str]]:
    return tally_mixed(*grids, limit)


def findings_from(
    batch: Iterable[Puzzle | Unreadable],
    answers: Iterator[tuple[int, str]],
    limit: int,
    tries: Iterator[int],
) -> Iterator[Finding]:
    """The findings for the answers of a `tally`. Each search for further rules spends a try."""
    for puzzle in batch:
        if isinstance(puzzle, Unreadable):
            yield Finding(puzzle, "no puzzle" if puzzle.answer else "unreadable")
            continue
        number, solution = next(answers)
        if stopped := solution == STOPPED:
            solution = ""
        wrong = () if puzzle.key in ("", solution) else _wrong_cells(puzzle, solution)
        if number == 1:
            yield Finding(puzzle, "unique", 1, False, solution, wrong)
        elif number:
            rules = () if next(tries, None) is None else unique_as(puzzle)
            cut = (causes.COUNT,) if stopped else ()
            capped = stopped or number == limit
            yield Finding(
                puzzle, "multiple", number, capped, "", wrong, unique_as=rules, unfinished=cut
            )
        else:
            verdict: Outcome = "undecided" if stopped else "invalid" if puzzle.clashes() else "none"
            yield Finding(puzzle, verdict, wrong_cells=wrong)


def _wrong_cells(puzzle: Puzzle, solution: str) -> tuple[Cell, ...]:
    """Where the answer key is wrong. Without one solution to go by, the rules judge it."""
    pairs = enumerate(zip(puzzle.key, solution or puzzle.givens, strict=True))
    wrong = {cell for cell, (mark, true) in pairs if mark == "." or true not in (mark, ".")}
    if not solution:
        clashing = Puzzle(puzzle.key, shape=puzzle.shape).clashing_cells()
        wrong |= {cell for cell in clashing if puzzle.givens[cell] == "."}
    return tuple(sorted(wrong))


class _Study(NamedTuple):
    """The closer looks that were asked for. They take a puzzle at a time."""

    doubt: bool
    repairs: bool
    rate: Rater | None

    def of_batch(self, crew: Crew, batch: list[Finding]) -> Iterator[Finding]:
        studied = crew.each(self._of, filter(self._concerns, batch), 8)
        return (next(studied) if self._concerns(finding) else finding for finding in batch)

    def _concerns(self, finding: Finding) -> bool:
        if finding.verdict == "unique":
            return self.rate is not None
        if finding.verdict == "multiple":
            return self.doubt or self.repairs
        return self.repairs and finding.verdict in ("none", "invalid")

    def _of(self, finding: Finding) -> Finding:
        puzzle = finding.puzzle
        assert isinstance(puzzle, Puzzle)
        if finding.verdict == "unique" and (rate := self.rate):
            return _filled(finding, "rating", causes.RATING, lambda: rate(puzzle))
        if self.doubt and finding.verdict == "multiple":
            examples = tuple(solutions(puzzle))
            finding = finding._replace(examples=examples, unique_as=unique_as(puzzle))
            in_doubt = partial(_in_doubt, puzzle, examples[0])
            finding = _filled(finding, "doubt", causes.DOUBT, in_doubt)
        if not self.repairs:
            return finding
        return _filled(finding, "repairs", causes.REPAIRING, lambda: tuple(repairs_of(puzzle)))


def _filled(finding: Finding, field: str, task: str, work: Callable[[], Any]) -> Finding:
    """The finding with one more field, or with the word that the limit on work has stopped it."""
    try:
        return finding._replace(**{field: work()})
    except WorkLimitError:
        return finding._replace(unfinished=(*finding.unfinished, task))


def _in_doubt(puzzle: Puzzle, solution: str) -> tuple[Cell, ...]:
    """The cells in which any other solution differs from this one, however many there are."""
    shape = puzzle.shape
    settled = sweep_of(shape).settle(shape.start(puzzle.givens), 0)
    assert settled
    live, certain = settled
    effort = Effort(shape)
    agreed = first = shape.mask_of(solution)
    for cell in shape.masks[: shape.area]:
        if candidate := agreed & cell & ~certain:
            for other in completions(shape, live ^ candidate, 1, effort):
                agreed &= other
    return tuple(shape.cells_in(first ^ agreed))


def _with_duplicates(findings: Iterable[Finding]) -> Iterator[Finding]:
    from workbench.books.duplicates import Seen

    seen: Seen[Puzzle] = Seen()
    for finding in findings:
        puzzle = finding.puzzle
        first = seen.add(puzzle, puzzle) if isinstance(puzzle, Puzzle) else None
        yield finding._replace(duplicate_of=first) if first else finding

"""An entry to a `Puzzle`, with its alphabet and its houses, or to why it cannot be one."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from operator import eq

from workbench.errors import InputError, WorkLimitError
from workbench.grid import SHAPES, Puzzle, Unreadable, bits, shape_of
from workbench.grid.variants import EXTRA_HOUSES, RULES, region_map, rules_of, variant_shape
from workbench.reading.assemble.entries import Entry
from workbench.reading.cells.maps import are_cages, tall_boxes
from workbench.reading.rules import CLASSIC, Rules
from workbench.search import completions, solutions
from workbench.wording.causes import reading as causes


def finished(entry: Entry, chosen: Rules) -> Puzzle | Unreadable:
    """`chosen` are the rules that the user asks for."""
    source, grid, file = str(entry.place), entry.grid, entry.place.file
    said = (
        entry.rules.plus(Rules(grid.rules, (), grid.regions))
        if grid.rules or grid.regions
        else entry.rules
    )
    said = Rules() if CLASSIC in chosen.stated else said
    try:
        if entry.role == "key" or grid.flaw:
            _refuse_unsupported(said, None)
            cause, answer = (grid.flaw, "") if grid.flaw else (causes.STRAY_KEY(), grid.givens)
            return Unreadable(source, cause, entry.label, file=file, answer=answer)
        puzzle = _puzzle(entry, source)
        if said or chosen:
            puzzle = _with_houses(puzzle, said, chosen)
        if puzzle.pencil_marks and not entry.has_progress and _is_set_by_marks(puzzle):
            raise InputError(causes.MARKS_ALONE())
    except InputError as error:
        return Unreadable(source, error.cause, entry.label, file=file)
    return with_boxes_noted(puzzle) if len(grid.givens) == 36 else puzzle


def _puzzle(entry: Entry, source: str) -> Puzzle:
    grid, key, error = entry.grid, "", ""
    notes = grid.notes + entry.notes
    if entry.key and len(entry.key.givens) == len(grid.givens):
        key = entry.key.givens
    elif entry.key:
        error = entry.key.flaw or causes.KEY_SIZE()
        notes += (causes.BAD_KEY(cause=error),)
    puzzle = Puzzle(
        grid.givens,
        entry.label,
        source,
        grid.entries,
        key,
        notes,
        error,
        pencil_marks=grid.pencil_marks,
        stated_level=entry.level,
        rules_column=entry.has_rules_field,
        file=entry.place.file,
        key_source=entry.key_source,
    )
    return _in_alphabet(puzzle, grid.alphabets) if grid.alphabets else puzzle


def _in_alphabet(puzzle: Puzzle, alphabets: tuple[str, ...]) -> Puzzle:
    """The puzzle in the only alphabet that fits, or in the one that its key agrees with."""
    symbols = puzzle.shape.symbols
    if len(alphabets) > 1 and not puzzle.key:
        options = [causes.ALPHABET_OPTION(alphabet=each) for each in alphabets]
        raise InputError(causes.SEVERAL_ALPHABETS(options=options))
    written = puzzle.givens.translate(str.maketrans(symbols, alphabets[0]))
    readings = {each: written.translate(str.maketrans(each, symbols)) for each in alphabets}
    alphabet = max(readings, key=lambda each: sum(map(eq, readings[each], puzzle.key)))
    notes = (
        ()
        if alphabet == symbols
        else (causes.SYMBOLS_SHOWN_AS(alphabet=alphabet, symbols=symbols),)
    )
    return replace(puzzle, givens=readings[alphabet], notes=puzzle.notes + notes)


def _with_houses(puzzle: Puzzle, said: Rules, chosen: Rules) -> Puzzle:
    _refuse_unsupported(said, puzzle)
    stated, possible, regions = chosen.plus(said)
    names = [name for name in stated if name != CLASSIC]
    if "jigsaw" in names and not regions:
        raise InputError(causes.NEEDS_MAP())
    usual = region_map(shape_of(puzzle.size))
    if len(regions) == len(usual):
        is_usual = len(set(zip(regions, usual, strict=True))) == len(set(regions)) == puzzle.size
        regions = usual if is_usual else regions  # The same boxes may have other names.
    if names or regions:
        puzzle = replace(puzzle, shape=variant_shape(puzzle.size, names, regions))
    doubts = [name for name in possible if name not in (*stated, *rules_of(puzzle.shape))]
    if doubts and not chosen and not _is_unique(puzzle):
        puzzle = _decided(puzzle, doubts, names, regions)
    asked = (*chosen.stated, "jigsaw") if chosen.regions else chosen.stated
    if unasked := [rule for rule in rules_of(puzzle.shape) if rule not in asked]:
        puzzle = replace(puzzle, notes=(*puzzle.notes, causes.FILE_RULES(rules=tuple(unasked))))
    return puzzle


def _decided(puzzle: Puzzle, doubts: list[str], names: list[str], regions: str) -> Puzzle:
    """A puzzle that is not unique as it stands, with the fewest possible rules that make it so."""
    houses = [name for name in doubts if name in EXTRA_HOUSES and EXTRA_HOUSES[name](puzzle.size)]
    for number in range(1, len(houses) + 1):
        for rules in combinations(houses, number):
            tried = replace(puzzle, shape=variant_shape(puzzle.size, [*names, *rules], regions))
            if _is_unique(tried):
                return tried
    options = [causes.GIVE_MAP()] if "jigsaw" in doubts else []
    options += [causes.ADD_RULE(rule=name) for name in houses]
    options += [causes.KEEP_RULES(rules=",".join(names) or CLASSIC)]
    cause = causes.MAY_BE_JIGSAW if "jigsaw" in doubts else causes.MAY_HAVE_RULE
    if set(doubts).isdisjoint(RULES):
        cause = causes.MAY_HAVE_UNSUPPORTED_RULE
    raise InputError(cause(rules=doubts, options=options))


def _refuse_unsupported(said: Rules, puzzle: Puzzle | None) -> None:
    names = dict.fromkeys([*said.stated, *(["killer"] if are_cages(said.regions) else [])])
    if unknown := [f'"{name}"' for name in names if name not in (*RULES, CLASSIC)]:
        cause = causes.MAY_BE_CLASSIC if puzzle and _is_unique(puzzle) else causes.UNSUPPORTED_RULES
        raise InputError(cause(named=unknown, rules=RULES))


def _is_unique(puzzle: Puzzle) -> bool:
    with suppress(WorkLimitError):
        return len(solutions(puzzle)) == 1
    return False


def _is_set_by_marks(puzzle: Puzzle) -> bool:
    """Whether every open cell has marks, and those rule out some of several solutions."""
    shape, cells = puzzle.shape, zip(puzzle.filled, puzzle.pencil_marks, strict=True)
    if any(digit == "." and not marks for digit, marks in cells) or len(solutions(puzzle)) < 2:
        return False
    live = shape.start(puzzle.givens)
    return any(completions(shape, live & shape.spared[at], 1) for at in bits(puzzle.erased & live))


def with_boxes_noted(puzzle: Puzzle) -> Puzzle:
    """Some publishers stand a 6x6's boxes on end, and a list of lines cannot show it."""
    if puzzle.shape is not SHAPES[6]:
        return puzzle
    tall = tall_boxes(6)
    placed = [pair for pair in zip(tall, puzzle.givens, strict=True) if pair[1] != "."]
    if len(set(placed)) < len(placed):  # Most puzzles clash in those boxes, and need no search.
        return puzzle
    if solutions(puzzle, 1) or not solutions(replace(puzzle, shape=variant_shape(6, (), tall))):
        return puzzle
    note = causes.TALL_BOXES(tall=tall)
    return replace(puzzle, notes=(*puzzle.notes, note))

"""What the page of each kind of move shows and says."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from workbench import palette
from workbench.grid import Candidate, Cell, Mask, bits, lowest, union
from workbench.report import picture
from workbench.sheets import styles
from workbench.sheets.audit import grids
from workbench.sheets.audit.plate import Plate, Role
from workbench.sheets.audit.prose import Section
from workbench.sheets.audit.trail import Page, Trail
from workbench.text import counted, listing
from workbench.wording import FALLBACK_WARNING, SUMMARIES, conclusion, sentence
from workbench.wording.words import opening

_MARKED = {"bold": True, "underline": 1}
_BLUE, _AMBER = {**_MARKED, "font_color": palette.PAIR}, {**_MARKED, "font_color": palette.WARNING}

REMOVED = Role("Removed here", grids.STRUCK)
BLOCKED = Role("Ruled out already", grids.STRUCK)
PATTERN = Role("Part of the pattern", _BLUE, palette.PAIR_SHADE)
FIN = Role("The fin", {**_AMBER, "underline": 2}, palette.WARNING_SHADE)
WITNESS = Role("Rules out a digit", {"underline": 2}, palette.PAIR_SHADE)
TWO_LEFT = Role("1 of 2: two digits left", styles.PAIR)
MATCHING = Role("The matching pair", {**styles.PAIR, **_MARKED}, palette.PAIR_SHADE)
SUPPOSED = Role("Supposed, and so removed", grids.STRUCK, palette.WARNING_SHADE)
FOLLOWS = Role("Would follow, in the order numbered", _BLUE, palette.PAIR_SHADE)
DEAD_END = Role("The dead end", _AMBER, palette.WARNING_SHADE)
CLASH = Role("Clashes", grids.FAULT)


def plate_of(trail: Trail, page: Page) -> Plate:
    move = page.scenes[0].move
    if move.refutes:
        return _contradiction(trail, page)
    return _SPECIAL.get(move.technique, _pattern)(trail, page)


def _pattern(trail: Trail, page: Page) -> Plate:
    """Any move: the pencil marks, with its pattern and its removals."""
    scene, shape = page.scenes[0], trail.shape
    seen = picture(scene)
    why = Section("Why", "\n".join(_clauses(trail, page)))
    roles = [(FIN, seen.fins), (PATTERN, seen.pattern), (WITNESS, seen.witnesses)]
    return Plate(
        lead=SUMMARIES[scene.move.technique],
        sections=[why, Section("Result", _result(trail, page))],
        filled=page.before.solved,
        pencil=page.before.live,
        roles=[(REMOVED, page.removed & ~shape.held(shape.cells_in(page.placed))), *roles],
        studied=union(shape.house_masks[house] for house in seen.houses),
        placed=page.placed,
        captions=_named(trail, seen.pattern | seen.removed | seen.assumed),
    )


def _pencilling(trail: Trail, page: Page) -> Plate:
    """The opening exclusions are too many to strike out, so this shows what they leave."""
    why = Section("Why", sentence(trail.words, page.scenes[0].move.steps))
    result = Section("Result", "The small digits are those that each open cell can still hold.")
    return Plate(SUMMARIES["exclusion"], [why, result], page.before.solved, page.after.live)


def _alternatives(trail: Trail, page: Page) -> Plate:
    shape, words, live = trail.shape, trail.words, page.before.live
    steps = page.scenes[0].move.steps
    twos = [cell for cell in shape.cells if len(shape.digits_at(live, cell)) == 2]
    pair = live & shape.held(steps[0].base)
    houses = listing(words.house(step.cover[0]) for step in steps)
    options = [
        f"{words.names.cells[cell]} is {listing(shape.digits_at(live, cell), 'or')}"
        for cell in twos
        if any(shape.masks[cell] & shape.held(step.cover) for step in steps)
    ]
    plate = _pattern(trail, page)
    return replace(
        plate,
        sections=[
            Section("1  Cells with two options", f"In {houses}: {listing(options)}."),
            Section("2  The matching pair", f"{words.cells(steps[0].base)} have the same two."),
            Section("3  The digits that it takes", sentence(words, steps)),
            Section("4  What this narrows or solves", _result(trail, page)),
        ],
        roles=[plate.roles[0], (MATCHING, pair), (TWO_LEFT, live & shape.held(twos))],
    )


def _group_of_three(trail: Trail, page: Page) -> Plate:
    shape, words, steps = trail.shape, trail.words, page.scenes[0].move.steps
    placed, witnesses = lowest(page.placed), bits(steps[0].witnesses)
    digit, (_, row, column, box) = shape.digit_of(placed), shape.constraints_of[placed]
    # Each line through the box meets a witness, but for the one where the digit must go.
    crossing = [shape.constraints_of[each][1] for each in witnesses]
    kind = 1 if all(shape.masks[line] & shape.masks[box] for line in crossing) else 2
    line = row if kind == 1 else column
    taken = [shape.constraints_of[each][kind] for each in witnesses]
    left = shape.masks[line] & shape.masks[box]
    stands = [
        f"{opening(words.house(house))} has its {digit} in {words.cell(witness)}."
        for house, witness in zip(taken, witnesses, strict=True)
    ]
    remains = (
        f"{opening(words.house(box))} meets {words.house(line)} in {words.places(left, 'and')}."
    )
    plate = _blocking(trail, page, left ^ page.placed, steps[0].witnesses)
    return replace(
        plate,
        lead=SUMMARIES["group-of-three"],
        sections=[
            Section(f"1  Where {digit} already stands", "\n".join(stands)),
            Section("2  The cells left", remains),
            Section("3  What blocks each", _blockers(trail, page, left)),
            Section("4  Result", sentence(words, steps)),
        ],
        studied=union(shape.house_masks[shape.house_and_digit(each)[0]] for each in (line, *taken)),
    )


def _hidden_single(trail: Trail, page: Page) -> Plate:
    plate, places = _pattern(trail, page), trail.shape.held(page.scenes[0].move.steps[0].base)
    vacant = places & ~trail.shape.held(trail.shape.cells_in(page.before.solved))
    others = _blocking(trail, page, vacant ^ page.placed)
    why, result = plate.sections
    return replace(
        plate,
        sections=[why, Section("The open cells there", _blockers(trail, page, vacant)), result],
        roles=[plate.roles[0], others.roles[0]],
        captions=others.captions,
    )


def _what_if(trail: Trail, page: Page) -> Plate:
    """The story has a clause for each move within it. Its cell in the grid has the same number."""
    *inner, last = page.scenes[0].inside()
    plate, clauses = _pattern(trail, page), _clauses(trail, page)
    empty = trail.shape.held(last.move.steps[0].base) & page.before.live
    captions = _named(trail, empty)
    for at, scene in enumerate(inner):
        clauses[at] = f"({at + 1}) {clauses[at]}"
        for cell, name in _named(trail, scene.after.solved & ~scene.before.solved).items():
            captions[cell] = f"({at + 1}) {name}"
    follows = last.before.solved & ~page.before.solved & ~page.removed
    return replace(
        plate,
        sections=[Section("Why", "\n".join(clauses)), *plate.sections[1:]],
        roles=[(SUPPOSED, page.removed), (FOLLOWS, follows), (DEAD_END, empty)],
        captions=captions,
    )


def _backtracking(trail: Trail, page: Page) -> Plate:
    plate = _pattern(trail, page)
    trial = f"The Log has all {len(page.steps):,} steps of this trial, and the Proof checks each."
    return replace(
        plate,
        lead=f"BACKTRACKING\n{FALLBACK_WARNING}",
        sections=[*plate.sections, Section("The details", trial)],
        roles=[(SUPPOSED, page.removed)],
        alarm=True,
    )


def _contradiction(trail: Trail, page: Page) -> Plate:
    shape, scene = trail.shape, page.scenes[0]
    lead = "Every cell needs a digit, and every row, column and box needs each digit exactly once."
    verdict = Section("Result", conclusion(trail.words, trail.log))
    if clashes := trail.log.puzzle.clashes():
        cells = shape.held(cell for clash in clashes for cell in clash.cells)
        return Plate(lead, [verdict], page.before.solved, roles=[(CLASH, cells & trail.givens)])
    empty = shape.held(scene.move.steps[0].base)
    why = Section("Why", sentence(trail.words, scene.move.steps))
    return replace(
        _blocking(trail, page, empty),
        lead=lead,
        sections=[why, Section("What blocks each", _blockers(trail, page, empty)), verdict],
        studied=shape.held(shape.cells_in(empty)),
    )


_SPECIAL: dict[str, Callable[[Trail, Page], Plate]] = {
    "exclusion": _pencilling,
    "group-of-three": _group_of_three,
    "hidden-single": _hidden_single,
    "naked-pair": _alternatives,
    "what-if": _what_if,
    "backtracking": _backtracking,
}


def _blocking(trail: Trail, page: Page, dead: Mask, witnesses: Mask = 0) -> Plate:
    """A grid without pencil marks: some dead candidates, and the cells that ruled them out."""
    shape, solved = trail.shape, page.before.solved
    dead &= ~shape.held(shape.cells_in(solved))
    cells = [trail.causes[each].witness for each in bits(dead)]
    witnesses |= solved & shape.held(cell for cell in cells if cell is not None)
    roles = [(WITNESS, witnesses), (BLOCKED, dead)]
    return Plate("", [], solved, roles=roles, placed=page.placed, captions=_named(trail, dead))


def _blockers(trail: Trail, page: Page, candidates: Mask) -> str:
    return "\n".join(
        f"{trail.words.cell(each)} {_blocker(trail, page, each)}." for each in bits(candidates)
    )


def _blocker(trail: Trail, page: Page, candidate: Candidate) -> str:
    shape, digit = trail.shape, trail.shape.digit_of(candidate)
    if page.before.live >> candidate & 1:
        return f"is free for the {digit}"
    if held := shape.digits_at(page.before.solved, shape.cell_of(candidate)):
        return f"already holds {held[0]}"
    step, earlier, witness = trail.causes[candidate]
    if witness is None:
        return f"lost its {digit} in {earlier.name.lower()}, step {step}"
    house = shape.shared_houses([shape.cell_of(candidate), witness])[0]
    return f"shares a {shape.kind(house)} with the {digit} in {trail.words.names.cells[witness]}"


def _clauses(trail: Trail, page: Page) -> list[str]:
    """A move's sentence, cut so that each link of a chain can have a line."""
    told = sentence(trail.words, page.scenes[0].move.steps)
    return re.split(r"(?<=[.;]) ", told)


def _result(trail: Trail, page: Page) -> str:
    """A line for each cell that the page solves or narrows."""
    shape, move = trail.shape, page.scenes[0].move
    if move.placed:
        placed = lowest(move.placed)
        seen = (page.removed & ~shape.masks[shape.cell_of(placed)]).bit_count()
        sequel = f" That rules out {counted(seen, 'candidate')} in the cells that it sees." * (
            seen > 0
        )
        return f"{trail.words.cell(placed)} is {shape.digit_of(placed)}.{sequel}"
    return "\n".join(_narrowed(trail, page, shape.cells_in(page.removed)))


def _narrowed(trail: Trail, page: Page, cells: Iterable[Cell]) -> Iterable[str]:
    for cell in cells:
        lost, left = (trail.shape.digits_at(each, cell) for each in (page.removed, page.after.live))
        if page.placed & trail.shape.masks[cell]:
            outcome = f"so it is {left[0]}"
        else:
            outcome = f"leaving {listing(left, 'or') or 'nothing'}"
        yield f"{trail.words.names.cells[cell]} loses {listing(lost)}, {outcome}."


def _named(trail: Trail, candidates: Mask) -> dict[Cell, str]:
    return {cell: trail.words.names.cells[cell] for cell in trail.shape.cells_in(candidates)}

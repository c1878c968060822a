"""What the page of each kind of move shows and says."""

from collections.abc import Callable
from dataclasses import replace

from workbench import palette
from workbench.excel import styles
from workbench.excel.audit import grids, remarks
from workbench.excel.audit.move_frame import Plate, Role
from workbench.excel.audit.text_box import Section
from workbench.excel.audit.trail import Page, PagedTrail
from workbench.grid import Cell, Mask, bits, lowest, union
from workbench.report import picture
from workbench.text import listing
from workbench.wording import FALLBACK_WARNING, SUMMARIES, sentence
from workbench.wording.words import opening

_MARKED = {"bold": True, "underline": 1}
_STRUCK = {"bold": True, "font_color": palette.PRESET, "font_strikeout": True}
_BLUE, _AMBER = {**_MARKED, "font_color": palette.PAIR}, {**_MARKED, "font_color": palette.WARNING}

REMOVED = Role("Removed here", _STRUCK, palette.WARNING_SHADE)
PATTERN = Role("Part of the pattern", _BLUE, palette.PAIR_SHADE)
FIN = Role("The fin", {**_AMBER, "underline": 2}, palette.PAIR_SHADE)
WITNESS = Role("Rules out a digit", {"underline": 2}, palette.PAIR_SHADE)
TWO_LEFT = Role("1 of 2: two digits left", styles.PAIR)
MATCHING = Role("The matching pair", {**styles.PAIR, **_MARKED}, palette.PAIR_SHADE)
SUPPOSED = REMOVED._replace(meaning="Supposed, and so removed")
FOLLOWS = Role("Would follow, in the order numbered", _BLUE, palette.PAIR_SHADE)
DEAD_END = Role("The dead end", _AMBER, palette.WARNING_SHADE)
CLASH = Role("Clashes", grids.FAULT)


def plate_of(trail: PagedTrail, page: Page) -> Plate:
    move = page.scenes[0].move
    make = _contradiction if move.refutes else _SPECIAL.get(move.technique, _pattern)
    plate = make(trail, page)
    return replace(plate, sections=[*plate.sections, remarks.ending(trail, page)])


def _pattern(trail: PagedTrail, page: Page) -> Plate:
    """Any move: the pencil marks, with its pattern and its removals."""
    scene, shape = page.scenes[0], trail.shape
    seen = picture(scene)
    why = Section("Why", "\n".join(remarks.clauses(trail, page)))
    roles = [(FIN, seen.fins), (PATTERN, seen.pattern), (WITNESS, seen.witnesses)]
    return Plate(
        lead=SUMMARIES[scene.move.technique],
        sections=[why, Section("Result", remarks.result(trail, page))],
        filled=page.before.solved,
        pencil=page.before.live,
        roles=[*roles, (REMOVED, _struck(trail, page))],
        studied=union(shape.house_masks[house] for house in seen.houses),
        placed=page.placed,
        captions=_named(trail, seen.pattern | seen.removed | seen.assumed),
    )


def _pencilling(trail: PagedTrail, page: Page) -> Plate:
    """The opening exclusions are too many to strike out, so this shows what they leave."""
    why = Section("Why", sentence(trail.words, page.scenes[0].move.steps))
    result = Section("Result", "The small digits are those that each open cell can still hold.")
    return Plate(SUMMARIES["exclusion"], [why, result], page.before.solved, page.after.live)


def _alternatives(trail: PagedTrail, page: Page) -> Plate:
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
            Section("4  What this narrows or solves", remarks.result(trail, page)),
        ],
        roles=[
            (MATCHING, pair),
            (REMOVED, _struck(trail, page)),
            (TWO_LEFT, live & shape.held(twos)),
        ],
    )


def _group_of_three(trail: PagedTrail, page: Page) -> Plate:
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
            Section("3  What blocks each", remarks.blockers(trail, page, left)),
            Section("4  Result", sentence(words, steps)),
        ],
        studied=union(shape.house_masks[shape.house_and_digit(each)[0]] for each in (line, *taken)),
    )


def _hidden_single(trail: PagedTrail, page: Page) -> Plate:
    plate, places = _pattern(trail, page), trail.shape.held(page.scenes[0].move.steps[0].base)
    vacant = places & ~trail.shape.held(trail.shape.cells_in(page.before.solved))
    others = _blocking(trail, page, vacant ^ page.placed)
    why, result = plate.sections
    return replace(
        plate,
        sections=[
            why,
            Section("The open cells there", remarks.blockers(trail, page, vacant)),
            result,
        ],
        roles=[*others.roles, (REMOVED, _struck(trail, page))],
        captions=_named(trail, vacant),
    )


def _what_if(trail: PagedTrail, page: Page) -> Plate:
    """The story has a clause for each move within it. Its cell in the grid has the same number."""
    *inner, last = page.scenes[0].inside()
    plate, clauses = _pattern(trail, page), remarks.clauses(trail, page)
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


def _backtracking(trail: PagedTrail, page: Page) -> Plate:
    plate = _pattern(trail, page)
    trial = f"The Log has all {len(page.steps):,} steps of this trial, and the Proof checks each."
    return replace(
        plate,
        lead=FALLBACK_WARNING,
        sections=[*plate.sections, Section("The details", trial)],
        roles=[(SUPPOSED, page.removed)],
        alarm=True,
    )


def _contradiction(trail: PagedTrail, page: Page) -> Plate:
    shape, scene = trail.shape, page.scenes[0]
    lead = "Every cell needs a digit, and every row, column and box needs each digit exactly once."
    if clashes := trail.log.puzzle.clashes():
        cells = shape.held(cell for clash in clashes for cell in clash.cells)
        return Plate(lead, [], page.before.solved, roles=[(CLASH, cells & trail.givens)])
    empty = shape.held(scene.move.steps[0].base)
    why = Section("Why", sentence(trail.words, scene.move.steps))
    return replace(
        _blocking(trail, page, empty),
        lead=lead,
        sections=[why, Section("What blocks each", remarks.blockers(trail, page, empty))],
        studied=shape.held(shape.cells_in(empty)),
    )


_SPECIAL: dict[str, Callable[[PagedTrail, Page], Plate]] = {
    "exclusion": _pencilling,
    "group-of-three": _group_of_three,
    "hidden-single": _hidden_single,
    "naked-pair": _alternatives,
    "what-if": _what_if,
    "backtracking": _backtracking,
}


def _blocking(trail: PagedTrail, page: Page, dead: Mask, witnesses: Mask = 0) -> Plate:
    """A grid without pencil marks: some dead candidates, and the cells that ruled them out."""
    shape, solved = trail.shape, page.before.solved
    dead &= ~shape.held(shape.cells_in(solved))
    cells = [trail.causes[each].witness for each in bits(dead)]
    witnesses |= solved & shape.held(cell for cell in cells if cell is not None)
    captions = {}
    for cell, name in _named(trail, dead).items():
        digit, *others = shape.digits_at(dead, cell)
        captions[cell] = f"{name}\n" + ("no digit" if others else f"not {digit}")
    return Plate(
        "", [], solved, roles=[(WITNESS, witnesses)], placed=page.placed, captions=captions
    )


def _struck(trail: PagedTrail, page: Page) -> Mask:
    """The removals that can be seen: a cell that is solved shows only its digit."""
    return page.removed & ~trail.shape.held(trail.shape.cells_in(page.placed))


def _named(trail: PagedTrail, candidates: Mask) -> dict[Cell, str]:
    return {cell: trail.words.names.cells[cell] for cell in trail.shape.cells_in(candidates)}

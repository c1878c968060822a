"""The lines beside a page's grid, which go through its move cell by cell."""

from collections.abc import Iterable

from workbench.excel.audit.text_box import Section
from workbench.excel.audit.trail import Page, PagedTrail
from workbench.grid import Candidate, Cell, Mask, bits, lowest
from workbench.text import counted, listing
from workbench.wording import conclusion, lines, words_of


def blockers(trail: PagedTrail, page: Page, candidates: Mask) -> str:
    """A line for each candidate: what had ruled it out before this page, if anything."""
    return "\n".join(
        f"{trail.words.cell(each)} {_blocker(trail, page, each)}." for each in bits(candidates)
    )


def _blocker(trail: PagedTrail, page: Page, candidate: Candidate) -> str:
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


def ending(trail: PagedTrail, page: Page) -> Section:
    """What it all comes to. Only the last page has any text for this."""
    last = page.number == trail.pages[-1].number
    return Section("The end", conclusion(trail.words, trail.log) if last else "")


def clauses(trail: PagedTrail, page: Page) -> list[str]:
    """A move's sentence, cut so that each link of a chain can have a line."""
    words = words_of(trail.shape, trail.words.names.style, gap="\n")
    return lines(words, page.scenes[0].move.steps)


def result(trail: PagedTrail, page: Page) -> str:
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


def _narrowed(trail: PagedTrail, page: Page, cells: Iterable[Cell]) -> Iterable[str]:
    for cell in cells:
        lost, left = (trail.shape.digits_at(each, cell) for each in (page.removed, page.after.live))
        if page.placed & trail.shape.masks[cell]:
            outcome = f"so it is {left[0]}"
        else:
            outcome = f"leaving {listing(left, 'or') or 'nothing'}"
        yield f"{trail.words.names.cells[cell]} loses {listing(lost)}, {outcome}."

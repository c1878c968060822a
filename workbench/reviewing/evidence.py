"""Find the moves that make some claims at once, with nothing in between."""

from collections.abc import Iterable, Iterator, Sequence

from workbench.engine.rules import Rules
from workbench.grid import Cell, Mask, Position, bits, lowest, union
from workbench.proof import Move, Step
from workbench.reviewing.judgements import Claim
from workbench.techniques.proposals import Finder


def masks_of(claims: Sequence[Claim]) -> tuple[Mask, Mask]:
    """What the claims place, and what they remove."""
    return (
        union(1 << each.candidate for each in claims if each.places),
        union(1 << each.candidate for each in claims if not each.places),
    )


def is_known(position: Position, claim: Claim) -> bool:
    """Whether the position holds the claim already."""
    return bool((position.solved if claim.places else ~position.live) >> claim.candidate & 1)


def played(position: Position, move: Move) -> Position:
    """The position after a move, and after the exclusions of any cell that it fills."""
    return position.after(move.placed, move.removed)


def cut(move: Move, wanted: Mask) -> Move | None:
    """A move that removes only what is wanted, or None if that leaves nothing of it."""
    if move.steps and move.assumes:
        return move if move.removed & wanted else None
    steps = [step._replace(remove=step.remove & wanted) for step in move.steps]
    kept = tuple(step for step in steps if step.remove or step.place)
    return move._replace(steps=kept) if kept else None


def effect(position: Position, move: Move) -> Mask:
    """What a move removes. A cell with one digit left is as good as filled, so its rivals count."""
    if move.technique == "naked-single":
        return position.shape.rivals[lowest(move.placed)] & position.live
    return move.removed


def moves_making(
    finders: Iterable[Finder], position: Position, place: Mask, remove: Mask
) -> Iterator[Move]:
    """The first move that makes each placement or removal, cut down to them. A single is whole."""
    for find in finders:
        for move in find(position) if place or remove else ():
            made = effect(position, move) & remove
            if move.placed & place or made:
                yield move if move.placed else cut(move, made) or move
                place, remove = place & ~move.placed, remove ^ made
                if not (place or remove):
                    return


def direct_moves(rules: Rules, position: Position, claims: Sequence[Claim]) -> list[Move]:
    """The easiest moves for those of the claims that one move can make."""
    place, remove = masks_of([claim for claim in claims if not is_known(position, claim)])
    moves = list(moves_making(rules.singles, position, place, remove))
    remove &= ~union(effect(position, move) for move in moves)
    return [*moves_making(rules.patterns, position, 0, remove), *moves]


def exclusions(position: Position, remove: Mask, favoured: Sequence[Cell] = ()) -> list[Move]:
    """A move for each filled cell and house that rules out some of these candidates."""
    shape, moves = position.shape, []
    for witnesses in position.solved & shape.held(favoured), position.solved:
        for candidate in bits(remove):
            for house in shape.constraints_of[candidate][1:]:
                witness = witnesses & shape.masks[house]
                if witness and remove >> candidate & 1:
                    gone, base = remove & shape.masks[house], tuple(shape.cells_in(witness))
                    step = Step("exclusion", base, (house,), gone, witnesses=witness)
                    moves.append(Move("exclusion", (step,)))
                    remove ^= gone
    return moves

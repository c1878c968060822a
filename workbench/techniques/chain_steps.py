"""Turn a chain into evidence: its strong links are the base, and its weak links the cover."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, lowest
from workbench.proof import Link, Move, Step
from workbench.techniques.links import node
from workbench.techniques.proposals import move_of, propose


def chain_move(technique: str, position: Position, chain: Sequence[Link]) -> Iterator[Move]:
    """The move that removes all that a chain proves false, in as many steps as that takes.

    An open chain has one cover to spare, and removes what lies in the covers of both its ends. If
    the ends are weakly linked too, it is a loop with none to spare, and every cover is used up.
    """
    shape, first, last = position.shape, chain[0].off, chain[-1].on
    base = tuple(constraint for link in chain for constraint in link.base)
    inner = [constraint for link in chain for constraint in _other_digits(shape, link)]
    gaps = [_weak_links(shape, one.on, other.off) for one, other in pairwise(chain)]
    if closing := _weak_links(shape, last, first):
        gaps.append(closing)  # A gap may lie in both a line and a box: use up one, then the other.
        covers = [(*inner, *(gap[choice] for gap in gaps)) for choice in (0, -1)]
        steps = [propose(technique, position, base, cover) for cover in covers]
    else:
        inner += [gap[0] for gap in gaps]
        steps = []
        targets = position.undecided & node(shape, first).rivals & node(shape, last).rivals
        while targets:
            ends = [*_sights(shape, lowest(targets), first), *_sights(shape, lowest(targets), last)]
            remove = targets
            for constraint in ends:
                remove &= shape.masks[constraint]
            steps.append(Step(technique, base, (*inner, *ends), remove))
            targets ^= remove
    return move_of(step._replace(chain=tuple(chain)) for step in steps)


def _weak_links(shape: Shape, one: Mask, other: Mask) -> list[Constraint]:
    """The constraints by which two nodes cannot both be true."""
    theirs = [] if one & other else node(shape, other).constraints
    return [ours for ours in node(shape, one).constraints if ours in theirs]


def _other_digits(shape: Shape, link: Link) -> list[Constraint]:
    """The covers for the digits of an almost locked set that the chain does not pass through."""
    if not link.rest:
        return []
    house = shape.shared_houses(link.base)[0]
    return [shape.digit_in(house, digit) for digit in shape.digits_in(link.rest)]


def _sights(shape: Shape, target: Candidate, end: Mask) -> Iterator[Constraint]:
    """As few of the target's constraints as hold the whole end between them."""
    while end:
        seen = {
            ours: (end & shape.masks[ours]).bit_count() for ours in shape.constraints_of[target]
        }
        best = max(seen, key=seen.__getitem__)
        yield best
        end &= ~shape.masks[best]

"""Moves as solvers write them: `Technique: pattern => result`, with chains in Eureka notation.

Cells are always `r1c2`. A line that is no move starts with `#`, so that `review` passes over it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from workbench.grid import Cell, Constraint, Mask, Shape, bits, lowest, names_of
from workbench.proof import AuditLog, Link, Move, Step, parts
from workbench.techniques import CATALOGUE
from workbench.wording.sentences import name_of


def notation(shape: Shape, move: Move) -> str:
    """A move on one line, such as "X-wing: 8 r25 c28 => r1c8<>8, r4c8<>8"."""
    if move.refutes:
        return comment(f"{name_of(move)}: {_dead_end(shape, move.steps[0])}")
    pattern, result = _pattern(shape, move), ", ".join(results(shape, move))
    name = name_of(move, usual=True)
    return f"{name}: {pattern} => {result}" if pattern else f"{name}: {result}"


def notation_lines(log: AuditLog, exclusions: bool = False) -> Iterator[str]:
    """A line for each move of a log. Routine exclusions go without saying, unless asked for."""
    shape = log.puzzle.shape
    for move in log.moves:
        if move.technique != "exclusion" or move.refutes:
            yield notation(shape, move)
        elif exclusions:  # Together they are hundreds, so each filled cell has its own line.
            yield from (notation(shape, move._replace(steps=(step,))) for step in move.steps)


def comment(text: str) -> str:
    return f"# {text}"


def results(shape: Shape, move: Move) -> list[str]:
    """The placement that a move makes, as `r1c2=3`, or else its removals, as `r4c5<>6`."""
    names = names_of(shape).candidates
    if move.placed:
        return [names[lowest(move.placed)]]
    return [names[each].replace("=", "<>") for each in bits(move.removed)]


def _pattern(shape: Shape, move: Move) -> str:
    step, family = move.steps[0], CATALOGUE[move.technique].family
    if move.assumes:
        return _story(shape, move)
    if step.chain:
        return _eureka(shape, step)
    if not step.base or move.technique == "exclusion":
        return ""
    if family == "subset":
        matched = shape.held(step.base) & shape.held(step.cover)
        digits = ",".join(map(str, shape.digits_in(matched)))
        return f"{digits} in {_cells(shape, shape.cells_in(matched))}"
    digit = shape.house_and_digit(step.base[0])[1]
    if family == "fish":
        fins = f" f{_cells(shape, shape.cells_in(step.fins))}" if step.fins else ""
        cover = step.cover[: len(step.base)]
        return f"{digit} {_houses(shape, step.base)} {_houses(shape, cover)}{fins}"
    return f"{digit} in {_houses(shape, step.base)}"


def _eureka(shape: Shape, step: Step) -> str:
    """`=` is a strong link and `-` a weak one. A loop ends where it began."""
    links = [_strong_link(shape, link) for link in step.chain]
    return " - ".join([*links, _node(shape, step.chain[0].off)] if step.is_loop else links)


def _strong_link(shape: Shape, link: Link) -> str:
    if not shape.is_cell(link.base[0]):
        return f"{_node(shape, link.off)} = {_node(shape, link.on)}"
    off, on = (shape.digit_of(lowest(end)) for end in (link.off, link.on))
    return f"({off}={on}){_cells(shape, link.base)}"


def _node(shape: Shape, node: Mask) -> str:
    return f"({shape.digit_of(lowest(node))}){_cells(shape, shape.cells_in(node))}"


def _story(shape: Shape, move: Move) -> str:
    """An assumption with what follows from it. Backtracking has too much to tell."""
    assumed = names_of(shape).candidates[lowest(move.removed)]
    if move.fallback:
        return f"{assumed} fails"
    inner = (Move(part[0].technique, part) for part in parts(move.steps)[1:-1])
    follows = (", ".join(results(shape, each)) for each in inner)
    return " -> ".join([assumed, *follows, _dead_end(shape, move.steps[-1])])


def _dead_end(shape: Shape, step: Step) -> str:
    if step.cover:
        digit = shape.house_and_digit(step.cover[0])[1]
        return f"{digit} repeats in {_houses(shape, step.cover)}"
    if shape.is_cell(step.base[0]):
        return f"no digit in {_cells(shape, step.base)}"
    return f"no {shape.house_and_digit(step.base[0])[1]} in {_houses(shape, step.base)}"


def _houses(shape: Shape, constraints: Iterable[Constraint]) -> str:
    """The houses of some constraints: `b3`, or `r25` for two rows."""
    names = [names_of(shape).constraints[each].partition("#")[0] for each in sorted(constraints)]
    if shape.size > 9 or len({name[0] for name in names}) > 1:
        return ",".join(names)
    return names[0][0] + "".join(name[1:] for name in names)


def _cells(shape: Shape, cells: Iterable[Cell]) -> str:
    """Cells that share a line go together, as in `r23c9`. Above 9x9 each stands alone."""
    if shape.size > 9:
        return ",".join(names_of(shape).cells[cell] for cell in sorted(cells))
    columns_in: defaultdict[int, str] = defaultdict(str)
    for cell in sorted(cells):
        columns_in[cell // shape.size + 1] += str(cell % shape.size + 1)
    rows_with: defaultdict[str, str] = defaultdict(str)
    for row, columns in columns_in.items():
        rows_with[columns] += str(row)
    return ",".join(f"r{rows}c{columns}" for columns, rows in rows_with.items())

"""A log as the slides that the page's script shows. `assets/deck.js` lists their keys."""

from collections.abc import Iterator
from typing import Any

from workbench.grid import Candidate, bits
from workbench.proof import AuditLog
from workbench.report import Pencilled, Scene, overlays, scenes
from workbench.report.picture import picture
from workbench.web.board import draw_board
from workbench.wording import lesson as say
from workbench.wording.chains import is_told_by_links
from workbench.wording.sentences import lines, name_of, where_to_look
from workbench.wording.words import Words

Data = dict[str, Any]

INNER_LIMIT = 7000  # Slides within assumptions. It keeps a page small enough to mail.


def slides(log: AuditLog, words: Words) -> list[Data]:
    """The puzzle, each move with the moves within it, and the verdict."""
    deck, shown = [], Pencilled(0, 0)
    for marks, slide in _slides(log, words):
        changes = {
            "live": bits(marks.live ^ shown.live),
            "filled": bits(marks.solved ^ shown.solved),
        }
        deck.append({key: value for key, value in (slide | changes).items() if value})
        shown = marks
    return deck


def _slides(log: AuditLog, words: Words) -> Iterator[tuple[Pencilled, Data]]:
    """Each slide, with the grid on which it is drawn."""
    marks = Pencilled.of(log.puzzle)
    yield marks, {"kind": "start"}
    moves = [(scene, list(scene.inside())) for scene in scenes(log)]
    longest = _longest_that_fits([len(inside) for _, inside in moves])
    removers: dict[Candidate, str] = {}  # The move that last removed each candidate.
    for scene, inside in moves:
        number, marks = str(scene.number), scene.after
        told = inside if len(inside) <= longest else []
        whole = _move(words, scene, number, removers)
        whole["fallback"] = scene.move.fallback
        if log.order == "person" and (scene.move.line or not scene.routine):
            whole |= {"whose": say.whose(scene.move.line), "supplied": scene.move.line is None}
        if scene.routine and scene.move.row is None:
            whole |= _one_exclusion(words, scene)
        if inside and not told:
            whole["footnote"] = say.too_many(len(inside))
        parts = []
        for at, part in enumerate(told, 1):
            parts.append(_move(words, part, f"{number}.{at}", removers))
            if part.move.assumes:
                parts[-1]["supposing"] = say.supposing(words, part.assumed)
            removers |= _removals(part, f"{number}.{at}")
        removers |= _removals(scene, number)
        yield scene.before, whole | (_what_if(parts) if parts and not scene.move.fallback else {})
        yield from zip((part.before for part in told), parts, strict=True)
    ending: Data = {
        "kind": "end",
        "heading": say.last_heading(log),
        "lines": say.ending(words, log),
    }
    if log.verdict == "multiple":
        ending["solutions"] = [bits(words.shape.mask_of(grid)) for grid in log.solutions]
        ending["differing"] = log.differences
    elif log.verdict == "invalid":
        ending["deadEnd"] = sorted(log.puzzle.clashing_cells())
    elif log.verdict == "none":
        ending |= figure(words, moves[-1][0], removers)
    yield marks, ending


def _one_exclusion(words: Words, scene: Scene) -> Data:
    """One exclusion with its witness. The first move makes hundreds like it."""
    step = max(scene.move.steps, key=lambda each: each.remove.bit_count())
    return {
        "exampleLine": say.example(words, step) if len(scene.move.steps) > 1 else "",
        "houses": [words.shape.house_and_digit(each)[0] for each in step.cover],
        "witnesses": words.shape.cells_in(step.witnesses),
        "example": bits(step.remove),
    }


def _removals(scene: Scene, number: str) -> dict[Candidate, str]:
    return dict.fromkeys(bits(scene.before.live & ~scene.after.live), number)


def _what_if(parts: list[Data]) -> Data:
    """A whole what-if in one picture: what each of its lines would fill in, and the dead end."""
    shared = ("houses", "witnesses", "sights", "deadEnd", "earlier", "footnote")
    follows = [part["assumed"] + part["placed"] for part in parts[:-1]]
    return {key: parts[-1][key] for key in shared} | {
        "follows": follows,
        "orders": list(range(1, len(follows) + 1)),
        "abridged": say.abridged(len(follows)) if len(follows) > 2 else "",
    }


def _longest_that_fits(lengths: list[int]) -> int:
    """The length of the longest assumption that can be told, with all that are no longer."""
    totals = {length: sum(each for each in lengths if each <= length) for length in set(lengths)}
    return max((length for length in totals if totals[length] <= INNER_LIMIT), default=0)


def _move(words: Words, scene: Scene, number: str, removers: dict[Candidate, str]) -> Data:
    move = scene.move
    slide: Data = {"number": number, "lines": lines(words, move.steps)}
    if move.refutes:
        slide["kind"] = "contradiction"
    elif move.assumes and scene.depth:
        slide["kind"] = "assume"
    else:
        slide["technique"] = move.technique
        slide["heading"] = name_of(move) if move.steps[0].is_loop else ""
    if not scene.routine and slide.get("kind") != "assume":
        slide["hint"] = where_to_look(words, move.steps[0])
        slide["hintHouses"], slide["hintCells"] = overlays.focus(scene, picture(scene))
    drawn = figure(words, scene, removers)
    if drawn["arrows"] and is_told_by_links(words, move.steps):
        later = range(2, len(drawn["arrows"]), 2)
        slide["orders"] = ["1", *(f"{weak},\xa0{weak + 1}" for weak in later)]
    return slide | drawn


def figure(words: Words, scene: Scene, removers: dict[Candidate, str]) -> Data:
    """A move's picture as lists of numbers. `removers` names the move that made each removal."""
    board = overlays.on_screen(scene)
    earlier = [(each, removers[each]) for each in bits(board.blocked)]
    return draw_board(board) | {"earlier": earlier, "footnote": say.removed_earlier(words, earlier)}

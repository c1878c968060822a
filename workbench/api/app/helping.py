"""The jobs that help a solver on: hints, "why?", and the evidence for a judged move.

Each answers with `moves` that the page can draw one at a time: the `Drawn` of `helping.js`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from workbench.api import hinting, reviewing
from workbench.api.app.solve import entered, trail_from
from workbench.api.app.values import Data, Progress
from workbench.grid import Position, Puzzle, bits, union
from workbench.proof import Move
from workbench.report import Pencilled, Scene, overlays
from workbench.report.picture import picture
from workbench.report.report import marks_of
from workbench.reviewing.evidence import played
from workbench.reviewing.judge import Solve
from workbench.reviewing.judgements import Claim, Judgement
from workbench.web.lesson.slides import figure
from workbench.wording import app as say
from workbench.wording.judgements import said
from workbench.wording.sentences import name_of, sentence
from workbench.wording.why import why_summary
from workbench.wording.words import words_of


def hint(arguments: Data, _: Progress) -> Data:
    """Where to look, the technique and the moves; or else what must be put right first."""
    solve = trail_from(arguments)[0]
    shape = solve.puzzle.shape
    # A removal with a witness is a try in a row analysis. If it is right, it is known already.
    bare = (each.stated for each in solve.judgements if not each.stated.reason.cells)
    erased = union(1 << at for each in bare for at, places in each.claims if not places)
    found = hinting.hint(
        replace(entered(solve), pencil_marks=marks_of(shape, shape.everything ^ erased))
    )
    if not found._moves:
        heading = say.LOOK_AGAIN if found.mistakes else "Hint"
        text = " ".join(found.mistakes) or found.answer
        return {"heading": heading, "text": text, "cells": found._wrong_cells}
    first = found._moves[0]
    houses, cells = overlays.focus(first, picture(first))
    start = Position(shape, *first.before)
    return {
        "heading": "Hint",
        "text": found.where,
        "houses": houses,
        "cells": cells,
        "technique": found.technique,
        "moves": _drawn(start, [scene.move for scene in found._moves]),
    }


def why(arguments: Data, _: Progress) -> Data:
    """Why a `cell` has its digit, or cannot have the person's. Their earlier digits count."""
    solve, cell = trail_from(arguments)[0], arguments["cell"]
    shape, words = solve.puzzle.shape, words_of(solve.puzzle.shape)
    own = next((each for each in solve.judgements if _fills(each, cell)), None)
    known = _proved(solve, (each for each in solve.judgements if not own or each.line < own.line))
    name = words.names.cells[cell]
    found = reviewing.why(known, own.stated.text if own else name)
    question, text = found._question, found.answer()
    if question.shown and question.moves:
        text = say.on_why(said(words, question.shown), len(question.moves))
    start = Position.of(shape, known.givens)
    return {
        "heading": dict(why_summary(words, question, found.log))["Question"],
        "text": text,
        "cells": [cell],
        "gives": [question.shown.candidate] if question.shown else [],
        "moves": _drawn(start, question.moves, found.sentences()),
    }


def evidence(arguments: Data, _: Progress) -> Data:
    """The moves that prove the last of the person's `moves`."""
    _judged, made = trail_from(arguments)[1][-1]
    judgements = made.judgements
    judged = judgements[-1]
    words, claim = words_of(judged.before.shape), judged.stated.claims[0]
    moves = () if judged.is_mistake else judged.moves
    return {
        "heading": say.MOVE(line=judged.line, claim=said(words, claim)),
        "text": "" if moves else say.on_move(words, judgements),
        "cells": [words.shape.cell_of(claim.candidate)],
        "moves": _drawn(judged.before, moves),
    }


def _fills(judged: Judgement, cell: int) -> bool:
    shape = judged.before.shape
    return any(places and shape.cell_of(at) == cell for at, places in judged.stated.claims)


def _proved(solve: Solve, judgements: Iterable[Judgement]) -> Puzzle:
    """The puzzle with those of the person's digits that hold in every solution."""
    shape = solve.puzzle.shape
    claims: list[Claim] = [c for each in judgements if not each.fault for c in each.stated.claims]
    placed = union(1 << at for at, places in claims if places)
    return Puzzle(shape.spell(shape.mask_of(solve.puzzle.givens) | placed), shape=shape)


def _drawn(position: Position, moves: Sequence[Move], told: Sequence[str] = ()) -> list[Data]:
    """Moves in turn from a position, each in words and as a picture."""
    shape, words, drawn = position.shape, words_of(position.shape), []
    for number, move in enumerate(moves, 1):
        after = played(position, move)
        scene = Scene(shape, number, 1, move, Pencilled(*position[1:]), Pencilled(*after[1:]))
        drawn.append(
            {
                "name": name_of(move),
                "text": told[number - 1] if told else sentence(words, move.steps),
                "gives": bits(move.placed or move.removed),
                "filled": bits(position.solved),
                "live": bits(position.live),
                "picture": {
                    key: value
                    for key, value in figure(words, scene, defaultdict(str)).items()
                    if value
                },
            }
        )
        position = after
    return drawn

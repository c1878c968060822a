"""`workbench hint`: the next move from a partly solved grid, in three stages."""

import json
from typing import Literal

from typer import Exit

from workbench.api.hinting import hint
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import ANSWER_IS_NO, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.hints import print_hint
from workbench.wording.hints import UNSOLVABLE_ADVICE

_WITHHELD = {1: ("technique", "answer", "moves"), 2: ("answer", "moves")}  # By stage.


def command(
    source: options.Input = "-",
    entries: str | None = option(
        "--entries GRID",
        "The player's grid, as a file or a line; or entries such as r1c2=5,r3c4=1.",
    ),
    stage: int | None = option(
        "--stage N",
        "Stop after 1 (where to look), 2 (which technique) or 3 (the answer). "
        "Without it a terminal waits between stages, and a pipe gets all three.",
        min=1,
        max=3,
    ),
    cell: str | None = option(
        "--cell CELL[=DIGIT]",
        "Say only whether this cell's entry or digit is right, or give a blank's digit.",
    ),
    techniques: options.Techniques = "all",
    names: options.Names = None,
    *,
    all_moves: bool = flag("--all", "List every move that is open now, easiest first."),
    form: Literal["table", "json"] = option("--format", "The hint in words, or as data.", "table"),
    notation: options.Notation = False,
    reader: Reader,
) -> None:
    """Give a hint for a partly solved grid. A wrong entry or mark is pointed out first.

    Exits with 1 if the puzzle has no solution, or if the digit that --cell asks about is wrong.
    """
    puzzle, style = reader.one(source, tell_rules=True), names or "rc"
    found = hint(
        puzzle, techniques=techniques, names=style, all_moves=all_moves, entries=entries, cell=cell
    )
    played, data = found._puzzle or puzzle, found.to_dict()
    for note in played.notes[len(puzzle.notes) :]:
        warn(note, "note")
    if cell is not None:
        data = {"right": found.right, "answer": found.answer}
        print(json.dumps(data) if form == "json" else found.answer)
    elif form == "json":  # Why there is no move is never withheld.
        withheld = _WITHHELD.get(stage or 3, ()) if found.where else ()
        print(json.dumps({key: value for key, value in data.items() if key not in withheld}))
    elif found.where and (notation or all_moves) and stage in (None, 3):
        print("\n".join(move["notation"] for move in data["moves"]) if notation else found.answer)
    else:
        print_hint(played, found, stage, style)
    if not found.right and cell is None:
        warn(UNSOLVABLE_ADVICE, "note")
    raise Exit(0 if found.right else ANSWER_IS_NO)

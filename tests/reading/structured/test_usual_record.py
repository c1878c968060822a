"""The short way through an object gives what the general walk gives."""

import json
from random import Random

from workbench.reading import read_text
from workbench.reading.structured import trees

PUZZLE = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
KEY = "693784512487512936125963874932651487568247391741398625319475268856129743274836159"
MEMBERS = {
    "puzzle": [PUZZLE, PUZZLE, PUZZLE.replace(".", "0"), KEY, PUZZLE[1:], ""],
    "solution": [KEY, KEY, KEY[:40], PUZZLE, "", None],
    "id": [7, "a-1", KEY[:11], KEY[:20]],
    "name": ["Monday", "Diagonal sudoku", KEY[:30], PUZZLE],
    "level": ["easy", 2.5],
    "variant": ["diagonal", "classic"],
    "quiz": [PUZZLE, 3],
    "state": [KEY, "new"],
}


def test_it_agrees_with_the_walk(monkeypatch):
    rng = Random(1)
    records = []
    for _ in range(400):
        names = sorted({"puzzle", *rng.sample(list(MEMBERS), 3)})
        rng.shuffle(names)
        records.append({name: rng.choice(MEMBERS[name]) for name in names})
    texts = ["\n".join(map(json.dumps, records)), json.dumps({"puzzles": records})]
    assert sum(bool(trees.usual_record(list(each.items()), "", "")) for each in records) > 5

    quick = [list(read_text(text)) for text in texts]
    monkeypatch.setattr(trees, "usual_record", lambda *_: None)
    assert quick == [list(read_text(text)) for text in texts]

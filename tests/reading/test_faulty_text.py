"""The shared text and structured files that were once misread, each as its table says."""

from tests.support import shared, shared_rows
from workbench.grid import Puzzle
from workbench.reading import read

KEYED = ("keydropped.jsonl", "keyapart.jsonl", "textmatrix.json")


def test_every_file_reads_as_expected():
    for row in shared_rows("faults/files/expected.tsv"):
        name, (kind, _, expected) = row["file"], row["expected"].rpartition(":")
        if name.endswith(".xlsx"):
            continue
        items = list(read(shared("faults/files") / name))
        puzzles = [item for item in items if isinstance(item, Puzzle)]
        givens = " ".join(puzzle.givens for puzzle in puzzles if puzzle.size == 9)
        if kind == "REFUSE":
            assert [expected in item.cause for item in items] == [True], name
        elif expected == "NOT-CLASSIC":
            assert [(puzzle.shape.classic, puzzle.key) for puzzle in items] == [(False, "")], name
        elif kind == "OR-REFUSE":
            assert givens in (expected, ""), name
        else:
            assert (givens, items) == (expected, puzzles), name
            assert bool(puzzles[0].key) == (name in KEYED), name

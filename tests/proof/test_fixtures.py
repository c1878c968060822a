"""Files of each released format, like those that users keep. They are never to be made again."""

import pytest

from tests.support import FIXTURES
from workbench import read, verify
from workbench.grid.variants import region_map, rules_of
from workbench.proof.checker import Proof

CLASSIC = Proof("unique", 90, 1, 1, 7, puzzle="6.1...3......5..1......3...12.....36")
VARIANT = Proof("unique", 95, 0, 0, 0, puzzle="....6....4...1.3....6.5...3....5....")
UNFINISHED = Proof("open", 11, 0, 0, 0, puzzle="12..3..2.14.4..1")
PROOFS = {
    "log-1.json": CLASSIC,
    "audit-1.xlsx": CLASSIC,
    "log-2.json": VARIANT,
    "audit-2.xlsx": VARIANT,
    "open-log-2.json": UNFINISHED,
    "review-2.xlsx": UNFINISHED,
}


@pytest.mark.parametrize(("name", "proof"), PROOFS.items())
def test_a_stored_file_verifies_and_gives_its_puzzle(name, proof):
    assert verify(FIXTURES / name, allow_open=proof.verdict == "open") == [proof]
    assert [puzzle.givens for puzzle in read(FIXTURES / name)] == [proof.puzzle]


@pytest.mark.parametrize("name", ["log-2.json", "audit-2.xlsx"])
def test_a_stored_variant_keeps_its_houses(name):
    (puzzle,) = read(FIXTURES / name)
    assert set(rules_of(puzzle.shape)) == {"diagonal", "jigsaw"}
    assert region_map(puzzle.shape) == "111222111223455233445333455666445666"

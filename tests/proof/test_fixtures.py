"""Files of format 1, like those that users keep. Every release must verify them as they are."""

import pytest

from tests.support import ROOT
from workbench.api.verifying import verify_file
from workbench.proof.checker import Proof

FIXTURES = ROOT / "tests" / "fixtures"
PUZZLE = "6.1...3......5..1......3...12.....36"
PROOF = Proof("unique", steps=90, assumptions=1, depth=1, fallback_steps=7, puzzle=PUZZLE)


@pytest.mark.parametrize("name", ["log-1.json", "audit-1.xlsx"])
def test_a_file_of_format_1_verifies(name):
    assert verify_file(FIXTURES / name) == [PROOF]

import json

import pytest

from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.proof.record import record, to_json


@pytest.mark.parametrize("label", ["", 'a, {"kind": "steps": [', "ends in , {"])
def test_json_holds_the_record_with_a_step_to_a_line(label):
    log = record(explain(Puzzle(".4.3.1....2.4.3.", label=label)), lambda step: step.technique)
    text = to_json(log, gap="\n")
    assert json.loads(text) == json.loads(to_json(log)) == log
    assert len(text.splitlines()) == len(log["steps"]) + 1
    assert all(step["reason"] == step["technique"] for step in log["steps"])

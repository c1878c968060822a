import json
from dataclasses import replace

import pytest

from tests.support import sample
from workbench.engine import explain
from workbench.proof.record import record, to_json


@pytest.mark.parametrize("order", ["rows", "easiest"])
@pytest.mark.parametrize("label", ["", 'é, {"steps": ['])
def test_json_holds_the_record_with_a_step_to_a_line(label, order):
    log = explain(replace(sample("pairs"), label=label), "naked-single", order)
    data, text = record(log, repr), to_json(log, repr, gap="\n")
    assert {step["kind"] for step in data["steps"]} == {"deduce", "assume", "contradiction"}
    assert json.loads(text) == json.loads(to_json(log, repr)) == data
    assert len(text.splitlines()) == len(data["steps"]) + 1

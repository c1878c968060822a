"""The checker against its contract, and against mutants of itself."""

import ast
import contextlib
import io
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.proof import cases
from tests.proof.mutants import mutants
from workbench.proof import checker

SOURCE = Path(checker.__file__).read_text("utf-8")


def assert_accepted(module, log, proof):
    assert module.check(log) == (*proof, log["puzzle"])


def assert_rejected(module, log, step, cause):
    with pytest.raises(module.ProofError) as caught:
        module.check(log)
    assert caught.value.step == step
    assert str(caught.value).startswith(f"step {step}: {cause}" if step else cause)


def assert_unknown(module, log):
    with pytest.raises(module.UnknownFormatError, match="not an audit log"):
        module.check(log)


def assert_exit_codes(module, folder):
    for names, code, said in (
        (["true"], 0, "true: PASS: Proof(verdict='unique', steps=4"),
        (["forged", "true"], 1, "forged: FAIL: the steps stop short"),
        (["other", "forged"], 2, "other: FAIL: not an audit log"),
        (["lines"], 0, "')\n{folder}lines: PASS: Proof(verdict='invalid'"),
        (["lines"], 0, "('regions', '1122132233443441')"),
        (["second forged"], 1, "second forged: FAIL: the steps stop short"),
        (["text"], 2, "text: FAIL: Expecting value"),
        (["deep"], 2, "deep: FAIL"),
        (["missing"], 2, "missing: FAIL"),
        ([], 2, "usage"),
    ):
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            assert module.main([str(folder / name) for name in names]) == code
        assert said.format(folder=f"{folder}{os.sep}") in output.getvalue()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "true").write_text(json.dumps(cases.unique(*cases.STEPS)), "utf-16")
    (tmp_path / "forged").write_text(json.dumps(cases.unique()), "utf-8")
    for name, last in ("lines", cases.ACCEPTED["a region"][0]), ("second forged", cases.unique()):
        lines = ["", json.dumps(cases.unique(*cases.STEPS)), " ", json.dumps(last), ""]
        (tmp_path / name).write_text("\r\n".join(lines), "utf-8")
    (tmp_path / "other").write_text("{}", "utf-8")
    (tmp_path / "text").write_text("A puzzle", "utf-8")
    (tmp_path / "deep").write_text("[" * 200_000, "utf-8")
    return tmp_path


@pytest.mark.parametrize("name", cases.ACCEPTED)
def test_a_true_log_is_accepted(name):
    assert_accepted(checker, *cases.ACCEPTED[name])


@pytest.mark.parametrize("name", cases.REJECTED)
def test_a_faulty_log_is_rejected_at_its_step_with_its_cause(name):
    assert_rejected(checker, *cases.REJECTED[name])


@pytest.mark.parametrize("name", cases.UNKNOWN)
def test_other_data_is_no_log(name):
    assert_unknown(checker, cases.UNKNOWN[name])


def test_exit_codes(folder):
    assert_exit_codes(checker, folder)


def test_it_runs_when_copied_out_alone(folder):
    shutil.copy(checker.__file__, folder)
    command = [sys.executable, "-I", "-S", "checker.py"]  # No installed package can be imported.
    for name, code in (("true", 0), ("forged", 1), ("text", 2)):
        done = subprocess.run([*command, name], cwd=folder, capture_output=True, text=True)
        assert done.returncode == code
        assert (done.stdout + done.stderr).startswith(f"{name}: {'FAIL' if code else 'PASS'}")


def test_as_a_script_it_exits_with_its_code(folder, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["checker.py", str(folder / "forged")])
    with pytest.raises(SystemExit, match="1"):
        runpy.run_path(checker.__file__, run_name="__main__")


def test_it_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    assert imported <= sys.stdlib_module_names


def passes_the_tests_above(code, folder):
    module = ModuleType("mutant")
    try:
        exec(code, module.__dict__)
        for case in cases.ACCEPTED.values():
            assert_accepted(module, *case)
        for case in cases.REJECTED.values():
            assert_rejected(module, *case)
        for log in cases.UNKNOWN.values():
            assert_unknown(module, log)
        assert_exit_codes(module, folder)
    except (Exception, SystemExit, pytest.fail.Exception):
        return False
    return True


def test_a_test_fails_for_each_mutated_condition(folder):
    assert passes_the_tests_above(SOURCE, folder)
    made = list(mutants(SOURCE))
    assert len(made) > 3 * SOURCE.count("require(")
    assert [name for name, code in made if passes_the_tests_above(code, folder)] == []

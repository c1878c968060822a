import os
import subprocess
import sys
from pathlib import Path

import pytest

WORKBENCH = [sys.executable, "-m", "workbench"]
SMALL = "12..3..2.14.4..1"


@pytest.mark.parametrize("command", ["audit", "check"])
def test_a_file_on_standard_input_is_never_overwritten(tmp_path, command):
    path = tmp_path / "puzzle.csv"
    path.write_text(SMALL)
    with path.open() as stdin:
        result = subprocess.run([*WORKBENCH, command, "-o", path], stdin=stdin, capture_output=True)
    assert (result.returncode, path.read_text()) == (2, SMALL)
    assert b"this is the input" in result.stderr


def test_a_pipe_gets_utf8_whatever_the_systems_encoding():
    result = subprocess.run(
        [*WORKBENCH, "check", "--format", "csv"],
        input=f"{SMALL} 数独 Łódź".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert "数独 Łódź" in result.stdout.decode()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_an_error_and_not_a_no():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*WORKBENCH, "solve", SMALL], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert result.stderr == b"error: standard output: No space left on device\n"


@pytest.mark.parametrize("module", ["typing", "typer", "workbench.reading", "workbench.cli.solve"])
@pytest.mark.parametrize(
    "start",
    ["from workbench.cli import main; main()", "runpy.run_module('workbench', None, '__main__')"],
)
def test_ctrl_c_during_start_up_is_quiet(start, module):
    script = f"""
import runpy, signal, sys
class Interrupter:
    def find_spec(name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.modules.pop({module!r}, None)
sys.meta_path.insert(0, Interrupter)
{start}
"""
    result = subprocess.run([sys.executable, "-c", script, "solve", SMALL], capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")


@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_closed_pipe_is_quiet_and_not_a_no(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*WORKBENCH, command, SMALL], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("command", ["solve", "check", "verify"])
def test_a_quick_command_loads_no_technique(command):
    arguments = [sys.executable, "-X", "importtime", *WORKBENCH[1:], command, SMALL]
    loaded = subprocess.run(arguments, capture_output=True, text=True).stderr
    assert "workbench.api" in loaded
    assert "workbench.techniques" not in loaded

"""Logs in files of each kind. `excel/proof_sheet/test_saved.py` has the faults of workbooks."""

import io
import json

import pytest

from tests.proof import cases
from workbench.api.verifying import Proved, verifications, verify
from workbench.errors import InputError
from workbench.proof.checker import Proof, ProofError
from workbench.reading import limits

TRUE = json.dumps(cases.unique(*cases.STEPS))
INDENTED = json.dumps(json.loads(TRUE), indent=1)
FORGED = json.dumps(cases.unique(cases.TWO, cases.TWO))
PROOF = Proof("unique", 4, 0, 0, 0, cases.ONE_BLANK)


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def saved(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text", [TRUE, f"\n\n{TRUE}\n\n", INDENTED, INDENTED.replace("\n", "\r\n")]
)
def test_one_log_however_it_was_saved(saved, text, encoding):
    labelled = text.replace("{", '{"label": "Café", ', 1)
    assert verify(saved("log.json", labelled.encode(encoding))) == [PROOF]


@pytest.mark.parametrize("name", ["logs.jsonl", "LOGS.JSONL", "logs.json", "logs.xlsx"])
def test_a_log_on_each_line_whatever_the_suffix(saved, name):
    found = list(verifications([saved(name, f"{TRUE}\r\n\r\n{FORGED}\n{{\n{TRUE}")]))
    assert [(source, type(outcome)) for source, outcome, _ in found] == [
        (f"{name}:1", Proved),
        (f"{name}:3", ProofError),
        (f"{name}:4", InputError),
        (f"{name}:5", Proved),
    ]


def test_a_broken_first_line_does_not_hide_the_others(saved):
    first, second = verifications([saved("logs.jsonl", f"{TRUE[:-9]}\n{TRUE}\n")])
    assert isinstance(first.outcome, InputError)
    assert second.outcome.proof == PROOF


def test_each_log_gives_its_proof(saved, tmp_path):
    other = json.dumps(cases.multiple())
    proofs = verify(tmp_path / saved("logs.jsonl", f"{TRUE}\n{other}\n"))
    assert proofs == [PROOF, Proof("multiple", 0, 0, 0, 0, cases.multiple()["puzzle"])]


def test_a_failure_has_its_file_line_and_step(saved):
    with pytest.raises(ProofError) as caught:
        verify(saved("logs.jsonl", f"{TRUE}\n{FORGED}\n"))
    assert str(caught.value) == "logs.jsonl:2: step 2: 'r4c4=2' is not a live candidate"
    assert (caught.value.step, caught.value.cause) == (2, "'r4c4=2' is not a live candidate")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (" \n\n", "the file is empty"),
        ("A puzzle", "column 1: not JSON"),
        ("\n" + INDENTED[:55], r"line 4, column \d+: not JSON \(Unterminated string starting\)"),
        (f"[{TRUE}]", "not an audit log"),
        (TRUE.replace("audit/1", "audit/3"), "not an audit log"),
        ("[" * 200_000, "its lists nest too deeply"),
        ("9" * 5000, "its lists nest too deeply, or a number is too long"),
        (b"\xd0\xcf\x11\xe0" + bytes(40), "column 1: not JSON .* saved as .xlsx"),
        (b"PK\x03\x04 cut short", "this is not an .xlsx workbook, or it is damaged"),
    ],
    ids=range(10),
)
def test_other_content_is_refused_with_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=f"^log.json: {cause}"):
        verify(saved("log.json", content))


@pytest.mark.parametrize("text", [TRUE, INDENTED], ids=["one line", "many lines"])
def test_a_log_too_large_is_refused(saved, monkeypatch, text):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(InputError, match=r"^log\.json: a log is larger than the limit"):
        verify(saved("log.json", text))


def test_a_file_of_many_logs_may_pass_that_limit(saved, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", len(TRUE) + 1)
    assert verify(saved("logs.jsonl", f"{TRUE}\n" * 3)) == [PROOF] * 3


ASSUME = '{"kind": "assume", "candidate": "r4c4=1", "fallback": true},'


@pytest.mark.parametrize(
    ("step", "count", "cause"),
    [
        ("{},", 21_000_000, "4,000,000 values"),
        ("[[[[[[[[]]]]]]]],", 200_000, "1,500,000 lists and objects"),
        (ASSUME, 1_001, "1,000 assumptions open at once"),
    ],
    ids=range(3),
)
def test_a_log_that_would_fill_the_memory_is_refused(saved, step, count, cause):
    log = TRUE.replace('"steps": [', '"steps": [' + step * count)
    with pytest.raises(InputError, match=f"^log.json: the log has more than the limit of {cause}"):
        verify(saved("log.json", log))


@pytest.mark.parametrize("line", ["\n", "{}\n"])
def test_a_stretch_without_a_log_has_a_limit(saved, monkeypatch, line):
    monkeypatch.setattr(limits, "IDLE_LINES", 10)
    assert len(list(verifications([saved("a.jsonl", f"{TRUE}\n{line * 5}" * 5)]))) >= 5
    with pytest.raises(InputError, match=r"^a\.jsonl: line 11 passes the limit"):
        raise list(verifications([saved("a.jsonl", line * 20)]))[-1].outcome


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match=r"missing\.json: no such file"):
        verify(tmp_path / "missing.json")
    with pytest.raises(InputError, match="this is a folder"):
        verify(tmp_path)


def test_a_disk_that_fails_midway(monkeypatch):
    class Failing(io.BytesIO):
        def readinto(self, buffer):
            raise OSError(5, "Input/output error")

    monkeypatch.setattr(limits, "open_binary", lambda path: Failing())
    with pytest.raises(InputError, match=r"^log\.json: cannot be read: Input/output error"):
        verify("log.json")

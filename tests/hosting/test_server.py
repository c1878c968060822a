"""Each request here goes to a server that the test has started."""

import json
import multiprocessing
import os
import signal
import socket
import time
from base64 import b64encode
from contextlib import closing
from http.client import HTTPConnection
from threading import Event, Thread
from urllib.parse import urlsplit

import pytest

from benchmarks.browsers import serving
from workbench.hosting import server as hosting
from workbench.web.app.page import REQUEST_BYTES

SMALL = "12..3..2.14.4..1"
VERDICT = json.dumps({"job": "verdict", "arguments": {"puzzle": {"givens": SMALL}}})
LESSON = {"technique": "", "level": "", "size": 9, "whole": False, "paper": "a4"}
LONG = json.dumps({"job": "pack", "arguments": {"names": "Ann\n" * 1000, **LESSON}})


@pytest.fixture(scope="module")
def server():
    with hosting.listening(0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def sent(server, body=None, target=None, method=None, **headers):
    connection = HTTPConnection(*server.server_address, timeout=120)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(
        method or ("POST" if body else "GET"), target or server.target, body, headers
    )
    return connection.getresponse()


def replies(server, job, **arguments):
    response = sent(server, json.dumps({"job": job, "arguments": arguments}))
    return [json.loads(line) for line in response if line.strip()]


def test_the_page_and_a_job_are_served_on_loopback(server):
    host, port = server.server_address
    assert host == "127.0.0.1"
    assert sent(server).read().startswith(b"<!doctype html>")
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    assert json.loads(sent(server, VERDICT, **own).read())["answer"]["verdict"] == "unique"


@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS", "PUT"])
@pytest.mark.parametrize(
    "change",
    [
        {"target": "/"},
        {"target": "/?token="},
        {"target": "/?token=" + "a" * 32},
        {"Host": "other.example"},
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"target": "/pyproject.toml?{query}"},
    ],
    ids=str,
)
def test_a_stranger_is_refused(server, method, change):
    own = {"port": server.server_address[1], "query": urlsplit(server.address).query}
    change = {name: value.format(**own) for name, value in change.items()}
    response = sent(server, method=method, **change)
    assert response.status == 403
    assert own["query"].encode() not in response.read()


@pytest.mark.parametrize(("length", "status"), [(REQUEST_BYTES + 1, 413), (-1, 413), ("x", 411)])
def test_a_request_past_the_limit_is_refused_unread(server, length, status):
    assert sent(server, method="POST", Content_Length=str(length)).status == status


def test_no_text_or_name_is_taken_for_a_path(server, tmp_path):
    (path := tmp_path / "kept.txt").write_text(SMALL)
    file = {"name": str(path), "base64": b64encode(str(path).encode()).decode()}
    puzzle = {"givens": "." * 16, "rules": ["jigsaw"], "regions": str(tmp_path / "map.txt")}
    (tmp_path / "map.txt").write_text("1112132233424434")
    for job, arguments in [
        ("read", {"text": str(path)}),
        ("read", {"file": file}),
        ("book", {"files": [file], "paper": "a4"}),
        ("verdict", {"puzzle": {"givens": str(path)}}),
        ("grid", {"puzzle": puzzle}),
        ("mark", {"files": [file], "names": "", "paper": "a4"}),
    ]:
        assert "error" in replies(server, job, **arguments)[-1]["answer"], job
    assert replies(server, "names", file=file)[-1]["answer"]["names"] == [str(path)]
    assert sorted(each.name for each in tmp_path.iterdir()) == ["kept.txt", "map.txt"]
    assert path.read_text() == SMALL


def test_progress_comes_before_the_answer(server):
    file = {"name": "book.txt", "base64": b64encode(f"{SMALL}\n".encode() * 3).decode()}
    first, *_, last = replies(server, "book", files=[file], paper="a4")
    assert first == {"progress": [1, 3]}
    assert last["answer"]["heading"].startswith("3 puzzles")


def test_a_cancelled_job_is_stopped_and_holds_up_no_other(server):
    with closing(sent(server, LONG)) as response:
        assert response.readline() == b"\n"
        assert b"unique" in sent(server, VERDICT).read()
        engines = multiprocessing.active_children()
    deadline = time.monotonic() + 20
    while set(engines) <= set(multiprocessing.active_children()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert b"unique" in sent(server, VERDICT).read()


def test_an_engine_that_dies_is_replaced():
    before = set(multiprocessing.active_children())
    with closing(hosting.Engines()) as engines:
        lines = engines.replies(LONG.encode())
        next(lines)
        (engine,) = set(multiprocessing.active_children()) - before
        engine.kill()
        assert not any(lines)
        assert "unique" in list(engines.replies(VERDICT.encode()))[-1]


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(hosting, "USUAL_PORT", port)
        with hosting.listening() as other:
            instead = other.server_address[1]
        assert instead != port
        monkeypatch.setattr(hosting.Server, "serve_forever", lambda _: None)
        out = run("app", "--no-browser")[1]  # The same again, so the browser still has its work.
        assert f":{instead}/" in out
        assert f"use --port {instead}." in out
        code, _, err = run("app", "--port", port)
        assert (code, err.startswith(f"error: port {port}: ")) == (2, True)
    with hosting.listening() as usual:
        assert usual.server_address[1] == port
        assert usual.target != other.target


def test_the_browser_gets_the_address_that_is_printed_first(run, monkeypatch):
    opened, done = [], Event()

    def until_ctrl_c(_):
        done.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", lambda address: (opened.append(address), done.set()))
    monkeypatch.setattr(hosting.Server, "serve_forever", until_ctrl_c)
    code, out, _ = run("app", "--port", 0)
    assert (code, opened) == (0, out.splitlines()[:1])


@pytest.mark.skipif(os.name != "posix", reason="needs Unix signals")
def test_the_command_serves_until_it_is_stopped(capfd):
    with serving() as served:
        address = urlsplit(served.url)
        connection = HTTPConnection(address.netloc, timeout=120)
        connection.request("POST", f"/?{address.query}", VERDICT)
        assert b"unique" in connection.getresponse().read()
        served.process.send_signal(signal.SIGTERM)
        served.process.stdout.read()  # It ends when the engines have gone too.
    assert not capfd.readouterr().err

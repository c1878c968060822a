"""Work on a real Dask cluster, which the test starts on the loopback address."""

import logging
import socket
import sys
import time
import warnings
from functools import partial

import pytest

from workbench.errors import InputError
from workbench.workers import pools
from workbench.workers.batch import Workers, map_each

distributed = pytest.importorskip("distributed", reason="the cluster extra is not installed")


def local_cluster(workers, processes):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=processes,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=logging.CRITICAL,
    )


def test_no_row_is_lost_or_doubled_with_a_worker(tmp_path):
    def fatal_once(marker, number):
        if number == 60 and not marker.exists():
            import os

            marker.touch()
            os._exit(1)
        time.sleep(0.002)
        return number

    marker = tmp_path / "a worker died"
    with local_cluster(2, processes=True) as cluster:
        workers = Workers(scheduler=cluster.scheduler_address)
        with map_each(partial(fatal_once, marker), range(200), workers, size=4) as results:
            assert list(results) == list(range(200))
    assert marker.exists()


def test_check_prints_the_same_from_a_cluster(run):
    book = "12..3..2.14.4..1\n.....1..1.43.31.\n11..............\n" * 100
    arguments = ("check", "--repairs", "--format", "csv")
    with local_cluster(1, processes=False) as cluster:
        there = run(*arguments, "--scheduler", cluster.scheduler_address, stdin=book)
    assert there[:2] == run(*arguments, stdin=book)[:2]


def test_a_cluster_that_closes_midway_is_an_error(monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 1)

    def work_until_closed(cluster):
        workers = Workers(scheduler=cluster.scheduler_address)
        with map_each(time.sleep, [0.01] * 1000, workers) as results:
            next(results)
            cluster.close()
            list(results)

    with local_cluster(1, processes=False) as cluster, pytest.raises(InputError, match="gave up"):
        work_until_closed(cluster)


@pytest.mark.parametrize("workers", [0, 1])
def test_a_scheduler_with_no_workers_is_told_once_and_waited_for(run, monkeypatch, workers):
    monkeypatch.setattr(pools, "PATIENT_SECONDS", 0.01)
    with local_cluster(workers, processes=False) as cluster:
        address, warn = cluster.scheduler_address, warnings.warn

        def start_a_worker(message, *others, **options):
            warn(message, *others, **options)
            if "no workers" in str(message):
                cluster.scale(1)

        monkeypatch.setattr(warnings, "warn", start_a_worker)
        code, out, err = run("check", "12..3..2.14.4..1", "--scheduler", address)
    assert (code, "unique" in out) == (0, True)
    assert err.count(f"warning: the scheduler at {address} has no workers") == 1 - workers


def test_a_scheduler_that_does_not_answer_is_named(run, monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        code, out, err = run("check", "." * 16, "--scheduler", address)
    assert (code, out) == (2, "")
    assert err.startswith(f"error: --scheduler {address}: cannot reach the scheduler")


def test_an_empty_address_starts_no_cluster(run):
    assert "the address is empty" in run("check", "." * 16, "--scheduler", "").err


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, err = run("check", "." * 16, "--scheduler", "")
    assert code == 2
    assert "install the `cluster` extra" in err

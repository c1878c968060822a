import multiprocessing
import os
import signal
import time
from itertools import count, islice

import pytest

from workbench.errors import InputError
from workbench.workers.batch import HERE, Workers, chunks, crew_of, map_each

TWO = Workers(jobs=2)


def failing_after(items):
    yield from items
    raise InputError("the input broke")


def test_chunks_hold_every_item_once():
    assert list(chunks(range(5), 2)) == [[0, 1], [2, 3], [4]]
    assert list(chunks(range(6), count(1))) == [[0], [1, 2], [3, 4, 5]]
    assert list(chunks([], 2)) == []


@pytest.mark.parametrize("workers", [HERE, TWO])
def test_results_keep_their_order_and_an_input_error_waits_its_turn(workers):
    with crew_of(workers) as crew:
        assert list(crew.each(str, range(500), 7)) == list(map(str, range(500)))
        assert list(crew.tasks(sum, chunks(range(6), 2))) == [1, 5, 9]
        for length in (0, 4, 25):
            results = crew.each(str, failing_after(range(length)))
            assert list(islice(results, length)) == list(map(str, range(length)))
            with pytest.raises(InputError, match="the input broke"):
                next(results)
        with pytest.raises(ValueError, match="invalid literal"):
            list(crew.each(int, ["1", "one"]))


@pytest.mark.parametrize("workers", [HERE, TWO])
def test_an_endless_input_is_read_only_a_little_ahead(workers):
    numbers = count()
    with map_each(abs, numbers, workers, size=10) as results:
        assert list(islice(results, 1000)) == list(range(1000))
    assert next(numbers) <= 1060


def test_leaving_the_block_ends_workers_in_mid_task():
    with map_each(time.sleep, [0, 3600, 3600, 3600, 3600], TWO) as results:
        next(results)
        workers = multiprocessing.active_children()
    assert workers
    assert not any(worker.is_alive() for worker in workers)


def test_a_lost_worker_is_an_error_and_no_hang():
    with (
        pytest.raises(InputError, match="--jobs 2: a worker process was lost"),
        map_each(os._exit, [1], TWO) as results,
    ):
        list(results)


def test_it_works_where_signals_cannot_be_held(monkeypatch):
    monkeypatch.setattr("multiprocessing.resource_tracker._HAVE_SIGMASK", False, raising=False)
    monkeypatch.delattr(signal, "pthread_sigmask", raising=False)
    with map_each(abs, [-1], TWO) as results:
        assert list(results) == [1]

"""Map a function over a long list, in order: here, in several processes, or on a cluster.

Results stream, and only a few tasks are in hand at a time, so the list may be endless. Use the
results inside the `with` block. Leaving it, for any reason, stops the work at once:

>>> with map_each(abs, range(-3, 10**9)) as results:
...     next(results), next(results)
(3, 2)

For other processes, the function, its arguments and its results must pickle: use a module's own
function, or a `functools.partial` of one.

`Executor.map` and `Pool.imap` will not do: they read the whole list ahead, so memory grows with it.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, repeat
from math import ceil
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from workbench.errors import InputError
from workbench.wording.causes import jobs as causes

if TYPE_CHECKING:
    from concurrent.futures import Future

    from workbench.workers.pools import Pool

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Workers:
    """Who does the work: `jobs` processes, or the Dask cluster whose `scheduler` is named."""

    jobs: int = 1
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs < 1:
            raise InputError(causes.TOO_FEW_JOBS(jobs=self.jobs))


HERE = Workers()


class Crew(NamedTuple):
    """Workers that are ready, for a job of several stages. Without a pool, this process works."""

    pool: "Pool | None" = None

    def each(
        self, work: Callable[[Task], Result], items: Iterable[Task], size: int = 32
    ) -> Iterator[Result]:
        """`work(item)` for each item. Items travel in chunks that grow from one to `size`.

        The small first chunks share out a short list and show its first results early. Choose a
        `size` that takes some tenths of a second.
        """
        if self.pool is None:
            return map(work, items)
        sizes = (min(size, 1 + number // 4) for number in count())
        return chain.from_iterable(self.tasks(partial(_each, work), chunks(items, sizes)))

    def even_size(self, total: int, most: int) -> int:
        """A size of chunk, up to `most`, with which all workers end `total` items together.

        >>> Crew().even_size(100, 40)
        34
        """
        width = self.pool.width() if self.pool else 1
        return ceil(total / (width * ceil(total / (width * most))))

    def tasks(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """`work(task)` for each task, sent on its own. For work on whole `chunks`."""
        return map(work, tasks) if self.pool is None else _in_order(self.pool, work, tasks)


@contextmanager
def crew_of(workers: Workers) -> Iterator[Crew]:
    """Have the workers for the length of the block."""
    if workers == HERE:
        yield Crew()
        return
    from workbench.workers.pools import cluster, processes

    address = workers.scheduler
    with processes(workers.jobs) if address is None else cluster(address) as pool:
        yield Crew(pool)


@contextmanager
def map_each(
    work: Callable[[Task], Result], items: Iterable[Task], workers: Workers = HERE, size: int = 32
) -> Iterator[Iterator[Result]]:
    """`work(item)` for each item, as `Crew.each` gives it, for a job of one stage."""
    with crew_of(workers) as crew:
        yield crew.each(work, items, size)


def streamed(
    work: Callable[[Task], Result], items: Iterable[Task], workers: Workers, size: int
) -> Generator[Result, None, None]:
    """`map_each` as a generator. The workers start with its first result, and stop as it closes."""
    with map_each(work, items, workers, size) as results:
        yield from results


def chunks(items: Iterable[Task], sizes: int | Iterator[int]) -> Iterator[list[Task]]:
    """Cut items into lists. If the input fails midway, what came before is still given."""
    sizes = repeat(sizes) if isinstance(sizes, int) else sizes
    chunk: list[Task] = []
    size = next(sizes)
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == size:
                yield chunk
                chunk, size = [], next(sizes)
    except InputError:
        if chunk:
            yield chunk
        raise
    if chunk:
        yield chunk


def _each(work: Callable[[Task], Result], chunk: list[Task]) -> list[Result]:
    return [work(item) for item in chunk]


def _in_order(
    pool: "Pool", work: Callable[[Task], Result], tasks: Iterable[Task]
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    failure = None
    tasks = iter(tasks)
    while True:
        try:
            task = next(tasks)
        except StopIteration:
            break
        except InputError as error:  # It waits its turn, as it would in one process.
            failure = error
            break
        pending.append(pool.submit(work, task))
        while pending and (len(pending) > 2 * pool.width() or pending[0].done()):
            yield pool.result(pending.popleft())
    while pending:
        yield pool.result(pending.popleft())
    if failure:
        raise failure

"""Rates sentences, and does other batch work, in worker processes."""

import atexit
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from isoline.base.errors import IsolineError
from isoline.base.tuning import tune
from isoline.scoring.rating import Rating

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing.connection import Connection

    from isoline.languages.raters import Raters

Task = TypeVar("Task")
Result = TypeVar("Result")

_FEWEST_BATCHES = 4
"""Each process must load the models, which takes as long as rating about this many batches."""

_between_batches = threading.Lock()
"""A worker holds this while it may be using the pool's queues, which dying would jam."""


class Pool:
    def __init__(self, n_jobs: int | None) -> None:
        """With None, one for each core that a container's quota leaves to this process."""
        self.n_jobs = n_jobs
        """The cores are not counted until there is work to share, since that slows start-up."""
        self._n_workers = 0
        self._executor: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def size(self) -> int:
        if self.n_jobs is None:
            from loky import cpu_count

            self.n_jobs = cpu_count()
        return self.n_jobs

    def share_out(self, batches: list[list[str]]) -> Iterator[dict[str, Rating]] | None:
        if not batches or (self._executor is None and len(batches) < _FEWEST_BATCHES):
            return None
        if self.size == 1:
            return None
        results = self.map(_rate_batch, batches, min(self.size, len(batches) // 2))
        return (
            dict(zip(batch, map(Rating.unpack, packed), strict=True))
            for batch, packed in zip(batches, results, strict=True)
        )

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], n_workers: int
    ) -> Iterator[Result]:
        """Begins at once. A later call with twice the workers drops what is unfinished."""
        executor = self._executor_for(n_workers)
        # Workers start here and inherit this, so Ctrl-C reaches only the parent.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            with _explaining_deaths():
                return _results(deque(executor.submit(_run, work, task) for task in tasks))
        finally:
            signal.signal(signal.SIGINT, handler)

    def close(self) -> None:
        """Ends the workers at once, so that Ctrl-C does not wait for their batches."""
        if self._executor:
            self._leash.close()
            self._executor.shutdown()

    def _executor_for(self, n_workers: int) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        # A run can open with cached documents and meet its real work later.
        if self._executor is None or n_workers >= 2 * self._n_workers:
            self.close()
            self._n_workers = n_workers
            context = get_context("spawn")
            collar, self._leash = context.Pipe(duplex=False)
            self._executor = ProcessPoolExecutor(n_workers, context, _start_worker, (collar,))
        return self._executor


def _results(futures: "deque[Future[Result]]") -> Iterator[Result]:
    with _explaining_deaths():
        while futures:  # A future that is kept holds on to its result.
            yield futures.popleft().result()


@contextmanager
def _explaining_deaths() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor as error:
        raise IsolineError("a worker died, perhaps short of memory; try --jobs 1") from error


def _start_worker(collar: "Connection") -> None:
    tune()
    # The parent waits for each worker to end, and Python takes long to free the models.
    atexit.register(os._exit, 0)
    _end_on_release(collar)


def _end_on_release(collar: "Connection") -> None:
    """Drop the work in hand once the parent closes its end of the pipe, or is killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        with suppress(EOFError, OSError):
            collar.recv_bytes()
        parent = parent_process()
        while parent and parent.is_alive() and not _between_batches.acquire(timeout=0.1):
            pass
        os._exit(1)

    _between_batches.acquire()
    threading.Thread(target=watch, daemon=True).start()


def _run(work: Callable[[Task], Result], task: Task) -> Result:
    _between_batches.release()
    try:
        return work(task)
    finally:
        _between_batches.acquire()


def _rate_batch(sentences: list[str]) -> list[bytes]:
    ratings = worker_raters().english.rate(sentences)
    return [ratings[text].pack() for text in sentences]


@cache
def worker_raters() -> "Raters":
    from isoline.languages.raters import Raters

    return Raters()

"""The one thread that analyses all open documents. The most urgent work goes first."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Rank(NamedTuple):
    """The lowest is the most urgent."""

    is_background: bool
    is_untouched: bool
    """The document was opened, but has not been typed in or asked about."""
    age: float


LAST = Rank(True, True, float("inf"))
_GRACE = 0.02
"""The steps of one keystroke or request follow within these seconds, so lesser work holds back."""


class _Job(NamedTuple):
    work: Callable[[], Any]
    rank: Callable[[], Rank]
    """It changes if the writer turns to the document while the job waits."""
    result: Future[Any]


class AnalysisThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "analysis")
        self._waiting: list[_Job] = []
        self._arrival = threading.Condition()
        self._rank = LAST
        """Of the job that is running, or else the last."""
        self._ended_at = 0.0

    async def run(self, work: Callable[[], T], rank: Callable[[], Rank]) -> T:
        result: Future[T] = Future()
        with self._arrival:
            self._waiting.append(_Job(work, rank, result))
            self._arrival.notify()
        self._thread.submit(self._run_next)
        return await asyncio.wrap_future(result)

    def is_wanted_elsewhere(self) -> bool:
        """Long work asks this as it goes, and ends early if so."""
        with self._arrival:
            return any(job.rank() < self._rank for job in self._waiting)

    def _run_next(self) -> None:
        with self._arrival:
            grace = self._ended_at + _GRACE - time.monotonic()
            self._arrival.wait_for(lambda: self._best().rank() <= self._rank, grace)
            self._waiting.remove(job := self._best())
            self._rank = job.rank()
        if job.result.set_running_or_notify_cancel():
            try:
                job.result.set_result(job.work())
            except BaseException as error:
                job.result.set_exception(error)
        self._ended_at = time.monotonic()

    def _best(self) -> _Job:
        return min(self._waiting, key=lambda job: job.rank())

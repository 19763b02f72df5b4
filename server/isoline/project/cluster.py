"""Runs batch work on a Dask cluster."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from isoline import __version__
from isoline.base.errors import IsolineError
from isoline.project.checking import check_group
from isoline.project.jobs import Checked, Job, in_groups
from isoline.project.processes import worker_raters
from isoline.project.searching import Problem

_GROUP_CHARACTERS = 50_000
_GROUPS_PER_WORKER = 3
_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 60


def check_on_cluster(items: Iterable[Job | Problem], address: str) -> Iterator[Checked | Problem]:
    """Results come in order, with a few groups in flight. Dask reruns those of a lost worker."""
    with _connect(address) as client:
        in_flight: deque[Any] = deque()
        for group in in_groups(items, _GROUP_CHARACTERS):
            with _explaining_failure():
                room = _GROUPS_PER_WORKER * _n_workers(client)
                in_flight.append(client.submit(_check, _Opaque(group), __version__, pure=False))
            while len(in_flight) > room:
                yield from _result(client, in_flight.popleft())
        while in_flight:
            yield from _result(client, in_flight.popleft())


class _Opaque:
    """Dask searches lists and tuples for tasks, and rebuilds them on the way."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError as error:
        raise IsolineError('--scheduler needs Dask: pip install ".[dask]" in a clone') from error
    # Dask logs a traceback for each failure that is reported here in one line.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise IsolineError(f"cannot reach a Dask scheduler at {address}: {error}") from error


def _n_workers(client: Any) -> int:
    """Waits a while for the first, since a cluster may be starting or replacing them."""
    try:
        client.wait_for_workers(1, timeout=_SECONDS_WITHOUT_WORKERS)
    except TimeoutError as error:
        raise IsolineError("the Dask scheduler has no workers") from error
    return max(len(client.nthreads()), 1)


def _check(group: _Opaque, version: str) -> _Opaque:
    if version != __version__:
        raise IsolineError(f"a worker has Isoline {__version__}, and this machine has {version}")
    return _Opaque(check_group(worker_raters(), group.items))


def _result(client: Any, future: Any) -> list[Checked | Problem]:
    with _explaining_failure():
        while True:
            with suppress(TimeoutError):
                return list(future.result(timeout=_SECONDS_WITHOUT_WORKERS).items)
            if future.status == "error":
                raise future.exception()
            _n_workers(client)  # Dask itself would wait for ever once the last worker has gone.


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except IsolineError:
        raise
    except Exception as error:
        reason = " ".join(str(error).split()) or type(error).__name__
        raise IsolineError(f"the cluster could not finish the work: {reason}") from error

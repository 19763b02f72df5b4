"""Runs batch work on a Dask cluster."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from isoline.base.errors import IsolineError
from isoline.base.identity import portable_identity
from isoline.base.settings import Settings
from isoline.base.wording import listing
from isoline.project.checking import check_group
from isoline.project.discovery import Source
from isoline.project.jobs import Checked, Job, Seen, in_groups
from isoline.project.processes import worker_raters
from isoline.project.searching import Problem
from isoline.prose.files import SourceFile
from isoline.prose.formats import FORMATS

_GROUP_CHARACTERS = 50_000
_GROUPS_PER_WORKER = 3
_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 60
_identity = cache(portable_identity)


def check_on_cluster(items: Iterable[Job | Problem], address: str) -> Iterator[Checked | Problem]:
    """Results come in order, with a few groups in flight. Dask reruns those of a lost worker."""
    with _connect(address) as client:
        in_flight: deque[Any] = deque()
        for group in in_groups(items, lambda: _GROUP_CHARACTERS):
            sent = _Opaque([_Parcel.of(item) if isinstance(item, Job) else item for item in group])
            with _explaining_failure():
                room = _GROUPS_PER_WORKER * _n_workers(client)
                in_flight.append(client.submit(_check, sent, _identity(), pure=False))
            while len(in_flight) > room:
                yield from _result(client, in_flight.popleft())
        while in_flight:
            yield from _result(client, in_flight.popleft())


class _Parcel(NamedTuple):
    """A job with no `Path` in it, since one system cannot unpickle another's."""

    name: str
    file: SourceFile
    format: str
    settings: Settings
    accepted: Mapping[str, int]
    seen: Seen | None

    @classmethod
    def of(cls, job: Job) -> "_Parcel":
        source = job.source
        # The reader's profile has been read by now, and a check uses no writer model.
        settings = replace(source.settings, reader=None, model=None)
        return cls(source.name, source.file, source.format.name, settings, job.accepted, job.seen)

    def open(self) -> Job:
        source = Source(Path(self.name), self.file, FORMATS[self.format], self.settings)
        return Job(source, self.accepted, self.seen)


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


def _check(group: _Opaque, identity: dict[str, str]) -> _Opaque:
    if differing := sorted({part for part, _ in identity.items() ^ _identity().items()}):
        raise IsolineError(
            f"a worker's Isoline differs from this machine's in {listing(differing)}; "
            "install the same commit and build on every machine"
        )
    jobs = [item.open() if isinstance(item, _Parcel) else item for item in group.items]
    return _Opaque(check_group(worker_raters(), jobs))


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

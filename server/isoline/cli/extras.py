"""Names the extra to install when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from isoline.base.errors import IsolineError


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise IsolineError(
            f'this needs {error.name}: pip install ".[{extra}]" in a clone'
        ) from error

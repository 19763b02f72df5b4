"""Settings for a whole process. Ours take them; a program that imports Isoline does not."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

_M_ARENA_MAX = -8


def tune() -> None:
    # The work comes in pieces too small to share, so BLAS threads would only slow start-up.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Imports and analyses make many lasting objects and few cycles, so collecting often is waste.
    gc.set_threshold(100_000)
    # Python's 5 ms default would let background work hold up each step of a keystroke.
    sys.setswitchinterval(0.0005)
    # Otherwise each thread has its own heap, and cannot use what another has freed.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)
    # To offer `spacy.info`, spaCy imports all its commands and two HTTP clients: a third of its
    # time to import, and 15 MB.
    stand_in: Any = SimpleNamespace(info=None)
    sys.modules.setdefault("spacy.cli.info", stand_in)


@contextmanager
def importing() -> Iterator[None]:
    """What is made meanwhile lasts as long as the process, so the collector need never visit it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def release_memory() -> None:
    """glibc keeps what was freed in the middle of its heap, until it is asked."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)

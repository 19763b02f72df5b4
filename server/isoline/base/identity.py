"""Names everything that goes into a score. Every cache is keyed by this, so none goes stale."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from isoline.base.packs import MANIFEST, SHIPPED

_SOURCE_SUFFIXES = (".py", ".toml", ".tsv", ".txt")


def scoring_identity(models: Path = SHIPPED) -> str:
    """Changes with any pack, any of Isoline's code, or the version of any installed library."""
    digest = hashlib.sha256(_software())
    for manifest in sorted(models.glob(f"*/{MANIFEST}")):
        digest.update(manifest.read_bytes())
    return digest.hexdigest()[:32]


def _sources() -> Iterator[Path]:
    """The code, and the lists and patterns that lie beside it."""
    package = Path(__file__).parents[1]
    return (path for path in package.rglob("*.*") if path.suffix in _SOURCE_SUFFIXES)


@cache
def _software() -> bytes:
    digest = hashlib.sha256()
    for module in sorted(_sources()):
        digest.update(module.read_bytes())
    libraries: set[str] = set()
    for folder in sys.path:
        # The folders' names hold the versions. `importlib.metadata` is ten times as slow.
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            libraries.update(name for name in names if name.endswith(".dist-info"))
    digest.update(repr(sorted(libraries)).encode())
    return digest.digest()

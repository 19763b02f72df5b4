"""Names everything that goes into a score. Every cache is keyed by this, so none goes stale."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from isoline.base.packs import MANIFEST, SHIPPED, open_pack

_SOURCE_SUFFIXES = (".py", ".toml", ".tsv", ".txt")


def scoring_identity(models: Path = SHIPPED) -> str:
    """Changes with any pack, any of Isoline's code, or the version of any installed library."""
    digest = hashlib.sha256(_software())
    for manifest in sorted(models.glob(f"*/{MANIFEST}")):
        digest.update(manifest.read_bytes())
    return digest.hexdigest()[:32]


def portable_identity() -> dict[str, str]:
    """Our code and each pack. Unlike a cache's key, it is the same on every kind of machine."""
    digest = hashlib.sha256()
    for source in _sources():
        digest.update(source.replace(b"\r\n", b"\n"))  # Git may give Windows other line ends.
    folders = sorted(manifest.parent for manifest in SHIPPED.glob(f"*/{MANIFEST}"))
    packs = {f"the pack {folder.name}": open_pack(folder).identity for folder in folders}
    return {"the code": digest.hexdigest()[:16], **packs}


def _sources() -> Iterator[bytes]:
    """The code, and the lists and patterns that lie beside it. pathlib takes thrice the time."""
    paths = []
    for folder, folders, names in os.walk(Path(__file__).parents[1]):
        folders[:] = set(folders) - {"__pycache__"}
        posix = folder.replace(os.sep, "/")  # For one order on every system.
        paths += [f"{posix}/{name}" for name in names if name.endswith(_SOURCE_SUFFIXES)]
    for path in sorted(paths):
        with open(path, "rb", buffering=0) as source:  # noqa: PTH123
            yield source.read()


@cache
def _software() -> bytes:
    digest = hashlib.sha256()
    for source in _sources():
        digest.update(source)
    libraries: set[str] = set()
    for folder in sys.path:
        # The folders' names hold the versions. `importlib.metadata` is ten times as slow.
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            libraries.update(name for name in names if name.endswith(".dist-info"))
    digest.update(repr(sorted(libraries)).encode())
    return digest.digest()

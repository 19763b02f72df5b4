"""Names everything that goes into a score. Every cache is keyed by this, so none goes stale."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import isoline
from isoline.base.packs import MANIFEST, SHIPPED


def scoring_identity(models: Path = SHIPPED) -> str:
    """Changes with any pack, any of Isoline's code, or the version of any installed library."""
    digest = hashlib.sha256(_software())
    for manifest in sorted(models.glob(f"*/{MANIFEST}")):
        digest.update(manifest.read_bytes())
    return digest.hexdigest()[:32]


@cache
def _software() -> bytes:
    digest = hashlib.sha256()
    for module in sorted(Path(isoline.__file__).parent.rglob("*.py")):
        digest.update(module.read_bytes())
    libraries: set[str] = set()
    for folder in sys.path:
        # The folders' names hold the versions. `importlib.metadata` is ten times as slow.
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            libraries.update(name for name in names if name.endswith(".dist-info"))
    digest.update(repr(sorted(libraries)).encode())
    return digest.digest()

"""Chooses the model packs of a build, and declares the licences of exactly those packs.

With ISOLINE_BUILD=commercial, a pack is left out unless its card allows commercial use.
"""

import os
import re
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

_COMMERCIAL = "+commercial"
_ALLOW_COMMERCIAL_USE = {
    "Apache-2.0",
    "CC-BY-SA-4.0",
    "LicenseRef-SCOWL",
    "MIT",
    "LicenseRef-WordNet",
}


class Licences(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        root, is_commercial = Path(self.root), _wants_commercial()
        packs = _packs(root, is_commercial)
        metadata["version"] = _version(root) + _COMMERCIAL * is_commercial
        metadata["license"] = " AND ".join(["MIT", *sorted(set().union(*packs.values()) - {"MIT"})])
        terms = [
            path.relative_to(root).as_posix()
            for name in packs
            for pattern in ("CARD.md", "*COPYRIGHT")
            for path in (root / "models" / name).glob(pattern)
        ]
        metadata["license-files"] = ["LICENSE", "LICENSES/*", *terms]


class Packs(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A source archive keeps the metadata that it was made with, so that decides.
        is_commercial = self.metadata.version.endswith(_COMMERCIAL)
        if _wants_commercial() and not is_commercial:
            raise ValueError("This archive is of the full build. Make a commercial one in a clone.")
        if version == "editable":
            if is_commercial:
                raise ValueError("An editable install reads every pack, so it is never commercial.")
            return
        folder = "isoline/models" if self.target_name == "wheel" else "models"
        for name in _packs(Path(self.root), is_commercial):
            build_data["force_include"][f"models/{name}"] = f"{folder}/{name}"


def _wants_commercial() -> bool:
    build = os.environ.get("ISOLINE_BUILD") or "full"
    if build not in ("full", "commercial"):
        raise ValueError(f"ISOLINE_BUILD is “{build}”; it must be “full” or “commercial”.")
    return build == "commercial"


def _packs(root: Path, is_commercial: bool) -> dict[str, set[str]]:
    """Each pack that the build holds, with its licences."""
    packs = {}
    for manifest in sorted(root.glob("models/*/manifest.json")):
        licences = set(_find(r"^SPDX: `(.+)`$", manifest.with_name("CARD.md")).split(" AND "))
        if not is_commercial or licences <= _ALLOW_COMMERCIAL_USE:
            packs[manifest.parent.name] = licences
    return packs


def _version(root: Path) -> str:
    return _find(r'^__version__ = "(.+)"$', root / "server/isoline/__init__.py")


def _find(pattern: str, path: Path) -> str:
    found = re.search(pattern, path.read_text("utf-8"), re.MULTILINE)
    if not found:
        raise ValueError(f"{path} needs a line that matches {pattern}")
    return found[1]

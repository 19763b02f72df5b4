"""Writes a pack's manifest."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from isoline.base.errors import ModelError
from isoline.base.outputs import visible_files
from isoline.base.packs import CARD, FORMAT_VERSION, MANIFEST, Pack, open_pack


def seal(
    folder: Path,
    *,
    version: str = "1.0",
    feature_names: Sequence[str] = (),
    requires: Sequence[Pack] = (),
    parameters: Mapping[str, Any] | None = None,
) -> Pack:
    """Describe the files now in `folder`, so that any later change to them is refused."""
    files = sorted(p for p in folder.rglob("*") if p.is_file() and p.name not in (MANIFEST, CARD))
    manifest = {
        "format_version": FORMAT_VERSION,
        "name": folder.name,
        "version": version,
        "feature_names": list(feature_names),
        "requires": {pack.name: pack.identity for pack in requires},
        "parameters": dict(parameters or {}),
        "figures": {},
        "checksums": {
            file.relative_to(folder).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
            for file in files
        },
    }
    return _write(folder, manifest)


def amend(folder: Path, section: str, values: Mapping[str, Any], replace: bool = False) -> Pack:
    """Add to the manifest's `parameters` or `figures`."""
    manifest = json.loads((folder / MANIFEST).read_bytes())
    manifest[section] = {**({} if replace else manifest[section]), **values}
    return _write(folder, manifest)


def holds_only_pack(folder: Path, required: str, optional: Sequence[str]) -> bool:
    """Whether `folder` holds a pack of the kind that has these files, and nothing else."""
    try:
        listed = open_pack(folder).checksums
    except ModelError:
        return False
    names = {file.name for file in visible_files(folder)}
    return required in listed and names <= {MANIFEST, CARD, required, *optional}


def _write(folder: Path, manifest: Mapping[str, Any]) -> Pack:
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return open_pack(folder)

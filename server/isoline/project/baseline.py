"""A record of the findings that a project has accepted, so that only new ones fail.

A later model finds other sentences hard. So the record also names every sentence that was there,
and under another model none of them is new.
"""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from isoline import __version__
from isoline.base.errors import InputError, IsolineError
from isoline.base.levels import Target, parse_target
from isoline.base.outputs import Kind, OutputFile, locked
from isoline.base.packs import MANIFEST, SHIPPED, open_pack
from isoline.project.config import absolute
from isoline.project.jobs import Seen
from isoline.prose.files import read_source

FORMAT_VERSION = 1
_MAX_BYTES = 500 * 1024 * 1024


class _Content(NamedTuple):
    model: str | None
    files: dict[str, dict[str, int]]
    seen: dict[str, Seen]


class Baseline:
    """Sentences are named by fingerprint, and files by their path from the baseline's folder."""

    def __init__(self, path: Path, may_be_missing: bool = False) -> None:
        self._path = path
        # Reading a file that is no baseline fails, with the reason.
        self._output = OutputFile(path, Kind("a baseline", Path.is_file))
        if may_be_missing:
            self._output.check()
        self._stored = self._read(may_be_missing)
        self._new = _Content(_current_model(), {}, {})

    @property
    def has_only_findings(self) -> bool:
        """As release 0.1.0 wrote it."""
        return self._stored.model is None

    def accepted(self, file: Path) -> Mapping[str, int]:
        return self._stored.files.get(self._name(file), {})

    def seen_by_another_model(self, file: Path) -> Seen | None:
        if self._stored.model == self._new.model:
            return None
        return self._stored.seen.get(self._name(file))

    def record(
        self, file: Path, marked: Mapping[str, int], target: Target, fingerprints: Iterable[str]
    ) -> None:
        self._new.files[self._name(file)] = dict(marked)
        self._new.seen[self._name(file)] = Seen(target, Counter(fingerprints))

    def write(self) -> None:
        """Files that this run did not check keep their entries, unless they are gone."""
        folder, new = self._path.parent, self._new
        with locked(self._path):
            old = self._read(may_be_missing=True)  # Another run may have written since.
            files = {n: v for n, v in (old.files | new.files).items() if (folder / n).exists()}
            seen = {n: v for n, v in (old.seen | new.seen).items() if (folder / n).exists()}
            stored = {
                "version": FORMAT_VERSION,
                "model": new.model if seen.keys() <= new.seen.keys() else old.model,
                "files": {name: marked for name, marked in files.items() if marked},
                "seen": {
                    name: {"target": target, "sentences": " ".join(Counter(counts).elements())}
                    for name, (target, counts) in seen.items()
                },
            }
            content = json.dumps(stored, indent=2, sort_keys=True)
            self._output.write(f"{content}\n".encode(), [folder / name for name in files | seen])

    def _name(self, file: Path) -> str:
        return Path(os.path.relpath(absolute(file), absolute(self._path).parent)).as_posix()

    def _read(self, may_be_missing: bool) -> _Content:
        if may_be_missing and not (self._path.exists() and self._path.stat().st_size):
            return _Content(None, {}, {})
        try:
            stored = json.loads(read_source(self._path, _MAX_BYTES).text)
            if stored["version"] != FORMAT_VERSION:
                raise InputError(f"has version {stored['version']}, which needs a newer Isoline")
            files = {
                name: {key: int(count) for key, count in marked.items()}
                for name, marked in stored["files"].items()
            }
            seen = {
                name: Seen(parse_target(entry["target"]), Counter(entry["sentences"].split()))
                for name, entry in stored.get("seen", {}).items()
            }
            return _Content(stored.get("model"), files, seen)
        except InputError as error:
            raise IsolineError(f"{self._path}: {error}") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise IsolineError(f"{self._path}: is not a baseline file ({error})") from error


def _current_model() -> str:
    """The release and its packs. Unlike a cache's key, it is the same on all a team's machines."""
    packs = (open_pack(manifest.parent) for manifest in sorted(SHIPPED.glob(f"*/{MANIFEST}")))
    digest = hashlib.sha256(" ".join(pack.identity for pack in packs).encode())
    return f"{__version__}+{digest.hexdigest()[:16]}"

"""Whole results kept between runs, so that an unchanged document needs no parsing and no NumPy.

Each is one file, named by a hash of all that it depends on. A torn or damaged one fails zlib's
checksum, so no lock is needed.
"""

import hashlib
import json
import os
import zlib
from collections import Counter
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

import msgpack

from isoline.base.identity import scoring_identity
from isoline.project.jobs import Checked, Job
from isoline.scoring.rating import FAILED

MAX_BYTES = 64 * 1024 * 1024
_DISK_BLOCK = 4096
_ERRORS = "surrogatepass"


class ResultCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "results-1"
        self._identity = scoring_identity()
        self._bytes_written = 0

    def get(self, job: Job) -> Checked | None:
        try:
            content = zlib.decompress(self._path(job).read_bytes())
        except (OSError, zlib.error):
            return None
        checked = Checked(*msgpack.unpackb(content, unicode_errors=_ERRORS))
        return checked._replace(hard=Counter(checked.hard), marked=Counter(checked.marked))

    def put(self, job: Job, checked: Checked) -> None:
        went_wrong = checked.problems or FAILED in checked.report["unrated"]
        if went_wrong or self._bytes_written >= MAX_BYTES:
            return
        packer = msgpack.Packer(autoreset=False, unicode_errors=_ERRORS)
        packer.pack(checked)
        content = zlib.compress(packer.getbuffer(), 1)  # A book's result is too large to copy.
        with suppress(OSError):
            for folder in (self._folder.parent, self._folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the user's words.
            self._path(job).touch(mode=0o600)
            self._path(job).write_bytes(content)
            self._bytes_written += max(len(content), _DISK_BLOCK)

    def trim(self) -> None:
        """Drop the oldest results beyond the limit."""
        if not self._bytes_written:
            return
        with suppress(OSError):  # Another run may be trimming too.
            entries = sorted(os.scandir(self._folder), key=lambda e: -e.stat().st_mtime_ns)
            totals = accumulate(max(entry.stat().st_size, _DISK_BLOCK) for entry in entries)
            for entry, total in zip(entries, totals, strict=True):
                if total > MAX_BYTES:
                    Path(entry).unlink(missing_ok=True)

    def _path(self, job: Job) -> Path:
        source = job.source
        inputs = [self._identity, source.name, vars(source.settings), job.accepted, job.seen]
        inputs.append(source.file.encoding)
        digest = hashlib.sha256(json.dumps(inputs, sort_keys=True, default=_as_json).encode())
        digest.update(source.file.text.encode("utf-8", _ERRORS))
        return self._folder / digest.hexdigest()[:32]


def _as_json(setting: object) -> object:
    return sorted(setting) if isinstance(setting, frozenset) else repr(setting)

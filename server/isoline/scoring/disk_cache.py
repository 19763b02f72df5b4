"""Ratings kept between runs, shared by every process of one user. Losing them only costs time."""

import hashlib
import logging
import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from isoline.scoring.rating import Rating

MAX_SENTENCES = 200_000
_QUERY_SIZE = 500
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

log = logging.getLogger(__name__)


def default_folder() -> Path | None:
    """None for a user who has no home folder, as in many containers."""
    if chosen := os.environ.get("ISOLINE_CACHE_DIR"):
        return Path(chosen)
    try:
        folder = platformdirs.user_cache_path("isoline")
    except (KeyError, RuntimeError):
        return None
    return folder if folder.is_absolute() else None


class DiskCache:
    def __init__(self, folder: Path | None, max_sentences: int = MAX_SENTENCES) -> None:
        """With no folder, nothing is kept."""
        self._path = folder and folder / "ratings-1.sqlite"
        self._max_sentences = max_sentences
        self._connection: sqlite3.Connection | None = None

    def get(self, identity: str, sentences: Sequence[str]) -> dict[str, Rating]:
        by_key = {_key(identity, sentence): sentence for sentence in sentences}
        keys = list(by_key)
        found = {}
        with self._forgiving():
            for start in range(0, len(keys), _QUERY_SIZE):
                some = keys[start : start + _QUERY_SIZE]
                query = f"SELECT * FROM ratings WHERE key IN ({','.join('?' * len(some))})"
                for key, value, checksum in self._connect().execute(query, some).fetchall():
                    # SQLite notices a broken structure, but not a changed byte within a value.
                    intact = isinstance(value, bytes) and key in by_key
                    if intact and zlib.crc32(key + value) == checksum:
                        found[by_key[key]] = Rating.unpack(value)
        return found

    def put(self, identity: str, ratings: Mapping[str, Rating]) -> None:
        entries = ((_key(identity, text), rating.pack()) for text, rating in ratings.items())
        rows = [(key, value, zlib.crc32(key + value)) for key, value in entries]
        with self._forgiving(), self._connect() as connection:
            connection.executemany("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?)", rows)
            connection.execute(
                "DELETE FROM ratings WHERE rowid <= (SELECT max(rowid) FROM ratings) - ?",
                [self._max_sentences],
            )

    def _connect(self) -> sqlite3.Connection:
        if self._path is None:
            raise FileNotFoundError("there is no cache folder")
        if self._connection is None:
            # The cache holds the user's words, so others may not read it. SQLite gives its
            # journals the permissions of the main file.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():  # Closing it would drop this process's locks on it.
                self._path.touch(mode=0o600)
            self._path.chmod(0o600)
            self._connection = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
                "CREATE TABLE IF NOT EXISTS ratings (key BLOB UNIQUE, value BLOB, checksum INTEGER)"
            )
        return self._connection

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            log.debug("Going on without the cache at %s: %s", self._path, error)
            if self._connection is not None:
                self._connection.close()
                self._connection = None
            if (getattr(error, "sqlite_errorcode", 0) & 0xFF) in _DAMAGED:
                for suffix in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        Path(f"{self._path}{suffix}").unlink()


def _key(identity: str, sentence: str) -> bytes:
    content = f"{identity}\n{sentence}".encode("utf-8", "surrogatepass")
    return hashlib.blake2b(content, digest_size=16).digest()

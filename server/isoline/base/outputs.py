"""The one way in which a user's files and folders are written.

An output appears whole or not at all, replaces only an earlier output of its own kind, and is no
more readable than its sources. It is drafted in a private folder beside its place.
"""

import os
import shutil
import stat
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from isoline.base.errors import IsolineError
from isoline.base.privacy import OWNER, permitted_mode
from isoline.base.replacing import Limit, flush, narrow, put_in_place

PRIVATE = None
"""In place of a list of sources, for what only its owner should read."""

Sources = Collection[Path] | None
Guard = Callable[[Path], None]
"""Raises `OutputError` for a path that must not be written."""

_LOCK_SECONDS = 20
_LOCK_NAME_LENGTH = 60
"""In characters, of up to four bytes each."""


class OutputError(IsolineError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.reason = reason


class Kind(NamedTuple):
    """What an output may replace."""

    name: str
    """With its article, as in "a report"."""
    recognises: Callable[[Path], bool]


@dataclass(frozen=True)
class OutputFile:
    path: Path
    replaces: Kind | None
    """With None, it is only ever a new file."""
    guard: Guard | None = None

    def check(self) -> None:
        """Writing checks too. Call this first, so that a wrong name fails before any slow work."""
        path = self.path
        with _naming(path):
            if self.guard:
                self.guard(path)
            if path.is_dir():
                raise OutputError(path, "is a folder; give the name of a file")
            if not _real(path).parent.is_dir():
                raise OutputError(path, f"the folder {path.parent} does not exist")
            if not path.exists():
                return
            if self.replaces is None:
                raise OutputError(path, "already exists, and was left as it is")
            if self._is_stream():
                return
            if not path.is_file() or (path.stat().st_size and not self.replaces.recognises(path)):
                reason = f"exists and is not {self.replaces.name}, so it was left alone"
                raise OutputError(path, reason)

    def write(self, content: bytes, sources: Sources) -> None:
        with self.drafting(sources) as draft:
            draft.write_bytes(content)

    @contextmanager
    def drafting(self, sources: Sources) -> Iterator[Path]:
        """Gives a file to write. `sources` may grow until it is finished."""
        self.check()
        target = _real(self.path)
        beside = None if self._is_stream() else target.parent
        with _naming(self.path), _workshop(beside) as workshop:
            draft = workshop / "draft"
            draft.touch()
            usual_mode = stat.S_IMODE(draft.stat().st_mode)
            narrow(draft, lambda _: OWNER)
            yield draft
            self.check()
            if beside is None:
                self.path.write_bytes(draft.read_bytes())
            else:
                put_in_place(draft, target, _limit(sources, target), usual_mode)

    def _is_stream(self) -> bool:
        """As /dev/stdout is."""
        return self.path.is_char_device() or self.path.is_fifo()


@dataclass(frozen=True)
class OutputFolder:
    """Its files lie directly in it. Hidden files, such as `.git`, are left where they are."""

    path: Path
    replaces: Kind

    def check(self) -> None:
        with _naming(self.path):
            if not self.path.exists():
                return
            if not self.path.is_dir():
                raise OutputError(self.path, f"is a file, and {self.replaces.name} is a folder")
            files = visible_files(self.path)
            are_plain = all(file.is_file() and not file.is_symlink() for file in files)
            if files and not (are_plain and self.replaces.recognises(self.path)):
                reason = f"holds other files than those of {self.replaces.name}; name a new folder"
                raise OutputError(self.path, reason)

    @contextmanager
    def drafting(self, sources: Sources) -> Iterator[Path]:
        """Gives an empty folder of the same name, to fill."""
        self.check()
        target = _real(self.path)
        limit = _limit(sources, target)
        with _naming(self.path):
            target.parent.mkdir(parents=True, exist_ok=True)
            # A folder that exists stays, since it may be mounted, or be the one that we are in.
            with _workshop(target if target.exists() else target.parent) as workshop:
                draft = workshop / "new" / target.name
                draft.mkdir(parents=True)
                yield draft
                self.check()
                if target.exists():
                    with locked(target / "folder"), _naming(self.path):
                        _exchange_files(draft, target, workshop / "old", limit)
                else:
                    for file in visible_files(draft):
                        flush(file)
                        narrow(file, limit)
                    narrow(draft, limit)
                    draft.rename(target)


def append(path: Path, text: str) -> None:
    """For a log that another program owns, and may hold open."""
    with _naming(path), path.open("ab") as log:
        log.write(text.encode("utf-8", "replace"))


def edit_file(path: Path, content: bytes, guard: Guard | None = None) -> None:
    """Save a file that the caller has read and changed, or found missing."""
    OutputFile(path, Kind("a file", Path.is_file), guard).write(content, sources=())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold this from reading a file to writing it, so that no other program's change is lost."""
    from filelock import FileLock, Timeout

    real = _real(path)  # Two names for one file must share a lock.
    lock = real.with_name(f".{real.name[:_LOCK_NAME_LENGTH]}.lock")
    with _naming(path):
        try:
            with FileLock(lock, timeout=_LOCK_SECONDS):
                try:
                    yield
                finally:
                    with suppress(OSError):  # Windows removes it on release.
                        lock.unlink()
        except Timeout as error:
            raise OutputError(path, "another program is still writing it; try again") from error


def visible_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _exchange_files(draft: Path, target: Path, backup: Path, limit: Limit) -> None:
    backup.mkdir()
    for file in visible_files(target):
        shutil.copy(file, backup)
    try:
        _match(target, draft, limit)
    except BaseException:
        _match(target, backup, _limit((), target))
        raise


def _match(target: Path, model: Path, limit: Limit) -> None:
    names = [file.name for file in visible_files(model)]
    for name in names:
        put_in_place(model / name, target / name, limit)
    for file in visible_files(target):
        if file.name not in names:
            file.unlink()


def _limit(sources: Sources, target: Path) -> Limit:
    if sources is PRIVATE:
        return lambda _: OWNER
    return cache(partial(permitted_mode, sources, target))


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, this raises nothing for links that form a loop."""
    return Path(os.path.realpath(path))


@contextmanager
def _workshop(parent: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(".tmp", ".isoline-", parent, ignore_cleanup_errors=True) as name:
        yield Path(name)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(path, f"cannot be written: {error.strerror or error}") from error

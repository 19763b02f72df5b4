"""The earlier versions of an open document, one of which its deltas are measured from."""

import stat
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.lsp.protocol import Json
from isoline.prose.files import read_source

OPENED, SAVED, HEAD, PINNED = "opened", "saved", "head", "pinned"
_Stamp = tuple[int, int, int, int]


class Reference(NamedTuple):
    text: str
    choice: str = OPENED
    since: str = "opened"
    """Ends the phrase "easier since"."""


class Versions:
    def __init__(self, path: Path | None, text: str) -> None:
        self.path = path
        self.choice: str | None = None
        """For this document alone, in place of the setting."""
        self.pinned: str | None = None
        self.committed: str | None = None
        self._stamp = _stamp_of(path)
        """Of the file as the editor last read or wrote it."""
        self._disk: tuple[_Stamp, str | None, bool] | None = None
        # After a restart, the editor opens a document with the edits that it has not saved.
        on_disk = None if self._is_on_disk(text, self._stamp) else self._disk and self._disk[1]
        self._saved = text if on_disk is None else on_disk
        self._opened = Reference(self._saved)
        self._before_reload = self._opened

    @property
    def has_file(self) -> bool:
        return self._stamp is not None

    def reference(self, default_choice: str) -> Reference:
        choice = self.choice or default_choice
        if choice == PINNED and self.pinned is not None:
            return Reference(self.pinned, PINNED, "pinned")
        if choice == HEAD and self.committed is not None:
            return Reference(self.committed, HEAD, "the last commit")
        if choice == SAVED and self.has_file:
            return Reference(self._saved, SAVED, "saved")
        return self._opened

    def notice_edit(self, text: str) -> None:
        """No message says that a file was reloaded: the text just becomes what is now on disk."""
        stamp = _stamp_of(self.path)
        if stamp != self._stamp and self._is_on_disk(text, stamp):
            self._stamp, self._before_reload = stamp, self._opened
            if text != self._saved:
                self._saved, self._opened = text, Reference(text, since="reloaded")

    def notice_save(self, text: str) -> None:
        stamp = _stamp_of(self.path)
        if stamp == self._stamp:
            # The last edit was heard of after this very save, and so it looked like a reload.
            self._opened = self._before_reload
        if not self._opened.text.strip():
            self._opened = Reference(text, since="first saved")
        self._stamp, self._saved, self._before_reload = stamp, text, self._opened

    def is_of_same_file(self, other: "Versions") -> bool:
        """Even if it was renamed, by the editor or by anything else."""
        return self._stamp is not None and self._stamp == other._stamp

    def memory(self) -> Json:
        """What cannot be found again on disk."""
        text, _, since = self._opened
        return {"opened": text, "since": since, "pinned": self.pinned, "choice": self.choice}

    def recall(self, memory: object) -> None:
        match memory:
            case {
                "opened": str(text),
                "since": str(since),
                "pinned": str() | None as pinned,
                "choice": str() | None as choice,
            }:
                self._opened = self._before_reload = Reference(text, since=since)
                self.pinned, self.choice = pinned, choice

    def _is_on_disk(self, text: str, stamp: _Stamp | None) -> bool:
        if self.path is None or stamp is None:
            return False
        if self._disk is None or self._disk[0] != stamp:
            try:
                source = read_source(self.path)
                self._disk = stamp, source.text, source.encoding == "cp1252"
            except InputError:
                self._disk = stamp, None, False
        _, on_disk, is_guessed = self._disk
        return on_disk is not None and _essence(on_disk, is_guessed) == _essence(text, is_guessed)


def _essence(text: str, only_ascii: bool) -> str:
    """Editors change line ends, and may take a file that is not Unicode for another encoding."""
    text = text.encode("ascii", "ignore").decode() if only_ascii else text
    return text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff").rstrip("\n")


def _stamp_of(path: Path | None) -> _Stamp | None:
    try:
        status = path.stat() if path else None
    except (OSError, ValueError):
        return None
    if status is None or not stat.S_ISREG(status.st_mode):
        return None
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size

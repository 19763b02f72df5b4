"""Puts a finished draft in a file's place. The file keeps its owner, links and permissions."""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from isoline.base.privacy import ACCESS_LIST, OTHERS, attribute_names

Limit = Callable[[int], int]
"""From a file's group to the permission bits that it may have."""


def put_in_place(draft: Path, target: Path, limit: Limit, new_mode: int | None = None) -> None:
    """`draft` is on the same disk, in a folder that no one else can enter.

    A new file gets `new_mode`, or else the draft's own, as far as `limit` allows.
    """
    flush(draft)
    if not target.exists():
        if new_mode is not None:
            _set_mode(draft, new_mode)
        narrow(draft, limit)
        draft.replace(target)
        return
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    old = target.stat()
    if old.st_nlink > 1 or not _give_to_owner(draft, old):
        narrow(target, limit)
        _overwrite(target, draft.read_bytes())
        return
    _copy_attributes(target, draft)
    _set_mode(draft, stat.S_IMODE(old.st_mode))
    narrow(draft, limit)
    try:
        draft.replace(target)
    except OSError as error:
        if error.errno != errno.EBUSY:  # A file that is mounted in a container cannot be renamed.
            raise
        narrow(target, limit)
        _overwrite(target, draft.read_bytes())


def narrow(path: Path, limit: Limit) -> None:
    status = path.stat()
    mode = stat.S_IMODE(status.st_mode)
    _set_mode(path, mode & (limit(status.st_gid) | ~0o777))


def _set_mode(path: Path, mode: int) -> None:
    status = path.stat()
    if stat.S_IMODE(status.st_mode) == mode:
        return
    try:
        path.chmod(mode)
    except OSError as error:
        # A memory stick has one mode for all its files. Someone else's file is a real refusal.
        is_ours = not hasattr(os, "geteuid") or status.st_uid == os.geteuid()
        if not (is_ours and error.errno in (errno.EPERM, errno.ENOTSUP)):
            raise


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _give_to_owner(draft: Path, old: os.stat_result) -> bool:
    new = draft.stat()
    if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except OSError:
            return False
    return True


def _copy_attributes(old: Path, draft: Path) -> None:
    if ACCESS_LIST in attribute_names(draft) and not old.stat().st_mode & OTHERS:
        os.removexattr(draft, ACCESS_LIST)  # It came from the folder, and may let more people in.
    for name in attribute_names(old):
        with suppress(PermissionError):  # Some belong to the system.
            os.setxattr(draft, name, os.getxattr(old, name))


def _overwrite(target: Path, content: bytes) -> None:
    """For a file that a rename would part from its other names, or from its owner."""
    old = target.read_bytes()
    with target.open("r+b", buffering=0) as file:

        def write(start: int, part: bytes) -> None:
            file.seek(start)
            while part:
                part = part[file.write(part) :]
            os.fsync(file.fileno())

        has_room = False
        try:
            write(len(old), content[len(old) :])  # A full disk shows here, before a byte is lost.
            has_room = True
            write(0, content[: len(old)])
            file.truncate(len(content))
        except BaseException:
            file.truncate(len(old))
            if has_room:
                write(0, old)
            raise

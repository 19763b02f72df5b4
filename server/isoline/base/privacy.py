"""Who may read what was made from a user's files."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

OWNER, GROUP, OTHERS = stat.S_IRWXU, stat.S_IRWXG, stat.S_IRWXO
ACCESS_LIST = "system.posix_acl_access"


def permitted_mode(sources: Iterable[Path], place: Path, group: int) -> int:
    """The permission bits that a file at `place`, in `group`, may have.

    They let in only those who can read every source. A source that is not an ordinary file, such
    as a pipe, counts as private.
    """
    mode = OWNER | GROUP | OTHERS
    # A folder that holds the new file as well guards both alike.
    seen = set(place.parents)
    for source in sources:
        real = Path(os.path.realpath(source))
        if not real.is_file():
            return OWNER
        mode &= _admitted(real, stat.S_IROTH, group)
        for folder in real.parents:
            if folder in seen:
                break
            seen.add(folder)
            mode &= _admitted(folder, stat.S_IXOTH, group)
    return mode


def attribute_names(path: Path) -> list[str]:
    """Its extended attributes, where the system has them."""
    try:
        return os.listxattr(path) if hasattr(os, "listxattr") else []
    except OSError:
        return []


def _admitted(path: Path, others_bit: int, group: int) -> int:
    status = path.stat()
    if not status.st_mode & others_bit << 3:
        return OWNER
    if status.st_mode & others_bit:
        return OWNER | GROUP | OTHERS
    # With an access list, the group's bits no longer say what the group itself may do.
    is_same_group = status.st_gid == group and ACCESS_LIST not in attribute_names(path)
    return OWNER | GROUP * is_same_group

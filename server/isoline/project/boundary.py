"""Where a project ends. A cloned project's links and paths must not lead to the user's files."""

import os
from pathlib import Path

CONFIG_NAMES = ("isoline.toml", "pyproject.toml")


def project_root(folder: Path) -> Path:
    """The top of the repository, or else the nearest configured folder, or else this one."""
    folder = _real(folder)
    home = _real(Path(os.path.expanduser("~")))  # noqa: PTH111  # `Path.home` can raise.
    # People keep their own settings, and even a repository, in their home folder.
    above = [folder, *(parent for parent in folder.parents if not home.is_relative_to(parent))]
    repositories = (parent for parent in above if os.path.lexists(parent / ".git"))
    configured = (parent for parent in above if _has_own_config(parent))
    return next(repositories, None) or next(configured, folder)


def is_within(path: Path, root: Path) -> bool:
    """Once links are followed. Git's own folder is outside, because it can hold credentials."""
    real = _real(path)
    return real.is_relative_to(root) and ".git" not in map(str.lower, real.relative_to(root).parts)


def _has_own_config(folder: Path) -> bool:
    paths = (folder / name for name in CONFIG_NAMES)
    return any(os.path.lexists(path) and not path.is_symlink() for path in paths)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `Path.resolve` raises on a loop of links.

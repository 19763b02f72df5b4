"""Earlier versions of documents, from Git."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from isoline.base.errors import IsolineError
from isoline.base.levels import ceiling_of
from isoline.base.settings import Settings
from isoline.project.config import absolute, find_config
from isoline.project.searching import is_passed_over
from isoline.prose.files import decode

_LOCATING_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


class History:
    """What has changed in the working tree since it parted from a Git reference."""

    def __init__(self, reference: str, within: Path, flags: Mapping[str, Any]) -> None:
        """`flags` are settings that outrank the configuration."""
        self._reference, self._flags = reference, flags
        folder = next(path for path in (within, *within.parents) if path.is_dir()).resolve()
        # The reference is one of the repository that the user is in, even for a submodule's files.
        top = _top_of(Path.cwd())
        if top is None or not folder.is_relative_to(top):
            top = _top_of(folder) or _path(_git(folder, "rev-parse", "--show-toplevel"))
        self._top = top
        self._changes: dict[Path, _Changes] = {}
        if top == _top_of(folder):
            self._changes_in(top)  # A bad reference is reported before any result.

    def has_changed(self, path: Path) -> bool:
        return not path.exists() or not all(map(self._is_unchanged, _both_ends(path)))

    def old_text(self, path: Path) -> str:
        """Empty for a file that is new, or whose earlier version never met this check."""
        place, real = _both_ends(path)
        if place != real and not self._is_unchanged(place):
            return ""
        changes = self._changes_around(real)
        if (old := changes.old_paths.get(real)) is None:
            return ""
        if old != real and self._was_spared(old, real):
            return ""
        name = old.relative_to(changes.top).as_posix()
        content = _git(changes.top, "cat-file", "--filters", f"{changes.commit}:{name}")
        return decode(content, name).text

    def _was_spared(self, old: Path, new: Path) -> bool:
        # A folder that both share cannot be what kept the old one from the check.
        shared = Path(os.path.commonpath([old.parent, new.parent]))
        return is_passed_over(old, shared) or self._ceiling(old) > self._ceiling(new)

    def _ceiling(self, path: Path) -> float:
        config = find_config(path)
        settings = config.settings_for(path, Settings()) if config else Settings()
        return ceiling_of(settings.updated(self._flags).target)

    def _is_unchanged(self, path: Path) -> bool:
        return path in self._changes_around(path).unchanged

    def _changes_around(self, path: Path) -> "_Changes":
        top = _top_of(path.parent)
        return self._changes_in(top) if top else _Changes(path.parent, None)

    def _changes_in(self, top: Path) -> "_Changes":
        if top not in self._changes:
            self._changes[top] = _Changes(top, self._base_of(top))
        return self._changes[top]

    def _base_of(self, top: Path) -> str | None:
        """The commit to compare with, or None if everything is new."""
        if top == self._top or not top.is_relative_to(self._top):
            return _parting_commit(top, self._reference)
        outer = self._changes_around(top)
        if top not in outer.unchanged and top not in outer.old_paths:
            # A submodule that is new, or a repository of its own.
            is_submodule = _git(top, "rev-parse", "--show-superproject-working-tree")
            return None if is_submodule else _parting_commit(top, self._reference)
        name = outer.old_paths.get(top, top).relative_to(outer.top).as_posix()
        return _commit(top, _git(outer.top, "rev-parse", f"{outer.commit}:{name}").decode().strip())


class _Changes:
    """One repository's working tree against one of its commits."""

    def __init__(self, top: Path, commit: str | None) -> None:
        self.top, self.commit = top, commit
        self.unchanged: set[Path] = set()
        self.old_paths: dict[Path, Path] = {}
        if commit is None:
            return
        names = self._fields("ls-tree", "-r", "-z", "--name-only", commit)
        self.unchanged = {top / name for name in names}
        fields = iter(self._fields("diff", "-z", "-M", "--name-status", commit, "--"))
        for status in fields:
            old = top / next(fields)
            new = top / next(fields) if status[0] in "RC" else old
            self.unchanged.discard(new)
            if status[0] != "A":
                self.old_paths[new] = old

    def _fields(self, *arguments: str) -> list[str]:
        return os.fsdecode(_git(self.top, *arguments)).split("\0")[:-1]


def commit_that_wrote(path: Path) -> str | None:
    """The last commit that changed a file, if Git has it."""
    folder = absolute(path).parent
    try:
        name = f":(literal){path.name}"
        found = _git(folder, "rev-list", "--max-count=1", "HEAD", "--", name).split()
        if not found:
            return None
        # Where a shallow clone's history ends, every file seems to have been added.
        is_shallow = _git(folder, "rev-parse", "--is-shallow-repository").strip() == b"true"
        has_parent = _git(folder, "rev-list", "--max-count=1", "--skip=1", found[0].decode(), "--")
        return None if is_shallow and not has_parent else found[0].decode()
    except IsolineError:
        return None


def _both_ends(path: Path) -> tuple[Path, Path]:
    """Where a link is and where it leads; for any other file, the same twice."""
    return absolute(path), path.resolve()


def _parting_commit(top: Path, reference: str) -> str | None:
    if not _git(top, "rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--"):
        return None  # The repository's first commit is being made.
    commit = _commit(top, reference)
    try:
        return _git(top, "merge-base", commit, "HEAD").decode().strip()
    except IsolineError:
        return commit  # A shallow clone has the commit but not the way to it.


def _commit(top: Path, reference: str) -> str:
    try:
        found = _git(top, "rev-parse", "--verify", "--end-of-options", f"{reference}^{{commit}}")
    except IsolineError as error:
        raise IsolineError(
            f"Git knows no commit {reference!r} in {top}. In CI, fetch the full history first."
        ) from error
    return found.decode().strip()


def _top_of(folder: Path) -> Path | None:
    for parent in (folder, *folder.parents):
        if os.path.lexists(parent / ".git") or parent == _stated_work_tree():
            return parent
    return None


def _stated_work_tree() -> Path | None:
    """That of a repository which is kept elsewhere, as a server's bare one is."""
    is_stated = "GIT_DIR" in os.environ and "GIT_WORK_TREE" in os.environ
    return Path(os.environ["GIT_WORK_TREE"]).resolve() if is_stated else None


def _path(output: bytes) -> Path:
    return Path(os.fsdecode(output.removesuffix(b"\n"))).resolve()


def _git(folder: Path, *arguments: str) -> bytes:
    # A hook inherits these, and they would make Git take any folder for the repository's top.
    environment = {k: v for k, v in os.environ.items() if k not in _LOCATING_VARIABLES}
    if folder == _stated_work_tree():
        environment["GIT_DIR"] = str(Path(os.environ["GIT_DIR"]).resolve())
        environment["GIT_WORK_TREE"] = str(folder)
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, env=environment)
    except FileNotFoundError as error:
        raise IsolineError("--since needs Git, which is not installed") from error
    if done.returncode:
        reason = " ".join(done.stderr.decode(errors="replace").split()).removeprefix("fatal: ")
        raise IsolineError(f"--since: {reason}")
    return done.stdout

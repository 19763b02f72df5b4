"""Finds the documents under the paths on a command line."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from isoline.base.errors import InputError
from isoline.project.boundary import CONFIG_NAMES, is_within, project_root
from isoline.project.config import absolute, find_config
from isoline.prose.files import read_source
from isoline.prose.formats import format_for_path

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

STDIN = Path("-")
_NOT_PROSE = (
    "node_modules",
    "site-packages",
    "CMakeLists.txt",
    "robots.txt",
    "isoline-report.html",
)
_WORD_LOCK_FILE = "~$"
_PIP_LINE = re.compile(
    r"(?a) *+(?:--?[a-z]\S*+(?: \S+)?|[\w.\[\]/:+-]*+(?:, ?[\w.\]-]++)*+)"
    r"\s*+(?:\(?[<>=!~@;#\\].*)?"
)
_UNREAD_DOCUMENTS = (".doc", ".odt", ".pages", ".pdf", ".rtf")

_Ignores = tuple[tuple[Path, "GitIgnoreSpec"], ...]


class Problem(NamedTuple):
    path: str
    message: str
    is_error: bool = True

    @classmethod
    def from_error(cls, path: str, error: Exception) -> "Problem":
        if isinstance(error, InputError):
            return cls(path, str(error))
        return cls(path, f"could not be analysed, which is a bug in Isoline: {error!r}")


def find_files(paths: Iterable[Path], names_every_file: bool = False) -> Iterator[Path | Problem]:
    """Of a folder's files in unknown formats, only documents are named, unless all are wanted."""
    return iter(_Search(list(paths), names_every_file))


def is_passed_over(file: Path, top: Path) -> bool:
    """Whether a search from `top` leaves out a file of this name, which need not exist."""
    names = file.relative_to(top).parts
    return any(map(_is_never_prose, names)) or not format_for_path(file.name) or _is_excluded(file)


class _Search:
    def __init__(self, paths: list[Path], names_every_file: bool) -> None:
        self._names_every_file = names_every_file
        self._paths = paths
        self._names = frozenset(path.name for path in paths)
        self._seen: set[Path] = set()
        """Only a named file can come up twice, so a corpus's files need no memory."""
        self._n_documents = 0
        self._is_stocked: dict[Path, bool] = {}
        """For each folder that was entered, whether it held a document."""

    def __iter__(self) -> Iterator[Path | Problem]:
        for path in self._paths:
            try:
                if path != STDIN and path.is_dir():
                    real = path.resolve()
                    yield from self._walk(path, _inherited_ignores(real), project_root(real))
                    if not self._is_stocked[real]:
                        yield Problem(path.as_posix(), "holds no document to check")
                elif path != STDIN and _is_excluded(path):
                    # Tools such as pre-commit name every changed file, so this applies to those.
                    yield Problem(path.as_posix(), "is excluded by the configuration", False)
                elif self._is_new(absolute(path)):
                    yield path
            except (OSError, RuntimeError) as error:
                yield _unreadable(path, error)

    def _is_new(self, path: Path, is_found_file: bool = False) -> bool:
        if path in self._seen:
            return False
        if not is_found_file or path.name in self._names:
            self._seen.add(path)
        return True

    def _walk(self, folder: Path, ignores: _Ignores, root: Path) -> Iterator[Path | Problem]:
        real = folder.resolve()
        if real in self._is_stocked:
            self._n_documents += self._is_stocked[real]
            message = "leads to a folder that is already being checked"
            yield Problem(folder.as_posix(), message, False)
            return
        self._is_stocked[real], n_before = False, self._n_documents
        ignores += _ignore_file(real)
        # Real folders go first, so that a document is reported under its own path.
        for _, name in sorted((entry.is_symlink(), entry.name) for entry in os.scandir(folder)):
            try:
                yield from self._visit(folder / name, real / name, ignores, root)
            except (OSError, RuntimeError) as error:
                self._n_documents += 1
                yield _unreadable(folder / name, error)
        self._is_stocked[real] = self._n_documents > n_before

    def _visit(
        self, path: Path, place: Path, ignores: _Ignores, root: Path
    ) -> Iterator[Path | Problem]:
        if _is_never_prose(path.name):
            return
        is_folder, is_unread = path.is_dir(), not format_for_path(path.name)
        if not is_folder and is_unread and not self._is_worth_naming(path):
            return
        if _is_ignored(place, is_folder, ignores):
            return
        # Before `exclude`, which would look for a configuration at the link's far end.
        if path.is_symlink() and not is_within(path, root):
            message = "is passed over: it is a link that leads outside the project"
            yield Problem(path.as_posix(), message, False)
        elif _is_excluded(path):
            return
        elif is_folder:
            yield from self._walk(path, ignores, root)
        elif is_unread:
            kind = f"{path.suffix.lower()} files" if path.suffix else "files without a suffix"
            message = f"is passed over: Isoline does not read {kind}"
            yield Problem(path.as_posix(), message, False)
        elif path.exists() and not path.is_file():
            self._n_documents += 1
            yield Problem(path.as_posix(), "is not an ordinary file")
        elif not _lists_packages(path):
            self._n_documents += 1
            if self._is_new(place, is_found_file=True):
                yield path

    def _is_worth_naming(self, path: Path) -> bool:
        if self._names_every_file:
            return path.name not in CONFIG_NAMES
        return path.suffix.lower() in _UNREAD_DOCUMENTS


def _is_never_prose(name: str) -> bool:
    return name in _NOT_PROSE or name.startswith((".", _WORD_LOCK_FILE))


def _lists_packages(path: Path) -> bool:
    """Whether it is a requirements file for pip. The name alone does not say."""
    if not (path.name.startswith("requirements") and path.suffix == ".txt"):
        return False
    try:
        lines = read_source(path).text.splitlines()
    except InputError:
        return False  # It is reported when it is read.
    return all(map(_PIP_LINE.fullmatch, lines))


def _unreadable(path: Path, error: Exception) -> Problem:
    return Problem(path.as_posix(), f"cannot be read: {getattr(error, 'strerror', error)}".lower())


def _is_excluded(path: Path) -> bool:
    config = find_config(path)
    return config is not None and config.excludes(path)


def _is_ignored(path: Path, is_folder: bool, ignores: _Ignores) -> bool:
    for base, spec in reversed(ignores):  # The nearest .gitignore has the last word.
        if path.is_relative_to(base):
            verdict = spec.check_file(path.relative_to(base).as_posix() + "/" * is_folder).include
            if verdict is not None:
                return verdict
    return False


def _inherited_ignores(folder: Path) -> _Ignores:
    """The .gitignore files above a folder, as far as the top of its repository."""
    above = [folder, *folder.parents]
    top = next((i for i, parent in enumerate(above) if (parent / ".git").exists()), 0)
    ignores = tuple(
        entry for parent in reversed(above[1 : top + 1]) for entry in _ignore_file(parent)
    )
    # Naming an ignored folder is a wish to have it checked.
    return () if any(_is_ignored(parent, True, ignores) for parent in above[:top]) else ignores


def _ignore_file(folder: Path) -> _Ignores:
    file = folder / ".gitignore"
    if file.is_symlink() or not file.is_file():  # Git follows no such link either.
        return ()
    from pathspec import GitIgnoreSpec

    lines = file.read_text("utf-8-sig", "replace").splitlines()
    spec = GitIgnoreSpec([])
    for line in lines:
        with suppress(ValueError, re.error):  # Git passes over a malformed line too.
            spec += GitIgnoreSpec.from_lines([line])
    return ((folder, spec),)

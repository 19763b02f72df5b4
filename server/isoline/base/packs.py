"""Model packs: folders whose manifest states their format, features and checksums."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from isoline.base.errors import ModelError

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CARD = "CARD.md"

_PACKAGE = Path(__file__).parents[1]
_CHECKOUT = _PACKAGE.parents[1]
# A wheel carries the packs inside the package; a checkout keeps them at its top.
SHIPPED = _PACKAGE / "models" if (_PACKAGE / "models").is_dir() else _CHECKOUT / "models"
# The packs that the commercial build leaves out, and what each is for.
_RESTRICTED = {
    "en-writers": "assessing English writers",
    "zh": "Chinese reading levels",
    "zh-writers": "assessing Chinese writers",
}


@dataclass(frozen=True)
class Pack:
    folder: Path
    name: str
    version: str
    feature_names: tuple[str, ...]
    checksums: Mapping[str, str]
    requires: Mapping[str, str]
    """The identity of each pack that this one was trained with."""
    parameters: Mapping[str, Any]
    figures: Mapping[str, float]

    @property
    def identity(self) -> str:
        """Changes whenever anything that affects results does."""
        content = json.dumps([self.checksums, self.parameters], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]

    def read(self, file: str) -> bytes:
        """The content of one of the pack's files, once it has matched its checksum."""
        with self._opened(file) as stream:
            return stream.read()

    def path_of(self, file: str) -> Path:
        """For a library that reads the file itself, once it has matched its checksum."""
        with self._opened(file):
            return self.folder / file

    def expect_features(self, names: Sequence[str]) -> None:
        if tuple(names) != self.feature_names:
            raise self._refusal("it was trained on other features than this version computes")

    def expect_trained_with(self, other: "Pack") -> None:
        if self.requires.get(other.name) != other.identity:
            raise self._refusal(f"it was trained with another build of {other.name}")

    @contextmanager
    def _opened(self, file: str) -> Iterator[BinaryIO]:
        try:
            with (self.folder / file).open("rb") as stream:
                if hashlib.file_digest(stream, "sha256").hexdigest() != self.checksums.get(file):
                    raise self._refusal(f"{file} does not match its checksum")
                stream.seek(0)
                yield stream
        except OSError as error:
            raise self._refusal(f"cannot read {file} ({error.strerror})") from error

    def _refusal(self, reason: str) -> ModelError:
        return _refusal(self.folder, reason)


def left_out(folder: Path) -> str | None:
    """What to tell the user, if this is a shipped pack that their build does not hold."""
    if folder.parent != SHIPPED or folder.name not in _RESTRICTED or folder.exists():
        return None
    return (
        f"the commercial build of Isoline leaves out {folder.name}, the pack for "
        f"{_RESTRICTED[folder.name]}, because it is not licensed for commercial use"
    )


def open_pack(folder: Path) -> Pack:
    if reason := left_out(folder):
        raise ModelError(reason)
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if (found := manifest["format_version"]) != FORMAT_VERSION:
            raise _refusal(
                folder, f"it has format {found}, and this version reads {FORMAT_VERSION}"
            )
        return Pack(
            folder,
            manifest["name"],
            manifest["version"],
            tuple(manifest["feature_names"]),
            manifest["checksums"],
            manifest["requires"],
            manifest["parameters"],
            manifest["figures"],
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _refusal(folder, f"cannot read {MANIFEST} ({error})") from error


def _refusal(folder: Path, reason: str) -> ModelError:
    return ModelError(f"Cannot use the model pack in {folder}: {reason}. Reinstall or rebuild it.")

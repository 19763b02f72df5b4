"""Where the rewriter's models are kept, and which are there."""

import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import platformdirs

from isoline.advice.rewriter.proposer import RewriterError
from isoline.base.packs import SHIPPED, Pack, open_pack

LANGUAGE_MODEL = "language-model"
ENTAILMENT = "entailment-model"
DOWNLOADS = "unfinished"
RECORD = "record.json"
GGUF = "model.gguf"
ADAPTER_PACK, ADAPTER = "en-rewriter", "adapter.gguf"


class Record(NamedTuple):
    """Of one prepared model."""

    name: str
    licence: str
    checksum: str
    architecture: str = ""
    """A language model's, as llama.cpp names it."""


class Installed(NamedTuple):
    folder: Path
    language_model: Record | None
    entailment: Record | None

    @property
    def language_model_file(self) -> Path:
        return self.folder / LANGUAGE_MODEL / GGUF

    @property
    def entailment_folder(self) -> Path:
        return self.folder / ENTAILMENT

    @property
    def adapter(self) -> Pack | None:
        """What Isoline has taught the language model, if it is the one that was taught."""
        pack = open_pack(SHIPPED / ADAPTER_PACK)
        kind = self.language_model and self.language_model.architecture
        return pack if kind == pack.parameters["architecture"] else None

    @property
    def identity(self) -> str:
        parts = [r.checksum for r in (self.language_model, self.entailment) if r]
        return ":".join([*parts, adapter.identity] if (adapter := self.adapter) else parts)

    @property
    def n_bytes(self) -> int:
        files = (file for part in _parts(self.folder) for file in part.rglob("*"))
        return sum(file.stat().st_size for file in files if file.is_file())


def home() -> Path:
    chosen = os.environ.get("ISOLINE_REWRITER_DIR")
    return (
        Path(chosen).absolute() if chosen else platformdirs.user_data_path("isoline") / "rewriter"
    )


def installed() -> Installed:
    folder = home()
    return Installed(folder, _record(folder / LANGUAGE_MODEL), _record(folder / ENTAILMENT))


def delete_models() -> None:
    """The folder may be one that the user chose, so whatever else it holds stays."""
    for part in _parts(home()):
        shutil.rmtree(part)


def _parts(folder: Path) -> list[Path]:
    parts = (folder / name for name in (LANGUAGE_MODEL, ENTAILMENT, DOWNLOADS))
    return [part for part in parts if part.is_dir()]


def _record(folder: Path) -> Record | None:
    try:
        return Record(**json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, NotADirectoryError, TypeError, ValueError):
        return None  # Installing again puts it right.
    except OSError as error:
        raise RewriterError(f"{folder} cannot be read: {error.strerror}") from error

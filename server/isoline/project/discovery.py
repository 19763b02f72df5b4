"""Reads documents, each with its format and settings."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from isoline.base.errors import InputError, SettingsError
from isoline.base.settings import Settings
from isoline.project.config import find_config
from isoline.project.searching import STDIN, Problem, find_files
from isoline.prose.files import MAX_FILE_BYTES, SourceFile, decode, read_source
from isoline.prose.formats import FORMATS, Format, format_for_path
from isoline.reader.loading import with_reader_loaded


@dataclass(frozen=True)
class Source:
    path: Path
    file: SourceFile
    format: Format
    settings: Settings

    @property
    def name(self) -> str:
        return self.path.as_posix()


def read_sources(
    paths: Iterable[Path],
    flags: Mapping[str, Any],
    stdin_name: Path = Path("stdin.md"),
    is_wanted: Callable[[Path], bool] | None = None,
) -> Iterator[Source | Problem]:
    """One document at a time. `flags` are settings that outrank the configuration."""
    for found in find_files(paths):
        if isinstance(found, Problem):
            yield found
            continue
        if is_wanted and not is_wanted(found):
            continue
        path = stdin_name if found == STDIN else found
        try:
            yield load_source(path, flags, from_stdin=found == STDIN)
        except InputError as error:
            yield Problem(path.as_posix(), str(error))


def load_source(path: Path, flags: Mapping[str, Any], from_stdin: bool = False) -> Source:
    if from_stdin:
        file = decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), path.name)
    else:
        file = read_source(path)
    return Source(
        path, file, format_for_path(path.name) or FORMATS["text"], settings_for(path, flags)
    )


def settings_for(path: Path, flags: Mapping[str, Any]) -> Settings:
    settings = Settings()
    if config := find_config(path):
        for key, refusal in config.refusals(path).items():
            if key not in flags:
                raise SettingsError(refusal)
        settings = config.settings_for(path, settings)
    return with_reader_loaded(settings.updated(flags))

"""A project's configuration: `isoline.toml`, or `[tool.isoline]` in `pyproject.toml`."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from isoline.atomic import write_atomically
from isoline.errors import InputError, SettingsError
from isoline.project.boundary import CONFIG_NAMES, is_within, project_root
from isoline.prose.files import read_source
from isoline.settings import KEYS, Settings, likely_meaning, validate

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

FILE_NAME, _PYPROJECT = CONFIG_NAMES
FORMAT_VERSION = 1
_TOP_KEYS = (*KEYS, "version", "exclude", "overrides")


@dataclass(frozen=True)
class Config:
    path: Path
    values: Mapping[str, Any]
    exclude: "GitIgnoreSpec"
    overrides: tuple[tuple["GitIgnoreSpec", Mapping[str, Any]], ...]

    def layers_for(self, file: Path) -> list[Mapping[str, Any]]:
        """The values that apply to a file, the most general first."""
        name = self._relative(file)
        return [
            self.values,
            *(values for paths, values in self.overrides if paths.match_file(name)),
        ]

    def settings_for(self, file: Path, base: Settings) -> Settings:
        """Without the paths that `refusals` names."""
        for values in self.layers_for(file):
            values = {key: v for key, v in values.items() if not self._leads_outside(key, v)}
            base = base.updated(values)
            if "reader" in values and base.reader:
                base = replace(base, reader=self.path.parent / base.reader)
            if "model" in values and base.model:
                base = replace(base, model=self.path.parent / base.model)
        return base

    def refusals(self, file: Path) -> dict[str, str]:
        """For each of a file's settings that names a path outside the project, what to do."""
        values = {key: value for layer in self.layers_for(file) for key, value in layer.items()}
        return {
            key: f"{self.path}: {key}: {value!r} is outside the project, so it is not read. "
            f"Move it into the project, or name it with --{key} or in your editor's settings"
            for key, value in values.items()
            if self._leads_outside(key, value)
        }

    def excludes(self, file: Path) -> bool:
        return self.exclude.match_file(self._relative(file) + "/" * file.is_dir())

    def _leads_outside(self, key: str, value: object) -> bool:
        if key not in ("reader", "model") or not value:
            return False
        folder = self.path.parent
        return not is_within(folder / validate(key, value), project_root(folder))

    def _relative(self, file: Path) -> str:
        file = absolute(file)
        inside = file.is_relative_to(self.path.parent)
        return (file.relative_to(self.path.parent) if inside else file).as_posix()


def absolute(path: Path) -> Path:
    """With `..` and linked folders resolved; a linked file keeps its own name and place."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def find_config(file: Path) -> Config | None:
    """The nearest configuration above a file. It is read again whenever it has changed."""
    for folder in absolute(file).parents:
        for path in (folder / FILE_NAME, folder / _PYPROJECT):
            try:
                status = path.stat()
            except OSError:
                continue
            if path.is_symlink() and not is_within(path, project_root(folder)):
                raise SettingsError(f"{path}: is a link that leads outside the project")
            if config := _load(path, (status.st_mtime_ns, status.st_size)):
                return config
    return None


def add_known_word(path: Path, word: str) -> None:
    """Add to the configuration at `path`, or start one, keeping its comments and layout."""
    import tomlkit

    source = read_source(path) if path.exists() else None
    document = tomlkit.parse(source.text if source else f"version = {FORMAT_VERSION}\n")
    table: Any = document
    table = table["tool"]["isoline"] if path.name == _PYPROJECT else table
    if word not in table.setdefault("known-words", []):
        table["known-words"].append(word)
    text = tomlkit.dumps(document)
    write_atomically(path, source.encode(text) if source else text.encode())


@lru_cache(maxsize=256)
def _load(path: Path, stamp: tuple[int, int]) -> Config | None:
    try:
        text = read_source(path).text
        if path.name == _PYPROJECT and "isoline" not in text:
            return None
        table = tomllib.loads(text)
        if path.name == _PYPROJECT and (table := table.get("tool", {}).get("isoline")) is None:
            return None
        return _interpret(path, table)
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path}: {error}{_faulty_line(text, str(error))}") from error
    except (SettingsError, InputError) as error:
        raise SettingsError(f"{path}: {error}") from error


def _faulty_line(text: str, message: str) -> str:
    """The line that a TOML error points to, which shows the key."""
    if not (place := re.search(r"at line (\d+)", message)):
        return ""
    line = text.split("\n")[int(place[1]) - 1].strip()
    lacks_quotes = message.startswith("Invalid value") and re.search(r"=[ \[]*[^\W\d]", line)
    return f": {line[:80]}" + "; put text in straight quotes" * bool(lacks_quotes)


def _interpret(path: Path, table: Any) -> Config:
    if not isinstance(table, dict):
        raise SettingsError("tool.isoline must be a table")
    if path.name == FILE_NAME and table.keys() & {"tool", "isoline"}:
        raise SettingsError("remove the [tool.isoline] or [isoline] line: this file needs neither")
    if (version := table.pop("version", FORMAT_VERSION)) != FORMAT_VERSION:
        raise SettingsError(f"version: this release reads {FORMAT_VERSION}, not {version!r}")
    exclude = _patterns("exclude", table.pop("exclude", []))
    tables = table.pop("overrides", [])
    if not isinstance(tables, list) or not all(isinstance(item, dict) for item in tables):
        header = "tool.isoline.overrides" if path.name == _PYPROJECT else "overrides"
        raise SettingsError(f"overrides: start each one with [[{header}]], in double brackets")
    overrides = []
    for override in tables:
        _check(override, (*KEYS, "paths"))
        if "paths" not in override:
            raise SettingsError('overrides: each needs paths, such as paths = ["docs/legal/"]')
        overrides.append((_patterns("overrides.paths", override.pop("paths")), override))
    _check(table, _TOP_KEYS)
    return Config(path, table, exclude, tuple(overrides))


def _check(table: Mapping[str, Any], allowed: tuple[str, ...]) -> None:
    for key, value in table.items():
        if key not in allowed:
            raise SettingsError(f"unknown key {key!r}; {likely_meaning(key, allowed)}")
        if key in KEYS:
            validate(key, value)


def _patterns(key: str, value: object) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise SettingsError(f'{key}: {value!r} is not a list of patterns, such as ["drafts/"]')
    try:
        return GitIgnoreSpec.from_lines(value)
    except (ValueError, re.error) as error:
        raise SettingsError(f"{key}: {error}") from error

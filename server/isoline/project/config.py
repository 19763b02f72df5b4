"""A project's configuration: `isoline.toml`, or `[tool.isoline]` in `pyproject.toml`."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from isoline.base.errors import InputError, SettingsError
from isoline.base.settings import KEYS, Settings, likely_meaning, validate
from isoline.project.boundary import CONFIG_NAMES, is_within, project_root
from isoline.prose.files import read_source

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

FILE_NAME, _PYPROJECT = CONFIG_NAMES
FORMAT_VERSION = 1
_TOP_KEYS = (*KEYS, "version", "exclude", "overrides")

Key = tuple[str | int, ...]
"""The way to a value through the configuration's tables and lists."""


class Fault(NamedTuple):
    message: str
    key: Key = ()
    line: int = 0
    """Where a mistake in the syntax is, counted from 0."""


@dataclass(frozen=True)
class Config:
    path: Path
    values: Mapping[str, Any]
    exclude: "GitIgnoreSpec"
    overrides: tuple[tuple["GitIgnoreSpec", Mapping[str, Any]], ...] = ()
    faults: tuple[Fault, ...] = ()
    """The mistakes in the file. The fields above hold what is left without them."""

    def layers_for(self, file: Path) -> list[Mapping[str, Any]]:
        """The values that apply to a file, the most general first."""
        name = self.name_of(file)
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
            key: f"{self.path}: {_refusal(key, value)}"
            for key, value in values.items()
            if self._leads_outside(key, value)
        }

    def refused_paths(self) -> list[Fault]:
        """The same as `refusals`, for every file."""
        layers: list[tuple[Key, Mapping[str, Any]]] = [((), self.values)]
        layers += [(("overrides", n), values) for n, (_, values) in enumerate(self.overrides)]
        return [
            Fault(_refusal(key, value), (*table, key))
            for table, values in layers
            for key, value in values.items()
            if self._leads_outside(key, value)
        ]

    def excludes(self, file: Path) -> bool:
        return self.exclude.match_file(self.name_of(file) + "/" * file.is_dir())

    def _leads_outside(self, key: str, value: object) -> bool:
        if key not in ("reader", "model") or not value:
            return False
        folder = self.path.parent
        return not is_within(folder / validate(key, value), project_root(folder))

    def name_of(self, file: Path) -> str:
        file = absolute(file)
        inside = file.is_relative_to(self.path.parent)
        return (file.relative_to(self.path.parent) if inside else file).as_posix()


def absolute(path: Path) -> Path:
    """With `..` and linked folders resolved; a linked file keeps its own name and place."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def find_config(file: Path) -> Config | None:
    """The nearest configuration above a file, which must have no mistake."""
    config = nearest_config(file)
    if config and config.faults:
        raise SettingsError(f"{config.path}: {config.faults[0].message}")
    return config


def nearest_config(file: Path) -> Config | None:
    paths = (folder / name for folder in absolute(file).parents for name in CONFIG_NAMES)
    return next(filter(None, map(read_config, paths)), None)


def read_config(path: Path) -> Config | None:
    """None if the file does not configure Isoline. It is read again whenever it has changed."""
    try:
        status = path.stat()
    except OSError:
        return None
    escapes = path.is_symlink() and not is_within(path, project_root(path.parent))
    return _load(path, (status.st_mtime_ns, status.st_size), escapes)


def table_key(path: Path) -> Key:
    """Where in this file Isoline's settings are."""
    return ("tool", "isoline") if path.name == _PYPROJECT else ()


@lru_cache(maxsize=256)
def _load(path: Path, stamp: tuple[int, int], escapes: bool) -> Config | None:
    if escapes:
        return _unusable(path, Fault("is a link that leads outside the project"))
    try:
        text = read_source(path).text
        if path.name == _PYPROJECT and "isoline" not in text:
            return None
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return _unusable(path, _syntax_fault(text, str(error)))
    except InputError as error:
        return _unusable(path, Fault(str(error)))
    if path.name == _PYPROJECT and (table := table.get("tool", {}).get("isoline")) is None:
        return None
    return _interpret(path, table)


def _unusable(path: Path, fault: Fault) -> Config:
    return Config(path, {}, _patterns("exclude", []), faults=(fault,))


def _syntax_fault(text: str, message: str) -> Fault:
    """It quotes the line that the error points to, which shows the key."""
    if not (place := re.search(r"at line (\d+)", message)):
        return Fault(message, line=text.rstrip().count("\n"))
    number = int(place[1]) - 1
    line = text.split("\n")[number].strip()
    lacks_quotes = message.startswith("Invalid value") and re.search(r"=[ \[]*[^\W\d]", line)
    advice = "; put text in straight quotes" * bool(lacks_quotes)
    return Fault(f"{message}: {line[:80]}{advice}", line=number)


def _interpret(path: Path, table: Any) -> Config:
    if not isinstance(table, dict):
        return _unusable(path, Fault("tool.isoline must be a table"))
    if path.name == FILE_NAME and (headers := table.keys() & {"tool", "isoline"}):
        message = "remove the [tool.isoline] or [isoline] line: this file needs neither"
        return _unusable(path, Fault(message, (min(headers),)))
    if (version := table.pop("version", FORMAT_VERSION)) != FORMAT_VERSION:
        message = f"version: this release reads {FORMAT_VERSION}, not {version!r}"
        return _unusable(path, Fault(message, ("version",)))
    sieve = _Sieve()
    exclude = sieve.patterns(("exclude",), "exclude", table.pop("exclude", []))
    tables = table.pop("overrides", [])
    if not isinstance(tables, list) or not all(isinstance(item, dict) for item in tables):
        header = "tool.isoline.overrides" if path.name == _PYPROJECT else "overrides"
        message = f"overrides: start each one with [[{header}]], in double brackets"
        sieve.faults.append(Fault(message, ("overrides",)))
        tables = []
    overrides = [sieve.override(("overrides", n), values) for n, values in enumerate(tables)]
    values = sieve.settings((), table, _TOP_KEYS)
    return Config(path, values, exclude, tuple(overrides), tuple(sieve.faults))


class _Sieve:
    """Parts the good values of a configuration from its faults."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def settings(
        self, within: Key, table: Mapping[str, Any], allowed: tuple[str, ...]
    ) -> dict[str, Any]:
        good = {}
        for key, value in table.items():
            if key not in allowed:
                message = f"unknown key {key!r}; {likely_meaning(key, allowed)}"
                self.faults.append(Fault(message, (*within, key)))
            elif key == "severity" and isinstance(value, dict):
                good[key] = {
                    rule: chosen
                    for rule, chosen in value.items()
                    if self._accepts((*within, key, rule), validate, key, {rule: chosen})
                }
            elif key in KEYS and self._accepts((*within, key), validate, key, value):
                good[key] = value
        return good

    def override(self, key: Key, table: dict[str, Any]) -> tuple["GitIgnoreSpec", dict[str, Any]]:
        values = self.settings(key, table, (*KEYS, "paths"))
        if "paths" not in table:
            message = 'overrides: each needs paths, such as paths = ["docs/legal/"]'
            self.faults.append(Fault(message, (*key, *list(table)[:1])))
        return self.patterns((*key, "paths"), "overrides.paths", table.get("paths", [])), values

    def patterns(self, key: Key, name: str, value: object) -> "GitIgnoreSpec":
        return _patterns(name, value if self._accepts(key, _patterns, name, value) else [])

    def _accepts(
        self, key: Key, check: Callable[[str, object], object], name: str, value: object
    ) -> bool:
        try:
            check(name, value)
        except SettingsError as error:
            self.faults.append(Fault(str(error), key))
            return False
        return True


def _refusal(key: str, value: object) -> str:
    return (
        f"{key}: {value!r} is outside the project, so it is not read. "
        f"Move it into the project, or name it with --{key} or in your editor's settings"
    )


def _patterns(key: str, value: object) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise SettingsError(f'{key}: {value!r} is not a list of patterns, such as ["drafts/"]')
    try:
        # To Git, "./drafts" matches nothing. Its writer means "/drafts".
        lines = (re.sub(r"^(!?)(?:\./+)+", r"\1/", line) for line in value)
        return GitIgnoreSpec.from_lines(re.sub(r"^(!?)/$", r"\1/**", line) for line in lines)
    except (ValueError, re.error) as error:
        raise SettingsError(f"{key}: {error}") from error

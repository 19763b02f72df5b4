"""Works out a document's settings: defaults, then the editor's, then the project's."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pygls.uris import to_fs_path

from isoline.base.errors import IsolineError, SettingsError
from isoline.base.settings import KEYS, Settings, likely_meaning, validate
from isoline.lsp.config_marks import ConfigMarks
from isoline.lsp.versions import HEAD, OPENED, SAVED
from isoline.project.config import FILE_NAME, Config, absolute, nearest_config
from isoline.reader.loading import with_reader_loaded

_COMPARE_WITH = "compare-with"
_COMPARISONS = (OPENED, SAVED, HEAD)
# These words mostly lie in hard sentences, where a mark of the same kind could not be seen.
_DEFAULTS = Settings().updated({"severity": {"unknown-word": "warning"}})


def path_of(uri: str) -> Path | None:
    """Neovim's URI for a buffer with no name has an empty path."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path and Path(path).name else None


class Choices(NamedTuple):
    settings: Settings = _DEFAULTS
    target_source: str = "default"
    is_excluded: bool = False
    problems: tuple[str, ...] = ()
    """Why some of the project's or the reader's settings are not in force."""


class Preferences:
    def __init__(self, warn: Callable[[str], None], config_marks: ConfigMarks) -> None:
        self._warn = warn
        self._config_marks = config_marks
        self.folders: list[Path] = []
        """The workspace's. A relative path in the editor's settings starts from the first."""
        self._initial: dict[str, Any] = {}
        self._from_client: dict[str, Any] = {}
        self._client_faults = ""
        self._profile_faults: dict[Path, str] = {}

    @property
    def compare_with(self) -> str:
        return str(self._from_client.get(_COMPARE_WITH, OPENED))

    def take_initial(self, section: object) -> None:
        """These stay in force wherever later settings say nothing."""
        self.take_from_client(section)
        self._initial = self._from_client

    def take_from_client(self, section: object) -> None:
        """Keys are in camel case. Unknown ones are the editor plug-in's own, and null is unset."""
        if isinstance(section, Mapping):
            section = section.get("isoline", section)
        if section is None:
            return
        values, faults = {}, []
        if section == []:  # Lua cannot tell an empty table from an empty list.
            section = {}
        if not isinstance(section, Mapping):
            section, faults = {}, [f"expected a table of settings, not {section!r}"]
        for name, value in section.items():
            key = re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), name)
            if key in (*KEYS, _COMPARE_WITH) and value not in (None, "", [], {}):
                try:
                    _validate(key, value)
                    values[key] = value
                except SettingsError as error:
                    faults.append(str(error))
        self._from_client = self._initial | values
        if (message := ". ".join(faults)) and message != self._client_faults:
            self._warn(f"Isoline is using a default instead of a bad setting. {message}.")
        self._client_faults = message

    def for_document(self, uri: str) -> Choices:
        choices = self._layered(uri)
        if (profile := choices.settings.reader) is None:
            return choices
        try:
            settings = with_reader_loaded(choices.settings)
        except IsolineError as error:
            problem = f"Isoline is going on without the reader. {error}"
            if self._profile_faults.get(profile) != problem:
                self._warn(problem)
            self._profile_faults[profile] = problem
            return choices._replace(problems=(*choices.problems, problem))
        self._profile_faults.pop(profile, None)
        source = "reader" if settings.reader_sets_target else choices.target_source
        return choices._replace(settings=settings, target_source=source)

    def config_path(self, uri: str) -> Path | None:
        """The project's configuration, or where it would be. None if there is no project."""
        if config := self._config_for(uri):
            return config.path
        if (path := path_of(uri)) is None:
            return self.folders[0] / FILE_NAME if self.folders else None
        parents = absolute(path).parents
        roots = set(map(absolute, self.folders))
        return next((folder for folder in parents if folder in roots), parents[0]) / FILE_NAME

    def uri_of(self, path: Path) -> str:
        """Through the workspace's folder, which may be a link, since the editor knows it so."""
        for folder in self.folders:
            if path.is_relative_to(real := absolute(folder)):
                return (folder / path.relative_to(real)).as_uri()
        return path.as_uri()

    def _config_for(self, uri: str) -> Config | None:
        """A document with no file belongs to the workspace's first folder."""
        place = path_of(uri) or (self.folders[0] / FILE_NAME if self.folders else None)
        return nearest_config(place) if place else None

    def _layered(self, uri: str) -> Choices:
        values = {key: value for key, value in self._from_client.items() if key in KEYS}
        settings, workspace = _DEFAULTS.updated(values), next(iter(self.folders), Path())
        if settings.reader:
            # Editors send a target whether or not the user chose one.
            reader = workspace / settings.reader
            settings = replace(settings, reader=reader, reader_sets_target=True)
        if settings.model:
            settings = replace(settings, model=workspace / settings.model)
        source = "editor" if "target" in values else "default"
        if (config := self._config_for(uri)) is None:
            return Choices(settings, source)
        problems = self._config_marks.problems_in(config)
        path = path_of(uri)
        if path is None:
            config = replace(config, overrides=())
        if any("target" in layer for layer in config.layers_for(path or config.path)):
            source = "project"
        settings = config.settings_for(path or config.path, settings)
        return Choices(settings, source, bool(path and config.excludes(path)), problems)


def _validate(key: str, value: object) -> None:
    if key != _COMPARE_WITH:
        validate(key, value)
    elif value not in _COMPARISONS:
        raise SettingsError(
            f"{key}: {value!r} is not allowed; {likely_meaning(value, _COMPARISONS)}"
        )

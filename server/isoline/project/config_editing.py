"""Changes a project's configuration, keeping its comments and layout."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, cast

from isoline.base.errors import SettingsError
from isoline.base.outputs import edit_file
from isoline.base.settings import validate
from isoline.project.config import FORMAT_VERSION, read_config, table_key
from isoline.project.links import refuse_stray_link
from isoline.prose.files import read_source

_MOST_ON_A_LINE = 5


def add_known_words(path: Path, words: Iterable[str]) -> int:
    """In order, after those that are there. Returns how many were new."""
    with _edited(path) as table:
        listed = table.setdefault("known-words", [])
        new = sorted(validate("known-words", list(words)) - validate("known-words", list(listed)))
        listed.extend(new)
        if len(listed) > _MOST_ON_A_LINE:
            listed.multiline(True)
    return len(new)


def add_to_list(path: Path, key: str, item: str) -> None:
    with _edited(path) as table:
        if item not in table.setdefault(key, []):
            table[key].append(item)


def set_target(path: Path, target: str, file: Path | None) -> None:
    """Change the target that `file` gets: that of an override, if one decides it."""
    config = read_config(path)
    deciding = [
        number
        for number, (paths, values) in enumerate(config.overrides if config else ())
        if config and file and paths.match_file(config.name_of(file))
        if "target" in values or "reader" in values
    ]
    with _edited(path) as table:
        (table["overrides"][deciding[-1]] if deciding else table)["target"] = target


@contextmanager
def _edited(path: Path) -> Iterator[Any]:
    """The table of the configuration at `path`, or of a new one."""
    import tomlkit

    if (config := read_config(path)) and config.faults:
        raise SettingsError(f"{path}: {config.faults[0].message}")
    source = read_source(path) if path.exists() else None
    document = tomlkit.parse(source.text if source else f"version = {FORMAT_VERSION}\n")
    yield reduce(getitem, table_key(path), cast(Any, document))
    text = tomlkit.dumps(document)
    edit_file(path, source.encode(text) if source else text.encode(), refuse_stray_link)

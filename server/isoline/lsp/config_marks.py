"""Marks each mistake in a project's configuration on its line, for as long as it is there."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any, cast

from isoline.base.errors import InputError
from isoline.lsp.protocol import Json
from isoline.project.config import Config, Fault, Key, read_config, table_key
from isoline.prose.buffer import Buffer, Encoding
from isoline.prose.files import read_source

_MAX_FAULTS = 20
_MAX_PLACES = 50
"""Each place where a key may be costs one reading of the file."""


class ConfigMarks:
    def __init__(
        self, publish: Callable[[Path, list[Json]], None], warn: Callable[[str], None]
    ) -> None:
        self.encoding: Encoding = "utf-16"
        self._publish = publish
        self._warn = warn
        self._seen: dict[Path, tuple[Config | None, tuple[str, ...]]] = {}

    def problems_in(self, config: Config) -> tuple[str, ...]:
        """Its mistakes in words, for the documents that it governs."""
        return self._follow(config.path, config)

    def watch(self, path: Path) -> None:
        self._follow(path, read_config(path))

    def refresh(self) -> None:
        """A file is followed even when none of its documents is open."""
        for path in list(self._seen):
            self.watch(path)

    def _follow(self, path: Path, config: Config | None) -> tuple[str, ...]:
        seen, before = self._seen.get(path, (None, ()))
        if path in self._seen and config is seen:
            return before
        faults = [*config.faults, *config.refused_paths()][:_MAX_FAULTS] if config else []
        marks = self._marks(path, faults) if faults else []
        problems = tuple(
            f"{path.name}, line {mark['range']['start']['line'] + 1}: {mark['message']}"
            for mark in marks
        )
        self._seen[path] = config, problems
        if problems or before:
            self._publish(path, marks)
        if problems and problems != before:
            self._warn(problems[0])
        return problems

    def _marks(self, path: Path, faults: list[Fault]) -> list[Json]:
        text = ""
        with suppress(InputError):
            # A link that leads out of the project is never read.
            if any(fault.key or fault.line for fault in faults) or not path.is_symlink():
                text = read_source(path).text
        buffer = Buffer(text, self.encoding)
        return [
            {
                "range": buffer.range(*_span_of(fault, table_key(path), buffer)),
                "severity": 1,
                "code": "bad-setting",
                "source": "isoline",
                "message": fault.message,
            }
            for fault in faults
        ]


def _span_of(fault: Fault, table: Key, buffer: Buffer) -> tuple[int, int]:
    """TOML parsers keep no positions. But the key is where renaming it makes it vanish."""
    key, text = (*table, *fault.key), buffer.text
    if name := next((part for part in reversed(fault.key) if isinstance(part, str)), None):
        places = re.finditer(rf"(?<![\w-]){re.escape(name)}(?=[\"']?[ \t]*[=.\]])", text)
        for place in islice(places, _MAX_PLACES):
            try:
                renamed = tomllib.loads(f"{text[: place.end()]}-renamed{text[place.end() :]}")
                reduce(getitem, key, cast(Any, renamed))
            except tomllib.TOMLDecodeError:
                continue
            except LookupError:
                return place.span()
    return buffer.offset(fault.line, 0), buffer.offset(fault.line, len(text))

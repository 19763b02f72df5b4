"""Reads the constructions and their patterns."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from isoline.base.levels import Level
from isoline.languages.en.grammar.notation import Notation, Pattern

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Entry:
    name: str
    family: str
    level: Level
    explanation: str
    example: str
    near_miss: str
    """Looks like the construction, and is not."""
    patterns: tuple[Pattern, ...]


@cache
def load_catalogue() -> Mapping[str, Entry]:
    """By name."""
    notation = Notation(**tomllib.loads((_FOLDER / "parts.toml").read_text("utf-8")))
    entries = {}
    for path in sorted((_FOLDER / "families").glob("*.toml")):
        for name, fields in tomllib.loads(path.read_text("utf-8")).items():
            level, patterns = Level(fields.pop("level")), map(notation.read, fields.pop("patterns"))
            entries[name] = Entry(name, path.stem, level, patterns=tuple(patterns), **fields)
    return entries

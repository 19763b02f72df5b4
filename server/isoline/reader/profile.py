"""The profile file. It is changed only under a lock, whole, and once it has been read cleanly."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from datetime import time as time_of_day
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from isoline.base.errors import InputError, ProfileError
from isoline.base.levels import Level, parse_level
from isoline.base.outputs import PRIVATE, Kind, OutputError, OutputFile, locked
from isoline.base.typography import plain
from isoline.prose.files import MAX_FILE_BYTES, read_source

FORMAT_VERSION = 2
"""Version 1 has no `time` and no `batch`. A profile that needs neither is still written as 1."""

Source = Literal["stated", "quiz", "practice"]

_OPTIONAL: dict[str, type] = {"time": str, "batch": int}
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


class Observation(NamedTuple):
    date: date
    word: str
    known: bool
    source: Source
    time: time_of_day | None = None
    batch: int | None = None
    """Shared by the entries that one import of an undated file added."""


class Profile(NamedTuple):
    name: str
    level: Level
    """Where the reader started."""
    history: tuple[Observation, ...] = ()


def as_word(text: str) -> str | None:
    """The form that a profile keeps, or None if `text` is not one word."""
    word = unicodedata.normalize("NFKC", plain(text)).strip().lower()
    return word if _WORD.fullmatch(word) else None


def in_order(history: Iterable[Observation]) -> list[Observation]:
    """By date. Within a day, entries with a time are sorted among themselves."""
    ordered = sorted(history, key=lambda seen: seen.date)
    places = [place for place, seen in enumerate(ordered) if seen.time is not None]
    for place, seen in zip(places, sorted((ordered[p] for p in places), key=_moment), strict=True):
        ordered[place] = seen
    return ordered


def _moment(seen: Observation) -> tuple[date, datetime]:
    moment = datetime.combine(seen.date, seen.time or time_of_day())
    return seen.date, moment.replace(tzinfo=moment.tzinfo or UTC)


def read_profile(path: Path) -> Profile:
    if not path.is_file():
        raise ProfileError(
            f"{path}: there is no such reader profile; `lsp reader create` makes one"
        )
    try:
        return _interpret(json.loads(read_source(path).text))
    except InputError as error:
        raise ProfileError(f"{path}: {error}; the file was left as it is") from error
    except (ValueError, RecursionError) as error:
        problem = f"is damaged, or is not a reader profile ({error})"
        raise ProfileError(f"{path}: {problem}; the file was left as it is") from error


def create_profile(path: Path, profile: Profile) -> None:
    file = OutputFile(path, replaces=None)
    with _as_profile_error():
        file.check()
        with locked(path):
            file.write(_encode(path, profile), PRIVATE)


def add_observations(
    path: Path, choose: Callable[[Profile], Sequence[Observation]], sources: Sequence[Path] = ()
) -> int:
    """`choose` sees the profile as it is under the lock. Returns how many it added."""
    read_profile(path)  # Take no lock beside something that is not a profile.
    with _as_profile_error(), locked(path):
        profile = read_profile(path)
        if new := choose(profile):
            content = _encode(path, profile._replace(history=(*profile.history, *new)))
            OutputFile(path, Kind("a profile", Path.is_file)).write(content, sources)
    return len(new)


def record(path: Path, words: Sequence[str], known: bool, source: Source = "stated") -> None:
    add_observations(path, lambda _: [Observation(date.today(), w, known, source) for w in words])


@contextmanager
def _as_profile_error() -> Iterator[None]:
    try:
        yield
    except OutputError as error:
        raise ProfileError(str(error)) from error


def _encode(path: Path, profile: Profile) -> bytes:
    """One observation a line, so that people and version control can read it."""
    encode = json.JSONEncoder(ensure_ascii=False, default=lambda when: when.isoformat()).encode
    entries = [{k: v for k, v in o._asdict().items() if v is not None} for o in profile.history]
    version = FORMAT_VERSION if any(entry.keys() & _OPTIONAL for entry in entries) else 1
    head = encode({"version": version, "name": profile.name, "level": profile.level})
    rows = ",".join(f"\n  {encode(entry)}" for entry in entries)
    content = f'{head[:-1]}, "history": [{rows}\n]}}\n'.encode(errors="replace")
    if len(content) > MAX_FILE_BYTES:
        raise ProfileError(f"{path}: would grow too large to read, so nothing was added")
    return content


def _interpret(stored: Any) -> Profile:
    version = stored.get("version") if isinstance(stored, dict) else None
    if type(version) is int and version > FORMAT_VERSION:
        raise InputError(f"has version {version}, which needs a newer Isoline")
    if type(version) is not int or version < 1:
        raise ValueError(f"its version is not 1 or {FORMAT_VERSION}")
    _, name, level, history = _fields(stored, version=int, name=str, level=str, history=list)
    observations = []
    for number, row in enumerate(history, 1):
        try:
            observations.append(_observation(row))
        except ValueError as error:
            raise ValueError(f"entry {number} of the history: {error}") from error
    return Profile(name, parse_level(level), tuple(observations))


def _observation(row: object) -> Observation:
    given = {key: kind for key, kind in _OPTIONAL.items() if isinstance(row, dict) and key in row}
    day, text, known, source, *rest = _fields(
        row, date=str, word=str, known=bool, source=str, **given
    )
    more = dict(zip(given, rest, strict=True))
    time = time_of_day.fromisoformat(more["time"]) if "time" in more else None
    if (word := as_word(text)) is None:
        raise ValueError(f"{text!r} is not one word")
    if source not in get_args(Source):
        raise ValueError(f"the source {source!r} is not one of {', '.join(get_args(Source))}")
    return Observation(date.fromisoformat(day), word, known, source, time, more.get("batch"))


def _fields(stored: object, **kinds: type) -> list[Any]:
    """Other keys are refused, because the next write would drop them."""
    if not isinstance(stored, dict) or stored.keys() != kinds.keys():
        raise ValueError(f"expected exactly the keys {', '.join(kinds)}")
    for key, kind in kinds.items():
        if not isinstance(stored[key], kind):
            raise ValueError(f"{key} cannot be {json.dumps(stored[key])[:40]}")
    return [stored[key] for key in kinds]

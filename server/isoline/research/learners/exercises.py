"""Reads Duolingo's SLAM files, and the same exercises as JSON Lines."""

import gzip
import json
import math
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from isoline.base.errors import InputError

_PLACE_DIGITS = 2
"""A token's identifier is its exercise's, then its place."""
_LABELS = {"0": False, "1": True, "false": False, "true": True}
_ZERO_DECIMALS = re.compile(r"[.,]0+$")


class Token(NamedTuple):
    place: int
    word: str
    pos: str
    morphology: str
    relation: str
    is_error: bool


class Exercise(NamedTuple):
    id: str
    learner: str
    countries: str
    days: float
    """Since this learner began."""
    client: str
    session: str
    format: str
    seconds: float | None
    """The time taken to answer, which like the errors is known only afterwards."""
    prompt: str
    tokens: tuple[Token, ...]


Timeline = list[Exercise]
"""One learner's exercises, in order of time."""


def _read_exercises(path: Path) -> list[Exercise]:
    lines = _Lines(path)
    try:
        is_json = next(iter(lines), "").startswith("{")
        exercises = list(map(_from_json, lines) if is_json else _from_slam(lines, _read_key(path)))
    except KeyError as error:
        raise InputError(f"{path}, line {lines.number}: the exercise has no {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path}, line {lines.number}: {error}") from error
    if not exercises:
        raise InputError(f"{path}: holds no exercise")
    return exercises


def read_timelines(paths: Iterable[Path]) -> dict[str, Timeline]:
    """The exercises of one lesson share a time, and keep the order of their files."""
    exercises = (exercise for path in paths for exercise in _read_exercises(path))
    by_learner = defaultdict(list)
    for exercise in sorted(exercises, key=lambda exercise: exercise.days):
        by_learner[exercise.learner].append(exercise)
    return dict(by_learner)


class _Lines:
    """The lines that are not blank, streamed because the full tracks are large."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.number = 0

    def __iter__(self) -> Iterator[str]:
        opener: Any = gzip.open if self._path.suffix == ".gz" else open
        try:
            with opener(self._path, "rt", encoding="utf-8-sig") as file:
                for number, line in enumerate(file, 1):
                    self.number = number
                    if stripped := line.strip():
                        yield stripped
        except UnicodeDecodeError as error:
            raise InputError(f"{self._path}: is not UTF-8 text") from error
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{self._path}: is not a whole gzip file") from error


def key_file(path: Path) -> Path:
    """The published dev and test files keep their labels in a file beside them."""
    return path.with_name(path.name.removesuffix(".gz") + ".key")


def _read_key(path: Path) -> dict[str, str]:
    key = key_file(path)
    rows = map(str.split, _Lines(key) if key.exists() else ())
    return {row[0]: row[-1] for row in rows}


def _from_slam(lines: Iterable[str], key: Mapping[str, str]) -> Iterator[Exercise]:
    header: dict[str, str] = {}
    exercise: Exercise | None = None
    for line in lines:
        if line.startswith("#"):
            if exercise:
                yield exercise
                header, exercise = {}, None
            if (text := line[1:].lstrip()).startswith("prompt:"):
                header["prompt"] = text.removeprefix("prompt:")
            else:
                header.update(field.partition(":")[::2] for field in text.split())
            continue
        fields = line.split()
        if len(fields) not in (6, 7):
            raise ValueError("expected a header after #, or a token's six fields and its label")
        name, word, pos, morphology, relation, _, *label = fields
        if not label and name not in key:
            raise ValueError("the token has no label, here or in a .key file of the same name")
        place = name[-_PLACE_DIGITS:]
        token = _token(place, word, pos, morphology, relation, label[0] if label else key[name])
        exercise = exercise or _exercise({**header, "id": name[:-_PLACE_DIGITS]}, ())
        exercise = exercise._replace(tokens=(*exercise.tokens, token))
    if exercise:
        yield exercise


def _from_json(line: str) -> Exercise:
    row = json.loads(line)
    names = ("index", "token", "pos", "morph", "dep", "label")
    tokens = tuple(_token(*(str(token[name]) for name in names)) for token in row["tokens"])
    if not tokens:
        raise ValueError("the exercise has no tokens")
    return _exercise(row, tokens)


def _token(place: str, word: str, pos: str, morphology: str, relation: str, label: str) -> Token:
    if (is_error := _LABELS.get(_whole(label).lower())) is None:
        raise ValueError(f"the label is {label!r}, not 0 or 1")
    word, pos, morphology, relation = map(sys.intern, (word.lower(), pos, morphology, relation))
    return Token(int(_whole(place)), word, pos, morphology, relation, is_error)


def _whole(number: str) -> str:
    """Data frames and spreadsheets write 1 as 1.0."""
    return _ZERO_DECIMALS.sub("", number)


def _exercise(fields: Mapping[str, Any], tokens: tuple[Token, ...]) -> Exercise:
    if not 0 <= (days := float(fields["days"])) < math.inf:
        raise ValueError(f"days is {days}, which is not a time since the learner began")
    seconds = -1.0 if fields.get("time") in (None, "null") else float(fields["time"])
    return Exercise(
        str(fields["id"]),
        str(fields["user"]),
        str(fields.get("countries", "")),
        days,
        str(fields.get("client", "")),
        str(fields.get("session", "")),
        str(fields["format"]),
        seconds if 0 <= seconds < math.inf else None,
        str(fields.get("prompt") or ""),
        tokens,
    )

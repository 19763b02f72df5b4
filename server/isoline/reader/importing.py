"""Reads word lists and tables of practice results."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.prose.files import read_source
from isoline.prose.tables.cells import without_markup
from isoline.prose.tables.reading import Record, has_headings, is_table, read_table
from isoline.reader.dates import evident_format, read_moment, read_time
from isoline.reader.profile import Observation, Profile, as_word
from isoline.reader.repeats import new_dated, new_undated

_RESULTS = {
    **dict.fromkeys(("1", "true", "yes", "y", "known", "correct", "right", "pass"), True),
    **dict.fromkeys(("0", "false", "no", "n", "missed", "unknown", "incorrect", "wrong"), False),
    "fail": False,
}
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0+$")
_CELLS = re.compile(r"[,;\t]")
_SEPARATORS = re.compile(r"[,;]")
_DECORATION = re.compile(r"^(?:[-*•]|\d+[.)])\s+|\s*\(.*\)$|[.!?]+$")
_PARTICLE = re.compile(r"^(?:to|an?|the)\s+", re.IGNORECASE)


class Columns(NamedTuple):
    """What the user has named."""

    word: str | None
    result: str | None
    date: str | None
    """None for a column called "date" if there is one."""
    date_format: str | None

    @property
    def word_heading(self) -> str:
        return self.word or "word"

    @property
    def result_heading(self) -> str:
        return self.result or "result"


class Imported(NamedTuple):
    observations: list[Observation]
    skipped: list[str]
    """Entries that are not one word."""
    is_dated: bool = False
    legacy_encoding: str | None = None
    notes: Sequence[str] = ()

    def new_to(self, profile: Profile) -> list[Observation]:
        return (new_dated if self.is_dated else new_undated)(self.observations, profile.history)


def read_practice(path: Path, known: bool | None, columns: Columns, today: date) -> Imported:
    """`known` is what a list of words means, if the user has said."""
    wanted = [columns.word_heading] + [columns.result_heading] * (known is None)
    if not (any(columns) or is_table(path) or has_headings(path, wanted, are_named=False)):
        imported = _read_word_list(path, known, today)
    else:
        table = read_table(path, [*wanted, *filter(None, [columns.date])])
        if known is None:
            imported = _read_results(path, table.records, columns, today)
        else:
            imported = _gather([row.get(wanted[0]) for row in table.records], known, today)
        imported = imported._replace(legacy_encoding=table.legacy_encoding, notes=table.notes)
    if not imported.observations:
        raise InputError(f"{path}: holds no single word; put one on each line")
    return imported


def _read_word_list(path: Path, known: bool | None, today: date) -> Imported:
    try:
        file = read_source(path)
        if known is None and _holds_results(file.text):
            raise InputError(
                "looks like practice results; name its columns with --word-column and "
                "--result-column, or add --known or --missed to read it as a list of words"
            )
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    imported = _gather(list(dict.fromkeys(_entries(file.text))), known is not False, today)
    return imported._replace(legacy_encoding=file.legacy_encoding)


def _holds_results(text: str) -> bool:
    rows = [_CELLS.split(line) for line in text.splitlines() if line.strip()]
    n_results = sum(len(row) > 1 and any(_result(cell) is not None for cell in row) for row in rows)
    # One line may be a list that happens to hold "yes" or "right".
    return n_results * 2 >= len(rows) and (n_results > 1 or (n_results == 1 and "\t" in text))


def _read_results(path: Path, rows: Sequence[Record], columns: Columns, today: date) -> Imported:
    date_column = columns.date or "date"
    imported = Imported([], [], is_dated=any(row.get(date_column) for row in rows))
    format = columns.date_format or evident_format(row.get(date_column) for row in rows)
    for row, clock in zip(rows, _times_of_day(rows), strict=True):
        try:
            if not (entry := row.get(columns.word_heading)):
                raise ValueError("the word is missing")
            if (known := _result(cell := row.get(columns.result_heading))) is None:
                raise ValueError(
                    f"the result {cell!r} is not known or missed, yes or no, or 1 or 0"
                )
            day, own_time = today, None
            if imported.is_dated:
                day, own_time = read_moment(row.get(date_column), format, today)
        except ValueError as error:
            raise InputError(f"{path}: {row.place}: {error}; nothing was imported") from error
        if word := _word(entry):
            imported.observations.append(
                Observation(day, word, known, "practice", clock or own_time)
            )
        else:
            imported.skipped.append(entry)
    return imported


def _times_of_day(rows: Sequence[Record]) -> Sequence[time | None]:
    """From a column of their own, unless it holds the time taken, such as 4.25 or 0:45."""
    times = [read_time(cell) if ":" in (cell := row.get("time")) else None for row in rows]
    return times if any(clock and clock.hour for clock in times) else [None] * len(rows)


def _entries(text: str) -> Iterator[str]:
    for line in text.splitlines():
        # Flashcard programs put the translation after a tab.
        entries = line.partition("#")[0].strip().partition("\t")[0]
        yield from filter(None, map(str.strip, _SEPARATORS.split(entries)))


def _gather(entries: Sequence[str], known: bool, today: date) -> Imported:
    words = dict.fromkeys(filter(None, map(_word, entries)))
    observations = [Observation(today, word, known, "stated") for word in words]
    return Imported(observations, [entry for entry in entries if entry and not _word(entry)])


def _word(entry: str) -> str | None:
    return as_word(_PARTICLE.sub("", _DECORATION.sub("", without_markup(entry))))


def _result(cell: str) -> bool | None:
    return _RESULTS.get(_ZERO_DECIMALS.sub("", cell.strip(' "').strip().lower()))

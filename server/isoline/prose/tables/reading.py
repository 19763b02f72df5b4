"""Reads a table by its headings: delimited text, a workbook, or JSON Lines."""

import io
import json
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.base.typography import plain
from isoline.base.wording import listing
from isoline.prose.files import read_source
from isoline.prose.tables import workbooks
from isoline.prose.tables.delimited import Row, split_lines, split_rows

MAX_TABLE_BYTES = 500 * 1024 * 1024
TEXT_SUFFIXES = (".txt", ".text")
"""Excel gives this suffix to a table with tabs."""
_JSON_LINES = (".jsonl", ".ndjson")
_DELIMITED = (".csv", ".tsv", ".tab")
_NUMBERS = ".numbers"
_SEPARATORS = ",;\t|"
_MAX_TITLE_ROWS = 20


class Record(NamedTuple):
    line: int
    cells: Mapping[str, str]
    """By `heading_key`."""
    headings: Mapping[str, str]
    """How each key was written. A column with no heading has none."""
    sheet: str | None = None
    """Set only if a workbook has several."""

    @property
    def place(self) -> str:
        return f"sheet {self.sheet}, line {self.line}" if self.sheet else f"line {self.line}"

    def get(self, column: str) -> str:
        return self.cells.get(heading_key(column), "")


class Table(NamedTuple):
    records: list[Record]
    """Every row that is not empty."""
    legacy_encoding: str | None = None
    notes: Sequence[str] = ()
    """What was left out."""


class _Headings(NamedTuple):
    misfit: tuple[int, bool, int, int]
    """The least wins."""
    line: int
    cells: list[str]


def is_table(path: Path) -> bool:
    return path.suffix.lower() in (*_JSON_LINES, *_DELIMITED, *workbooks.SUFFIXES, _NUMBERS)


def holds_table(path: Path, columns: Sequence[str], are_named: bool) -> bool:
    """By its suffix or, for a text file, its content. `are_named` if the user chose `columns`."""
    if path.suffix.lower() not in TEXT_SUFFIXES:
        return is_table(path)
    return has_headings(path, columns, are_named) or is_laid_out_as_table(_peek(path))


def has_headings(path: Path, columns: Sequence[str], are_named: bool) -> bool:
    """One heading that the user did not choose may be a word in a list, unless tabs set it off."""
    is_telling = are_named or len(columns) > 1
    lines = split_lines(_peek(path))
    try:
        _, headings = _find_separator(lines, columns, _SEPARATORS if is_telling else "\t")
    except InputError:
        return False
    return not _missing(columns, headings.cells) and (is_telling or len(headings.cells) > 1)


def _peek(path: Path) -> str:
    """A pipe can be read only once, and a fault is reported when the file is read in earnest."""
    with suppress(InputError, OSError):
        return read_source(path, MAX_TABLE_BYTES).text if path.is_file() else ""
    return ""


def is_laid_out_as_table(text: str) -> bool:
    """Whether tabs cut all its rows alike, under headings. Prose has tabs too, but not so."""
    if "\t" not in text:
        return False
    rows = [row for _, row in split_rows(split_lines(text), "\t") if any(map(str.strip, row))]
    filled = ([cell.strip() for cell in row if cell.strip()] for row in rows)
    headings = next((cells for cells in filled if len(cells) > 1), None)
    if not headings or len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    # A numbered answer starts "1." or "a)", and a turn in a dialogue starts "Ana:".
    return not headings[0].isdigit() and len(headings[0]) > 1 and headings[0][-1] not in ".:)"


def heading_key(heading: str) -> str:
    heading = unicodedata.normalize("NFKC", plain(heading))
    return " ".join(heading.replace("_", " ").split()).casefold()


def read_table(path: Path, columns: Sequence[str]) -> Table:
    """`columns` must be there, in any letter case."""
    suffix = path.suffix.lower()
    try:
        if suffix == _NUMBERS:
            raise InputError("is a Numbers file; export it to Excel or CSV")
        if suffix in workbooks.SUFFIXES:
            table = _workbook(path, columns)
        else:
            file = read_source(path, MAX_TABLE_BYTES)
            read = _json_lines if suffix in _JSON_LINES else _delimited
            records = list(read(file.text, columns)) if file.text.strip() else []
            table = Table(records, file.legacy_encoding)
        if not table.records:
            raise InputError("has no rows")
        return table
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _json_lines(text: str, columns: Sequence[str]) -> Iterator[Record]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line, strict=False)
        except ValueError:
            row = None
        if not isinstance(row, dict):
            raise InputError(f"line {number} is not a JSON object; put one object on each line")
        if missing := _missing(columns, list(row)):
            raise InputError(f"line {number} {_lacks(missing, list(row))}")
        keys, written = _keys(list(row))
        yield Record(number, dict(zip(keys, map(_json_cell, row.values()), strict=True)), written)


def _json_cell(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value).strip()


def _delimited(text: str, columns: Sequence[str]) -> Iterator[Record]:
    lines = split_lines(text)
    separator, headings = _find_separator(lines, columns, _SEPARATORS)
    return _records(headings.cells, _rows_below(headings, lines, separator), columns)


def _rows_below(headings: _Headings, lines: Sequence[str], separator: str) -> Iterator[Row]:
    width = len(headings.cells)
    for row in islice(split_rows(lines, separator, headings.line - 1, width), 1, None):
        if any(cell.strip() for cell in row[1][width:]):
            raise InputError(
                f"line {row[0]} has more cells than there are headings; "
                f"put quotation marks round a text that holds {separator!r}"
            )
        yield row


def _workbook(path: Path, columns: Sequence[str]) -> Table:
    """Every sheet that has the columns is read, since each may hold one class."""
    sheets = workbooks.read_sheets(path, MAX_TABLE_BYTES)
    found = {name: min(_candidates(rows, columns)) for name, rows in sheets.items()}
    unread = [name for name, headings in found.items() if _missing(columns, headings.cells)]
    if found and len(unread) == len(found):
        _check_headings(min(found.values()).cells, columns)
    records = [
        record._replace(sheet=name if len(sheets) > 1 else None)
        for name, headings in found.items()
        if name not in unread
        for record in _records(headings.cells, sheets[name][headings.line :], columns)
    ]
    notes = [f"the sheet {name!r} is passed over: it lacks the columns" for name in unread]
    return Table(records, notes=notes)


def _records(headings: list[str], rows: Iterable[Row], columns: Sequence[str]) -> Iterator[Record]:
    _check_headings(headings, columns)
    (keys, written), repeated = _keys(headings), list(map(heading_key, headings))
    for line, row in rows:
        cells = [cell.strip() for cell in row]
        # Tables that were pasted together repeat their headings.
        if any(cells) and list(map(heading_key, cells)) != repeated:
            yield Record(line, dict(zip(keys, cells, strict=False)), written)


def _keys(headings: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """Each column's key, and each key's heading. A second "score" becomes "score 2"."""
    keys: list[str] = []
    written: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for heading in map(str.strip, headings):
        distinct = heading
        while (key := heading_key(distinct)) in written:
            copies[heading] += 1
            distinct = f"{heading} {copies[heading] + 1}"
        keys.append(key)
        written |= {key: distinct} if key else {}
    return keys, written


def _check_headings(headings: Sequence[str], columns: Sequence[str]) -> None:
    if missing := _missing(columns, headings):
        raise InputError(_lacks(missing, headings))
    keys = list(map(heading_key, headings))
    for column in columns:
        if keys.count(heading_key(column)) > 1:
            raise InputError(f"has two columns called {column!r}")


def _find_separator(
    lines: Sequence[str], columns: Sequence[str], separators: str
) -> tuple[str, _Headings]:
    """The wanted names show both the separator and the row, which guessing can get wrong."""
    candidates = []
    for separator in separators:
        with suppress(InputError):
            for headings in _candidates(split_rows(lines, separator), columns):
                candidates.append((separator, headings))
    if not candidates:
        raise InputError("has a quotation mark in its first row that is never closed")
    return min(candidates, key=lambda candidate: candidate[1].misfit)


def _candidates(rows: Iterable[Row], columns: Sequence[str]) -> Iterator[_Headings]:
    for line, row in islice(rows, _MAX_TITLE_ROWS):
        n_filled = sum(bool(cell.strip()) for cell in row)
        yield _Headings((len(_missing(columns, row)), n_filled < 2, line, -n_filled), line, row)


def _missing(columns: Sequence[str], headings: Sequence[str]) -> list[str]:
    keys = set(map(heading_key, headings))
    return [column for column in columns if heading_key(column) not in keys]


def _lacks(missing: Sequence[str], headings: Sequence[str]) -> str:
    found = ", ".join(repr(heading[:30]) for heading in headings[:20] if heading.strip()) or "none"
    wanted = listing(list(map(repr, missing)), "or")
    return f"has no column {wanted} (it has {found}); --help shows how to name another"
